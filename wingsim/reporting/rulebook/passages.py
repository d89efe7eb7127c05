"""What a feature's author wrote around the steps, which a run passes over: prose and comments."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from wingsim.gherkin.document import Document, Section
from wingsim.gherkin.reader import QUOTES, cells_of

BlockKind = Literal["paragraph", "bullets", "numbers", "table", "comment"]

_ITEM = re.compile(r"([-*•]|\d{1,3}[.)]) +")
_RULING = re.compile(r"\|[-:| ]*-[-:| ]*\|")


class Block(NamedTuple):
    kind: BlockKind
    items: list[list[str]]
    """Each is a row's cells, or the lines of a paragraph, comment or list item."""


@dataclass
class Passage:
    """The writing that belongs to one section."""

    prose: list[Block] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)
    """By the line of the heading, step or row that each stands above. One that ends the file is at 0."""

    @property
    def text(self) -> str:
        prose = (" ".join(item) for block in self.prose for item in block.items)
        return "\n".join([*prose, *self.comments.values()])


def passages(document: Document) -> dict[Section, Passage]:
    assert document.feature is not None
    sections = list(document.feature.walk())
    found = {section: Passage() for section in sections}
    waiting = [line.strip() for line in document.lines[: sections[0].line] if line.strip().startswith("#")]
    for section, end in zip(sections, [*(each.line for each in sections[1:]), 0], strict=True):
        passage = found[section]
        anchors = {*(step.line for step in section.steps), *section.rows}
        first = min(anchors, default=len(document.lines) + 1)
        _hand_over(waiting, passage, section.line)
        prose: list[str] = []
        for number, line in _outside_doc_strings(document.lines, section.line, end, first):
            if line.startswith("#"):
                waiting.append(line)
            elif number in anchors:
                _hand_over(waiting, passage, number)
            elif number < first and not line.startswith("@"):
                prose += [*waiting, line] if line else [line]
                waiting = [] if line else waiting
        passage.prose = list(_blocks(prose))
    _hand_over(waiting, found[sections[0]], 0)
    return found


def _hand_over(comments: list[str], passage: Passage, line: int) -> None:
    if comments:
        passage.comments[line] = "\n".join(comment.lstrip("# ") for comment in comments)
        comments.clear()


def _outside_doc_strings(
    lines: Sequence[str], after: int, before: int, first_step: int
) -> Iterator[tuple[int, str]]:
    quotes = ""
    for number, line in enumerate(map(str.strip, lines[after : before - 1 if before else None]), after + 1):
        if number > first_step and line.startswith(quotes or QUOTES):
            quotes = "" if quotes else line[:3]
        elif not quotes:
            yield number, line


def _blocks(lines: Sequence[str]) -> Iterator[Block]:
    """A blank line ends a paragraph, and a line without a sign of its own runs on from the one above."""
    items: list[tuple[BlockKind | None, list[str]]] = []
    for above, line in pairwise(["", *lines]):
        if not line:
            items.append((None, []))
        elif line.startswith("|"):
            items += [] if _RULING.fullmatch(line) else [("table", cells_of(line))]
        elif line.startswith("#"):
            items.append(("comment", [line.lstrip("# ")]))
        elif (sign := _ITEM.match(line)) and _may_begin_an_item(sign[1], above, items):
            items.append(("numbers" if line[0].isdigit() else "bullets", [line[sign.end() :]]))
        elif above and not above.startswith(("|", "#")):
            items[-1][1].append(line)
        else:
            items.append(("paragraph", [line]))
    # A blank line parts two tables, but not two items of a list.
    kept = [item for above, item in pairwise([(None, []), *items]) if item[0] or above[0] == "table"]
    for kind, run in groupby(kept, key=lambda item: item[0]):
        if kind:
            yield Block(kind, [item for _, item in run])


def _may_begin_an_item(sign: str, above: str, items: Sequence[tuple[BlockKind | None, list[str]]]) -> bool:
    """A wrapped sentence may happen to begin a line with "7." too, so a list must count up from 1."""
    if not sign[0].isdigit():
        return True
    kinds = [kind for kind, _ in items if kind]
    so_far = next((at for at, kind in enumerate(reversed(kinds)) if kind != "numbers"), len(kinds))
    return int(sign[:-1]) == so_far + 1 and bool(so_far or not above or above.endswith((":", ".")))
