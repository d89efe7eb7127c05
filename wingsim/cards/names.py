"""Look-up by name, however the name was typed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Generic, TypeVar

from wingsim.cards.errors import UnknownNameError
from wingsim.text import did_you_mean, squash

T = TypeVar("T")


class Names(Generic[T]):
    """Things of one kind in a fixed order. A thing's name is its `str`; its id finds it too."""

    def __init__(
        self,
        kind: str,
        things: Iterable[T],
        aliases: Mapping[str, T] | None = None,
        why_absent: Callable[[str], str | None] | None = None,
    ) -> None:
        self.kind, self._why_absent = kind, why_absent
        self._things = tuple(things)
        self._by_key = {squash(alias): thing for alias, thing in (aliases or {}).items()}
        self._by_key |= {squash(str(thing)): thing for thing in self._things}
        self._as_printed: dict[str | None, T] = {str(thing): thing for thing in self._by_key.values()}

    @cached_property
    def _beginnings(self) -> set[str]:
        return {key[:length] for key in self._by_key for length in range(len(key) + 1)}

    def replacing(self, twins: Mapping[T, T]) -> "Names[T]":
        """With some things swapped for others of the same name."""
        other = copy(self)
        other._things = tuple(twins.get(thing, thing) for thing in self._things)
        other._by_key = {key: twins.get(thing, thing) for key, thing in self._by_key.items()}
        other._as_printed = {name: twins.get(thing, thing) for name, thing in self._as_printed.items()}
        return other

    def any_begins_with(self, words: str) -> bool:
        return squash(words) in self._beginnings

    def __iter__(self) -> Iterator[T]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def get(self, name: str) -> T | None:
        return self._by_key.get(squash(name))

    def are_as_printed(self, names: Iterable[str | None]) -> bool:
        return all(map(self._as_printed.__contains__, names))

    def all_of(self, names: Sequence[str | None]) -> list[T]:
        """Quick where every name is as printed, as in a deck that an engine sends."""
        try:
            return [*map(self._as_printed.__getitem__, names)]
        except KeyError:
            return [self[str(name)] for name in names]

    def __getitem__(self, name: str) -> T:
        thing = self.get(name)
        if thing is None:
            if self._why_absent and (why := self._why_absent(name)):
                raise UnknownNameError(why)
            offer = did_you_mean(name, map(str, self._things))
            raise UnknownNameError(f'There is no {self.kind} called "{name}". {offer}')
        return thing
