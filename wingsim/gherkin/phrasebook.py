"""Finds the sentences that a step's text says, among all languages."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from typing import get_args

from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import Language, Reading, tidy

STEP_TYPES: tuple[StepType, ...] = get_args(StepType)


class Phrasebook:
    def __init__(self, languages: Sequence[Language]) -> None:
        self.is_own: Callable[[StepType, str], object] = lambda step_type, text: False
        """Whether a team has defined a step of its own for this text."""
        self.languages = languages
        # Features repeat their steps a great deal. The bounds keep memory flat when they do not.
        self.readings = lru_cache(maxsize=16384)(self._readings)
        self._prepared = lru_cache(maxsize=64)(self._prepare)

    def _prepare(self, text: str) -> list[str]:
        tidied = tidy(text)
        return [language.prepare(tidied) for language in self.languages]

    def _readings(self, step_type: StepType, text: str) -> tuple[Reading, ...]:
        """Every way to read a step. A sound step has exactly one."""
        pairs = zip(self.languages, self._prepared(text), strict=True)
        return tuple(reading for language, words in pairs for reading in language.readings(step_type, words))

    def step_types(self, text: str) -> list[StepType]:
        """The keywords after which this text is a sentence."""
        return [step_type for step_type in STEP_TYPES if self.knows(step_type, text)]

    def knows(self, step_type: StepType, text: str) -> bool:
        return bool(self.readings(step_type, text) or self.is_own(step_type, text))

    def beside(self, is_own: Callable[[StepType, str], object]) -> "Phrasebook":
        twin = copy(self)
        twin.is_own = is_own
        return twin
