"""Fills a sentence's slots with a step's own names and numbers, to make a suggestion of it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wingsim.gherkin.claims import agree, stems
from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import Language, Placeholder, Sentence, tidy
from wingsim.gherkin.matching import FIELD
from wingsim.gherkin.stage import Mistake
from wingsim.text import NUMBER_WORDS, plural

_NUMBER = re.compile(rf"(?i)(?<!\S)(?:\d[\d,]*|{'|'.join(NUMBER_WORDS)})(?!\S)")
_CARD = re.compile(r"«\w+»")
_NONSENSE = "xyzzy"
_LONGEST_NAME = 8
_INVENTED, _INVENTED_CARD = 1, 4


class Filled(NamedTuple):
    text: str
    invented: int
    """The cost of the slots that the step gave nothing for."""


@dataclass
class Filler:
    language: Language
    typed: str
    """The step, prepared."""
    names: Sequence[str]
    spares: Sequence[str]
    """For slots that the step leaves open, such as the bird that the scenario last spoke of."""

    def filled(self, sentence: Sentence) -> Filled | None:
        if not (defaults := _example(self.language, sentence)):
            return None
        literals = FIELD.split(sentence.pattern)[::3]
        rest, offer, invented = self.typed, "", 0
        for at, (name, kind) in enumerate(sentence.fields):
            slot, words = self.language.placeholders[kind], defaults[at + 1]
            if found := self._found(slot, name, rest, defaults, at + 1):
                rest = f"{rest[: found.start()]} ~ {rest[found.end() :]}"
                words = found[0] + ("'s" if words.endswith("'s") else "")
            elif re.fullmatch(slot.pattern, ""):
                words = ""
            else:
                words, cost = self._stand_in(slot, words)
                invented += cost * bool(name)
            offer += literals[at] + words
        offer += literals[-1]
        return Filled(offer, invented) if meaning(self.language, sentence.step_type, offer) else None

    def _found(
        self, slot: Placeholder, name: str, rest: str, example: re.Match[str], group: int
    ) -> re.Match[str] | None:
        pattern = slot.pattern
        if re.fullmatch(pattern, _NONSENSE):  # it takes any word, so its pattern cannot tell what belongs
            # A new thing's name follows the same word as in the example.
            before = "".join(example.string[: example.start(group)].split()[-1:])
            named = rf"(?<={re.escape(before)} )(?-i:[A-Z]\w*)"
            pattern = named if name == "name" else self._open_pattern(slot, name, rest)
        fitting = re.finditer(rf"(?i)(?:(?<![\w«‹])|(?=\W))(?:{pattern})(?![\w»›])", rest)
        return next((each for each in fitting if self._belongs(each, pattern, example, group)), None)

    def _open_pattern(self, slot: Placeholder, name: str, rest: str) -> str:
        """The scenario's players; or, if the slot looks its words up, the runs of words that it finds."""
        if "player" in name:
            one = f"(?:{'|'.join(map(re.escape, self.names)) or '(?!)'})"
            return f"{one}(?:(?:, | and ){one})+" if name == "players" else one
        if self._takes(slot, _NONSENSE):
            return "(?!)"
        words = rest.split()
        sizes = range(_LONGEST_NAME, 0, -1)
        runs = (" ".join(words[at : at + size]) for size in sizes for at in range(len(words) - size + 1))
        return next((re.escape(run) for run in runs if self._takes(slot, run)), "(?!)")

    def _takes(self, slot: Placeholder, words: str) -> bool:
        with suppress(Mistake, *self.language.mistakes):
            slot.convert(words)
            return "~" not in words
        return False

    def _belongs(self, found: re.Match[str], pattern: str, example: re.Match[str], group: int) -> bool:
        """Not so the "should" of "the hive should", nor as a number of bees the 9 of "9 flowers"."""
        head, _, last = found[0].rpartition(" ")
        if head and re.fullmatch(pattern, f"{head} {_NONSENSE}", re.IGNORECASE):
            return last in self.names or last.isupper()
        if not _NUMBER.fullmatch(last):
            return bool(found[0])
        if last == "A":  # a hive's name
            return False
        if found.string.endswith(f"round {last}", 0, found.end()):
            return example.string[: example.end(group)].endswith(f"round {example[group].strip()}")
        counted, expected = (
            stems(" ".join(text.split()[:2]))
            for text in (found.string[found.end() :], example.string[example.end(group) :])
        )
        is_vague = last.lower() in ("a", "an", "no")
        return bool(counted & expected) or not (is_vague or counted & _units(self.language))

    def _stand_in(self, slot: Placeholder, default: str) -> tuple[str, int]:
        """For a slot that the step leaves open: what the scenario has, or the likeliest of its choices."""
        for spare in filter(None, self.spares):
            if re.fullmatch(slot.pattern, spare) and not re.fullmatch(slot.pattern, _NONSENSE):
                return spare, _INVENTED
        shown = re.split("[|/]", re.sub(r"[\[\]]", "", slot.shown or ""))
        choices = [default, *(each for each in shown if re.fullmatch(slot.pattern, each) and "<" not in each)]
        best = max(choices, key=lambda each: (agree(self.typed, each), len(stems(each) & stems(self.typed))))
        for count, unit in re.findall(r"(\d+) ([a-z]+?)s?\b", self.typed):  # "4 blocks" is part of a place
            best = re.sub(rf"\d+(?= {unit})", count, best)
        for unit, count in re.findall(r"([a-z]+) (\d+)", self.typed):  # and "day 4" of a moment
            best = re.sub(rf"(?<=\b{unit} )\d+\b(?!:)", count, best)
        cards = [card for text in (self.typed, *self.spares) for card in _CARD.findall(text)]
        if cards and _CARD.search(best, 1):  # in place of the example's bird, as in "1 egg from Mallard"
            best = _CARD.sub(cards[-1], best.partition(" and ")[0])
        own = stems(" ".join([self.typed, *cards]))
        return best, sum(
            _INVENTED_CARD if term[0] in "«‹" else _INVENTED for term in stems(best) - own
        ) or _INVENTED


