"""What the game remembers within a turn. It is forgotten when the turn ends, so no position holds it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wingsim.cards.facts import BirdCard, BonusCard, Food, Foods
from wingsim.game.prompts import Flow
from wingsim.game.records import Source

CueKind = Literal[
    "gains food",
    "lays eggs",
    "plays a bird",
    "hunts successfully",
    "tucks a card",
    "gains nectar",
    "ends a forest turn",
]


class Cue(NamedTuple):
    """A deed that a pink power may answer."""

    player: str
    kind: CueKind
    details: Sequence[str] = ()
    """The foods gained, or the row played in."""


class Later(NamedTuple):
    """Part of a power that waits for the turn's end."""

    player: str
    words: str
    start: Callable[[], Flow[object]]


class Promise(NamedTuple):
    """Part of a power that waits for a later power of the same turn to earn it."""

    is_earned: Callable[[], bool]
    start: Callable[[], Flow[object]]


@dataclass(slots=True)
class Memo:
    gains: list[tuple[str, Foods, Source]] = field(default_factory=list)
    laid_on: list[BirdCard] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    """Those that no pink power has heard yet."""
    later: list[Later] = field(default_factory=list)
    promises: list[Promise] = field(default_factory=list)
    revealed: dict[str, tuple[BonusCard, ...]] = field(default_factory=dict)
    """By player, the bonus cards of another's that they are choosing among (A9)."""
    chain: tuple[BirdCard, ...] = ()
    """The birds whose copies and repeats are under way (O15)."""
    spendable: tuple[tuple[BirdCard, Food], ...] = ()
    """Caches that a copied power has opened (O14)."""
    used_once: tuple[BirdCard, ...] = ()
    replacer: BirdCard | None = None
    """The bird that was just played in place of another."""
    plays: int = 0
