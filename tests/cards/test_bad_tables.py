"""Each fault in a table is reported with its place and its cause."""

import pytest

from wingsim.cards.table import MAX_BYTES

# Line 2 of birds.csv is the Acorn Woodpecker, with gainFoodFromFeederWithCache.
BAD_CELLS = [
    ("birds", 2, "name", "", "A value is needed here."),
    ("birds", 2, "name", "???", "needs a letter or a digit"),
    ("birds", 2, "name", "x" * 61, "at most 60 characters"),
    ("birds", 2, "name", "Owl, Barn", "may not hold a comma"),
    ("birds", 2, "name", "Black and White Warbler", 'or the word "and"'),
    ("birds", 2, "name", "\x1b[32mOwl", r"Remove the control character '\x1b'."),
    ("birds", 3, "name", "acorn-woodpecker", "already on line 2"),
    ("birds", 2, "scientific_name", "x" * 501, "at most 500 characters"),
    ("birds", 2, "points", "five", 'a whole number from 0 to 99, but it is "five"'),
    ("birds", 2, "points", "-1", "from 0 to 99"),
    ("birds", 2, "points", "2.5", "a whole number"),
    ("birds", 2, "points", "1.000", "a whole number"),
    ("birds", 2, "points", "9E+99", "from 0 to 99"),
    ("birds", 2, "points", "#DIV/0!", "a whole number"),
    ("birds", 2, "egg_limit", "11", "from 0 to 10"),
    ("birds", 2, "wingspan_cm", "18 in", "a whole number"),
    ("birds", 2, "habitats", "forest wetlnd", "Did you mean wetland?"),
    ("birds", 2, "habitats", "/", "Choose from forest, grassland or wetland."),
    ("birds", 2, "cost", "seed+sead", "Did you mean seed?"),
    ("birds", 2, "cost", "seed+fish/fruit", 'either by "+"'),
    ("birds", 2, "cost", "+".join(["seed"] * 7), "at most 6 icons"),
    ("birds", 2, "nest", "bowel", "Did you mean bowl?"),
    ("birds", 2, "traits", "predater", "Did you mean predator?"),
    ("birds", 2, "colour", "green", "Choose from brown, white, pink, teal, yellow or none."),
    ("birds", 2, "colour", "pink", "is brown, white, teal or yellow"),
    ("birds", 3, "colour", "brown", "is pink"),
    ("birds", 2, "handler", "tuckAndDrew", "Did you mean tuckAndDraw?"),
    ("birds", 2, "parameters", "foods=seed", "takes amount and foods, but this cell gives foods."),
    ("birds", 2, "parameters", "foods=seed amount=1 amount=2", "gives foods, amount and amount."),
    ("birds", 2, "parameters", "foods=seed amount=0", "amount: This must be a whole number from 1 to 10"),
    ("birds", 2, "parameters", "foods=seed amount", "amount: This must be a whole number"),
    ("birds", 2, "parameters", "foods=nectar amount=1", 'foods: There is no food called "nectar".'),
    ("birds", 3, "parameters", "nest=ground eggs=1 target=mine", "Choose from this, other or any."),
    ("die", 6, "shows", "egg", "means something else in a sentence"),
    ("bonus_cards", 2, "counts", "bird", "Did you mean birds?"),
    ("bonus_cards", 2, "where", "wingspan < 30", "is not a test such as"),
    ("bonus_cards", 2, "where", "nests has bowl", "Did you mean nest?"),
    ("bonus_cards", 2, "where", "nest has forest", 'There is no nest called "forest".'),
    ("bonus_cards", 8, "where", "nest has bowl", "not of birds in smallest row"),
    ("bonus_cards", 2, "low_points", "", "both a count and its points"),
    ("bonus_cards", 2, "points_each", "2", "either points for each item or by tiers"),
    ("bonus_cards", 4, "points_each", "", "either points for each item or by tiers"),
    ("bonus_cards", 2, "high_count", "2", "must start above the low one"),
    ("bonus_cards", 3, "other_name", "Anatomist", "already on line 2"),
    ("goals", 2, "tile", "", "A value is needed here."),
    ("mat", 3, "birds_in_row", "2", "this must be 1"),
    ("mat", 3, "trade", "maybe", "Choose from yes or no."),
    ("mat", 3, "egg_cost", "", "except the last"),
    ("mat", 7, "egg_cost", "3", "except the last"),
    ("rounds", 3, "round", "1", "this must be 2"),
    ("rounds", 2, "cubes", "0", "from 1 to 20"),
    ("die", 3, "face", "1", "this must be 2"),
    ("die", 2, "shows", "seed+fish", "A face shows one food"),
    ("die", 2, "shows", "wild", "A face shows one food"),
    ("die", 2, "shows", "a/b/c/d/e/f/g/h/i", "at most 8 foods"),
    ("setup", 2, "dice", "1", "from 2 to 10"),
]


