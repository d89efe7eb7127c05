"""Steps that must be refused"""

from itertools import chain

from beehives import Refused, World
from wingsim.gherkin.language import mentions, tidy
from wingsim.gherkin.stage import BrokenRule, Mistake

from .apiary import Apiary
from .sentences import BEEHIVES, then


@then(
    "the step {step:Step} is refused with {reason:Text}",
    'the step "the area is loaded again" is refused with "The area is already loaded"',
)
def check_refusal(apiary: Apiary, step: str, reason: str) -> None:
    """Tries a Given or When sentence. It holds if the model refuses with that reason and nothing changes."""
    before = _fingerprint(apiary.world)
    try:
        with apiary.setting_up():
            _attempt(apiary, tidy(step))
    except Refused as refusal:
        if not mentions(str(refusal), reason):
            raise BrokenRule(f'The reason should be "{reason}", but it is "{refusal}"') from None
        if _fingerprint(apiary.world) != before:
            raise BrokenRule(f'"{step}" was refused, but it changed the world.') from None
    else:
        raise BrokenRule(f'"{step}" should be refused, but it was carried out.')


def _attempt(apiary: Apiary, step: str) -> None:
    for reading in chain(BEEHIVES.readings("given", step), BEEHIVES.readings("when", step)):
        if "text" not in reading.sentence.parameters:
            reading.sentence.function(apiary, **reading.values())
            return
    raise Mistake(f'"{step}" is not a one-line Given or When sentence about beehives.')


def _fingerprint(world: World) -> str:
    area = world.area
    return repr(
        (world.now, world.temperature, world.is_loaded, area.homes, area.terrain.occupants, area.surroundings)
    )
