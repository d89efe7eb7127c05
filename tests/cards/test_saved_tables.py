"""Tables give the same cards however a spreadsheet saves them and a person types them."""

import csv
from dataclasses import fields

import pytest

from wingsim.cards.facts import NamedPower, PrintedPower
from wingsim.cards.names import Names
from wingsim.catalog import box, data_folder

TABLES = ("birds", "bonus_cards", "goals", "mat", "rounds", "die", "setup", "powers")


def facts(thing):
    """Cards compare by identity, so two boxes are compared field by field."""
    if isinstance(thing, Names):
        return [item if isinstance(item, str) else facts(item) for item in thing]
    if isinstance(thing, NamedPower):
        return thing._replace(place="")
    if isinstance(thing, PrintedPower):
        return thing.id, thing.describe()
    values = [getattr(thing, field.name) for field in fields(thing) if field.name != "shelf"]
    return [facts(value) if isinstance(value, Names | PrintedPower) else value for value in values]


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def each_number(form):
    return each_cell(lambda cell: form(int(cell)) if cell.isdigit() else cell)


def shouted(rows):
    kept = [column in ("name", "scientific_name", "handler", "summary", "power") for column in rows[0]]
    heading = [column.replace("_", " ").title() for column in rows[0]]
    return [heading, *([c if keep else c.upper() for c, keep in zip(r, kept, strict=True)] for r in rows[1:])]


def unchanged(rows):
    return rows


FORMS = {
    "semicolons, a mark": (unchanged, {"delimiter": ";", "encoding": "utf-8-sig"}),
    "tabs, UTF-16": (unchanged, {"delimiter": "\t", "encoding": "utf-16"}),
    "all quoted, old Mac": (unchanged, {"delimiter": ";", "quoting": csv.QUOTE_ALL, "lineterminator": "\r"}),
    "curly, cp1252": (each_cell(lambda c: c.replace("'", "’").replace("-", "–")), {"encoding": "cp1252"}),
    "odd spaces": (each_cell(lambda c: f" {c.replace(' ', chr(0xA0))}\u200b "), {}),
    "title, empty rows": (
        lambda rows: [["sep=,"], ["My cards", ""], [], rows[0], [""] * 3, *rows[1:], []],
        {},
    ),
    "reversed, notes": (lambda rows: [["note", *reversed(row), ""] for row in rows], {}),
    "letter case": (shouted, {}),
    "decimal comma": (each_number("{},00".format), {"delimiter": ";"}),
    "exponent": (each_number("{:.2E}".format), {}),
}


@pytest.mark.parametrize(("change", "dialect"), FORMS.values(), ids=FORMS)
def test_a_saved_form_gives_the_same_box(tables, change, dialect):
    for table in TABLES:
        tables.write(table, change(tables.read(table)), **dialect)
    assert facts(tables.load()) == facts(box())


def test_cells_as_people_type_them(tables):
    tables.edit("birds", 2, points="５", cost="Seed + seeds+SEED", wingspan_cm="46 cm", colour="Brown.")
    tables.edit("birds", 2, handler="gain food from feeder with cache", parameters="amount = 1; foods = seed")
    tables.edit("birds", 6, habitats="Forest, grassland/wetland", cost="any")
    tables.edit("mat", 3, trade="TRUE")
    tables.path("goals").rename(tables.folder / "Goals.CSV")
    assert facts(tables.load()) == facts(box())


def test_an_accent_stored_apart_is_one_letter(tables):
    tables.edit("birds", 2, name="Ne\u0301ne\u0301")
    bird = tables.load().birds["NÉNÉ"]
    assert (bird.id, bird.name) == ("néné", "Néné")


def test_wingsim_data_names_another_folder(tables, monkeypatch):
    monkeypatch.setenv("WINGSIM_DATA", str(tables.folder))
    assert data_folder() == tables.folder
