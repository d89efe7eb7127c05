from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wingsim.catalog import box
from wingsim.game.setup import bare_table, new_table
from wingsim.game.state import Bird
from wingsim.pictures import table
from wingsim.position import position_of

SVG = "{http://www.w3.org/2000/svg}"
BIRDS = box().birds


def table_svg(*states):
    return table.table_svg(box(), *map(position_of, states))


def position(names=("Alice", "Bob")):
    state = bare_table(box(), names, 1, "green", stated_goals={1: box().goals["eggs in forest"]})
    state.phase, state.active_seat = "play", 0
    state.feeder = (("fish",), ("fish",), ("rodent",), ("seed",), ("seed", "invertebrate"))
    state.tray = [BIRDS["Osprey"], BIRDS["Blue Jay"], BIRDS["Green Heron"]]
    alice = state.players[0]
    alice.food["seed"] = 2
    alice.hand = [BIRDS["Mallard"]]
    alice.rows["forest"] = [Bird(BIRDS["Barred Owl"], "forest", 1), Bird(BIRDS["House Wren"], "forest")]
    return state


def placed_texts(svg):
    """(y, x, text) in reading order."""
    found = ElementTree.fromstring(svg.encode()).iter(f"{SVG}text")
    return sorted((int(text.get("y")), int(text.get("x", 0)), text.text or "") for text in found)


def texts(svg):
    return [text for _, _, text in placed_texts(svg)]


def marks(svg):
    """Each mark of change, with the text that stands before it."""
    words = texts(svg)
    return {
        (words[at - 1], word)
        for at, word in enumerate(words)
        if word in ("new", "gone") or word.startswith(("+", "−", "moved"))
    }


def test_the_picture_tells_the_position():
    state = position()
    alice = state.players[0]
    alice.bonus_cards = [box().bonus_cards["Falconer"]]
    alice.rows["forest"][0].cached = ["rodent", "rodent"]
    alice.rows["forest"][0].tucked = [BIRDS["Bushtit"]]
    assert " | ".join(texts(table_svg(state))) == (
        "Round 1 of 4 | Goal: eggs in forest | Deck: 180 | Discards: 0"
        " | Feeder | fish | fish | rodent | seed | seed/invertebrate"
        " | Tray | Osprey | Blue Jay | Green Heron"
        " | Alice | ► to play | 8 cubes | Food | 2 seeds | Hand (1) | Mallard | Bonus | Falconer"
        " | Forest | Barred Owl | House Wren | 1/2 eggs ●○ | 0/5 eggs ○○○○○ | 2 rodents cached | 1 tucked"
        " | Grassland | Wetland"
        " | Bob | 8 cubes | no food, empty hand, empty mat"
    )


def test_the_deal_shows_the_cards_on_offer():
    state = new_table(box(), ["Alice", "Bob"], 1)
    shown = set(texts(table_svg(state)))
    for player in state.players:
        assert {card.name for card in player.offered} <= shown
        assert {f"{card} (bonus)" for card in player.offered_bonus} <= shown


def test_nobody_is_to_play_when_the_game_is_over():
    state = position()
    state.phase = "over"
    assert "Game over" in table_svg(state)
    assert "►" not in table_svg(state)


def test_an_unchanged_position_has_no_marks():
    state = position()
    assert table_svg(state, state.copy()) == table_svg(state)
    assert marks(table_svg(state)) == set()


def _move_wren(state):
    rows = state.active.rows
    rows["grassland"].append(Bird(rows["forest"].pop().card, "grassland"))


def _owl(state):
    return state.active.rows["forest"][0]


