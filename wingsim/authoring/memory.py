"""Keeps what was worked out for earlier drafts, since a keystroke changes little."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    def __init__(self) -> None:
        self._shelves: dict[str, OrderedDict[Hashable, Any]] = {}

    def has(self, shelf: str, key: Hashable) -> bool:
        return key in self._shelves.get(shelf, ())

    def recall(self, shelf: str, key: Hashable, work: Callable[[], T], *, room: int) -> T:
        kept = self._shelves.setdefault(shelf, OrderedDict())
        found: T = kept[key] if key in kept else work()
        kept[key] = found
        kept.move_to_end(key)
        while len(kept) > room:
            kept.popitem(last=False)
        return found
