"""A domain's sentences: their patterns, placeholders and examples."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import parse
from behave.matchers import Matcher

from wingsim.suite.stage import Stage, StepType

StepFunction = TypeVar("StepFunction", bound=Callable[..., object])

_FIELD = re.compile(r"\{(\w*):?(\w*)\}")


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


@dataclass(frozen=True)
class Group:
    """The place in the report of the scenarios that carry one tag, such as `@check.2b`."""

    section: str
    title: str
    about: str = ""


@dataclass(eq=False)
class Language:
    """One domain's vocabulary. Its `given`, `when` and `then` decorators define the sentences."""

    name: str
    stage: Callable[[], Stage]
    placeholders: Mapping[str, Placeholder]
    mistakes: tuple[type[Exception], ...] = ()
    """The domain's own errors that mean what `Mistake` means."""
    broken_rules: tuple[type[Exception], ...] = ()
    """The domain's own errors that mean what `BrokenRule` means."""
    vocabulary: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Words that fill placeholders, by kind ("bird"), to suggest in place of misspelt ones."""
    prepare: Callable[[str], str] = str
    """Rewrites a step's text before it is matched."""
    tags: Mapping[str, Group | None] = field(default_factory=dict)
    """The known tags of the form `family.id`. Any other tag of those families is a mistake."""
    measures: Sequence[Measure] = ()
    sentences: list["Sentence"] = field(default_factory=list)

    def given(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("given", pattern, example)

    def when(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("when", pattern, example)

    def then(self, pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
        return self.define("then", pattern, example)

    def define(
        self, step_type: StepType, pattern: str, example: str
    ) -> Callable[[StepFunction], StepFunction]:
        """Define a sentence. The function gets the stage, then the named placeholders as keywords.

        `{name:Type}` is a value, and `{:Type}` a choice of words that is not passed on. A function
        with a `rows` parameter takes the step's table, heading row first; one with `text` takes its
        doc string. The function's docstring is the sentence's note in the reference.
        """

        def register(function: StepFunction) -> StepFunction:
            sentence = Sentence(self, step_type, pattern, example, function)
            self.sentences.append(sentence)
            return function

        return register


class Sentence(Matcher):
    """One step definition. It is a behave matcher, so that behave's own listings know it."""

    def __init__(
        self,
        language: Language,
        step_type: StepType,
        pattern: str,
        example: str,
        function: Callable[..., object],
    ) -> None:
        super().__init__(function, pattern, step_type)
        self.language = language
        self.example = example
        self.fields: list[tuple[str, str]] = _FIELD.findall(pattern)
        for _, type_name in self.fields:
            if type_name not in language.placeholders:
                raise TypeError(f"Every placeholder of {pattern!r} needs one of {language.name}'s types.")
        # The longest run of plain words rules out most steps, so most patterns are never compiled.
        self.landmark = max(_FIELD.sub("\n", pattern).lower().split("\n"), key=len)

    @cached_property
    def _parser(self) -> Any:
        types = {name: _as_text(self.language.placeholders[name].pattern) for _, name in self.fields}
        return parse.compile(self.pattern, extra_types=types, case_sensitive=False)

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.func).parameters

    def slots(self, prepared: str) -> dict[str, str] | None:
        """The text in each named placeholder, or None if this is another sentence."""
        result = self._parser.parse(prepared)
        return None if result is None else dict(result.named)

    def convert(self, slots: Mapping[str, str]) -> dict[str, object]:
        placeholders = self.language.placeholders
        return {name: placeholders[type_name].convert(slots[name]) for name, type_name in self.fields if name}

    @property
    def shown(self) -> str:
        """The pattern as a reader sees it."""
        placeholders = self.language.placeholders

        def show(field: re.Match[str]) -> str:
            shown = placeholders[field[2]].shown
            return f"<{field[1].replace('_', ' ')}>" if shown is None else shown

        return _FIELD.sub(show, self.pattern)

    def compile(self) -> "Sentence":
        return self

    def check_match(self, step_text: str) -> list[Any] | None:
        return None if self.slots(self.language.prepare(tidy(step_text))) is None else []


def _as_text(pattern: str) -> Callable[[str], str]:
    def as_text(text: str) -> str:
        return text

    return parse.with_pattern(f"(?:{pattern})")(as_text)  # type: ignore[no-any-return]


_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘ʼ´`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad\u2060", "")
)


def tidy(step_text: str) -> str:
    """Undo what typing and word processors do to a sentence, and drop a final full stop or colon."""
    text = " ".join(step_text.translate(_LOOKALIKES).split())
    return text[:-1].rstrip() if text.endswith((".", ":")) else text
