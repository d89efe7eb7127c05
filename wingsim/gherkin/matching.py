"""Matches a step against one sentence's pattern, and compiles as little as it can to do so."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

import parse

FIELD = re.compile(r"\{(\w*):?(\w*)\}")

_COSTLY = 1000
"""A placeholder with a longer pattern, such as "any move", takes as long to compile as 30 sentences do."""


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
        if self._sketch and not self._sketch.parse(text, evaluate_result=False):
            return None
        found = self._whole.parse(text, evaluate_result=False)
        return found.match.groupdict() if found else None

    @cached_property
    def _whole(self) -> Any:
        return self._compiled({})

    @cached_property
    def _sketch(self) -> Any:
        """The pattern with any text allowed in its costly placeholders, if it has some."""
        loose = {kind: ".*" for kind in self._kinds if len(self._placeholders[kind]) > _COSTLY}
        return self._compiled(loose) if loose else None

    def _compiled(self, instead: Mapping[str, str]) -> Any:
        types = {kind: _as_text(instead.get(kind, self._placeholders[kind])) for kind in self._kinds}
        return parse.compile(self._pattern, extra_types=types)


def _as_text(pattern: str) -> Callable[[str], str]:
    def as_text(text: str) -> str:
        return text

    return parse.with_pattern(f"(?:{pattern})")(as_text)  # type: ignore[no-any-return]
