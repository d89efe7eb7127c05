"""What a trial asks of a domain while one scenario runs, and the ways a scenario can fail."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from wingsim.gherkin.document import Step, StepType


class Mistake(Exception):
    """The scenario is written wrongly, or attempts what the rules refuse."""


class BrokenRule(Exception):
    """What a Then step expects does not hold."""


def expect(what: str, expected: object, actual: object) -> None:
    if expected != actual:
        raise BrokenRule(f"{what}: expected {expected}, but found {actual}.")


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    body: str | bytes
    format: str
    """Its file name's extension."""


class Stage:
    """One scenario's world. A new one is made for each scenario, and handed to each of its steps."""

    step: Step | None = None
    """The step that is running, as it stands in the file."""

    def introduce(self, names: Sequence[str]) -> None:
        """Called before the first step, with any names that the scenario uses without declaring them."""

    def begin_step(self, step_type: StepType) -> None:
        """Called before each step."""

    def admit(self, slots: Mapping[str, str]) -> None:
        """Called with the words in a sentence's slots, to refuse any that this scenario's world lacks."""

    def finish(self, tags: Set[str]) -> None:
        """Make the end-of-scenario checks, after the last step has passed."""

    def situation(self) -> str:
        """Where things stand, in a sentence or two, for a failure's message."""
        return ""

    def history(self) -> Sequence[str]:
        """What has happened so far in plain sentences, oldest first."""
        return ()

    def subject(self) -> object:
        """The model itself, for a team's own steps."""
        return None

    def position(self) -> object:
        """Where things stand, as data."""
        return self.subject()

    def next_steps(self) -> Iterable[str]:
        """Every When sentence that would work now, without its keyword. Different moves come first."""
        return ()

    def names(self) -> Iterable[str]:
        """Names that this scenario has introduced, which a misspelt word may be meant for."""
        return ()

    def claims(self) -> Sequence[object]:
        """What its Then steps claimed, if the domain can hold another engine to it."""
        return ()

    def attachments(self, *, failed: bool) -> Iterable[Attachment]:
        """Pictures and texts for the report. Called only when a report is written."""
        return ()

    def exercised(self, tags: Set[str]) -> Iterable[tuple[str, ...]]:
        """What a passing scenario covered, as (measure, id) or (measure, id, outcome)."""
        return ()
