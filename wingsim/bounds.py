"""A count that a check expects: a number, or a limit such as "at least 2"."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
}
COMPARISON = f"(?:(?:{'|'.join(_COMPARISONS)}) )?"
"""The pattern of what may stand before a number."""


@dataclass(frozen=True, eq=False)
class Bound:
    """Like `pytest.approx`, it equals every number that it admits, so a check need not tell the two apart."""

    comparison: str
    limit: int

    def __eq__(self, found: object) -> bool:
        return isinstance(found, int) and _COMPARISONS[self.comparison](found, self.limit)

    def __str__(self) -> str:
        return f"{self.comparison} {self.limit}"


Count = int | Bound


def read_count(text: str, number: Callable[[str], int]) -> Count:
    """The count that the text begins with."""
    found = re.match(rf"({COMPARISON})(\S+)", text.strip().casefold())
    assert found is not None
    return Bound(found[1].strip(), number(found[2])) if found[1] else number(found[2])
