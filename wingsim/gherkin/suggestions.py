"""Finds what the author of a misspelt step probably meant."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise, product
from typing import NamedTuple

from wingsim.gherkin.claims import agree, stems
from wingsim.gherkin.document import Step, StepType
from wingsim.gherkin.failure import headed
from wingsim.gherkin.filling import in_number
from wingsim.gherkin.interpreter import Interpreter
from wingsim.gherkin.language import Language, tidy
from wingsim.gherkin.likeness import nearest_sentences
from wingsim.gherkin.phrasebook import STEP_TYPES, Phrasebook
from wingsim.gherkin.stage import Mistake
from wingsim.gherkin.variants import Referents

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_COLUMN = re.compile(r"<[^<>]+>")
_NAME = re.compile(r"\b[A-Z]\w+")
_SHOWN = 3
_LONGEST_NAME = 4
_MOST_TYPOS = 3
_MOST_WORDS = 60
_FEW_TERMS = 12
_MOST_SHORTENED = 20
_WEIGHTY = re.compile(r"[A-Z\d]")
_OPENS_A_CLAUSE = re.compile("to|because|and|as|instead|for|with|that|since|so|when")


class _Edit(NamedTuple):
    likeness: float
    start: int
    end: int
    replacement: str


class Speller:
    """Corrects steps against the languages' own words, and offers only what is then a sentence."""

    def __init__(
        self, phrasebook: Phrasebook, languages: Sequence[Language], names: Iterable[str] = ()
    ) -> None:
        self._phrasebook, self._languages, self._names = phrasebook, languages, list(dict.fromkeys(names))
        self._referents = Referents()
        self._sentences = {one: language.shown(one) for language in languages for one in language.sentences}
        terms = [
            *self._names,
            *(term for each in languages for kind in each.vocabulary.values() for term in kind),
        ]
        wording = [re.sub(r"\{.*?\}", " ", sentence.pattern) for sentence in self._sentences]
        wording += [sentence.example.partition("\n")[0] for sentence in self._sentences]
        words = [word for text in wording for word in _WORD.findall(text)]
        self._spellings = {term.lower(): term for term in (*words, *terms)}
        self._kinds = {kind: terms for each in languages for kind, terms in each.vocabulary.items() if terms}
        forms = (re.sub("<.*?>", " ", shown).lower() for shown in self._sentences.values())
        self._wording = {word for form in forms for word in _WORD.findall(form)}
        # Words that only a placeholder's pattern holds, such as "their", are right but never offered.
        patterns = [slot.pattern for each in languages for slot in each.placeholders.values()]
        self._known = {word for text in (*self._spellings, *patterns) for word in _WORD.findall(text.lower())}

    def why_undefined(self, step: Step, interpreter: Interpreter) -> str:
        if column := _COLUMN.search(step.text):
            return f"{column[0]} has not been filled in. It needs a column of that name in the Examples."
        self._referents = interpreter.referents
        if objection := self._referents.objection(step.text):
            return objection
        # Any word can be a player's name, so a misspelt bird may make a sentence for another keyword.
        step_types = self._phrasebook.step_types(step.text)
        if step_types and not (
            self.corrections(step.step_type, step.text) or interpreter.variant(interpreter.guess(step))
        ):
            keywords = " or ".join(each.title() for each in step_types)
            here = step.step_type.title()
            return f"This sentence goes after {keywords}, but here it stands as a {here} step.\n" + headed(
                "Did you mean:", (f"{each.title()} {step.text}" for each in step_types)
            )
        return f"This is not one of the sentences.\n{_with_articles(self._advice(step, interpreter))}"

    def _advice(self, step: Step, interpreter: Interpreter) -> str:
        if corrections := self.corrections(step.step_type, step.text, every_word=True) or self._as_variant(
            step, interpreter
        ):
            return headed("Did you mean:", (f"{step.keyword} {text}" for text in corrections))
        reworded = interpreter.nearest_wording(step)[0]
        if advice := self._wrong_name(replace(step, text=reworded)):
            return advice
        for other in STEP_TYPES:  # but for a typo, it is a sentence under the wrong keyword
            if other != step.step_type and (corrections := self.corrections(other, step.text)):
                return headed("Did you mean:", (f"{other.title()} {text}" for text in corrections))
        offers: dict[str, str] = {}
        for text in islice(self._nearest(step, interpreter), 3 * _SHOWN):
            for language in self._languages:
                text = in_number(language, step.step_type, text)
            text = self._referents.recast(text)
            offers.setdefault(self._meaning(step.step_type, text) or text, f"{step.keyword} {text}")
        nearest = list(offers.values())[:_SHOWN]
        heading = "The nearest sentences are these (`wingsim steps` lists them all):"
        return headed(heading, nearest) or "No sentence is near it. `wingsim steps` lists them all."

    def _nearest(self, step: Step, interpreter: Interpreter) -> Iterator[str]:
        """First what the variants make of the step once it is loosened, and then the likest sentences."""
        guess = interpreter.guess(step)
        reworded, *other_parts = interpreter.nearest_wording(guess)
        texts = _shortenings(guess.text, stems(" ".join(self._wording)))
        loosened = (interpreter.variant(replace(step, text=text)) for text in texts)
        read = next((each for each in loosened if each and self._meaning(step.step_type, each[0].text)), ())
        strangers = [word for word in _NAME.findall(reworded) if not self._is_known(word.lower())]
        names = (*self._names, *(word for word in strangers if not self._is_usual(word)))
        spares = (*self._referents.spares(reworded), *re.findall('"[^"]+"', step.text))
        likest = nearest_sentences(step.step_type, reworded, tuple(self._languages), names, spares)
        # Of several sentences that the step says, those that add no word of their own come first.
        said = sorted((each.text for each in read), key=lambda text: bool(stems(text) - stems(guess.text)))
        yield from said
        yield from likest[:1]
        yield from (text for text in other_parts if self._meaning(step.step_type, text))
        yield from likest[1:]

    def _as_variant(self, step: Step, interpreter: Interpreter) -> list[str]:
        """The standard wording of a variant that has one typo."""
        text = tidy(step.text)
        words = list(_WORD.finditer(text))[:_MOST_WORDS]
        odd = [
            at
            for at, word in enumerate(words)
            if not self._is_usual(word[0]) and not self._is_known(word[0].lower())
        ]
        edits = [
            [edit]
            for at in odd[:_MOST_TYPOS]
            for edit in self._edits(text, words, at)[:_SHOWN]
            if edit.likeness > 80
        ]
        mended = (
            interpreter.variant(replace(step, text=each))
            for each in _applied(text, edits)
            if agree(text, each)
        )
        return [found[0].text for found in mended if len(found) == 1][:1]

    def corrections(self, step_type: StepType, text: str, *, every_word: bool = False) -> list[str]:
        """Sentences within a few typos of the text. Only unknown words are doubted, unless `every_word`."""
        text = tidy(text)
        words = list(_WORD.finditer(text))
        unknown = [at for at, word in enumerate(words) if not self._is_known(word[0].lower())]
        attempts: list[Sequence[_Edit]] = []
        if len(unknown) <= 2 * _MOST_TYPOS:
            edits = [self._edits(text, words, at) for at in unknown]
            attempts += [[edit] for each in edits for edit in each]
            likely = [each[:_SHOWN] for each in edits if each][:_MOST_TYPOS]
            attempts += [
                sorted(set(combination), key=lambda edit: edit.start) for combination in product(*likely)
            ]
        found = self._verified(step_type, text, (each for each in attempts if self._is_likely(text, each)))
        if not found and every_word and len(words) <= _MOST_WORDS:
            doubts = ([edit] for at in range(len(words)) for edit in self._edits(text, words, at))
            attempts = [each for each in doubts if self._is_likely(text, each)]
            found = self._verified(step_type, text, attempts)
        return found

    def _is_likely(self, text: str, edits: Sequence[_Edit]) -> bool:
        """Everyday words are seldom a card's name, misspelt: "the bird's power" is no Baird's Sparrow."""
        return not any(
            edit.replacement[0].isupper()
            and edit.likeness < 85
            and all(map(self._is_usual, re.findall(r"\w\w+", text[edit.start : edit.end])))
            for edit in edits
        )

    def _is_usual(self, word: str) -> bool:
        return any(each.variants.has_word(word) for each in self._languages)

    def _is_known(self, word: str) -> bool:
        return word in self._known or word.removesuffix("s").removesuffix("'") in self._known

    def _edits(self, text: str, words: Sequence[re.Match[str]], at: int) -> list[_Edit]:
        """Replacements for each run of words that includes this one, likeliest first."""
        from rapidfuzz import fuzz, process  # A green run never needs it.

        edits = []
        for first in range(max(0, at - _LONGEST_NAME + 1), at + 1):
            for last in range(at, min(len(words), first + _LONGEST_NAME)):
                start, end = words[first].start(), words[last].end()
                typed = text[start:end].lower()
                near = process.extract(
                    typed, list(self._spellings), scorer=fuzz.ratio, score_cutoff=65, limit=5
                )
                edits += [
                    _Edit(likeness, start, end, self._spellings[term])
                    for term, likeness, _ in near
                    if term != typed and abs(term.count(" ") - typed.count(" ")) <= 1
                ]
        return sorted(edits, key=lambda edit: -edit.likeness)

    def _verified(self, step_type: StepType, text: str, attempts: Iterable[Sequence[_Edit]]) -> list[str]:
        from rapidfuzz import fuzz

        likeness = {each: fuzz.ratio(text.lower(), each.lower()) for each in _applied(text, attempts)}
        # "2 egg" and "2 eggs" mean the same, so only the likelier is offered.
        by_meaning: dict[str, str] = {}
        for corrected in sorted(likeness, key=lambda each: -likeness[each]):
            if agree(text, corrected) and (meaning := self._meaning(step_type, corrected)):
                by_meaning.setdefault(meaning, corrected)
        ranked = list(by_meaning.values())[:_SHOWN]
        return [corrected for corrected in ranked if likeness[corrected] > likeness[ranked[0]] - 3]

    def _meaning(self, step_type: StepType, text: str) -> str | None:
        for reading in self._phrasebook.readings(step_type, text):
            with suppress(Mistake, *reading.language.mistakes):
                if reading.language in self._languages and self._referents.knows(reading.slots):
                    return f"{reading.sentence.pattern} {reading.values()}"
        return None

    def _wrong_name(self, step: Step) -> str:
        """Advice for a step that would be a sentence if some of its words were a bird, a food or so."""
        from rapidfuzz import fuzz, process

        text = tidy(step.text)
        words = list(_WORD.finditer(text))
        if len(words) > _MOST_WORDS:
            return ""
        for length, (kind, terms) in product(range(1, _LONGEST_NAME), self._kinds.items()):
            for first, last in zip(words, words[length - 1 :], strict=False):
                before, typed, after = (
                    text[: first.start()],
                    text[first.start() : last.end()],
                    text[last.end() :],
                )
                if (
                    re.search(r"\d", typed)
                    or not agree(typed, terms[0])
                    or all(map(self._is_usual, typed.split()))
                    or self._wording & set(typed.lower().split())
                    or not self._meaning(step.step_type, before + terms[0] + after)
                ):
                    continue
                if len(terms) > _FEW_TERMS:
                    near = process.extract(
                        typed, terms, scorer=fuzz.WRatio, processor=str.lower, limit=_SHOWN
                    )
                    terms = [term for term, likeness, _ in near if likeness > near[0][1] - 10]
                offers = [before + term + after for term in terms]
                meanings = {self._meaning(step.step_type, offer): offer for offer in reversed(offers)}
                steps = (
                    f"{step.keyword} {offer}" for meaning, offer in reversed(meanings.items()) if meaning
                )
                return headed(f'There is no {kind} called "{typed}". Did you mean:', steps)
        return ""


