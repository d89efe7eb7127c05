"""What a domain shows and offers to someone who is writing a scenario. Steps come without their keyword."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wingsim.gherkin.stage import Stage


@dataclass(frozen=True)
class Blank:
    """A part of a step that the author chooses. Without options, it takes a number."""

    name: str
    options: Sequence[str] = ()
    default: str = ""
    most: int = 1
    """How many of the options may be listed, as in "seed, seed and fish"."""


@dataclass(frozen=True)
class Form:
    """A step to fill in. Its parts are joined as they are, so the plain ones bring their own spaces."""

    parts: Sequence[str | Blank]
    label: str = ""
    first: bool = False
    """It goes above the scenario's other steps."""
    once: bool = False
    """It takes the place of an earlier step that says the same sentence."""


@dataclass(frozen=True)
class Panel:
    title: str
    rows: Sequence[Sequence[str]]
    columns: Sequence[str] = ()


@dataclass(frozen=True)
class CardFace:
    name: str
    facts: Sequence[str]


class Guide:
    """Looking may settle questions that have one answer, so a guide never gets a stage that is being judged.

    `before` is the stage of the same scenario as it stood before the latest moves.
    """

    opening: Sequence[str] = ()
    """The Given steps that a new scenario starts with."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def moves(self) -> Iterable[str]:
        """Asked first, while no question has been settled."""
        return self.stage.next_steps()

    def heading(self, move: str) -> str:
        """What the move is grouped under. If the move starts with these words, its button says the rest."""
        return ""

    def note(self, move: str) -> str:
        """Why one might make this move."""
        return ""

    def move_forms(self) -> Iterable[Form]:
        return ()

    def setups(self) -> Iterable[Form]:
        return ()

    def checks(self, before: Stage) -> Iterable[tuple[str, str]]:
        """Then steps, each under a heading. Only those that hold are offered."""
        return ()

    def picture(self, before: Stage) -> str:
        """An HTML fragment, in which the author's words are escaped."""
        return ""

    def panels(self) -> Iterable[Panel]:
        return ()

    def cards(self) -> Sequence[CardFace]:
        return ()

    def placings(self, card: str) -> Iterable[Form]:
        """The Given steps that would bring this card into the scenario."""
        return ()
