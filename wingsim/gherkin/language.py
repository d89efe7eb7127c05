"""A domain's sentences: their patterns, placeholders and examples."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from wingsim.gherkin.document import StepType
from wingsim.gherkin.guide import Guide
from wingsim.gherkin.matching import FIELD, Matcher
from wingsim.gherkin.stage import Stage
from wingsim.gherkin.variants import Referents, Variants

StepFunction = TypeVar("StepFunction", bound=Callable[..., object])


@dataclass(frozen=True)
class Placeholder:
    """A typed slot in a sentence.

    `pattern` has no capturing groups, is matched in any letter case, and takes linear time.
    `convert` runs when the step does, and may raise one of the language's mistakes.
    `shown` is how the reference prints the slot, if not as `<name>`.
    """

    pattern: str
    convert: Callable[[str], object] = str
    shown: str | None = None


@dataclass(frozen=True)
class Measure:
    """A list that coverage is counted against. With `outcomes`, the first one covers an item."""

    key: str
    title: str
    ids: Sequence[str]
    outcomes: Sequence[str] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    """What a reader calls each id."""
    about: str = ""
    """What counts as covering an item."""
    parts: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For an id that a run is held to only if it has exercised `(PART, name)` for one of these names."""


PART = "part"


@dataclass(frozen=True)
class Group:
    """The place in the report of the scenarios that carry one tag, such as `@check.2b`."""

    section: str
    title: str
    about: str = ""
    part: str = ""
    """The expansion that it belongs to, if any."""


@dataclass(frozen=True)
class Topic:
    """An entry in one of the rulebook page's indexes. Its scenarios are those tagged with its key."""

    index: str
    key: str
    title: str
    section: str = ""
    label: str = ""
    """Its number or id, if readers cite it by one."""
    about: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)
    colour: str = ""
    reading: str = ""
    """How we play what is unsettled about it."""
    is_name: bool = False
    """Its scenarios are those whose steps name its title."""


@dataclass(frozen=True, eq=False)
class Sentence:
    """One step definition. It names its placeholders, and each language fills them from its own words."""

    step_type: StepType
    pattern: str
    example: str
    function: Callable[..., object]

    @cached_property
    def fields(self) -> list[tuple[str, str]]:
        return FIELD.findall(self.pattern)

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        """The function's, apart from those that placeholders fill."""
        parameters, filled = inspect.signature(self.function).parameters, dict(self.fields)
        return {name: parameter for name, parameter in parameters.items() if name not in filled}


class Sentences(list[Sentence]):
    """A domain's step definitions. Its `given`, `when` and `then` decorators add to them."""

    def given(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("given", pattern, example)

    def when(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("when", pattern, example)

    def then(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("then", pattern, example)

    def define(
        self, step_type: StepType, pattern: str, example: str
    ) -> Callable[[StepFunction], StepFunction]:
        """The function gets the stage, then the named placeholders as keywords.

        `{name:Type}` is a value, and `{:Type}` a choice of words that is not passed on. A function
        with a `rows` parameter takes the step's table, heading row first; one with `text` takes its
        doc string. The function's docstring is the sentence's note in the reference.
        """

        def register(function: StepFunction) -> StepFunction:
            self.append(Sentence(step_type, pattern, example, function))
            return function

        return register


class Reading(NamedTuple):
    language: "Language"
    sentence: Sentence
    slots: dict[str, str]

    def values(self) -> dict[str, object]:
        placeholders = self.language.placeholders
        return {
            name: placeholders[kind].convert(self.slots[name]) for name, kind in self.sentence.fields if name
        }


@dataclass(eq=False)
class Language:
    """One domain's sentences, with the words that fill them."""

    name: str
    stage: Callable[[], Stage]
    placeholders: Mapping[str, Placeholder]
    sentences: Sequence[Sentence]
    mistakes: tuple[type[Exception], ...] = ()
    """The domain's own errors that mean what `Mistake` means."""
    broken_rules: tuple[type[Exception], ...] = ()
    """The domain's own errors that mean what `BrokenRule` means."""
    vocabulary: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Words that fill placeholders, by kind ("bird"), to suggest in place of misspelt ones."""
    nouns: Collection[str] = ()
    """They tell that a scenario belongs here, when none of its steps can be read."""
    prepare: Callable[[str], str] = str
    """Rewrites a step's text before it is matched."""
    restore: Callable[[str], str] = str
    """Turns prepared text back into words that a person would write."""
    variants: Variants = field(default_factory=Variants)
    referents: Callable[[], Referents] = Referents
    tags: Mapping[str, Group | None] = field(default_factory=dict)
    """The known tags of the form `family.id`. Any other tag of those families is a mistake."""
    measures: Sequence[Measure] = ()
    topics: Callable[[], Iterable[Topic]] = tuple
    guide: type[Guide] = Guide

    @cached_property
    def _matchers(self) -> dict[StepType, list[tuple[str, Matcher, Sentence]]]:
        patterns = {kind: placeholder.pattern for kind, placeholder in self.placeholders.items()}
        matchers = defaultdict(list)
        for sentence in self.sentences:
            matcher = Matcher(sentence.pattern, patterns)
            matchers[sentence.step_type].append((matcher.landmark, matcher, sentence))
        return matchers

    def readings(self, step_type: StepType, prepared: str) -> Iterator[Reading]:
        lowered = prepared.lower()
        for landmark, matcher, sentence in self._matchers[step_type]:
            if landmark in lowered and (slots := matcher.slots(prepared, lowered)) is not None:
                yield Reading(self, sentence, slots)

    def is_about(self, word: str) -> bool:
        return word.lower().removesuffix("s") in self.nouns

    def shown(self, sentence: Sentence) -> str:
        """The pattern as a reader sees it."""

        def show(field: re.Match[str]) -> str:
            shown = self.placeholders[field[2]].shown
            return f"<{field[1].replace('_', ' ')}>" if shown is None else shown

        return FIELD.sub(show, sentence.pattern)


_LOOKALIKES = (
    dict.fromkeys("’‘ʼ´`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad\u2060", "")
)
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")


def tidy(step_text: str) -> str:
    """Undo what typing and word processors do to a sentence, and drop a final full stop or colon."""
    text = " ".join(_LOOKALIKE.sub(lambda mark: _LOOKALIKES[mark[0]], step_text).split())
    return text[:-1].rstrip() if text.endswith((".", ":")) else text


def mentions(line: str, words: str) -> bool:
    """Whether the words are in the line, and any number whole: "5" is not in "-5", "50", "0.5" or "5:30"."""
    line, words = (re.sub(r"(?<=\d),(?=\d{3})", "", tidy(text)) for text in (line, words))
    before = r"(?<!\d)(?<!\d[.,:])(?<!(?<!\w)[-.])" if words[:1].isdigit() else r"(?!(?<=\d)[-.,:]\d)"
    after = r"(?![.,:]?\d)" if words[-1:].isdigit() else ""
    return re.search(before + re.escape(words) + after, line, re.IGNORECASE) is not None
