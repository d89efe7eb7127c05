"""Mutants of the powers in the card tables: a number, a food, a selector, or a dropped step.

Only those that still load are kept, so that none is killed merely for its grammar.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tools.mutation.mutant import Edit, Mutant
from wingsim import catalog
from wingsim.cards.errors import CardTableError
from wingsim.cards.facts import BirdCard, Box, NamedPower
from wingsim.cards.power_table import PowerMakers, read_parameters
from wingsim.powers import POWERS, WrittenPower
from wingsim.powers.pieces import PHRASES, Slot

Change = tuple[str, str]
"""Its kind, and the cell's new text."""

_CHAINS = {
    "changed food": [
        ("nectar", "invertebrate", "seed", "fish", "fruit", "rodent", "invertebrate"),
        ("=any", "=seed"),
        ("food of any kind", "seed"),
    ],
    "changed selector": [
        ("forest", "grassland", "wetland", "forest"),
        ("star", "bowl", "cavity", "ground", "platform", "bowl"),
        ("left", "right", "left"),
        ("under", "over", "under"),
        ("row=this", "row=forest"),
        *(
            tuple(f"{name}={it}" for it in ("this", "any", "other", "this"))
            for name in ("target", "pay_from")
        ),
        ("on this bird", "on any of your birds", "on another of your birds", "on this bird"),
        ("any bird", "this bird"),
        ("each of your birds", "each of your other birds", "each of your birds"),
        ("different birds", "any of your birds"),
        ("this row", "this column", "this row"),
        ("everyone", "each other player", "everyone"),
        ("both of you", "that player", "both of you"),
        ("any player", "another player", "any player"),
        ("from the deck", "from the tray", "from the deck"),
        ("your hand", "the deck"),
        ("the supply", "the birdfeeder", "the supply"),
    ],
}
"""Each word is changed to the one after it."""
_IMPLIED = r"(?:;| and) (?:discard the rest|discard them|otherwise discard it)"
"""Cards that are put nowhere are discarded anyway, so these words are no step to drop."""
_JOINT = r"; if you do either, |, and if you do, |\. Then |, then |, or |; |\. | and | to "
_OPENING = (
    r"\b(?:hunt: |you may |up to |at most |if [^,;]+, |for (?:each|every) [^,;]+, |when the turn ends, )"
)


class _Row(NamedTuple):
    path: str
    line: int
    cells: dict[str, str]

    def edit(self, column: str, cell: str) -> Edit:
        return partial(_with_cell, self.line, column, cell)


def changed_powers(root: Path) -> Iterator[Mutant]:
    box = catalog.load(root / "data").whole
    birds = [(box.birds[row.cells["name"]], row) for row in _rows(root, "birds.csv")]
    for bird, row in birds:
        for kind, cell in _changes(box, row.cells["parameters"]):
            if _loads(box, box.powers[row.cells["handler"]], cell, bird):
                yield Mutant(row.path, row.line, kind, row.edit("parameters", cell), ("birds", bird.id))
    for row in _rows(root, "powers.csv"):
        handler = box.powers[row.cells["handler"]]
        owners = [(bird, own) for bird, own in birds if own.cells["handler"] == handler.id]
        for kind, text in dict.fromkeys([*_changes(box, handler.text), *_drops(handler.text)]):
            # A dropped step may take a parameter with it, which its birds must then not give.
            kept = tuple(name for name in handler.parameters if f"{{{name}}}" in text)
            changed = handler._replace(text=text, parameters=kept)
            cells = [(bird, own, _only(kept, own.cells["parameters"])) for bird, own in owners]
            if all(_loads(box, changed, cell, bird) for bird, _, cell in cells):
                also = tuple((own.path, own.edit("parameters", cell)) for _, own, cell in cells)
                yield Mutant(
                    row.path,
                    row.line,
                    kind,
                    row.edit("power", text),
                    ("handlers", handler.id, "resolved"),
                    also,
                )


def _only(names: Sequence[str], parameters: str) -> str:
    return " ".join(pair for pair in parameters.split() if pair.partition("=")[0] in names)


def _changes(box: Box, text: str) -> Iterator[Change]:
    for number in re.finditer(r"\d+", text):
        is_span = text[: number.start()].endswith("_cm=")
        for other in (
            _spans(box, text, int(number[0])) if is_span else (int(number[0]) - 1, int(number[0]) + 1)
        ):
            yield "changed number", _put(text, number, str(other))
    for kind, chains in _CHAINS.items():
        following = {word: other for chain in chains for word, other in pairwise(chain)}
        for word in re.finditer(rf"(?:{'|'.join(following)})\b(?![_}}])", text, re.IGNORECASE):
            yield kind, _put(text, word, following[word[0].lower()])


def _spans(box: Box, text: str, limit: int) -> Iterator[int]:
    """The nearest limits that put some bird on the other side. Any nearer would be the same power."""
    spans = {bird.wingspan_cm for bird in box.birds if bird.wingspan_cm is not None}
    shift = int("under_cm" in text)
    yield max(span for span in spans if span + shift <= limit) + shift - 1
    yield min(span for span in spans if span + shift > limit) + shift


def _drops(text: str) -> Iterator[Change]:
    text = re.sub(_IMPLIED, "", text)
    joints = list(re.finditer(_JOINT, text))
    for before, after in zip([None, *joints], [*joints, None], strict=True):
        if before:
            yield "dropped step", text[: before.start()] + (text[after.start() :] if after else "")
        elif after:
            yield "dropped step", text[after.end() :]
    for words in re.finditer(_OPENING, text, re.IGNORECASE):
        yield "dropped step", _put(text, words, "")
    for phrase in (*PHRASES["test"], *PHRASES["trait"]):
        parts = (
            r"(?:your \S+|th\w+ row|[\w{}]+)" if isinstance(part, Slot) else part for part in phrase.parts
        )
        for words in re.finditer(rf" {' '.join(parts)}(?![\w}}])", text):
            yield "changed selector", _put(text, words, "")


def _put(text: str, match: re.Match[str], words: str) -> str:
    return text[: match.start()] + words + text[match.end() :]


def _loads(box: Box, handler: NamedPower, parameters: str, bird: BirdCard) -> bool:
    try:
        values = read_parameters(handler, parameters, box.foods)
        power = PowerMakers(POWERS, WrittenPower).make(handler, values, box.foods)
        return bird.colour in power.colours and bool(power.describe())
    except (CardTableError, ValueError):
        return False


def _rows(root: Path, name: str) -> Iterator[_Row]:
    for file in sorted((root / "data").rglob(name)):
        for line, cells in enumerate(csv.DictReader(io.StringIO(file.read_text(encoding="utf-8"))), 2):
            yield _Row(file.relative_to(root).as_posix(), line, cells)


def _with_cell(line: int, column: str, cell: str, text: str) -> str:
    rows = list(csv.reader(io.StringIO(text)))
    rows[line - 1][rows[0].index(column)] = cell
    csv.writer(edited := io.StringIO(), lineterminator="\n").writerows(rows)
    return edited.getvalue()
