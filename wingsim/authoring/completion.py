"""Ways to finish the line that is being typed: a keyword, a legal move, a name or a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

from wingsim.authoring.cards import cards_at
from wingsim.authoring.cursor import cursor_at
from wingsim.authoring.draft import Draft, steps_of
from wingsim.authoring.editing import indent_of
from wingsim.authoring.lookup import note_of
from wingsim.authoring.outlook import sight
from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import Language, tidy
from wingsim.gherkin.likeness import fillings
from wingsim.gherkin.phrasebook import STEP_TYPES
from wingsim.text import squash

_STEP = re.compile(r"\s*(given|when|then|and|but|\*)\s+", re.IGNORECASE)
_KEYWORDS = ("Given ", "When ", "Then ", "And ", "But ")
_HEADINGS = ("Scenario: ", "Scenario Outline: ", "Examples:", "Background:", "Rule: ", "Feature: ")
_MOST_OF_A_KIND = 40
_LONGEST_TYPED = 200
_LONGEST_NAME = 5


@dataclass(frozen=True)
class Completion:
    text: str
    start: int
    end: int
    """The columns between which it stands."""
    kind: Literal["keyword", "legal move", "true now", "name", "sentence", "your step"]
    note: str = ""


def complete(draft: Draft, line: int, column: int) -> list[Completion]:
    whole = draft.lines[line - 1] if 1 <= line <= len(draft.lines) else ""
    typed = whole[:column]
    if len(typed) > _LONGEST_TYPED:
        return []
    if not (step := _STEP.match(typed)):
        if typed.lstrip().startswith("|"):
            return list(_names(draft, line, whole, column))
        start, begun = len(indent_of(typed)), typed.lstrip().lower()
        keywords = (each for each in (*_KEYWORDS, *_HEADINGS) if each.lower().startswith(begun))
        return [Completion(each, start, column, "keyword") for each in keywords if each.lower() != begun]
    step_type, text, span = _type_of(draft, line, step[1]), typed[step.end() :], (step.end(), len(whole))
    kinds = (
        _next_steps(draft, line, step_type, text, span),
        _names(draft, line, whole, column),
        _own_steps(draft, step_type, text, span),
        _sentences(draft, line, step_type, text, span),
    )
    results: dict[str, Completion] = {}
    for each in chain.from_iterable(islice(kind, _MOST_OF_A_KIND) for kind in kinds):
        results.setdefault(whole[: each.start] + each.text + whole[each.end :], each)
    return [each for result, each in results.items() if result != whole.rstrip()]


def _type_of(draft: Draft, line: int, keyword: str) -> StepType:
    scenario = draft.session.scenario_at(line)
    above = [step.step_type for step in steps_of(scenario) if step.line < line] if scenario else []
    return next((each for each in STEP_TYPES if each == keyword.lower()), above[-1] if above else "given")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _fits(typed: str, offered: str) -> bool:
    """Whether each typed word starts one of the offered words, in the same order."""
    rest = iter(_words(offered))
    return all(any(word.startswith(begun) for word in rest) for begun in _words(typed))


def _next_steps(
    draft: Draft, line: int, step_type: StepType, typed: str, span: tuple[int, int]
) -> Iterator[Completion]:
    cursor = cursor_at(draft, line)
    if cursor and step_type != "given" and (count := sum(s.line < line for s in cursor.steps)) <= cursor.held:
        seen = sight(draft, cursor, count)
        for group in seen.moves if step_type == "when" else seen.checks:
            for offer in (each for each in group.offers if _fits(typed, each.text)):
                yield Completion(
                    offer.text, *span, "legal move" if step_type == "when" else "true now", offer.note
                )


def _names(draft: Draft, line: int, whole: str, column: int) -> Iterator[Completion]:
    """For the longest run of words before the cursor that starts a name, or one of a name's later words."""
    vocabulary = draft.language(draft.session.scenario_at(line)).vocabulary
    notes = dict.fromkeys(draft.interpreter(line).referents.names(), "")
    notes |= {term: "" for terms in vocabulary.values() for term in terms if term.islower()}
    notes |= {card.name: "\n".join(card.facts) for card in cards_at(draft, line)}
    end = column + len(re.split(r"[^\w'’-]", whole[column:], maxsplit=1)[0])
    starts = [word.start() for word in re.finditer(r"(?<![\w'’-])\w", whole[:column])][-_LONGEST_NAME:]
    for start in starts:
        begun = squash(whole[start:column])
        if len(begun) < 2 or (start == starts[-1] and len(begun) < 3 and whole[start].islower()):
            continue
        found = [name for name in notes if squash(name).startswith(begun)]
        found += [
            name
            for name in notes
            if any(squash(name[at.end() :]).startswith(begun) for at in re.finditer("[ -]", name))
        ]
        if found:
            is_whole = whole[column - 1] == " " or begun in map(squash, found)
            unfinished = (name for name in found if not (is_whole and squash(name).endswith(begun)))
            yield from (Completion(name, start, end, "name", notes[name]) for name in unfinished)
            return


def _own_steps(draft: Draft, step_type: StepType, typed: str, span: tuple[int, int]) -> Iterator[Completion]:
    """A slot that opens the pattern takes the first word typed. Other slots are left to fill in."""
    first, space, _ = typed.partition(" ")
    for own in draft.rehearsal.definitions(step_type) if draft.rehearsal else ():
        opening = re.match(r"\{[^{}]*\}(?= )", own.pattern)
        text = first + own.pattern[opening.end() :] if opening and space else own.pattern
        if _fits(typed, text):
            yield Completion(text, *span, "your step", own.note)


def _sentences(
    draft: Draft, line: int, step_type: StepType, typed: str, span: tuple[int, int]
) -> Iterator[Completion]:
    """Each sentence with the names and numbers typed so far. The rest comes from its example."""
    scenario = draft.session.scenario_at(line)
    has_begun = bool(scenario and any(step.line != line for step in steps_of(scenario)))
    names, found = draft.interpreter(line).referents.names(), []
    languages: list[Language] = [draft.language(scenario)] if has_begun else [*draft.phrasebook.languages]
    for language in languages:
        prepared = language.prepare(tidy(typed))
        for sentence in language.sentences:
            if sentence.step_type == step_type:
                for filled, _ in fillings(language, sentence, prepared, names):
                    options = (language.restore(filled), sentence.example.partition("\n")[0])
                    if text := next((each for each in options if _fits(typed, each)), None):
                        note = f"{language.shown(sentence)}\n{note_of(sentence)}"
                        found.append(Completion(text, *span, "sentence", note))
    yield from sorted(found, key=lambda each: not squash(each.text).startswith(squash(typed)))