def meaning(language: Language, step_type: StepType, prepared: str) -> str:
    """Empty unless the text is a sentence, and all that it names exists."""
    for reading in language.readings(step_type, prepared):
        with suppress(Mistake, *language.mistakes):
            return f"{reading.sentence.pattern} {reading.values()}"
    return ""


def in_number(language: Language, step_type: StepType, text: str) -> str:
    """Makes "3 eggs" of "3 egg", wherever the sentence takes either and means the same."""
    words = text.split()
    meant = meaning(language, step_type, language.prepare(text))
    for at in range(1, len(words)):
        counts = [each.lower() for each in words[max(0, at - 2) : at] if _NUMBER.fullmatch(each)]
        if counts and words[at].isalpha() and stems(words[at]) & _units(language):
            noun = words[at].removesuffix("s")
            mended = [*words]
            mended[at] = noun if counts[-1] in ("1", "a", "an", "one") else plural(noun)
            if meaning(language, step_type, language.prepare(" ".join(mended))) == meant != "":
                words = mended
    return " ".join(words)


@lru_cache(maxsize=4)
def _units(language: Language) -> set[str]:
    """What the sentences count."""
    examples = "\n".join(sentence.example for sentence in language.sentences)
    counted = re.findall(r"(?<!round )\b\d+ ((?:action |cached |tucked )?[a-z]+)", examples)
    return stems(" ".join([*counted, *language.nouns]))


@lru_cache(maxsize=1024)
def _example(language: Language, sentence: Sentence) -> re.Match[str] | None:
    """The sentence's example, with a group for each slot."""
    patterns = [language.placeholders[kind].pattern for _, kind in sentence.fields]
    literals = FIELD.split(sentence.pattern)[::3]
    whole = "".join(
        f"{re.escape(text)}({slot})" for text, slot in zip(literals, [*patterns, ""], strict=True)
    )
    return re.fullmatch(whole, language.prepare(tidy(sentence.example.partition("\n")[0])), re.IGNORECASE)
