"""What a scenario's Then steps claimed, kept so that another engine can be held to it."""

from collections.abc import Callable
from dataclasses import dataclass

from wingsim.scenario.moves import Move
from wingsim.scenario.scene import Scene


@dataclass(frozen=True, eq=False)
class Claim:
    step: object
    moment: int
    """How many answers the game had been given."""


@dataclass(frozen=True, eq=False)
class SceneClaim(Claim):
    check: Callable[[Scene], object]


class QuestionClaim(Claim):
    """The question that was open is really asked."""


@dataclass(frozen=True, eq=False)
class MoveClaim(Claim):
    move: Move
    allowed: bool
