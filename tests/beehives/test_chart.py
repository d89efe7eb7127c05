import re
from xml.etree import ElementTree

from beehives import DAY, Position, World, chart, moment


def texts(world):
    return list(ElementTree.fromstring(chart(world).partition("</style>")[2]).itertext())


def swarming(name="A"):
    world = World()
    world.start_at(moment(1, 2, 0))
    world.place_hive(name, 45_000, Position(0, 0))
    world.place_hive("B", 100, Position(10, 0))
    return world


def test_rows_phases_and_absences_are_named_in_words():
    world = swarming()
    world.pass_until(moment(1, 9, 0))
    world.unload()
    world.pass_until(moment(1, 18, 0))
    world.load()
    assert set(texts(world)) >= {
        *("hive A", "from 45,000 to 36,000 bees", "hive B", "from 100 to 9,100 bees", "the swarm of hive A"),
        "building from day 1 at 08:00",
        "hanging out from day 1 at 11:00",
        "migrating to hive B from day 1 at 16:00",
        "settled in hive B on day 1 at 18:00",
        "Unloaded on day 1 at 09:00, loaded again on day 1 at 18:00.",
    }


def test_the_swarms_of_one_hive_are_told_apart():
    world = swarming()
    world.set_flowers(world.home("hive A"), 50)
    world.pass_until(400 * DAY)
    names = {f"the {ordinal} swarm of hive A" for ordinal in ("first", "second", "third", "4th")}
    assert names <= set(texts(world))


def test_an_area_that_is_still_unloaded_is_drawn_as_it_was_left():
    world = swarming()
    world.unload()
    world.pass_until(DAY)
    assert {"Unloaded since day 1 at 02:00.", "45,000 bees"} <= set(texts(world))


def test_a_change_since_time_last_passed_is_drawn():
    world = swarming()
    world.pass_until(moment(1, 3, 0))
    world.set_population(world.home("hive B"), 777)
    assert "from 100 to 777 bees" in texts(world)


def test_hives_share_one_scale_until_time_passes():
    world = swarming()
    world.set_population(world.home("hive B"), 22_500)
    assert re.findall(r'class="line" d="M.*?(\d+)"', chart(world)) == ["0", "18"]
    world.pass_until(moment(1, 3, 0))
    assert "Each row has its own scale." in texts(world)


def test_names_stay_text():
    assert "hive <b>&'\"\ufffd" in texts(swarming("<b>&'\"\x01"))


def test_an_empty_world_can_be_drawn():
    assert texts(World())[0] == "Bees on day 1 at 00:00"


def test_a_long_busy_story_stays_small_and_drawing_changes_nothing():
    world = swarming()
    world.set_flowers(world.home("hive A"), 50)
    world.pass_until(400 * DAY)
    counts = repr(list(world.area.counts.values()))
    assert texts(world)[-1].endswith(f"{2 + len(world.area.swarms) - 12} more not shown.")
    assert len(chart(world)) < 20_000
    assert repr(list(world.area.counts.values())) == counts
