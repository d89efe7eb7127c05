"""What a power is made of. A piece is declared with its phrases, which both read it and print it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from wingsim.game.prompts import Flow
from wingsim.powers.use import Use

P = TypeVar("P", bound="Piece")

WORD = re.compile(r"\{[\w:?*]+\}|\d+|[^\W\d]+(?:'s)?|\S")
_SINGLE = re.compile(r"\b(1|every) (bonus )?(cards|eggs|dice|times)\b")


class Slot(NamedTuple):
    """`{name:kind}`, or `{name}` where the two are the same. With `?` it is optional, with `*` repeated."""

    name: str
    kind: str
    repeat: str


class Phrase(NamedTuple):
    template: str
    parts: tuple[str | Slot, ...]
    piece: "type[Piece]"
    fixed: dict[str, Any]


PHRASES: defaultdict[str, list[Phrase]] = defaultdict(list)
"""By kind."""


def phrase(kind: str, template: str, **fixed: Any) -> Callable[[type[P]], type[P]]:
    """One way to say a piece. Its slots and `fixed` become the piece's fields."""

    def part(word: str) -> str | Slot:
        slot = re.fullmatch(r"\{(\w+):?(\w*)([?*]?)\}", word)
        return Slot(slot[1], slot[2] or slot[1], slot[3]) if slot else word

    def register(piece: type[P]) -> type[P]:
        PHRASES[kind].append(Phrase(template, tuple(map(part, WORD.findall(template))), piece, fixed))
        return piece

    return register


class Piece:
    at: int
    """Its first word's place, if it was read from a text."""
    needs: str = ""
    """What an earlier piece must give for this one to mean anything."""
    gives: tuple[str, ...] = ()
    reads_table = False
    """As in `Standing`."""

    def __init__(self, said: tuple[str | Slot, ...] = (), **fields: Any) -> None:
        self.said = said
        for name, value in fields.items():
            setattr(self, name, value)

    def fault(self) -> str | None:
        """What is wrong with a piece that the grammar allows."""
        return None

    def standing(self) -> dict[str, Any]:
        """Its fields of the card's `Standing`."""
        return {"reads_table": True} if self.reads_table else {}

    def _contents(self) -> Iterator[object]:
        for part in self.said:
            value = getattr(self, part.name) if isinstance(part, Slot) else part
            yield from value if isinstance(value, tuple) else [value]

    def walk(self) -> Iterator["Piece"]:
        """In reading order, each piece after those within it."""
        for each in self._contents():
            if isinstance(each, Piece):
                yield from each.walk()
        yield self

    def words(self) -> Iterator[str]:
        for each in self._contents():
            if isinstance(each, Piece):
                yield from each.words()
            elif each is not None:
                yield str(each)

    def __str__(self) -> str:
        text = re.sub(r" (?=[,;:.])", "", " ".join(self.words()))
        return _SINGLE.sub(lambda m: m[0].replace("dice", "die").removesuffix("s"), text)


class Deed(Piece):
    gives: tuple[str, ...] = ("a number",)

    def usable(self, use: Use) -> bool:
        """Whether it could do all that it must."""
        return True

    def run(self, use: Use) -> Flow[int]:
        """Do as much as can be done, and return how many cards, eggs or tokens that came to."""
        return self.apply(use)
        yield

    def apply(self, use: Use) -> int:
        """`run`, for a step that asks nothing."""
        raise NotImplementedError

    def is_only_a_cost(self, use: Use) -> bool:
        """Such a step is not offered unless its reward could follow."""
        return False

    def usable_before(self, use: Use, rest: "Deed") -> bool:
        return self.usable(use) or rest.usable(use)


class Price(Deed):
    def is_only_a_cost(self, use: Use) -> bool:
        return True
