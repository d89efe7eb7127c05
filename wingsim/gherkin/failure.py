"""A failed scenario, told the way a referee would."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from wingsim.gherkin.document import Step


class Kind(Enum):
    BROKEN_RULE = "Broken rule"
    MISTAKE = "Mistake in the scenario"
    FAULT = "Fault in the code"


@dataclass(frozen=True)
class Failure:
    kind: Kind
    step: Step | None
    place: str
    """The file and line, and what is written there."""
    why: str
    details: tuple[str, ...] = ()
    trace: str = ""
    others: tuple["Failure", ...] = ()
    """The scenario's later steps that cannot be read."""
    at_end: bool = False
    """The step holds, but the scenario cannot end there."""

    @property
    def explanation(self) -> str:
        return "\n".join((self.why, *self.details, *map(str, self.others)))

    def __str__(self) -> str:
        return f"{self.place}\n{self.explanation}".strip()


def headed(heading: str, lines: Iterable[str]) -> str:
    """A heading over indented lines, or nothing if there are no lines."""
    body = "".join(f"\n  {line}" for line in lines)
    return heading + body if body else ""


def named(error: BaseException) -> str:
    """Unlike `repr`, this keeps a message's lines, and an OSError's file."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")
