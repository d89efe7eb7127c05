import csv
import shutil

import pytest

from wingsim.cards import CardTableError
from wingsim.catalog import data_folder, load


class Tables:
    """A copy of the card tables to edit."""

    def __init__(self, folder):
        self.folder = shutil.copytree(data_folder(), folder)

    def path(self, table):
        return self.folder / f"{table}.csv"

    def read(self, table):
        with self.path(table).open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file))

    def write(self, table, rows, encoding="utf-8", **dialect):
        with self.path(table).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)

    def edit(self, table, line, **cells):
        rows = self.read(table)
        for column, cell in cells.items():
            rows[line - 1][rows[0].index(column)] = cell
        self.write(table, rows)

    def load(self):
        return load(self.folder)

    def refusal(self):
        with pytest.raises(CardTableError) as caught:
            self.load()
        return str(caught.value)


@pytest.fixture
def tables(tmp_path):
    return Tables(tmp_path / "my cards")
