import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wingsim.catalog import box
from wingsim.game.effects import move_bird
from wingsim.game.setup import bare_table, new_table
from wingsim.game.state import Bird
from wingsim.pictures import table
from wingsim.position import position_of

BIRDS = box().birds


def table_html(*states):
    return table.table_html(box(), *map(position_of, states))


def position(names=("Alice", "Bob")):
    state = bare_table(box(), names, 1, "green", stated_goals={1: box().goals["eggs in forest"]})
    state.phase, state.active_seat = "play", 0
    state.feeder = (("fish",), ("fish",), ("rodent",), ("seed",), ("seed", "invertebrate"))
    state.tray = [BIRDS["Osprey"], BIRDS["Blue Jay"], BIRDS["Green Heron"]]
    alice = state.players[0]
    alice.food["seed"] = 2
    alice.hand = [BIRDS["Mallard"]]
    alice.set_row("forest", (Bird(BIRDS["Barred Owl"], "forest", 1), Bird(BIRDS["House Wren"], "forest")))
    return state


def texts(picture):
    drawn = ElementTree.fromstring(picture.partition("</style>")[2])
    return [text.strip() for text in drawn.itertext() if text.strip()]


def marks(picture):
    """Each mark of change, with the text that stands before it."""
    return set(re.findall(r">([^<>]+?)(?:</\w+>)? <ins>(.*?)</ins>", picture))


def test_the_picture_tells_the_position():
    state = position()
    alice = state.players[0]
    alice.bonus_cards = [box().bonus_cards["Falconer"]]
    alice.rows["forest"][0].cached = ["rodent", "rodent"]
    alice.rows["forest"][0].tucked = [BIRDS["Bushtit"]]
    assert " | ".join(texts(table_html(state))) == (
        "Round 1 of 4 | Goal: eggs in forest | Deck: 180 | Discards: 0"
        " | Birdfeeder | fish | fish | rodent | seed | seed/invertebrate"
        " | Tray | Osprey | Blue Jay | Green Heron"
        " | Alice | to play | 8 cubes | Food | 2 seeds | Hand (1) | Mallard | Bonus | Falconer"
        " | Points | 4 from birds | 2 from bonus cards | 1 from eggs | 2 from cached food"
        " | 1 from tucked cards"
        " | Forest | Barred Owl | 3 points, brown | 1/2 eggs ●○ | 2 rodents cached | 1 tucked"
        " | House Wren | 1 point, white | 0/5 eggs ○○○○○ | 2 dice | 2 dice | 3 dice"
        " | Grassland | 2 eggs | 2 eggs | 3 eggs | 3 eggs | 4 eggs"
        " | Wetland | 1 card | 1 card | 2 cards | 2 cards | 3 cards"
        " | Bob | 8 cubes | no food, empty hand, empty mat"
    )


def test_the_deal_shows_the_cards_on_offer():
    state = new_table(box(), ["Alice", "Bob"], 1)
    shown = set(texts(table_html(state)))
    for player in state.players:
        assert {card.name for card in player.offered} <= shown
        assert {card.name for card in player.offered_bonus} <= shown


def test_nobody_is_to_play_when_the_game_is_over():
    state = position()
    state.phase = "over"
    assert "Game over" in table_html(state)
    assert "to play" not in table_html(state)


def test_an_unchanged_position_has_no_marks():
    state = position()
    assert table_html(state, state.copy()) == table_html(state)
    assert marks(table_html(state)) == set()


def _move_wren(state):
    move_bird(state, state.active, state.active.birds[-1], "grassland")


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
    "turn": (lambda s: setattr(s, "active_seat", 1), {("to play", "now")}),
    "goal scored": (lambda s: s.active.goal_points.update({1: 4}), {("goal 1: 4 points", "new")}),
    "bonus card": (
        lambda s: s.active.bonus_cards.append(box().bonus_cards["Forester"]),
        {("Forester", "new")},
    ),
    "pink power": (lambda s: s.active.spent.append(_owl(s).card), {("power used", "now")}),
    "played": (
        lambda s: s.active.add_bird(Bird(s.active.hand.pop(), "wetland")),
        {("Mallard", "gone"), ("0/4 eggs ○○○○", "new")},
    ),
    "moved": (_move_wren, {("House Wren", "moved away"), ("0/5 eggs ○○○○○", "moved here")}),
}


@pytest.mark.parametrize(("change", "expected"), CHANGES.values(), ids=CHANGES)
def test_each_change_is_marked_in_words_and_nothing_else_is(change, expected):
    before = position()
    after = before.copy()
    change(after)
    assert {mark for mark in marks(table_html(after, before)) if " from " not in mark[0]} == expected


def test_a_change_of_score_is_marked():
    before = position()
    after = before.copy()
    _owl(after).eggs = 0
    assert ("0 from eggs", "−1") in marks(table_html(after, before))


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", 'A & B\'s "nest"', "&amp;", "]]>", "小鳥"])
def test_a_name_stays_text(name):
    assert name in texts(table_html(position((name, "Bob"))))


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.text(st.sampled_from("<>&\"' aW\0\x1b\n\ud800\uffff🐦"), max_size=300))
def test_any_name_gives_a_well_formed_picture(name):
    assert "Bob" in texts(table_html(position((name, "Bob"))))


def test_a_sideways_bird_covers_two_slots_and_spent_nectar_lies_in_its_row():
    now = position_of(position())
    alice = now.players[0]
    alice.rows["forest"][1] = alice.rows["forest"][1].but(sideways=True)
    now.players[0] = alice.but(spent_nectar={"forest": 2})
    told = " | ".join(texts(table.table_html(box(), now)))
    assert "white, sideways | 0/5 eggs ○○○○○ | 2 dice | 3 dice | 2 nectar spent | Grassland" in told


def test_cubes_are_placed_as_the_steps_say_and_a_bird_that_left_the_mat_is_gone():
    before, now = position_of(position()), position_of(position())
    now.players[0].rows["forest"].pop()
    now.players[0] = now.players[0].but(cubes_on={"lay_eggs": 2, "play_bird": 1})
    expected = {("2 on grassland", "+2"), ("1 on play a bird", "+1"), ("House Wren", "gone")}
    assert marks(table.table_html(box(), now, before)) == expected
