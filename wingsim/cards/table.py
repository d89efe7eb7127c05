"""Reads one CSV table, as any spreadsheet may have saved it, into validated rows."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from wingsim.cards.errors import CardTableError
from wingsim.text import decode, identifier, listing, squash

RowModel = TypeVar("RowModel", bound=BaseModel)
Line = tuple[int, list[str]]

MAX_BYTES = 2_000_000
_DELIMITERS = ",;\t|"
_MAX_TITLE_ROWS = 20


def read_table(path: Path, model: type[RowModel], context: object = None) -> list[tuple[int, RowModel]]:
    """Each row with its line number. An empty cell counts as left out; unknown columns are notes."""
    heading, lines = _split(path, list(model.model_fields))
    rows = []
    for number, cells in lines:
        if any(cells[len(heading) :]):
            raise CardTableError(
                f"{path}, line {number}, column {len(heading) + 1}: this row has more cells than the heading."
            )
        try:
            values = {column: cell for column, cell in zip(heading, cells, strict=False) if cell}
            rows.append((number, model.model_validate(values, context=context)))
        except ValidationError as error:
            fault = error.errors()[0]
            raise row_error(path, number, str(fault["loc"][0]), describe_fault(error)) from None
    if not rows:
        raise CardTableError(f"{path}: the table has no rows.")
    return rows


def row_error(path: Path, line: int, column: str, cause: str) -> CardTableError:
    return CardTableError(f"{path}, line {line}, column {column}: {cause}")


def describe_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "missing":
        return "a value is needed here."
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    return f"{fault['msg']}, but it is {fault['input']!r}."


def _split(path: Path, columns: list[str]) -> tuple[list[str], list[Line]]:
    """Find the delimiter and the heading row together: they are the pair that shows every column."""
    text = _read(path)
    known = {squash(column): column for column in columns}
    nearest, nearest_line = columns, 1
    for delimiter in _DELIMITERS:
        lines = _lines(path, text, delimiter)
        for _, (number, cells) in zip(range(_MAX_TITLE_ROWS), lines, strict=False):
            heading = [known.get(squash(cell), identifier(cell)) for cell in cells]
            missing = [column for column in columns if column not in heading]
            if not missing:
                for column in columns:
                    if heading.count(column) > 1:
                        raise row_error(path, number, column, "the heading names this column twice.")
                return heading, list(lines)
            if len(missing) < len(nearest):
                nearest, nearest_line = missing, number
    raise CardTableError(f"{path}, line {nearest_line}: the heading row lacks {listing(nearest)}.")


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CardTableError(f"{path}: a card table may have at most {MAX_BYTES:,} bytes.")
        return decode(path.read_bytes())
    except OSError as error:
        raise CardTableError(f"{path}: {error.strerror}.") from None
    except ValueError as error:
        raise CardTableError(f"{path}: {error} Save it as CSV.") from None


def _lines(path: Path, text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells):
                yield reader.line_num, cells
    except csv.Error as error:
        raise CardTableError(f"{path}, line {reader.line_num}: {error}.") from None
