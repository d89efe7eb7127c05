"""A document's scenarios as they run: backgrounds put in front, outlines filled in, flaws made steps."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from wingsim.gherkin import limits
from wingsim.gherkin.document import Diagnostic, Document, Section, Step

_PLACEHOLDER = re.compile(r"<(\w[^<>]*)>")
_ROW_NAMES = ("row.id", "row.index", "examples.name", "examples.index")


class _TooLarge(Exception):
    pass


@dataclass(eq=False)
class Scenario:
    """One run: a scenario, or a row of its Examples."""

    document: Document
    section: Section
    name: str
    line: int
    tags: list[str]
    """Its own, and those of its Examples."""
    steps: list[Step]
    background: list[Step] = field(default_factory=list)
    row: dict[str, str] = field(default_factory=dict)
    flaw: Step | None = None

    @property
    def all_steps(self) -> list[Step]:
        return [*filter(None, [self.flaw]), *self.background, *self.steps]

    @property
    def feature(self) -> Section:
        return self.section.ancestry()[0]

    @property
    def names(self) -> set[str]:
        """As it is shown, and as it is written."""
        return {self.name, *(each.name for each in self.section.ancestry() if each.kind == "Scenario")}

    @property
    def rule(self) -> Section | None:
        return next((each for each in self.section.ancestry() if each.kind == "Rule"), None)

    @cached_property
    def all_tags(self) -> list[str]:
        """From the feature's down to its own."""
        return [*self.feature.tags, *(self.rule.tags if self.rule else ()), *self.tags]

    def line_of_tag(self, tag: str) -> int:
        section = next(each for each in reversed(self.section.ancestry()) if tag in each.tags)
        lines = range(section.first_line, section.line)
        whole = re.compile(rf"@{re.escape(tag)}(?![^\s@])")
        return next((at for at in lines if whole.search(self.document.lines[at - 1])), section.first_line)


def scenarios_of(document: Document) -> list[Scenario]:
    """Adds to the document's diagnostics whatever would run nothing, or hide one result behind another."""
    sections = list(document.feature.walk()) if document.feature else []
    runs: dict[Section, list[Scenario]] = {}
    room = limits.STEPS_PER_FILE
    for section in sections:
        if section.kind in ("Feature", "Rule"):
            _check_names(document, section)
        elif section.kind == "Scenario":
            background = [step for each in section.backgrounds() for step in each.steps]
            length = len(background) + len(section.steps)
            room -= length * max(1, sum(len(examples.rows) - 1 for examples in section.children))
            try:
                if length > limits.STEPS_PER_SCENARIO:
                    raise _TooLarge(f"A scenario may have {limits.STEPS_PER_SCENARIO:,} steps at most.")
                if room < 0:
                    raise _TooLarge(f"A file may run {limits.STEPS_PER_FILE:,} steps at most. Split it up.")
                runs[section] = list(_runs(document, section, background))
            except _TooLarge as error:
                document.note(section.line, str(error), "fatal")
                return []
    document.diagnostics.sort(key=lambda flaw: flaw.line)
    holders = [section for section in sections if section.kind != "Examples"]
    for section, flaws in _by_section(document, holders).items():
        runs[section] = _flawed(document, section, flaws, runs.get(section, []))
    return _named_apart([run for section in sections for run in runs.get(section, ())])


def _named_apart(runs: list[Scenario]) -> list[Scenario]:
    """Every output tells scenarios apart by name, and two rules may each have one of the same name."""
    uses = Counter(run.name for run in runs)
    taken = set()
    for run in runs:
        if uses[run.name] > 1 and (rule := run.rule) and rule.name:
            run.name += f" ({rule.name})"
        if run.name in taken:
            run.name += f" (line {run.line})"
        taken.add(run.name)
    return runs


def _check_names(document: Document, holder: Section) -> None:
    if not any(section.kind == "Scenario" for section in holder.walk()):
        document.note(holder.line, f"This {holder.kind.lower()} has no scenarios, so it checks nothing.")
    first_lines: dict[str, int] = {}
    for section in holder.children:
        if section.kind == "Scenario" and section.name:
            first = first_lines.setdefault(" ".join(section.name.split()), section.line)
            if first != section.line:
                why = f"The scenario at line {first} has the same name. Give each a name of its own."
                document.note(section.line, why)


