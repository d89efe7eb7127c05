"""What only a caller from Python can do."""

import doctest

import pytest

import beehives
from beehives import DAY, Position, Refused, World, run_command


def test_the_example_in_the_package_docstring_holds():
    result = doctest.testmod(beehives)
    assert result.attempted and not result.failed


def test_the_clock_cannot_be_set_after_time_has_passed():
    world = World()
    world.place_hive("A", 1000, Position(0, 0))
    world.pass_until(DAY)
    with pytest.raises(Refused, match="cannot be set"):
        world.start_at(0)
    assert world.now == DAY


@pytest.mark.parametrize(
    "change", [World.set_population, World.set_flowers, World.set_feed, World.set_honey, World.set_prepared]
)
def test_a_removed_hive_cannot_be_changed(change):
    world = World()
    hive = world.place_hive("A", 1000, Position(0, 0))
    world.remove(hive)
    with pytest.raises(Refused, match="hive A: it has been removed"):
        change(world, hive, 10)
    assert hive.population == 0


@pytest.mark.parametrize("value", ["%", "-", ",", "1e9", "inf", "²", "0x10", "1_0", "9" * 120, "1,,0"])
@pytest.mark.parametrize("name", ["setPopulation", "BeehiveRadius", "SwarmPopulationPercentage"])
def test_odd_values_get_a_reply_and_change_nothing(name, value):
    world = World()
    hive = world.in_sight = world.place_hive("A", 1000, Position(0, 0))
    assert not run_command(world, f"/beehives {name} {value}")
    assert (len(world.chat), world.settings, hive.population) == (1, World().settings, 1000)


@pytest.mark.parametrize(
    ("command", "degrees"),
    [
        ("PopulationPercentRequirementForSwarm 100", 20),
        ("BeehiveConsideredEmptyBelowPopulation 0", 0),
    ],
)
def test_a_hive_with_nothing_left_to_do_is_left_alone(command, degrees):
    world = World()
    run_command(world, f"/beehives {command}")
    world.set_temperature(degrees)
    hive = world.place_hive("A", 1000, Position(0, 0))
    world.set_flowers(hive, 5)
    world.pass_until(10_000 * DAY)
    assert hive.population == (50_000 if degrees else 0)
    assert len(world.area.counts[hive]) <= 4
