"""Reads the die, the mat and the rounds, with the checks that span rows."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from wingsim.cards import rows
from wingsim.cards.facts import HABITATS, Face, Food, Mat, Round
from wingsim.cards.table import read_table, row_error

AnyRow = TypeVar("AnyRow", bound=rows.Row)
MOST_FOODS = 8
_USUAL_PRICES = {"forest": ("card",), "grassland": ("food",), "wetland": ("egg",)}


def only_row(path: Path, model: type[AnyRow], context: object = None) -> AnyRow:
    (_, row), *more = read_table(path, model, context)
    if more:
        raise row_error(path, more[0][0], next(iter(model.model_fields)), "This table has one row only.")
    return row


def read_faces(path: Path) -> tuple[Face, ...]:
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


def read_mat(path: Path) -> Mat:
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
        resets=tuple(row.reset for _, row in table),
        second_trades=tuple(row.second_trade for _, row in table),
        prices=_USUAL_PRICES,
    )


def read_rounds(path: Path) -> tuple[Round, ...]:
    table = read_table(path, rows.RoundRow)
    _check_numbering(path, "round", [(line, row.round) for line, row in table], 1)
    return tuple(
        Round(r.cubes, (r.green_first, r.green_second, r.green_third), r.blue_limit) for _, r in table
    )


def _check_numbering(path: Path, column: str, numbers: Sequence[tuple[int, int]], start: int) -> None:
    for expected, (line, number) in enumerate(numbers, start):
        if number != expected:
            raise row_error(
                path, line, column, f"The rows count up from {start}, so this must be {expected}."
            )