@pytest.mark.parametrize(
    ("table", "line", "column", "cell", "cause"), BAD_CELLS, ids=lambda part: str(part)[:20]
)
def test_a_bad_cell(tables, table, line, column, cell, cause):
    tables.edit(table, line, **{column: cell})
    message = tables.refusal()
    assert message.startswith(f"{tables.path(table)}, line {line}, column {column}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("handler", "colour", "parameters", "cause"),
    [
        ("drawBonusCardsAndKeep", "white", "draw=2 keep=3", "cannot keep 3 of 2"),
        ("", "none", "draw=1", "A bird without a handler takes nothing"),
    ],
)
def test_parameters_that_do_not_fit_their_handler(tables, handler, colour, parameters, cause):
    tables.edit("birds", 2, handler=handler, colour=colour, parameters=parameters)
    assert "line 2, column parameters: " in tables.refusal()
    assert cause in tables.refusal()


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        ("birds", lambda rows: rows[:28], ": A game needs 28 birds, but the table has 27."),
        ("bonus_cards", lambda rows: rows[:10], ": A game needs 10 bonus cards, but the table has 9."),
        ("goals", lambda rows: rows[:4], ": A game needs 4 tiles, but the table has 3."),
        ("goals", lambda rows: rows[:1], ": The table has no rows."),
        ("goals", lambda rows: [], ", line 1: The heading row lacks name, counts, where and tile."),
        (
            "goals",
            lambda rows: [["Goals"], *(row[:3] for row in rows)],
            ", line 2: The heading row lacks where.",
        ),
        ("goals", lambda rows: [[*row, row[1]] for row in rows], ", line 1, column tile: The heading names"),
        ("goals", lambda rows: [*rows, [*rows[1], "x"]], ", line 18, column 5: This row has more cells"),
        ("setup", lambda rows: [*rows, rows[1]], ", line 3, column dice: This table has one row only."),
        (
            "mat",
            lambda rows: [rows[0], [0, 1, 2, 1, "no"]],
            ", line 2, column birds_in_row: The mat needs room",
        ),
        (
            "die",
            lambda rows: [rows[0], [1, "seed/fish"], [2, "fish/seed"]],
            ", line 3, column shows: A die needs",
        ),
    ],
)
def test_a_bad_table(tables, table, change, message):
    tables.write(table, change(tables.read(table)))
    assert tables.refusal().startswith(f"{tables.path(table)}{message}")


def test_the_line_is_that_of_the_file_where_the_row_begins(tables):
    tables.path("die").write_text('The die\n\nface,shows,note\n1,seed,"two\nlines"\n\nx,fish,"two\nmore"\n')
    assert "die.csv, line 7, column face: " in tables.refusal()


def test_an_open_quote_in_a_note_does_not_swallow_the_rows_below(tables):
    tables.path("die").write_text('face,shows,note\n1,seed\n2,fish,"rare\n3,fruit\n')
    assert "die.csv, line 3: " in tables.refusal()
    assert "Is a quotation mark left open?" in tables.refusal()


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"PK\x03\x04\x14\x00\x06\x00", "Save it as CSV."),
        (b"x" * (MAX_BYTES + 1), "at most 2,000,000 bytes"),
        (b"x" * MAX_BYTES, "The heading row lacks face and shows."),
    ],
    ids=["workbook", "too large", "one long line"],
)
def test_a_file_that_is_no_table(tables, saved, cause):
    tables.path("die").write_bytes(saved)
    assert cause in tables.refusal()


def test_a_missing_table(tables):
    tables.path("mat").unlink()
    assert tables.refusal().startswith(f"{tables.path('mat')}: This card table cannot be read.")
