"""The powers that are written in Python. A card table names them as it names any handler."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from wingsim.game.handler import Power

P = TypeVar("P", bound=Power)

POWERS: dict[str, type[Power]] = {}


@dataclass_transform(frozen_default=True)
def power(handler_id: str) -> Callable[[type[P]], type[P]]:
    """Register a handler. Its fields become its parameters, and its docstring its summary."""

    def register(handler: type[P]) -> type[P]:
        handler.id = handler_id
        POWERS[handler_id] = dataclass(frozen=True)(handler)
        return handler

    return register
