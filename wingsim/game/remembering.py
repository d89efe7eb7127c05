"""Caches for what games work out again and again. Their bounds let go of a box that was reloaded."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

remembered = lru_cache(maxsize=8192)
"""It has room for any one box's cards and stocks of food."""
remembered_briefly = lru_cache(maxsize=16)
"""For large things, of which a box has one or two."""


class Results(dict[K, V]):
    """A function's results by argument. It is quicker than those caches, but unbounded, so keep it in one."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._work_out(key))
