"""A power that a table spells out. Its use, its usability and its description come from one tree."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from wingsim.cards.errors import CardTableError
from wingsim.cards.facts import Colour, Food, Foods, NamedPower, Standing
from wingsim.cards.names import Names
from wingsim.cards.rows import Parameters
from wingsim.game.handler import Power
from wingsim.game.memo import CueKind
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.control import Answer, InOrder
from wingsim.powers.grammar import PowerTextError, read
from wingsim.powers.hunting import Hunt
from wingsim.powers.mat import Repeat, Rule
from wingsim.powers.pieces import Deed, Piece
from wingsim.powers.use import Use

_BIRDS = {"this": "this bird", "other": "another of your birds", "any": "any of your birds"}
_SHOWN_AROUND = 40


def _in_words(name: str, value: Any) -> str:
    if name == "foods":
        return " or ".join(value) or "food of any kind"
    if name == "row":
        return "this row" if value == "this" else f"your {value}"
    return _BIRDS[value] if name in ("target", "pay_from") else str(value)


class WrittenPower(Power):
    def __init__(self, handler: NamedPower, values: Parameters, foods: Names[Food]) -> None:
        self.id, self._handler, self._foods = handler.id, handler, foods
        self.parameters = {name: getattr(values, name) for name in handler.parameters}

    @cached_property
    def tree(self) -> Deed:
        """Raises CardTableError."""
        text = self._handler.text
        try:
            return read(
                text, {name: _in_words(name, it) for name, it in self.parameters.items()}, self._foods
            )
        except PowerTextError as error:
            start = max(0, error.at - _SHOWN_AROUND)
            excerpt = f"  {text[start : error.at + _SHOWN_AROUND]}\n  {' ' * (error.at - start)}^"
            raise CardTableError(
                f"{self._handler.place}, character {error.at + 1}: {error}\n{excerpt}"
            ) from None

    @cached_property
    def _pieces(self) -> list[Piece]:
        return list(self.tree.walk())

    @cached_property
    def colours(self) -> tuple[Colour, ...]:  # type: ignore[override]
        return ("pink",) if self.cue else Power.colours

    @cached_property
    def cue(self) -> CueKind | None:  # type: ignore[override]
        return self.tree.trigger.cue if isinstance(self.tree, Answer) else None

    @cached_property
    def standing(self) -> Standing:  # type: ignore[override]
        return Standing(**{name: it for piece in self._pieces for name, it in piece.standing().items()})

    @cached_property
    def foods_named(self) -> Foods:  # type: ignore[override]
        return tuple(food for piece in self._pieces if (food := getattr(piece, "food", None)))

    @cached_property
    def acts(self) -> bool:  # type: ignore[override]
        return any(isinstance(each, Deed) and not isinstance(each, Rule | InOrder) for each in self._pieces)

    @cached_property
    def hunts(self) -> bool:  # type: ignore[override]
        return any(isinstance(piece, Hunt) for piece in self._pieces)

    @cached_property
    def repeats(self) -> bool:  # type: ignore[override]
        return any(isinstance(piece, Repeat) and not piece.hunts_only for piece in self._pieces)

    def describe(self) -> str:
        return re.sub(r"(^|\. )(\w)", lambda start: start[1] + start[2].upper(), f"{self.tree}.")

    def triggered_by(self, details: Sequence[str]) -> bool:
        return isinstance(self.tree, Answer) and self.tree.trigger.fits(details)

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return self.tree.usable(Use(state, player, bird, self, player))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        use = Use(state, player, bird, self, player)
        yield from self.tree.run(use)
        use.finish()
