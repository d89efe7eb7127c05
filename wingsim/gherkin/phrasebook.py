"""Finds the sentences that a step's text says, among all languages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import Language, Reading, tidy

STEP_TYPES: tuple[StepType, ...] = get_args(StepType)


class Phrasebook:
    def __init__(self, languages: Sequence[Language]) -> None:
        self.languages = languages
        # Features repeat their steps a great deal. The bounds keep memory flat when they do not.
        self.readings = lru_cache(maxsize=8192)(self._readings)
        self._prepared = lru_cache(maxsize=64)(lambda text: [each.prepare(tidy(text)) for each in languages])

    def _readings(self, step_type: StepType, text: str) -> tuple[Reading, ...]:
        """Every way to read a step. A sound step has exactly one."""
        pairs = zip(self.languages, self._prepared(text), strict=True)
        return tuple(reading for language, words in pairs for reading in language.readings(step_type, words))

    def step_types(self, text: str) -> list[StepType]:
        """The keywords after which this text is a sentence."""
        return [step_type for step_type in STEP_TYPES if self.readings(step_type, text)]
