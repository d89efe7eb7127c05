"""Ways to finish the line that is being typed: a keyword, a legal move, a name or a sentence."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Literal

from wingsim.authoring.cards import cards_at
from wingsim.authoring.cursor import cursor_at
from wingsim.authoring.draft import Draft, steps_of
from wingsim.authoring.editing import indent_of
from wingsim.authoring.lookup import note_of
from wingsim.authoring.outlook import sight
from wingsim.gherkin.document import StepType
from wingsim.gherkin.guide import Blank
from wingsim.gherkin.language import Language, Reading, Sentence, tidy
from wingsim.gherkin.phrasebook import STEP_TYPES
from wingsim.gherkin.stage import Mistake
from wingsim.gherkin.variants import Referents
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
    referents = draft.interpreter(line).referents
    if not (step := _STEP.match(typed)):
        if typed.lstrip().startswith("|"):
            return list(_names(draft, line, column, referents))
        start, begun = len(indent_of(typed)), typed.lstrip().lower()
        keywords = (each for each in (*_KEYWORDS, *_HEADINGS) if each.lower().startswith(begun))
        return [Completion(each, start, column, "keyword") for each in keywords if each.lower() != begun]
    step_type, text, span = _type_of(draft, line, step[1]), typed[step.end() :], (step.end(), len(whole))
    kinds = (
        _next_steps(draft, line, step_type, text, span),
        _names(
            draft, line, column, referents, lambda start: _is_sentence(draft, step_type, start[span[0] :])
        ),
        _own_steps(draft, step_type, text, span),
        _sentences(draft, line, step_type, text, span, referents),
    )
    results: dict[str, Completion] = {}
    for each in chain.from_iterable(islice(kind, _MOST_OF_A_KIND) for kind in kinds):
        results.setdefault(whole[: each.start] + each.text + whole[each.end :], each)
    return [each for result, each in results.items() if result != whole.rstrip()]


def _type_of(draft: Draft, line: int, keyword: str) -> StepType:
    scenario = draft.session.scenario_at(line)
    above = [step.step_type for step in steps_of(scenario) if step.line < line] if scenario else []
    return next((each for each in STEP_TYPES if each == keyword.lower()), above[-1] if above else "given")


def _is_sentence(draft: Draft, step_type: StepType, text: str) -> bool:
    return any(map(_has_values, draft.phrasebook.readings(step_type, text)))


def _has_values(reading: Reading) -> bool:
    """A slot such as a goal's matches any words, and only then finds that they name nothing."""
    with suppress(Mistake, *reading.language.mistakes):
        reading.values()
        return True
    return False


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


def _names(
    draft: Draft,
    line: int,
    column: int,
    referents: Referents,
    is_sentence: Callable[[str], bool] = lambda start: True,
) -> Iterator[Completion]:
    """For the longest run of words before the cursor that starts a name, or one of a name's later words."""
    whole = draft.lines[line - 1]
    end = column + len(re.split(r"[^\w'’-]", whole[column:], maxsplit=1)[0])
    names = dict.fromkeys(referents.names(), "")
    names |= {card.name: "\n".join(card.facts) for card in cards_at(draft, line)}
    terms = _terms(draft, line)
    for word in list(re.finditer(r"(?<![\w'’-])\w", whole[:column]))[-_LONGEST_NAME:]:
        start, typed = word.start(), whole[word.start() : column]
        if not (begun := squash(typed)) or any(_tails(name)[0] == begun for name in names):
            return
        # A common word is offered only where it ends a sentence, and a name only once it is telling.
        found = [term for term in terms if term.startswith(typed) and is_sentence(whole[:start] + term)]
        if len(begun) > (2 if typed.islower() else 1):
            found += [name for name in names if _tails(name)[0].startswith(begun)]
            found += [name for name in names if any(tail.startswith(begun) for tail in _tails(name)[1:])]
        if typed.endswith(" "):
            found = [name for name in found if name.lower().startswith(typed.lower())]
        if found:
            unfinished = [] if typed in found else found
            yield from (Completion(name, start, end, "name", names.get(name, "")) for name in unfinished)
            return


def _terms(draft: Draft, line: int) -> list[str]:
    """The words that the forms offer, such as foods and goals."""
    cursor = cursor_at(draft, line)
    forms = sight(draft, cursor, cursor.shown).setups if cursor else ()
    blanks = (part for form in forms for part in form.parts if isinstance(part, Blank))
    options = (re.sub(r"^\d+ ", "", option) for blank in blanks for option in blank.options)
    return [option for option in dict.fromkeys(options) if option.islower()]


@lru_cache(maxsize=4096)
def _tails(name: str) -> list[str]:
    return [squash(name[word.start() :]) for word in re.finditer(r"[^ -]+", name)]


def _own_steps(draft: Draft, step_type: StepType, typed: str, span: tuple[int, int]) -> Iterator[Completion]:
    """A slot that opens the pattern takes the first word typed. Other slots are left to fill in."""
    first, space, _ = typed.partition(" ")
    for own in draft.rehearsal.definitions(step_type) if draft.rehearsal else ():
        opening = re.match(r"\{[^{}]*\}(?= )", own.pattern)
        text = first + own.pattern[opening.end() :] if opening and space else own.pattern
        if _fits(typed, text):
            yield Completion(text, *span, "your step", own.note)


def _sentences(
    draft: Draft, line: int, step_type: StepType, typed: str, span: tuple[int, int], referents: Referents
) -> Iterator[Completion]:
    """First what is typed, finished in the words of an example. Then the examples that have its words."""
    scenario = draft.session.scenario_at(line)
    has_begun = bool(scenario and any(step.line != line for step in steps_of(scenario)))
    head, _, begun = typed.rpartition(" ")
    finished, examples = [], []
    for language in [draft.language(scenario)] if has_begun else draft.phrasebook.languages:
        prepared = language.prepare(tidy(head))
        for sentence in (each for each in language.sentences if each.step_type == step_type):
            example, *table = sentence.example.splitlines()
            note = "\n".join((language.shown(sentence), note_of(sentence), *table))
            for ending, words in _endings(language, sentence) if head else ():
                if words.lower().startswith(begun.lower()) and _says(
                    language, sentence, f"{prepared} {ending}", referents
                ):
                    finished.append(Completion(f"{head} {words}", *span, "sentence", note))
                    break
            else:
                if _fits(typed, example):
                    examples.append(Completion(example, *span, "sentence", note))
    yield from finished
    yield from sorted(examples, key=lambda each: not squash(each.text).startswith(squash(typed)))


@lru_cache(maxsize=2048)
def _endings(language: Language, sentence: Sentence) -> list[tuple[str, str]]:
    """Those of its example, shortest first: as they are matched, and as they are written."""
    words = language.prepare(tidy(sentence.example.partition("\n")[0])).split()
    endings = (" ".join(words[at:]) for at in reversed(range(1, len(words))))
    return [(ending, language.restore(ending)) for ending in endings]


def _says(language: Language, sentence: Sentence, prepared: str, referents: Referents) -> bool:
    readings = language.readings(sentence.step_type, prepared)
    return any(
        each.sentence is sentence and referents.knows(each.slots) and _has_values(each) for each in readings
    )
