"""The one list of powers. Card loading, coverage and the report all derive from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from wingsim.cards.facts import Foods
from wingsim.game.handler import Power
from wingsim.game.verbs import Target
from wingsim.text import counted, listing

P = TypeVar("P", bound=Power)

POWERS: dict[str, type[Power]] = {}

WHICH_BIRD: dict[Target, str] = {
    "this": "this bird",
    "other": "another of your birds",
    "any": "any of your birds",
}


@dataclass_transform(frozen_default=True)
def power(handler_id: str) -> Callable[[type[P]], type[P]]:
    """Register a handler. Its fields become its parameters in the card table."""

    def register(handler: type[P]) -> type[P]:
        handler.id = handler_id
        POWERS[handler_id] = dataclass(frozen=True)(handler)
        return handler

    return register


def some_food(amount: int, foods: Foods) -> str:
    """For descriptions: a choice among more than three foods reads as any food."""
    return (
        f"{amount} food of any kind" if len(foods) > 3 else listing((counted(amount, f) for f in foods), "or")
    )
