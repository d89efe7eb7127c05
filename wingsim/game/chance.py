"""Dice and decks. Each has a random stream of its own, and whatever a scenario states comes first."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat, starmap
from math import floor
from random import Random
from typing import Generic, TypeVar

from wingsim.cards.facts import Face
from wingsim.text import counted, listing

T = TypeVar("T")


class StatedLuckError(Exception):
    """A stated roll or reshuffle does not fit the one that the game makes."""


def stream(seed: int, purpose: str) -> Random:
    return Random(f"{seed}/{purpose}")


def _twin(random: Random) -> Random:
    twin = Random.__new__(Random)  # without the seeding, which is most of the cost of a copy
    twin.setstate(random.getstate())
    return twin


def shuffled(things: Iterable[T], random: Random) -> list[T]:
    # Only Random.random() is promised to give the same numbers in every Python version.
    numbers = starmap(random.random, repeat(()))
    return sorted(things, key=partial(next, numbers))


@dataclass
class Dice:
    faces: tuple[Face, ...]
    random: Random = field(compare=False)
    stated: list[tuple[Face, ...]] = field(default_factory=list)

    def roll(self, count: int) -> tuple[Face, ...]:
        if not self.stated:
            faces, number = self.faces, self.random.random
            return tuple(sorted([faces[floor(number() * len(faces))] for _ in range(count)]))
        roll = self.stated.pop(0)
        if len(roll) != count:
            raise StatedLuckError(
                f"The stated roll ({listing(map('/'.join, roll))}) is for {counted(len(roll), 'die')}, "
                f"but the game rolls {counted(count, 'die')} here."
            )
        return tuple(sorted(roll))

    def copy(self) -> "Dice":
        return Dice(self.faces, _twin(self.random), self.stated.copy())


@dataclass
class Deck(Generic[T]):
    cards: list[T]
    """The top card is the last."""
    random: Random = field(compare=False)
    """Copies share it, since most never shuffle. One that does first takes a twin."""
    discards: list[T] = field(default_factory=list)
    stated: list[tuple[T, ...]] = field(default_factory=list)
    """The top cards after each coming reshuffle, top first."""

    def available(self) -> int:
        return len(self.cards) + len(self.discards)

    def shuffled_discards(self) -> list[T]:
        top = self.stated.pop(0) if self.stated else ()
        if absent := [card for card in top if card not in self.discards]:
            raise StatedLuckError(f"The stated reshuffle names {listing(absent)}, but the discards lack it.")
        self.random = _twin(self.random)
        return [*shuffled((card for card in self.discards if card not in top), self.random), *reversed(top)]

    def reshuffle(self) -> None:
        self.cards, self.discards = self.shuffled_discards(), []

    def copy(self) -> "Deck[T]":
        return Deck(self.cards.copy(), self.random, self.discards.copy(), self.stated.copy())
