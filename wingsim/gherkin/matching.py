"""Matches a step against one sentence's pattern, and compiles as little as it can to do so."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

import parse

FIELD = re.compile(r"\{(\w*):?(\w*)\}")

_FEW_WORDS = re.compile(r"[^*+{]{1,100}")
"""A placeholder's pattern that is quick both to compile and to search for, such as "eggs?" is."""


class Matcher:
    def __init__(self, pattern: str, placeholders: Mapping[str, str]) -> None:
        self._pattern, self._placeholders = pattern, placeholders
        pieces = FIELD.split(pattern)
        self._kinds = pieces[2::3]
        *self._runs, self.landmark = sorted((run.lower() for run in pieces[::3]), key=len)
        """The longest run of plain words, whose absence rules out most steps."""

    def slots(self, text: str, lowered: str) -> dict[str, str] | None:
        """The text of each named placeholder, if the step fits."""
        for run in self._runs:
            if run not in lowered:
                return None
        for words in self._choices_of_words:
            if not words.search(text):
                return None
        found = self._whole.parse(text, evaluate_result=False)
        return found.match.groupdict() if found else None

    @cached_property
    def _choices_of_words(self) -> list[re.Pattern[str]]:
        patterns = filter(_FEW_WORDS.fullmatch, self._patterns().values())
        return [re.compile(pattern, re.IGNORECASE | re.DOTALL) for pattern in patterns]

    @cached_property
    def _whole(self) -> Any:
        types = {kind: _as_text(pattern) for kind, pattern in self._patterns().items()}
        return parse.compile(self._pattern, extra_types=types)

    def _patterns(self) -> dict[str, str]:
        return {kind: self._placeholders[kind] for kind in self._kinds}


def _as_text(pattern: str) -> Callable[[str], str]:
    def as_text(text: str) -> str:
        return text

    return parse.with_pattern(f"(?:{pattern})")(as_text)  # type: ignore[no-any-return]
