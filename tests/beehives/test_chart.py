from xml.etree import ElementTree

from beehives import DAY, Position, World, chart, moment


def texts(world):
    return [text.text for text in ElementTree.fromstring(chart(world)).findall("{*}text")]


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
        *("hive A", "36,000", "hive B", "9,100", "the swarm of hive A", "settled"),
        *("Building", "Hanging out", "Migrating", "Unloaded"),
    }
    assert len(chart(world)) < 4000


def test_an_area_that_is_still_unloaded_is_drawn_as_it_was_left():
    world = swarming()
    world.unload()
    world.pass_until(DAY)
    assert {"Unloaded", "45,000"} <= set(texts(world))


def test_a_change_since_time_last_passed_is_drawn():
    world = swarming()
    world.pass_until(moment(1, 3, 0))
    world.set_population(world.home("hive B"), 777)
    assert "from 100, at most 777" in texts(world)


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
