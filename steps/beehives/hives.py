"""The state of hives and skeps"""

from beehives import FILLED_FRAME_GRAMS, Cause, Skep, describe_time
from beehives.targets import Neighbourhood
from wingsim.bounds import Bound, Count
from wingsim.gherkin.stage import BrokenRule, Mistake, expect

from .apiary import Apiary
from .sentences import given, then, when


@given("{home:Home} has {number:Number} {:Flowers} nearby", "hive B has 6 flowers nearby")
def set_flowers(apiary: Apiary, home: str, number: int) -> None:
    apiary.require_setting_up()
    apiary.world.set_flowers(apiary.world.home(home), number)


@given("{hive:Hive} has {number:Number} {:Grams} of {store:Store}", "hive A has 100 grams of feed")
def set_store(apiary: Apiary, hive: str, number: int, store: str) -> None:
    apiary.require_setting_up()
    fill = apiary.world.set_feed if store == "feed" else apiary.world.set_honey
    fill(apiary.hive(hive), number)


@given("{hive:Hive} has a {frame:Frame} frame", "hive B has a feed frame")
def add_frame(apiary: Apiary, hive: str, frame: str) -> None:
    """1000 grams of feed, or for a filled frame 1000 grams of honey."""
    set_store(apiary, hive, FILLED_FRAME_GRAMS, "feed" if frame == "feed" else "honey")


@given("{hive:Hive} is {number:Number}{:Percent} prepared to swarm", "hive A is 100% prepared to swarm")
def set_prepared(apiary: Apiary, hive: str, number: int) -> None:
    apiary.require_setting_up()
    apiary.world.set_prepared(apiary.hive(hive), number)


@given("swarming is disabled on {hive:Hive}", "swarming is disabled on hive A")
def disable_swarming(apiary: Apiary, hive: str) -> None:
    apiary.require_setting_up()
    if not apiary.hive(hive).swarming_disabled:
        use_wrench(apiary, hive)


@given(
    "no empty hive or skep is within {reach:Reach} of {hive:Hive}",
    "no empty hive or skep is within range of hive A",
)
def require_no_target(apiary: Apiary, reach: int | None, hive: str) -> None:
    """It removes nothing, and fails if one that is open to swarms has been placed there."""
    apiary.require_setting_up()
    world = apiary.world
    radius = world.settings.beehive_radius if reach is None else reach
    if targets := Neighbourhood(world.homes, radius).targets(apiary.hive(hive)):
        raise Mistake(f"But {targets[0].name} is open to swarms, and within {radius} blocks of {hive}.")


@when("the beekeeper uses a wrench on {hive:Hive}", "the beekeeper uses a wrench on hive A")
def use_wrench(apiary: Apiary, hive: str) -> None:
    """Switches the hive's swarming off, or on again."""
    found = apiary.hive(hive)
    apiary.world.use_wrench(found)
    apiary.tell(f"the wrench {'disabled' if found.swarming_disabled else 'enabled'} swarming on {found.name}")


@then("{home:Home} has {number:Count} {:Bees}", "hive A has 40500 bees")
def check_population(apiary: Apiary, home: str, number: Count) -> None:
    expect(f"The bees in {home}", number, apiary.world.home(home).population)


@then("{hive:Hive} has {number:Count} {:Grams} of {store:Store}", "hive A has 30 grams of honey")
def check_store(apiary: Apiary, hive: str, number: Count, store: str) -> None:
    found = apiary.hive(hive)
    expect(f"The grams of {store} in {hive}", number, found.feed if store == "feed" else found.honey)


@then("{hive:Hive} is {number:Count}{:Percent} prepared to swarm", "hive A is 50% prepared to swarm")
def check_prepared(apiary: Apiary, hive: str, number: Count) -> None:
    """Rounded down."""
    if number != (found := apiary.hive(hive).percent_prepared):
        raise BrokenRule(f"How far {hive} is prepared: expected {number}%, but found {found}%.")


@then("{home:Home} {is_open:Is} open to swarms", "hive B is open to swarms")
def check_open(apiary: Apiary, home: str, is_open: bool) -> None:
    words = {True: "open", False: "not open"}
    expect(f"Whether {home} is open to swarms", words[is_open], words[apiary.world.home(home).is_empty])


@then("{hive:Hive} may next swarm on {time:Moment}", "hive A may next swarm on day 4 at 08:00")
def check_cooldown(apiary: Apiary, hive: str, time: int) -> None:
    """The end of its cooldown. For a hive that has had none, day 1 at 00:00."""
    actual = apiary.hive(hive).next_swarm_allowed
    expect(f"The end of the cooldown of {hive}", describe_time(time), describe_time(actual))


@then("{hive:Hive} {resting:Is} on cooldown", "hive A is on cooldown")
def check_on_cooldown(apiary: Apiary, hive: str, resting: bool) -> None:
    words = {True: "on cooldown", False: "not on cooldown"}
    found = apiary.world.area.now < apiary.hive(hive).next_swarm_allowed
    expect(f"Whether {hive} is on cooldown", words[resting], words[found])


@then("{home:Home} is {populated:Populated}", "skep S is populated")
def check_populated(apiary: Apiary, home: str, populated: bool) -> None:
    """Whether any bee is in it."""
    expect(
        f"The bees in {home}", Bound("at least", 1) if populated else 0, apiary.world.home(home).population
    )


@then("swarming {disabled:Is} disabled on {hive:Hive}", "swarming is disabled on hive A")
def check_disabled(apiary: Apiary, disabled: bool, hive: str) -> None:
    words = {True: "disabled", False: "not disabled"}
    expect(f"Swarming on {hive}", words[disabled], words[apiary.hive(hive).swarming_disabled])


@then("{skep:Skep} is {code:Text}", 'skep S is "game:skep-reed-populated-north"')
def check_block_code(apiary: Apiary, skep: str, code: str) -> None:
    found = apiary.world.home(skep)
    assert isinstance(found, Skep), "the placeholder lets only skeps through"
    expect(f"The block code of {skep}", code.casefold(), found.code)


@then("{number:Count} {:Bees} {:Were} {sign:Sign} {cause:Cause}", "60 bees were gained by growth")
def check_tally(apiary: Apiary, number: Count, sign: int, cause: Cause) -> None:
    """In the whole area, since the scenario began."""
    verb = "gained by" if sign > 0 else "lost to"
    expect(f"The bees {verb} {cause}", number, sign * apiary.world.area.surroundings.tally[cause])
