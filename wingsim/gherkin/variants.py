"""Other ways to say a domain's sentences, as rewrite rules. docs/architecture.md has their format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from wingsim.gherkin.document import StepType

_SHARED = Path(__file__).with_suffix(".txt")
SHIELD = "\u2063"
_NAME = re.compile(r"\{([A-Z]\w*)\}")
_FACT = re.compile(r"\{([a-z]\w*)\}")


class Rewrite(NamedTuple):
    keywords: str
    """The initials of the keywords that it serves."""
    pattern: re.Pattern[str]
    replacement: str
    facts: list[str]
    """What the replacement needs to know. Without one of them, the rule does not apply."""

    def applied(self, step_type: StepType, text: str, facts: Mapping[str, str]) -> str:
        if step_type[0] not in self.keywords or not self.pattern.search(text):
            return text
        if not all(name in facts for name in self.facts):
            return text
        replacement = _FACT.sub(lambda name: facts[name[1]].replace("\\", r"\\"), self.replacement)
        return " ".join(self.pattern.sub(replacement, text).split())


class Referents:
    """What one scenario's earlier steps have settled, such as who "she" is."""

    def shielded(self, text: str) -> str:
        """The step, with `SHIELD` after each name that this scenario uses in a sense of its own."""
        return text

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
    def rewrites(self) -> list[Rewrite]:
        words, rewrites = dict(self.words), []

        def filled(pattern: str) -> str:
            return _NAME.sub(lambda name: f"(?:{words[name[1]]})", pattern.strip())

        for line in self._lines:
            if defined := re.fullmatch(r"(\w+) = (.+)", line):
                words[defined[1]] = filled(defined[2])
            elif rule := re.fullmatch(r"([gwt]+) +(.+?) =>(.*)", line):
                whole_words = re.compile(rf"(?<!\S)(?:{filled(rule[2])})(?![^\s,])", re.IGNORECASE)
                rewrites.append(Rewrite(rule[1], whole_words, rule[3].strip(), _FACT.findall(rule[3])))
            elif not line.startswith("["):
                raise ValueError(f"{self.file}: this line is no name, rule or heading: {line}")
        return rewrites

    def kinds(self) -> Iterator[tuple[str, list[str]]]:
        """Each heading, with its examples."""
        for line in self._lines:
            if line.startswith("["):
                kind, _, examples = line[1:].partition("] ")
                yield kind, examples.split(" | ")

    @cached_property
    def vocabulary(self) -> set[str]:
        return {word for rule in self.rewrites for word in re.findall("[a-z]+", rule.pattern.pattern)}
