"""The bundled tables, against facts and totals of the published game."""

from collections import Counter

import pytest

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import Condition
from wingsim.catalog import box
from wingsim.game.counting import items_counted
from wingsim.game.state import Bird, Player

QUALIFYING_BIRDS = {
    "Anatomist": 45,
    "Backyard Birder": 77,
    "Bird Counter": 27,
    "Bird Feeder": 78,
    "Cartographer": 38,
    "Enclosure Builder": 59,
    "Falconer": 23,
    "Fishery Manager": 31,
    "Food Web Expert": 19,
    "Forester": 44,
    "Historian": 20,
    "Large Bird Specialist": 61,
    "Nest Box Builder": 57,
    "Omnivore Expert": 31,
    "Passerine Specialist": 63,
    "Photographer": 63,
    "Platform Builder": 56,
    "Prairie Manager": 33,
    "Rodentologist": 26,
    "Viticulturalist": 38,
    "Wetland Scientist": 48,
    "Wildlife Gardener": 57,
}


def test_the_box_is_complete():
    assert (len(box().birds), len(box().bonus_cards), len(box().goals)) == (180, 26, 16)
    assert Counter(bird.colour for bird in box().birds) == {"brown": 125, "white": 37, "pink": 12, "none": 6}
    assert {bird.power.id for bird in box().birds if bird.power} == set(map(str, box().powers))
    assert list(Counter(goal.tile for goal in box().goals).values()) == [2] * 8


def test_each_bonus_card_counts_the_published_number_of_birds():
    collector = Player("Alice", 0, 0, {})
    collector.set_row("forest", tuple(Bird(card, "forest") for card in box().birds))
    found = {name: sum(items_counted(box().bonus_cards[name], collector)) for name in QUALIFYING_BIRDS}
    assert found == QUALIFYING_BIRDS


def test_a_bird_has_every_fact_of_its_row():
    avocet = box().birds["American Avocet"]
    assert (avocet.id, avocet.scientific_name) == ("american_avocet", "Recurvirostra americana")
    assert (avocet.points, avocet.egg_limit, avocet.wingspan_cm) == (6, 2, 79)
    assert (avocet.habitats, avocet.nest, avocet.colour) == (("wetland",), "ground", "pink")
    assert avocet.traits == {"cartographer"}
    assert avocet.power.id == "whenOpponentLaysEggsLayEggOnNestType"
    assert avocet.power.parameters == {"nest": "ground", "eggs": 1, "target": "other"}


@pytest.mark.parametrize(
    ("bird", "text", "needs", "wild"),
    [
        ("Acorn Woodpecker", "seed + seed + seed", ((("seed",), 3),), 0),
        ("American Coot", "seed + wild", ((("seed",), 1),), 1),
        ("American Robin", "invertebrate or fruit", ((("invertebrate", "fruit"), 1),), 0),
        ("Turkey Vulture", "no food", (), 0),
    ],
)
def test_each_kind_of_cost(bird, text, needs, wild):
    cost = box().birds[bird].cost
    assert (cost.text, cost.needs, cost.wild) == (text, needs, wild)


def test_a_star_matches_every_nest_and_a_cowbird_none():
    assert box().birds["Bushtit"].nests == {"bowl", "cavity", "ground", "platform"}
    assert box().birds["Brown-headed Cowbird"].nests == set()


@pytest.mark.parametrize(
    ("card", "tiers"),
    [
        ("Anatomist", ((2, 3), (4, 7))),
        ("Photographer", ((4, 3), (6, 6))),
        ("Backyard Birder", ((5, 3), (7, 6))),
    ],
)
def test_the_tiers_on_which_sources_differ(card, tiers):
    assert box().bonus_cards[card].tiers == tiers


def test_a_goal_can_have_two_tests():
    assert box().goals["bowl nesting birds with eggs"].where == (
        Condition("nest", "has", "bowl"),
        Condition("eggs", "at least", 1),
    )


def test_the_mat_the_rounds_and_the_dice():
    mat = box().mat
    assert mat.yields == {
        "forest": (1, 1, 2, 2, 3, 3),
        "grassland": (2, 2, 3, 3, 4, 4),
        "wetland": (1, 1, 2, 2, 3, 3),
    }
    assert (mat.trades, mat.egg_costs, mat.row_length) == ((False, True) * 3, (0, 1, 1, 2, 2), 5)
    assert [(r.cubes, r.green, r.blue_limit) for r in box().rounds] == [
        (8, (4, 1, 0), 5),
        (7, (5, 2, 1), 5),
        (6, (6, 3, 2), 5),
        (5, (7, 4, 3), 5),
    ]
    assert list(box().foods) == ["invertebrate", "seed", "fish", "fruit", "rodent"]
    assert box().faces == (*((food,) for food in box().foods), ("seed", "invertebrate"))


@pytest.mark.parametrize("typed", ["Anna's Hummingbird", "ANNA’S  hummingbird", "annas_hummingbird"])
def test_a_name_is_found_however_it_is_typed(typed):
    assert box().birds[typed].name == "Anna's Hummingbird"


def test_omnivore_specialist_is_omnivore_expert():
    assert box().bonus_cards["omnivore specialist"].name == "Omnivore Expert"


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(UnknownNameError, match=r'There is no bird called "Malard"\. Did you mean Mallard\?'):
        box().birds["Malard"]


def test_the_expansions_are_complete():
    whole = box().whole
    assert Counter(bird.box for bird in whole.birds) == {
        "base": 180,
        "european": 81,
        "oceania": 95,
        "asia": 90,
    }
    colours = Counter(bird.colour for bird in whole.birds if bird.box != "base")
    assert colours == {"brown": 151, "white": 48, "pink": 12, "teal": 36, "yellow": 19}
    assert (len(whole.bonus_cards), len(whole.goals)) == (47, 34)


def test_the_expansions_bonus_cards_count_the_published_number_of_birds():
    published = {
        "Bird Bander": 145,
        "Diet Specialist": 131,
        "Endangered Species Protector": 35,
        "Small Clutch Specialist": 214,
    }
    whole, collector = box().whole, Player("Alice", 0, 0, {})
    collector.set_row("forest", tuple(Bird(card, "forest") for card in whole.birds))
    assert {name: sum(items_counted(whole.bonus_cards[name], collector)) for name in published} == published


def test_only_predators_hunt():
    assert [
        bird
        for bird in box().whole.birds
        if bird.power and bird.power.hunts and "predator" not in bird.traits
    ] == []
