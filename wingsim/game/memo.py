"""What the game remembers within a turn. It is forgotten when the turn ends, so no position holds it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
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
    gains: tuple[tuple[str, Foods, Source], ...] = ()
    laid_on: tuple[BirdCard, ...] = ()
    cues: tuple[Cue, ...] = ()
    """Those that no pink power has heard yet."""
    later: tuple[Later, ...] = ()
    debts: bool = False
    """Someone has come to owe a discard."""
    promises: tuple[Promise, ...] = ()
    revealed: tuple[str, tuple[BonusCard, ...]] = "", ()
    """A player, and the bonus cards of another's that they are choosing among (A9)."""
    chain: tuple[BirdCard, ...] = ()
    """The birds whose copies and repeats are under way (O15)."""
    spendable: tuple[tuple[BirdCard, Food], ...] = ()
    """Caches that a copied power has opened (O14)."""
    used_once: tuple[BirdCard, ...] = ()
    replacer: BirdCard | None = None
    """The bird that was just played in place of another."""
    plays_left: int = 50
    """The printed cards stay far below this. It keeps a designer's from playing one another for ever."""

    def forget(self) -> None:
        Memo.__init__(self)