CHANGES = {
    "egg laid": (lambda s: setattr(_owl(s), "eggs", 2), {("2/2 eggs ●●", "+1")}),
    "egg spent": (lambda s: setattr(_owl(s), "eggs", 0), {("0/2 eggs ○○", "−1")}),
    "cached": (lambda s: _owl(s).cached.append("fish"), {("1 fish cached", "+1")}),
    "tucked": (
        lambda s: _owl(s).tucked.append(s.deck.cards.pop()),
        {("1 tucked", "+1"), ("Deck: 179", "−1")},
    ),
    "food": (lambda s: s.active.food.update(seed=0, fish=3), {("0 seeds", "−2"), ("3 fish", "+3")}),
    "discarded": (
        lambda s: s.deck.discards.append(s.active.hand.pop()),
        {("Mallard", "gone"), ("Discards: 1", "+1")},
    ),
    "drawn": (lambda s: s.active.hand.append(s.tray.pop(0)), {("Osprey", "gone"), ("Osprey", "new")}),
    "one of two like dice": (lambda s: setattr(s, "feeder", s.feeder[1:]), {("fish", "gone")}),
    "cube": (lambda s: setattr(s.active, "cubes", 7), {("7 cubes", "−1")}),
    "turn": (lambda s: setattr(s, "active_seat", 1), {("► to play", "new")}),
    "goal scored": (lambda s: s.active.goal_points.update({1: 4}), {("goal 1: 4 points", "new")}),
    "bonus card": (
        lambda s: s.active.bonus_cards.append(box().bonus_cards["Forester"]),
        {("Forester", "new")},
    ),
    "pink power": (lambda s: s.active.spent.append(_owl(s).card), {("power used", "new")}),
    "played": (
        lambda s: s.active.rows["wetland"].append(Bird(s.active.hand.pop(), "wetland")),
        {("Mallard", "gone"), ("0/4 eggs ○○○○", "new")},
    ),
    "moved": (_move_wren, {("1/2 eggs ●○", "moved away"), ("0/5 eggs ○○○○○", "moved here")}),
}


@pytest.mark.parametrize(("change", "expected"), CHANGES.values(), ids=CHANGES)
def test_each_change_is_marked_in_words_and_nothing_else_is(change, expected):
    before = position()
    after = before.copy()
    change(after)
    assert marks(table_svg(after, before)) == expected


def test_what_has_changed_is_outlined_and_what_has_gone_is_dashed():
    before = position()
    after = before.copy()
    after.active.cubes -= 1
    after.tray.pop()
    for sign in ('<path color="#03b"', "stroke-dasharray", "line-through"):
        assert sign in table_svg(after, before)
        assert sign not in table_svg(after)


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", 'A & B\'s "nest"', "&amp;", "]]>", "小鳥"])
def test_a_name_stays_text(name):
    assert name in texts(table_svg(position((name, "Bob"))))


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.text(st.sampled_from("<>&\"' aW\0\x1b\n\ud800\uffff🐦"), max_size=300))
def test_any_name_gives_a_well_formed_picture(name):
    assert "Bob" in texts(table_svg(position((name, "Bob"))))


def test_the_fullest_table_fits_and_no_bird_name_is_cut():
    state = position(["W" * 500, "B", "C", "D", "E"])
    cards = iter(BIRDS)
    for player in state.players:
        player.hand = [next(cards) for _ in range(20)]
        for habitat in player.rows:
            player.rows[habitat] = [Bird(next(cards), habitat, 0, ["invertebrate"] * 12) for _ in range(5)]
    svg = table_svg(state, position(["W" * 500, "B", "C", "D", "E"]))
    left, _, width, height = map(int, ElementTree.fromstring(svg).get("viewBox").split())
    placed = placed_texts(svg)
    assert [text[0] for _, _, text in placed if "…" in text] == ["W"]
    assert len({(x, y) for y, x, _ in placed}) == len(placed)
    assert all(y < height and x + 5 * len(text) < left + width for y, x, text in placed)


def test_a_typical_picture_is_small_enough_for_thousands_in_one_report():
    before = position()
    after = before.copy()
    after.feeder = after.feeder[1:]
    after.active.food["fish"] += 1
    after.active.cubes -= 1
    after.active_seat = 1
    assert len(table_svg(after, before).encode()) <= 2500
