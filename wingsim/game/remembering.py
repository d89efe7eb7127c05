"""Caches for what games work out again and again. Their bounds let go of a box that was reloaded."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

MANY, FEW = 8192, 16
"""Room for any one box's cards and questions, and for large things of which a box has one or two."""


class Remembered(dict[K, V]):
    """A function's results by its argument. A game reads hundreds, which takes an LRU cache twice as long."""

    def __init__(self, work_out: Callable[[K], V], room: int = MANY) -> None:
        self._work_out, self._room = work_out, room

    def __missing__(self, key: K) -> V:
        if len(self) >= self._room:
            self.clear()
        return self.setdefault(key, self._work_out(key))