def _runs(document: Document, section: Section, background: list[Step]) -> Iterator[Scenario]:
    if not section.steps:
        document.note(section.line, "This scenario has no steps, so it checks nothing.")
    elif not section.children and " " in section.keyword:
        document.note(section.line, "This outline has no Examples, so it never runs. Add a table of them.")
    elif not section.children:
        for step in section.steps:
            for name in _PLACEHOLDER.findall(step.text):
                document.note(
                    step.line, f"<{name}> is not filled in: this scenario has no Examples.", "warning"
                )
        name = section.name or f"{section.keyword} at line {section.line}"
        yield Scenario(document, section, name, section.line, section.tags, section.steps, background)
    for index, examples in enumerate(section.children, 1):
        if len(examples.rows) < 2:
            document.note(
                examples.line, "These Examples need a table with a heading row and a row of values."
            )
            continue
        (_, columns), *rows = examples.rows.items()
        _check_columns(document, examples, background)
        for number, (line, cells) in enumerate(rows, 1):
            row = dict(zip(columns, cells, strict=False))
            about = (f"{index}.{number}", str(number), examples.name, str(index))
            values = dict(zip(_ROW_NAMES, about, strict=True)) | row
            name = _filled(section.name or f"{section.keyword} at line {section.line}", values)
            tags = [_filled(tag, values).replace(" ", "_") for tag in (*section.tags, *examples.tags)]
            before, steps = (
                [_for_row(step, values) for step in each] for each in (background, section.steps)
            )
            yield Scenario(document, examples, f"{name} (row {about[0]})", line, tags, steps, before, row)


def _check_columns(document: Document, examples: Section, background: list[Step]) -> None:
    outline, (line, columns) = examples.ancestry()[-2], next(iter(examples.rows.items()))
    known, tags = {*columns, *_ROW_NAMES}, " ".join((*outline.tags, *examples.tags))
    if len(set(columns)) < len(columns):
        document.note(line, "Two columns have the same heading, so one would be ignored.")
    for step in outline.steps:
        for at, text in enumerate(_texts(step)):  # a table or doc string may hold markup of its own
            for name in sorted(set(_PLACEHOLDER.findall(text)) - known):
                why = f"<{name}> has not been filled in: the Examples lack that column."
                document.note(step.line, why, "warning" if at else "error")
    for name in sorted(set(_PLACEHOLDER.findall(tags)) - known):
        document.note(outline.line, f"A tag names a column that the Examples do not have: <{name}>.")
    written = "\n".join(text for step in (*background, *outline.steps) for text in _texts(step))
    unused = [column for column in columns if f"<{column}>" not in written]
    if unused == columns and not _PLACEHOLDER.search(written):
        document.note(
            line, f"No step uses these Examples, so each row checks the same. Write <{columns[0]}> in one."
        )
    else:
        for column in unused:
            if f"<{column}>" not in outline.name + tags:
                document.note(
                    line, f'The column "{column}" is used nowhere, so it checks nothing.', "warning"
                )


def _texts(step: Step) -> list[str]:
    return [
        step.text,
        step.doc_string or "",
        step.media_type,
        *(cell for row in step.rows or () for cell in row),
    ]


def _filled(text: str, values: dict[str, str]) -> str:
    if "<" not in text:
        return text
    most = max(len(text), limits.LINE_CHARACTERS)
    for name, value in values.items():
        if len(text) + text.count(f"<{name}>") * (len(value) - len(name) - 2) > most:
            raise _TooLarge(f"A step may have {limits.LINE_CHARACTERS:,} characters at most.")
        text = text.replace(f"<{name}>", value)
    return text


def _for_row(step: Step, values: dict[str, str]) -> Step:
    rows = step.rows and [[_filled(cell, values) for cell in row] for row in step.rows]
    doc_string = step.doc_string and _filled(step.doc_string, values)
    text, media_type = _filled(step.text, values), _filled(step.media_type, values)
    return replace(step, text=text, rows=rows, doc_string=doc_string, media_type=media_type)


def _by_section(document: Document, sections: list[Section]) -> dict[Section, list[Diagnostic]]:
    starts = [section.first_line for section in sections]
    found = defaultdict(list)
    for flaw in dict.fromkeys(document.diagnostics):
        if flaw.severity != "warning" and sections:
            found[sections[max(0, bisect_right(starts, flaw.line) - 1)]].append(flaw)
    return found


def _flawed(
    document: Document, section: Section, flaws: list[Diagnostic], runs: list[Scenario]
) -> list[Scenario]:
    """The flaws become the first step of the section's scenarios, or of one that is made for them."""
    first = flaws[0]
    keyword, _, rest = document.lines[first.line - 1].strip().partition(" ")
    why = "\n".join([first.message, *(f"{document.place(flaw.line)}\n{flaw.message}" for flaw in flaws[1:])])
    step = Step(first.line, first.column, keyword, "given", rest, flaw=why)
    if not runs:
        name = section.name if section.kind == "Scenario" else f"Line {first.line} is written wrongly"
        steps = [step for each in section.backgrounds() if each is not section for step in each.steps]
        runs = [
            Scenario(
                document, section, name or section.keyword, section.line, section.tags, section.steps, steps
            )
        ]
    return [replace(run, flaw=step) for run in runs]
