"""A feature as it is written, and what is wrong with it. Lines and columns count from 1."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wingsim.text import printable

StepType = Literal["given", "when", "then"]
SectionKind = Literal["Feature", "Rule", "Background", "Scenario", "Examples"]
Severity = Literal["fatal", "error", "warning"]
"""A fatal flaw stops a run before it starts, an error fails it, and a warning is only shown."""


class Diagnostic(NamedTuple):
    line: int
    column: int
    message: str
    severity: Severity = "error"


@dataclass(slots=True, eq=False)
class Step:
    line: int
    column: int
    keyword: str
    step_type: StepType
    text: str
    rows: list[list[str]] | None = None
    doc_string: str | None = None
    media_type: str = ""
    flaw: str = ""
    """Why this line cannot run. A flaw is made a step, so that every output shows it."""

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}".rstrip()


@dataclass(eq=False)
class Section:
    """A heading and all that stands under it."""

    kind: SectionKind
    keyword: str
    name: str
    line: int
    first_line: int
    """That of its tags, if it has any."""
    parent: "Section | None" = None
    tags: list[str] = field(default_factory=list)
    description: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    rows: dict[int, list[str]] = field(default_factory=dict)
    """A table of Examples, by line."""
    children: list["Section"] = field(default_factory=list)

    def ancestry(self) -> list["Section"]:
        """From the feature down to this section."""
        return [*self.parent.ancestry(), self] if self.parent else [self]

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def backgrounds(self) -> list["Section"]:
        return [each for above in self.ancestry() for each in above.children if each.kind == "Background"]


@dataclass
class Document:
    filename: str
    lines: list[str]
    feature: Section | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def note(self, line: int, message: str, severity: Severity = "error") -> None:
        text = self.lines[line - 1]
        self.diagnostics.append(Diagnostic(line, len(text) - len(text.lstrip()) + 1, message, severity))

    def place(self, line: int) -> str:
        return f"{self.filename}:{line}  {printable(self.lines[line - 1].strip()[:200])}".rstrip()
