"""Time, weather and unloading"""

from decimal import Decimal

from beehives import describe_time
from wingsim.bounds import Count
from wingsim.gherkin.stage import expect

from .apiary import Apiary
from .sentences import given, given_or_when, then, when


@given("it is {time:Moment}", "it is day 1 at 07:00")
def set_clock(apiary: Apiary, time: int) -> None:
    """Without it, a scenario starts on day 1 at 00:00."""
    apiary.require_setting_up()
    apiary.world.start_at(time)


@given_or_when("the temperature is {number:Degrees} {:DegreesWord}", "the temperature is 5 degrees")
def set_temperature(apiary: Apiary, number: Decimal) -> None:
    """Without it, 20 degrees. The weather goes on while the area is unloaded."""
    apiary.world.set_temperature(number)
    apiary.tell(f"the temperature became {number} degrees")


@when("{minutes:Span} {:Pass}", "90 minutes pass")
def pass_span(apiary: Apiary, minutes: int) -> None:
    """Units can be joined: `2 hours and 59 minutes pass`."""
    apiary.pass_until(apiary.world.now + minutes)


@when("time passes until {time:Moment}", "time passes until day 2 at 08:00")
def pass_until(apiary: Apiary, time: int) -> None:
    apiary.pass_until(time)


@when("time passes until {swarmer:Hive} swarms", "time passes until hive A swarms")
def pass_until_swarm(apiary: Apiary, swarmer: str) -> None:
    """To the minute at which its next swarm starts building. It fails if none does within 30 days."""
    apiary.pass_until_swarm(apiary.hive(swarmer))


@when("the area is unloaded", "the area is unloaded")
def unload(apiary: Apiary) -> None:
    """Until it is loaded again, Then steps see the area as it was left."""
    apiary.unload()


@when("the area is loaded again", "the area is loaded again")
def load(apiary: Apiary) -> None:
    apiary.load()


@then("{home:Home} has been worked out {number:Count} {:Times}", "hive A has been worked out 2 times")
def check_visits(apiary: Apiary, home: str, number: Count) -> None:
    """The cost of passing time: once as each span begins, once as it ends, and at each event between."""
    visits = apiary.world.area.counts.get(apiary.world.home(home), ())
    expect(f"The times that {home} has been worked out", number, len(visits))


@then("it is {time:Moment}", "it is day 2 at 08:00")
def check_clock(apiary: Apiary, time: int) -> None:
    expect("The time", describe_time(time), describe_time(apiary.world.now))
