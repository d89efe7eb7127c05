"""Reads Gherkin as Cucumber does, but to the end whatever is wrong, and with every line accounted for."""

import re
import unicodedata
from collections.abc import Iterator

from wingsim.gherkin import limits, slips
from wingsim.gherkin.document import Document, Section, SectionKind, Severity, Step, StepType
from wingsim.gherkin.phrasebook import STEP_TYPES, Phrasebook

_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff\u00ad\u2060\x1a]")
_ODD_SPACE = re.compile(r"[^\S ]")
_LANGUAGE = re.compile(r"# *language *: *(?!en$)\S", re.IGNORECASE)
_CELL = re.compile(r"((?:\\.?|[^\\|])*+)(\||$)")
QUOTES = ('"""', "'''", "```")
_NO_FEATURE = "A feature file is plain text, and starts with `Feature:` and a title."
_PARENTS: dict[SectionKind, tuple[SectionKind, ...]] = {
    "Feature": (),
    "Rule": ("Feature",),
    "Background": ("Feature", "Rule"),
    "Scenario": ("Feature", "Rule"),
    "Examples": ("Scenario",),
}


def read(text: str, phrasebook: Phrasebook, filename: str = "") -> Document:
    lines = re.split(r"\r{1,2}\n|[\r\n]", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))
    document = Document(filename, lines)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            document.note(number, f"A line may have {limits.LINE_CHARACTERS:,} characters at most.", "fatal")
    if not document.diagnostics:
        _Reader(document, phrasebook).read()
    return document


