"""Swarms"""

from beehives import Material, Phase, Position
from wingsim.bounds import Count
from wingsim.gherkin.stage import BrokenRule, expect

from .apiary import Apiary, doing
from .placeholders import Place, SwarmName
from .sentences import then


@then("there {:Are} {number:Count} {:Swarms}", "there is no swarm")
def check_swarms_about(apiary: Apiary, number: Count) -> None:
    expect("The number of swarms", number, len(apiary.world.swarms))


@then("{hive:Hive} has sent out {number:Count} {:Swarms}", "hive A has sent out 1 swarm")
def check_swarms_so_far(apiary: Apiary, hive: str, number: Count) -> None:
    """Those that have settled or dispersed count too."""
    expect(f"The swarms that {hive} has sent out", number, len(apiary.swarms_of(hive)))


@then("{home:Home} has received {number:Count} {:Swarms}", "hive B has received 1 swarm")
def check_swarms_received(apiary: Apiary, home: str, number: Count) -> None:
    """A swarm counts once its bees have begun to move in."""
    found = apiary.world.home(home)
    received = sum(swarm.target is found for swarm in apiary.swarms_of(None))
    expect(f"The swarms that {found.name} has received", number, received)


@then("{swarm:Swarm} has {number:Count} {:Bees}", "the swarm has 4500 bees")
def check_population(apiary: Apiary, swarm: SwarmName, number: Count) -> None:
    """Where there are several, say `the swarm of hive A`, or even `the second swarm of hive A`."""
    found = apiary.swarm(swarm)
    expect(f"The bees in {found.name}", number, found.population)


@then("{swarm:Swarm} plans to take {number:Count} {:Bees}", "the swarm plans to take 9000 bees")
def check_plan(apiary: Apiary, swarm: SwarmName, number: Count) -> None:
    found = apiary.swarm(swarm)
    expect(f"The planned size of {found.name}", number, found.planned)


@then("{swarm:Swarm} is building", "the swarm is building")
def check_building(apiary: Apiary, swarm: SwarmName) -> None:
    _expect_doing(apiary, swarm, "building")


@then("{swarm:Swarm} is hanging out", "the swarm is hanging out")
def check_hanging_out(apiary: Apiary, swarm: SwarmName) -> None:
    """Also while it waits to retry."""
    if apiary.swarm(swarm).phase is not Phase.RETRYING:
        _expect_doing(apiary, swarm, "hanging out")


@then("{swarm:Swarm} is migrating", "the swarm is migrating")
def check_migrating_anywhere(apiary: Apiary, swarm: SwarmName) -> None:
    if apiary.swarm(swarm, may_be_gone=True).phase is not Phase.MIGRATING:
        _expect_doing(apiary, swarm, "migrating")


@then("{swarm:Swarm} is migrating to {home:Home}", "the swarm is migrating to hive B")
def check_migrating(apiary: Apiary, swarm: SwarmName, home: str) -> None:
    _expect_doing(apiary, swarm, f"migrating to {apiary.world.home(home).name}")


@then("{swarm:Swarm} has settled in {home:Home}", "the swarm has settled in hive B")
def check_settled(apiary: Apiary, swarm: SwarmName, home: str) -> None:
    _expect_doing(apiary, swarm, f"settled in {apiary.world.home(home).name}")


@then("{swarm:Swarm} {has:Has} dispersed", "the swarm has dispersed")
def check_dispersed(apiary: Apiary, swarm: SwarmName, has: bool) -> None:
    if has:
        _expect_doing(apiary, swarm, "dispersed")
    elif (found := apiary.swarm(swarm, may_be_gone=True)).phase is Phase.DISPERSED:
        raise BrokenRule(f"The state of {found.name}: expected that it has not dispersed, but it has.")


@then("{swarm:Swarm} hangs on a {material:Material} block", "the swarm hangs on a wood block")
@then("{swarm:Swarm} sits on the ground", "the swarm sits on the ground")
def check_support(apiary: Apiary, swarm: SwarmName, material: Material | None = None) -> None:
    found = apiary.swarm(swarm)
    expect(f"What holds {found.name}", _support(material), _support(found.perch.support))


@then("{swarm:Swarm} is {place:Place}", "the swarm is 2 blocks east of hive A")
def check_place(apiary: Apiary, swarm: SwarmName, place: Place) -> None:
    found, landmark = apiary.swarm(swarm), apiary.world.home(place.landmark)
    offset = found.perch.position.moved(Position(*(-blocks for blocks in landmark.position)))
    expect(f"The way from {landmark.name} to {found.name}", _way(place.offset), _way(offset))


def _expect_doing(apiary: Apiary, swarm: SwarmName, expected: str) -> None:
    found = apiary.swarm(swarm, may_be_gone=True)
    expect(f"The state of {found.name}", expected, doing(found))


def _support(material: Material | None) -> str:
    return f"a {material} block" if material else "the ground"


def _way(offset: Position) -> str:
    legs = (offset.east, "east", "west"), (offset.north, "north", "south"), (offset.up, "up", "down")
    words = [f"{abs(blocks)} {ahead if blocks > 0 else behind}" for blocks, ahead, behind in legs if blocks]
    return " and ".join(words) or "no distance"
