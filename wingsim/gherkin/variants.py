"""Other ways to say a domain's sentences, as rewrite rules. docs/architecture.md has their format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wingsim.gherkin.document import Step, StepType
from wingsim.gherkin.verbs import Verbs

_SHARED = Path(__file__).with_suffix(".txt")
SHIELD = "\u2063"
_NAME = re.compile(r"\{([A-Z]\w*)\}")
_FACT = re.compile(r"\{([a-z]\w*)\}")
_NOT_WORDS = re.compile(r"\(\?<?!.*?\)|\{\w+\}|\\\w|\+s|\d")
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_VALUES = {
    word: value
    for words, first, stride in ((_UNITS, 1, 1), (_TEENS, 11, 1), (_TENS, 20, 10))
    for word, value in zip(words.split("|"), count(first, stride))
}
_LARGER_NUMBER = re.compile(rf"(?<!\S)(?:({_TEENS})|({_TENS})(?:[ -]({_UNITS}))?)(?![^\s,])", re.IGNORECASE)


def in_figures(text: str) -> str:
    """The standard sentences know the number words up to ten. These are the rest, below a hundred."""

    def figure(words: re.Match[str]) -> str:
        return str(sum(_VALUES[word.lower()] for word in words.groups() if word))

    return _LARGER_NUMBER.sub(figure, text)


class Rewrite(NamedTuple):
    keywords: str
    """The initials of the keywords that it serves."""
    pattern: re.Pattern[str]
    replacement: str
    facts: list[str]
    """What the replacement needs to know. Without one of them, the rule does not apply."""
    verbs: Verbs

    def applied(self, step_type: StepType, text: str, facts: Mapping[str, str]) -> str:
        if step_type[0] not in self.keywords or not self.pattern.search(text):
            return text
        if not all(name in facts for name in self.facts):
            return text
        replacement = _FACT.sub(lambda name: facts[name[1]].replace("\\", r"\\"), self.replacement)
        return " ".join(self.verbs.inflected(self.pattern.sub(replacement, text)).split()).rstrip(",")


class Referents:
    """What one scenario's earlier steps have settled, such as who "she" is."""

    looks_ahead_from: StepType = "when"
    """The steps that `in_view_of` is asked about."""

    def foresee(self, steps: Sequence[Step]) -> Sequence[str]:
        """Called before any step is read. Returns the names that the scenario uses without declaring them."""
        return ()

    def in_view_of(self, standard: str, following: Iterator[str], *, is_first: bool) -> str:
        """What a step means, given the standard wording of those that follow. ` ; ` parts sentences."""
        return standard

    def objection(self, text: str) -> str:
        """Why no wording of this step could be read, if that is so."""
        return ""

    def recast(self, offer: str) -> str:
        """A suggestion with this scenario's names in place of those from a sentence's example."""
        return offer

    def spares(self, text: str) -> Sequence[str]:
        """Prepared words for the slots of a suggestion that this step leaves open."""
        return ()

    def shielded(self, text: str) -> str:
        """The step, with `SHIELD` after each name that this scenario uses in a sense of its own."""
        return text

    def completed(self, text: str) -> str:
        """A whole step, with what it leaves to the steps before it put back, such as its subject."""
        return text

    def hear(self, step: Step) -> None:
        """Called with each step as it was written, once it has been read."""

    def note(self, slots: Mapping[str, str]) -> None:
        """Called with the slots of each sentence that has been read."""

    def facts(self, prepared: str) -> Mapping[str, str]:
        """What the rules may fill in for this step. A word with several meanings here is left out."""
        return {}

    def knows(self, slots: Mapping[str, str]) -> bool:
        """Whether the slots that take any word hold names that the scenario has."""
        return True

    def names(self) -> list[str]:
        return []


@dataclass(eq=False)
class Variants:
    """The table is read when the first step needs it, which a standard one never does."""

    file: Path | None = None
    words: Mapping[str, str] = field(default_factory=dict)
    """Patterns that the table may name, beside those that it defines."""

    @cached_property
    def _lines(self) -> list[str]:
        files = (_SHARED, self.file) if self.file else ()
        lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
        return [line for line in lines if line and not line.startswith("#")]

    @cached_property
    def _verbs(self) -> Verbs:
        return Verbs(verb for line in self._lines if line.startswith("verbs ") for verb in line.split()[1:])

    @cached_property
    def rewrites(self) -> list[Rewrite]:
        return self._rules("")

    @cached_property
    def hints(self) -> list[Rewrite]:
        """Loose rules, which may drop or guess. They lead to suggestions, and never to a step that runs."""
        return self._rules("~")

    def _rules(self, mark: str) -> list[Rewrite]:
        words, rewrites = {**self.words, **self._verbs.patterns}, []

        def filled(pattern: str) -> str:
            return _NAME.sub(lambda name: f"(?:{words[name[1]]})", pattern.strip())

        for line in self._lines:
            if defined := re.fullmatch(r"(\w+) = (.+)", line):
                words[defined[1]] = filled(defined[2])
            elif rule := re.fullmatch(rf"{mark}([gwt]+) +(.+?) =>(.*)", line):
                whole_words = re.compile(rf"(?<!\S)(?:{filled(rule[2])})(?![^\s,])", re.IGNORECASE)
                facts = _FACT.findall(rule[3])
                rewrites.append(Rewrite(rule[1], whole_words, rule[3].strip(), facts, self._verbs))
            elif not (mark or line.startswith(("[", "verbs ", "~"))):
                raise ValueError(f"{self.file}: this line is no name, rule or heading: {line}")
        return rewrites

    def wordings(self, step_type: StepType) -> Iterator[tuple[str, str]]:
        """The plain words that each rule looks for, and those that it writes."""
        for line in self._lines:
            if (rule := re.fullmatch(r"([gwt]+) +(.+?) =>(.*)", line)) and step_type[0] in rule[1]:
                yield _NOT_WORDS.sub(" ", rule[2]), _NOT_WORDS.sub(" ", rule[3])

    def kinds(self) -> Iterator[tuple[str, list[str]]]:
        """Each heading, with its examples."""
        for line in self._lines:
            if line.startswith("["):
                kind, _, examples = line[1:].partition("] ")
                yield kind, examples.split(" | ")

    @cached_property
    def vocabulary(self) -> set[str]:
        rules = (line for line in self._lines if not line.startswith(("[", "~")))
        patterns = (*rules, *self.words.values(), *self._verbs.patterns.values())
        return {word for pattern in patterns for word in re.findall(r"(?<![\w\\])[a-z]+", pattern)}

    def is_verb(self, word: str) -> bool:
        return word in self._verbs

    def has_word(self, word: str) -> bool:
        return not self.vocabulary.isdisjoint((word.lower(), word.lower().removesuffix("s")))
