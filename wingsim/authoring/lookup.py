"""What the words under the pointer mean, and where their step is defined."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wingsim.authoring.cards import card_in, cards_at
from wingsim.authoring.draft import Draft
from wingsim.gherkin.language import Sentence


@dataclass(frozen=True)
class Explanation:
    title: str
    lines: Sequence[str]


def explain(draft: Draft, line: int, column: int) -> Explanation | None:
    if not 1 <= line <= len(draft.lines):
        return None
    if card := card_in(draft.lines[line - 1], column, cards_at(draft, line)):
        return Explanation(card.name, card.facts)
    if not (step := draft.step_at(line)):
        return None
    keyword = step.step_type.title()
    if own := draft.rehearsal and draft.rehearsal.definition(step):
        return Explanation(f"{keyword} {own.pattern}", [own.note or "One of your own steps."])
    if not (wordings := draft.interpreter(line).read(step)):
        return None
    language, sentence, _ = wordings[0].reading
    standard = [f"Read as: {each.text}" for each in wordings if each.text != step.text]
    return Explanation(f"{keyword} {language.shown(sentence)}", [*standard, note_of(sentence)])


def note_of(sentence: Sentence) -> str:
    note = " ".join((inspect.getdoc(sentence.function) or "").split())
    return note or f"For example: {sentence.example.splitlines()[0]}"


def definitions(draft: Draft, line: int) -> list[tuple[Path, int]]:
    """A variant may say several sentences."""
    if not (step := draft.step_at(line)):
        return []
    if own := draft.rehearsal and draft.rehearsal.definition(step):
        return [_source(own.function)]
    return [_source(each.reading.sentence.function) for each in draft.interpreter(line).read(step)]


def _source(function: Callable[..., object]) -> tuple[Path, int]:
    code = inspect.unwrap(function).__code__
    return Path(code.co_filename).resolve(), code.co_firstlineno
