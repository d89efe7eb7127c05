"""Turns the folder of card tables into a `Box`, with the checks that span cells and rows."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from wingsim.cards import facts, rows
from wingsim.cards.errors import CardTableError, UnknownNameError
from wingsim.cards.facts import HABITATS, NESTS, BirdCard, BonusCard, Box, Face, Food, Goal, Mat, Round
from wingsim.cards.names import Names
from wingsim.cards.table import first_fault, read_table, row_error
from wingsim.text import identifier, listing, squash

Powers = Mapping[str, type[facts.PrintedPower]]
NamedRow = TypeVar("NamedRow", bound=rows.NamedRow)
ObjectiveRow = TypeVar("ObjectiveRow", bound=rows.ObjectiveRow)
MOST_PLAYERS = 5
MOST_FOODS = 8


def load_box(folder: Path, powers: Powers) -> Box:
    """Raises CardTableError unless the tables give a game that 2 to 5 players can play to its end."""
    faces = _faces(folder / "die.csv")
    food_names = dict.fromkeys(food for face in faces for food in face)
    plurals = {food + ending: food for food in food_names for ending in ("s", "es")}
    foods = Names("food", food_names, plurals)
    (_, setup), *more = read_table(folder / "setup.csv", rows.SetupRow)
    if more:
        raise row_error(folder / "setup.csv", more[0][0], "dice", "This table has one row only.")
    box = Box(
        birds=Names("bird", _birds(folder / "birds.csv", foods, powers)),
        bonus_cards=_bonus_cards(folder / "bonus_cards.csv", foods),
        goals=Names("goal", _goals(folder / "goals.csv", foods)),
        foods=foods,
        faces=faces,
        mat=_mat(folder / "mat.csv"),
        rounds=_rounds(folder / "rounds.csv"),
        **dict(setup),
    )
    for name, what, found, needed in (
        ("birds.csv", "birds", len(box.birds), box.tray_cards + box.birds_dealt * MOST_PLAYERS),
        ("bonus_cards.csv", "bonus cards", len(box.bonus_cards), box.bonus_cards_dealt * MOST_PLAYERS),
        ("goals.csv", "tiles", len({goal.tile for goal in box.goals}), len(box.rounds)),
    ):
        if found < needed:
            raise CardTableError(f"{folder / name}: A game needs {needed} {what}, but the table has {found}.")
    return box


def _faces(path: Path) -> tuple[Face, ...]:
    table = read_table(path, rows.DieRow)
    _check_numbering(path, "face", [(line, row.face) for line, row in table], 1)
    spellings: dict[frozenset[Food], Face] = {}  # seed/fruit and fruit/seed are one face
    for line, row in table:
        spellings.setdefault(frozenset(row.shows), row.shows)
        if len(frozenset().union(*spellings)) > MOST_FOODS:
            raise row_error(path, line, "shows", f"The die may show at most {MOST_FOODS} foods.")
    if len(spellings) < 2:
        raise row_error(path, table[-1][0], "shows", "A die needs two different faces, or rerolls never end.")
    return tuple(spellings[frozenset(row.shows)] for _, row in table)


def _named_rows(path: Path, model: type[NamedRow], foods: Names[Food]) -> Iterator[tuple[int, NamedRow]]:
    first_lines: dict[str, int] = {}
    for line, row in read_table(path, model, foods):
        for column, name in row.names().items():
            first = first_lines.setdefault(squash(name), line)
            if model is rows.BirdRow and foods.get(name):
                raise row_error(path, line, column, f"{name} is a food, so it cannot be a bird too.")
            if first != line:
                raise row_error(path, line, column, f"{name} is already on line {first}.")
        yield line, row


def _objective_rows(
    path: Path, model: type[ObjectiveRow], foods: Names[Food]
) -> Iterator[tuple[int, ObjectiveRow]]:
    for line, row in _named_rows(path, model, foods):
        if row.where and row.counts not in ("birds", "eggs"):
            raise row_error(
                path, line, "where", f"A test narrows a count of birds or eggs, not of {row.counts}."
            )
        yield line, row


def _birds(path: Path, foods: Names[Food], powers: Powers) -> Iterator[BirdCard]:
    handlers = Names("handler", powers)
    # Many birds share a power, and powers are immutable.
    read_power: Callable[..., facts.PrintedPower | None] = cache(partial(_power, foods=foods))
    for line, row in _named_rows(path, rows.BirdRow, foods):
        try:
            handler = powers[handlers[row.handler]] if row.handler else None
        except UnknownNameError as error:
            raise row_error(path, line, "handler", str(error)) from None
        colours = handler.colours if handler else ("none",)
        if row.colour not in colours:
            subject = f"a bird with {handler.id}" if handler else "a bird without a handler"
            raise row_error(path, line, "colour", f"The colour of {subject} is {listing(colours, 'or')}.")
        try:
            power = read_power(handler, row.parameters)
        except ValueError as error:
            raise row_error(path, line, "parameters", str(error)) from None
        yield BirdCard(
            id=identifier(row.name),
            name=row.name,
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
            power=power,
        )


def _power(
    handler: type[facts.PrintedPower] | None, text: str, foods: Names[Food]
) -> facts.PrintedPower | None:
    pairs = [pair.partition("=") for pair in re.findall(r"[^\s,;]+", re.sub(" ?([=/]) ?", r"\1", text))]
    given = [key for key, _, _ in pairs]
    needed = [field.name for field in fields(handler)] if handler else []
    if sorted(given) != sorted(needed):
        subject = handler.id if handler else "A bird without a handler"
        raise ValueError(f"{subject} takes {listing(needed)}, but this cell gives {listing(given)}.")
    if handler is None:
        return None
    try:
        values = rows.Parameters.model_validate({key: value for key, _, value in pairs}, context=foods)
    except ValidationError as error:
        raise ValueError(": ".join(first_fault(error))) from None
    if values.keep > values.draw:
        raise ValueError(f"keep: A player cannot keep {values.keep} of {values.draw} drawn.")
    if handler.id == "tradeFoodType" and values.pay >= len(foods):
        raise ValueError(
            f"pay: Paying {values.pay} could use every kind of food, and leave no other to gain."
        )
    return handler(**{key: getattr(values, key) for key in needed})


def _bonus_cards(path: Path, foods: Names[Food]) -> Names[BonusCard]:
    cards, other_names = [], {}
    for line, row in _objective_rows(path, rows.BonusRow, foods):
        tiers = _tiers(path, line, row)
        cards.append(BonusCard(identifier(row.name), row.name, row.counts, row.where, row.points_each, tiers))
        if row.other_name:
            other_names[row.other_name] = cards[-1]
    return Names("bonus card", cards, other_names)


def _tiers(path: Path, line: int, row: rows.BonusRow) -> tuple[tuple[int, int], ...]:
    tiers = []
    for tier, count, points in (
        ("low", row.low_count, row.low_points),
        ("high", row.high_count, row.high_points),
    ):
        if count is not None and points is not None:
            tiers.append((count, points))
        elif count is not None or points is not None:
            empty = f"{tier}_count" if count is None else f"{tier}_points"
            raise row_error(path, line, empty, "A tier needs both a count and its points.")
    if bool(tiers) == bool(row.points_each):
        raise row_error(path, line, "points_each", "A card pays either points for each item or by tiers.")
    if len(tiers) == 2 and tiers[0][0] >= tiers[1][0]:
        raise row_error(path, line, "high_count", "The high tier must start above the low one.")
    return tuple(tiers)


def _goals(path: Path, foods: Names[Food]) -> Iterator[Goal]:
    for _, row in _objective_rows(path, rows.GoalRow, foods):
        yield Goal(identifier(row.name), row.name, row.counts, row.where, row.tile)


def _check_numbering(path: Path, column: str, numbers: Sequence[tuple[int, int]], start: int) -> None:
    for expected, (line, number) in enumerate(numbers, start):
        if number != expected:
            raise row_error(
                path, line, column, f"The rows count up from {start}, so this must be {expected}."
            )


def _mat(path: Path) -> Mat:
    table = read_table(path, rows.MatRow)
    _check_numbering(path, "birds_in_row", [(line, row.birds_in_row) for line, row in table], 0)
    if len(table) < 2:
        raise row_error(
            path, table[0][0], "birds_in_row", "The mat needs room for a bird, so at least two rows."
        )
    for line, row in table:
        if (row.egg_cost is None) != (line == table[-1][0]):
            raise row_error(path, line, "egg_cost", "Every row has an egg cost, except the last: a full row.")
    return Mat(
        yields={habitat: tuple(getattr(row, habitat) for _, row in table) for habitat in HABITATS},
        trades=tuple(row.trade for _, row in table),
        egg_costs=tuple(row.egg_cost for _, row in table if row.egg_cost is not None),
        row_length=len(table) - 1,
    )


def _rounds(path: Path) -> tuple[Round, ...]:
    table = read_table(path, rows.RoundRow)
    _check_numbering(path, "round", [(line, row.round) for line, row in table], 1)
    return tuple(
        Round(r.cubes, (r.green_first, r.green_second, r.green_third), r.blue_limit) for _, r in table
    )
