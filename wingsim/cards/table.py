"""Reads one CSV table, as any spreadsheet may have saved it, into validated rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from wingsim.cards.errors import CardTableError
from wingsim.cards.rows import Row
from wingsim.text import decode, listing, squash

RowModel = TypeVar("RowModel", bound=Row)
Line = tuple[int, list[str]]

MAX_BYTES = 2_000_000
MAX_CELL_LENGTH = 500
_DELIMITERS = ",;\t|"
_MAX_TITLE_ROWS = 20
_PLAIN_PUNCTUATION = str.maketrans("‘’‐–—", "''---", "\u00ad\u200b\ufeff")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def read_table(path: Path, model: type[RowModel], context: object = None) -> list[tuple[int, RowModel]]:
    """Each row with its line number. An empty cell counts as left out; unknown columns are notes."""
    text = io.StringIO(_read(path), newline="").readlines()
    delimiter, start, heading = _find_heading(path, text, model)
    rows = []
    for number, cells in islice(_lines(path, text, delimiter, start, strict=True), 1, None):
        if any(cells[len(heading) :]):
            raise row_error(path, number, str(len(heading) + 1), "This row has more cells than the heading.")
        values = {column: cell for column, cell in zip(heading, cells, strict=False) if column and cell}
        for column, cell in values.items():
            if len(cell) > MAX_CELL_LENGTH:
                raise row_error(
                    path, number, column, f"A cell may have at most {MAX_CELL_LENGTH} characters."
                )
            if not cell.isprintable() and (control := _CONTROL.search(cell)):
                raise row_error(path, number, column, f"Remove the control character {control[0]!r}.")
        try:
            rows.append((number, model.model_validate(values, context=context)))
        except ValidationError as error:
            raise row_error(path, number, *first_fault(error)) from None
    if not rows:
        raise CardTableError(f"{path}: The table has no rows.")
    return rows


def has_table(path: Path) -> bool:
    return path.parent.is_dir() and _in_any_case(path).exists()


def cell_at(path: Path, line: int, column: str) -> str:
    return f"{path}, line {line}, column {column}"


def row_error(path: Path, line: int, column: str, cause: str) -> CardTableError:
    return CardTableError(f"{cell_at(path, line, column)}: {cause}")


def first_fault(error: ValidationError) -> tuple[str, str]:
    """The field, and what is wrong with it."""
    fault = error.errors()[0]
    cause = "A value is needed here." if fault["type"] == "missing" else str(fault["ctx"]["error"])
    return str(fault["loc"][0]), cause


def _find_heading(path: Path, text: Sequence[str], model: type[Row]) -> tuple[str, int, list[str]]:
    """The delimiter and the heading row are found together: they are the pair that shows every column."""
    known = {squash(column): column for column in model.model_fields}
    columns = [column for column in model.model_fields if column not in model.optional_columns]
    nearest, nearest_line = columns, 1
    for delimiter in _DELIMITERS:
        for number, cells in islice(_lines(path, text, delimiter, 1, strict=False), _MAX_TITLE_ROWS + 1):
            heading = [known.get(squash(cell[:MAX_CELL_LENGTH]), "") for cell in cells]
            missing = [column for column in columns if column not in heading]
            if not missing:
                for column in model.model_fields:
                    if heading.count(column) > 1:
                        raise row_error(path, number, column, "The heading names this column twice.")
                return delimiter, number, heading
            if len(missing) < len(nearest):
                nearest, nearest_line = missing, number
    advice = " Save it as CSV." if nearest is columns else ""
    raise CardTableError(f"{path}, line {nearest_line}: The heading row lacks {listing(nearest)}.{advice}")


def _read(path: Path) -> str:
    try:
        with _in_any_case(path).open("rb") as file:
            saved = file.read(MAX_BYTES + 1)
        if len(saved) > MAX_BYTES:
            raise CardTableError(f"{path}: A card table may have at most {MAX_BYTES:,} bytes.")
        return decode(saved)
    except OSError as error:
        raise CardTableError(f"{path}: This card table cannot be read. {error.strerror}.") from None
    except ValueError as error:
        raise CardTableError(f"{path}: {error} Save it as CSV.") from None


def _in_any_case(path: Path) -> Path:
    """Birds.CSV serves on Windows, so it must serve everywhere."""
    if path.exists():
        return path
    return min((other for other in path.parent.iterdir() if other.name.lower() == path.name), default=path)


def _lines(path: Path, text: Sequence[str], delimiter: str, start: int, *, strict: bool) -> Iterator[Line]:
    """Rows that are not empty, each with the line on which it begins."""
    reader = csv.reader(text[start - 1 :], delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = start
    try:
        for row in reader:
            cells = [_tidy(cell) for cell in row]
            if any(cells):
                yield number, cells
            number = start + reader.line_num
    except csv.Error as error:
        # Read leniently, a quote left open would swallow the cards below it without a word.
        if strict:
            cause = f"This row cannot be read as CSV ({error}). Is a quotation mark left open?"
            raise CardTableError(f"{path}, line {number}: {cause}") from None


def _tidy(cell: str) -> str:
    """Undo what word processors and keyboards do to text: curly quotes, wide letters, odd spaces."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).translate(_PLAIN_PUNCTUATION)
    return " ".join(cell.split())
