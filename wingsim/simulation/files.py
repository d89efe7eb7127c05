"""The files that a batch writes: a row for each game, and a feature file for a game that failed."""

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from wingsim.game.scoring import categories
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult
from wingsim.text import listing

Cell = str | int | None

_SUFFIXES = (".csv", ".jsonl", ".ndjson")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class RowFile:
    """Each row is on disk once it is written. The file is untouched until the first row comes."""

    def __init__(self, path: Path, table: Table, *, overwrite: bool = False) -> None:
        if path.suffix.lower() not in _SUFFIXES:
            raise SimulationError(f"{path}: the name must end in {listing(_SUFFIXES, 'or')}.")
        with _writing(path):
            if path.exists() and not overwrite:
                raise SimulationError(f"{path} exists already. Add --overwrite to replace it.")
        self._path = path
        self._table = table
        self._overwrite = overwrite
        self._file: TextIO | None = None

    def write(self, result: MatchResult) -> None:
        row = _row(self._table, result)
        as_csv = self._path.suffix.lower() == ".csv"
        with _writing(self._path):
            if self._file is None:
                self._file = _create(self._path, overwrite=self._overwrite)
                if as_csv:
                    csv.writer(self._file).writerow(row)
            if as_csv:
                csv.writer(self._file).writerow(map(_as_text, row.values()))
            else:
                self._file.write(json.dumps(row) + "\n")
            self._file.flush()

    def close(self) -> None:
        if self._file:
            with _writing(self._path):
                self._file.close()


def save_feature(folder: Path, name: str, feature: str) -> Path:
    """An earlier file of that name may have been edited since, so it stays unless it is the same."""
    with _writing(folder):
        for number in count(1):
            path = folder / f"{name}{f'_{number}' if number > 1 else ''}.feature"
            if not path.exists():
                with _create(path, overwrite=False) as file:
                    file.write(feature)
            if path.read_bytes() == feature.encode():
                break
    return path


def _row(table: Table, result: MatchResult) -> dict[str, Cell]:
    row: dict[str, Cell] = {"seed": result.seed, "choices": result.choices}
    columns = ("turn_order", "won", "score", *categories(table.cards))
    for number, agent in enumerate(table.agents, 1):
        row[f"agent_{number}"] = agent
        row |= {f"{column}_{number}": None for column in columns}
    for number, seat in enumerate(result.seats, 1):
        cells = (seat.turn_order, int(seat.won), seat.score.total, *seat.score)
        row |= {f"{column}_{number}": cell for column, cell in zip(columns, cells, strict=True)}
    row["failed_turn"] = result.failure.turn if result.failure else None
    row["failure"] = result.failure.message if result.failure else None
    return row


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run text that looks like a formula, unless an apostrophe leads it."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _create(path: Path, *, overwrite: bool) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("w" if overwrite else "x", encoding="utf-8", errors="backslashreplace", newline="")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SimulationError(f"{path} cannot be written: {error.strerror}.") from error
