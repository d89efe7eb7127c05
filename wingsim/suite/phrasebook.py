"""Finds the sentences that a step's text says, among all languages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from wingsim.suite.language import Language, Sentence, tidy
from wingsim.suite.stage import StepType

STEP_TYPES: tuple[StepType, ...] = get_args(StepType)


class Reading(NamedTuple):
    sentence: Sentence
    slots: dict[str, str]


class Phrasebook:
    def __init__(self, languages: Sequence[Language]) -> None:
        self.languages = languages
        self._sentences = {
            (language, step_type): [s for s in language.sentences if s.step_type == step_type]
            for language in languages
            for step_type in STEP_TYPES
        }
        # Features repeat their steps a great deal. The bound keeps memory flat when they do not.
        self.readings = lru_cache(maxsize=8192)(self._readings)

    def _readings(self, step_type: StepType, text: str) -> tuple[Reading, ...]:
        """Every way to read a step. A sound step has exactly one."""
        text = tidy(text)
        found = []
        for language in self.languages:
            prepared = language.prepare(text)
            lowered = prepared.lower()
            for sentence in self._sentences[language, step_type]:
                if sentence.landmark in lowered and (slots := sentence.slots(prepared)) is not None:
                    found.append(Reading(sentence, slots))
        return tuple(found)

    def step_types(self, text: str) -> list[StepType]:
        """The keywords after which this text is a sentence."""
        return [step_type for step_type in STEP_TYPES if self.readings(step_type, text)]