def _with_articles(advice: str) -> str:
    """An offer may have put another word after the step's "a". What is quoted stays as it is."""
    return re.sub(
        r'"[^"]*"|(?<= )(a)(?= (?!one|and |is |in |on |at )[aeio])', lambda a: "an" if a[1] else a[0], advice
    )


def _shortenings(text: str, kept: set[str]) -> Iterator[str]:
    """The step; then the step without a few words that no sentence has, or without a clause at its end."""
    yield text
    words = tidy(text).split()
    if len(words) > _MOST_SHORTENED:
        return
    places = range(1, len(words))
    cuts = [
        (at, at + size)
        for size in (1, 2)
        for at in places
        if not (_WEIGHTY.search(cut := " ".join(words[at : at + size])) or stems(cut) & kept)
    ]
    gist = next((at for at in places if _WEIGHTY.search(words[at])), 2)
    cuts += [(at, len(words)) for at in reversed(places[gist:]) if _OPENS_A_CLAUSE.fullmatch(words[at])]
    for start, end in cuts:
        if agree(text, shorter := " ".join(words[:start] + words[end:]).rstrip(",")):
            yield shorter


def _applied(text: str, attempts: Iterable[Sequence[_Edit]]) -> Iterator[str]:
    for edits in attempts:
        if edits and all(left.end <= right.start for left, right in pairwise(edits)):
            corrected = text
            for edit in reversed(edits):
                corrected = corrected[: edit.start] + edit.replacement + corrected[edit.end :]
            yield corrected
