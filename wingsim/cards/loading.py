"""Reads one box's birds, bonus cards and goals, with the checks that span cells and rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from wingsim.cards import rows
from wingsim.cards.errors import UnknownNameError
from wingsim.cards.facts import NESTS, BirdCard, BonusCard, Card, Food, Goal, NamedPower, PrintedPower
from wingsim.cards.names import Names
from wingsim.cards.power_table import PowerMakers, read_parameters
from wingsim.cards.table import read_table, row_error
from wingsim.text import identifier, squash, unaccented

NamedRow = TypeVar("NamedRow", bound=rows.NamedRow)
ObjectiveRow = TypeVar("ObjectiveRow", bound=rows.ObjectiveRow)
_OF_SOME_BIRDS = (
    *("birds", "eggs", "cached food", "cost icons", "nest types", "nest sets"),
    *("wingspans in order", "points in order"),
)


@dataclass
class CardReader:
    box: str
    foods: Names[Food]
    handlers: Names[NamedPower]
    makers: PowerMakers
    places: dict[Card, tuple[Path, int]]
    """It notes the file and line of each card that it reads."""
    other_names: dict[Card, str]
    _powers: dict[tuple[str, str], PrintedPower | None] = field(default_factory=dict)

    def birds(self, path: Path) -> Iterator[BirdCard]:
        for line, row in self._named_rows(path, rows.BirdRow):
            card = BirdCard(
                id=identifier(row.name),
                name=row.name,
                box=self.box,
                scientific_name=row.scientific_name,
                points=row.points,
                habitats=row.habitats,
                cost=row.cost,
                nest=row.nest,
                nests=frozenset(nest for nest in NESTS if row.nest in (nest, "star")),
                egg_limit=row.egg_limit,
                wingspan_cm=row.wingspan_cm,
                traits=frozenset(row.traits),
                colour=row.colour,
                power=self._power(path, line, row),
                beak=row.beak,
            )
            self._note(card, path, line, "" if row.name.isascii() else unaccented(row.name))
            yield card

    def bonus_cards(self, path: Path) -> Iterator[BonusCard]:
        for line, row in self._objective_rows(path, rows.BonusRow):
            facts = identifier(row.name), row.name, row.counts, row.where
            card = BonusCard(*facts, row.points_each, _tiers(path, line, row), foods=row.foods, box=self.box)
            self._note(card, path, line, row.other_name)
            yield card

    def goals(self, path: Path) -> Iterator[Goal]:
        for line, row in self._objective_rows(path, rows.GoalRow):
            facts = identifier(row.name), row.name, row.counts, row.where
            goal = Goal(*facts, row.tile, foods=row.foods, box=self.box)
            self._note(goal, path, line, "")
            yield goal

    def _note(self, card: Card, path: Path, line: int, other_name: str) -> None:
        self.places[card] = path, line
        if other_name:
            self.other_names[card] = other_name

    def _power(self, path: Path, line: int, row: rows.BirdRow) -> PrintedPower | None:
        key = row.handler, row.parameters  # many birds share a power, and powers never change
        if key not in self._powers:
            try:
                handler = self.handlers[row.handler] if row.handler else None
                values = read_parameters(handler, row.parameters, self.foods)
            except ValueError as error:
                column = "handler" if isinstance(error, UnknownNameError) else "parameters"
                raise row_error(path, line, column, str(error)) from None
            self._powers[key] = self.makers.make(handler, values, self.foods) if handler else None
        return self._powers[key]

    def _named_rows(self, path: Path, model: type[NamedRow]) -> Iterator[tuple[int, NamedRow]]:
        first_lines: dict[str, int] = {}
        for line, row in read_table(path, model, self.foods):
            for column, name in row.names().items():
                first = first_lines.setdefault(squash(name), line)
                if model is rows.BirdRow and self.foods.get(name):
                    raise row_error(path, line, column, f"{name} is a food, so it cannot be a bird too.")
                if first != line:
                    raise row_error(path, line, column, f"{name} is already on line {first}.")
            yield line, row

    def _objective_rows(self, path: Path, model: type[ObjectiveRow]) -> Iterator[tuple[int, ObjectiveRow]]:
        for line, row in self._named_rows(path, model):
            if row.where and row.counts not in _OF_SOME_BIRDS:
                cause = f"A test narrows a count of birds or eggs, not of {row.counts}."
                raise row_error(path, line, "where", cause)
            if row.foods and row.counts not in ("cached food", "cost icons"):
                cause = f"Foods narrow a count of cached food or cost icons, not of {row.counts}."
                raise row_error(path, line, "foods", cause)
            yield line, row


def _tiers(path: Path, line: int, row: rows.BonusRow) -> tuple[tuple[int, int], ...]:
    tiers: list[tuple[int, int]] = []
    below = ""
    for tier in ("low", "middle", "high"):
        count, points = getattr(row, f"{tier}_count"), getattr(row, f"{tier}_points")
        if (count is None) != (points is None):
            empty = f"{tier}_count" if count is None else f"{tier}_points"
            raise row_error(path, line, empty, "A tier needs both a count and its points.")
        if count is not None:
            if tiers and tiers[-1][0] >= count:
                raise row_error(
                    path, line, f"{tier}_count", f"The {tier} tier must start above the {below} one."
                )
            tiers.append((count, points))
            below = tier
    if bool(tiers) == bool(row.points_each):
        raise row_error(path, line, "points_each", "A card pays either points for each item or by tiers.")
    return tuple(tiers)