class _Reader:
    def __init__(self, document: Document, phrasebook: Phrasebook) -> None:
        self._document = document
        self._slips = slips.Slips(phrasebook)
        self._unread: Iterator[tuple[int, str]] = enumerate(document.lines, 1)
        self._number = self._last_row = 0
        self._last_prose = -1
        self._section: Section | None = None
        self._tags: dict[int, list[str]] = {}

    def read(self) -> None:
        for number, line in self._unread:
            self._number = number
            text = _ODD_SPACE.sub(" ", line).strip()
            if self._section is None and _LANGUAGE.match(text):
                self._note("The sentences and their keywords exist in English only.", "fatal")
            elif text.startswith("@"):
                self._tag(text)
            elif text.startswith("#"):
                if self._last_prose == number - 1:  # prose runs on past a comment
                    self._last_prose = number
            elif text and not self._heading(text):
                self._drop_tags()
                self._line(text)
        self._drop_tags()
        if self._section is None and not self._document.diagnostics:
            self._document.note(1, "The file is empty. It needs a `Feature:` and a scenario.", "fatal")

    def _note(self, why: str, severity: Severity = "error") -> None:
        self._document.note(self._number, why, severity)

    def _tag(self, text: str) -> None:
        tags = [tag.strip() for tag in text.partition(" #")[0].split("@") if tag.strip()]
        if any(" " in tag for tag in tags):
            self._note("Each word on a line of tags starts with @, and a tag has no spaces.", "fatal")
        self._tags[self._number] = tags

    def _drop_tags(self) -> None:
        if self._tags:
            why = "Tags stand straight above a `Scenario:`, `Rule:` or other heading."
            self._document.note(min(self._tags), why, "fatal")
            self._tags = {}

    def _heading(self, text: str) -> bool:
        """Open the section that this line is the heading of, if it is one."""
        section = self._section
        if section and section.steps and slips.STEP.match(text):
            return False
        in_prose = bool(section and not (section.steps or section.rows or self._tags))
        runs_on = in_prose and bool(self._document.lines[self._number - 2].strip())
        # Steps are due below a scenario's own prose, so there they show nothing.
        following = (
            (lambda: "") if section and section.kind in ("Scenario", "Background") else self._next_text
        )
        heading = self._slips.heading(text, following if in_prose else None, runs_on)
        if heading is None:
            return False
        kind = slips.HEADINGS[heading.keyword]
        if section and in_prose and section.kind in ("Feature", "Rule") and kind in ("Feature", "Examples"):
            return False
        parents = [each for each in section.ancestry() if each.kind in _PARENTS[kind]] if section else []
        if why := self._misplaced(kind, parents):
            self._note(why, "fatal")
        elif heading.slip:
            self._note(heading.slip)
        tags = [tag for line in self._tags.values() for tag in line]
        first_line, self._tags = min(self._tags, default=self._number), {}
        if parents or (section is None and kind == "Feature"):
            parent = parents[-1] if parents else None
            self._section = Section(
                kind, heading.keyword, heading.title, self._number, first_line, parent, tags
            )
            if parent:
                parent.children.append(self._section)
            else:
                self._document.feature = self._section
        if self._slips.reads_as_step(heading.title):
            why = "A step in a heading is only its title, and never runs. Move it to a line of its own."
            self._note(why, "error" if kind == "Background" else "warning")
        return True

    def _next_text(self) -> str:
        lines = self._document.lines
        texts = (lines[at].strip() for at in range(self._number, len(lines)))
        return next((_ODD_SPACE.sub(" ", text) for text in texts if text and not text.startswith("#")), "")

    def _misplaced(self, kind: SectionKind, parents: list[Section]) -> str:
        if self._section is None:
            return "" if kind == "Feature" else _NO_FEATURE
        if kind == "Feature":
            return "A file holds one feature. Move this one to a file of its own."
        if not parents:
            return "Examples belong to a scenario, but the heading above is not one."
        if kind == "Background" and parents[-1].children:
            return "A feature or rule has one Background at most, which comes before the scenarios."
        return "A Background takes no tags." if kind == "Background" and self._tags else ""

    def _line(self, text: str) -> None:
        section = self._section
        if section is None:
            if not self._document.diagnostics:
                self._note(_NO_FEATURE, "fatal")
        elif section.kind in ("Feature", "Rule"):
            above, line = self._document.lines[self._number - 2 : self._number]
            if self._slips.is_stray_step(text, line, above):
                self._note(
                    "This step is outside any scenario, so it never runs. Put a `Scenario:` line above it."
                )
            section.description.append(text)
        elif text.startswith("|"):
            self._row(section, text)
        elif text.startswith(QUOTES):
            self._doc_string(section, text)
        else:
            self._step_or_prose(section, text)

    def _step_or_prose(self, section: Section, text: str) -> None:
        step, described = slips.STEP.match(text), not (section.steps or section.rows)
        unfinished = self._last_prose == self._number - 1 and section.description[-1][-1] not in ".:!?"
        if (
            step
            and described
            and unfinished
            and text[0].islower()
            and not self._slips.is_near(text[step.end() :])
        ):
            why = None  # wrapped prose that happens to begin with "and" or "when"
        elif step and section.kind != "Examples":
            self._step(section, step[1], text[step.end() :].strip())
            return
        elif step:
            why = "This step is under `Examples:`, so it never runs. Move it up among the other steps."
        else:
            why = self._slips.stray_line(text, among_steps=not described)
        if why:
            self._note(why)
        else:
            section.description.append(text)
            self._last_prose = self._number

    def _step(self, section: Section, keyword: str, text: str) -> None:
        earlier = section.steps or [step for each in section.backgrounds() for step in each.steps]
        inherited: StepType = earlier[-1].step_type if earlier else "given"
        step_type = next((each for each in STEP_TYPES if each == keyword.lower()), inherited)
        if not earlier and keyword.lower() in ("and", "but") and not self._document.diagnostics:
            self._note("A scenario's first step starts with Given, When or Then.", "fatal")
        line = self._document.lines[self._number - 1]
        section.steps.append(
            Step(self._number, len(line) - len(line.lstrip()) + 1, keyword.title(), step_type, text)
        )

    def _row(self, section: Section, text: str) -> None:
        cells = cells_of(text)
        if any(cell and not bar for cell, bar in _CELL.findall(text, 1)):
            self._note("A table row ends with |, and nothing may follow it.")
        step = section.steps[-1] if section.steps else None
        if section.kind == "Examples":
            section.rows[self._number] = cells
            heading = next(iter(section.rows.values()))
        elif step is None or (step.rows and self._last_row == 0):
            self._note("This table belongs to no step. A step takes one table, straight under it.")
            return
        else:
            step.rows = step.rows or []
            step.rows.append(cells)
            heading, self._last_row = step.rows[0], self._number
        if len(cells) != len(heading):
            self._note("This row has more or fewer cells than the table's heading row.", "fatal")

    def _doc_string(self, section: Section, text: str) -> None:
        quotes, media_type = text[:3], text[3:].strip()
        opening = self._document.lines[self._number - 1]
        margin = re.compile(rf"\s{{0,{len(opening) - len(opening.lstrip())}}}")
        beside = "Text beside a doc string's quotes is no part of it. Move it to a line of its own."
        if " " in media_type:  # one word is a media type, which the step may take or refuse
            self._note(beside)
        lines = []
        for number, line in self._unread:
            if line.strip().startswith(quotes):
                if line.strip() != quotes:
                    self._document.note(number, beside)
                break
            lines.append(margin.sub("", line, count=1).replace(f"\\{quotes[0]}" * 3, quotes))
        else:
            self._note(f"This doc string is never closed with {quotes}.", "fatal")
        if not section.steps or section.steps[-1].doc_string is not None:
            self._note("This doc string belongs to no step. A step takes one, straight under it.")
            return
        section.steps[-1].doc_string, section.steps[-1].media_type = "\n".join(lines), media_type
        self._last_row = 0


def cells_of(row: str) -> list[str]:
    return [_unescaped(cell.strip()) for cell, bar in _CELL.findall(row, 1) if bar or cell]


def _unescaped(cell: str) -> str:
    return re.sub(r"\\([n|\\])", lambda escape: escape[1].replace("n", "\n"), cell)
