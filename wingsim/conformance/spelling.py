"""Puts an engine's position into the card tables' own spelling, so that ids and capitals serve as well."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from wingsim.cards.facts import HABITATS, Box
from wingsim.cards.names import Names
from wingsim.game.scoring import NectarScore, categories
from wingsim.position import LeftOutError, Part, PlayedBird, Position, Seat

P = TypeVar("P", bound=Part)

_CATEGORIES = Names("part of the score", NectarScore._fields)


class _SomeScores(dict[str, int]):
    """An engine may score some categories and not others."""

    def __init__(self, points: dict[str, int], due: Sequence[str]) -> None:
        super().__init__(points)
        self._due = due

    def __missing__(self, category: str) -> int:
        raise LeftOutError(f"points from {category}")

    def values(self) -> Any:
        return [self[category] for category in self._due]


def respelt(position: Position, box: Box, players: Sequence[str]) -> Position:
    """Raises UnknownNameError for a name that the game does not have."""
    names = Names("player", players)

    def pile(cards: Names[Any]) -> Callable[[list[str | None]], object]:
        return lambda pile: (
            pile if cards.are_as_printed(pile) else [name and str(cards[name]) for name in pile]
        )

    def food(counts: dict[str, int]) -> dict[str, int]:
        return {box.foods[name]: count for name, count in counts.items() if count}

    def changed(part: P, **ways: Callable[[Any], object]) -> P:
        return part.but(**{name: way(vars(part)[name]) for name, way in ways.items() if name in vars(part)})

    def rows(given: dict[str, list[PlayedBird]]) -> object:
        found = {HABITATS[habitat]: list(map(bird, row)) for habitat, row in given.items()}
        return {habitat: found.get(habitat, []) for habitat in HABITATS}

    def bird(given: PlayedBird) -> PlayedBird:
        return changed(given, name=lambda name: box.birds[name].name, cached=food, tucked=birds)

    def seat(given: Seat) -> Seat:
        return changed(
            given.but(name=names[given.name]),
            food=lambda counts: dict.fromkeys(box.foods, 0) | food(counts),
            score=lambda score: _SomeScores(
                {_CATEGORIES[name]: points for name, points in score.items()}, categories(box)
            ),
            spent_nectar=lambda counts: {HABITATS[row]: count for row, count in counts.items()},
            rows=rows,
            **dict.fromkeys(("hand", "offered"), birds),
            **dict.fromkeys(("bonus_cards", "offered_bonus"), bonus_cards),
        )

    birds, bonus_cards = pile(box.birds), pile(box.bonus_cards)
    seats = {each.name: each for each in map(seat, vars(position).get("players", ()))}
    return changed(
        position.but(players=[seats.get(name) or Seat(name=name) for name in players]),
        feeder=lambda faces: ["/".join(box.face(face)) for face in faces],
        goals=pile(box.goals),
        winners=pile(names),
        **dict.fromkeys(("active_player", "first_player"), names.__getitem__),
        **dict.fromkeys(("tray", "deck", "discards", "shown"), birds),
        **dict.fromkeys(("bonus_deck", "bonus_discards"), bonus_cards),
    )
