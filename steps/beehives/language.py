"""The language that the beehive sentences belong to."""

from collections.abc import Callable

from beehives import Material, Refused
from steps.beehives.apiary import Apiary
from steps.beehives.placeholders import DIRECTIONS, PLACEHOLDERS
from steps.beehives.swarm_checks import CHECK_TAGS, CHECKS
from wingsim.suite.language import Language, StepFunction

BEEHIVES = Language(
    "Beehives",
    Apiary,
    PLACEHOLDERS,
    mistakes=(Refused,),
    vocabulary={"direction": tuple(DIRECTIONS), "material": (*Material, "reed", "papyrus")},
    tags=CHECK_TAGS,
    measures=(CHECKS,),
)
given, when, then = BEEHIVES.given, BEEHIVES.when, BEEHIVES.then


def given_or_when(pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
    """Define something that can be so from the start, or happen later."""
    return lambda function: when(pattern, example)(given(pattern, example)(function))
