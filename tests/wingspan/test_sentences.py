"""How Wingspan scenarios run, how they may be typed, and what their mistakes are told."""

import json
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[1] / "examples" / "wingspan.feature"
OWL = (
    "Given Alice has Barn Owl in forest; When Alice chooses to gain food"
    "; And Alice takes 1 fish from the birdfeeder"
)
TURKEY = "Given Alice has Wild Turkey in grassland"


def test_the_examples_pass(wingsim):
    outcome = wingsim("run", EXAMPLES)
    assert outcome.status == 0
    assert "9 scenarios passed" in outcome.out


@pytest.mark.parametrize(
    "steps",
    [
        "Given ALICE HAS wild turkey IN Grassland.; Then alice has one bird in her grassland",
        "Given Alice has a Cooper’s Hawk, the Blue winged Warbler, and an annas hummingbird in the forest"
        "; Then Alice has Coopers Hawk,Bluewinged Warbler and Anna's Hummingbird in their forest",
        "Given Alice  has\u00a0two seed and a fishes; Then Alice has 2 seeds, 1 fish, and no rodents",
        "Given the random seed is seven; When Alice chooses to lay egg; Then Alice has no foods",
        "Given the round 1 goal is egg in bowl nest; And the round 2 goal is birds in her forest"
        "; Then the round 1 goal is eggs in bowl nests",
        "Given it is Bob’s turn; Then it is bobs turn",
        "Given a game with James, Zoë, 李 and राम; And it is James' turn; When James passes; And ZOË passes"
        "; And 李 passes; Then it is राम's turn",
        "Given a game with Forester and O'Brien; And OBrien has the bonus card forester"
        "; Then Forester has no bonus cards; And O’Brien has a bonus card",
        "Given the birdfeeder holds invertebrate / seed and 2 fish"
        "; Then the birdfeeder holds fish, seed/invertebrate and fish",
        "Given the round 1 goal is Bowl-nesting birds with eggs; And the round 2 goal is birds in the forest"
        "; Then the round 2 goal is birds in forest",
        "Given Alice has these birds:; | Bird | Habitat | Eggs | Cached | Tucked |"
        "; | the wild turkey | the Forest | two | 1 Seed and 2 fish | Mallard, Brant |"
        "; Then Wild Turkey has 2 eggs; And Wild Turkey has 1 cached seed and 2 cached fish"
        "; And Wild Turkey has two tucked cards",
        "Given Alice has 1 seed; And a game with Carol, Bob and Alice; Then Alice has 1 seed"
        "; And it is Carol's turn",
    ],
)
def test_ways_of_typing_make_no_difference(play, steps):
    assert play(steps).status == 0


@pytest.mark.parametrize(
    "steps",
    [
        "Then Bob has no food; When Bob chooses to lay eggs; Then it is Alice's turn",
        f"{TURKEY}; When Alice chooses to lay eggs; Then Wild Turkey has 2 eggs",
        f"{TURKEY}; When Alice chooses to lay eggs; And Alice lays 2 eggs on Wild Turkey"
        "; Then it is Bob's turn",
        f"{TURKEY}; When Alice chooses to lay eggs; And Bob passes; Then Wild Turkey has 2 eggs",
        f"{TURKEY}; When Alice chooses to lay eggs; Then Alice cannot lay 1 egg on Wild Turkey",
        "Given the deck starts with Mallard and Osprey; And the deck is empty; Then the deck holds 2 cards",
        f"{TURKEY}; And Wild Turkey has 1 egg; And Alice holds Killdeer; And Alice has 1 seed"
        "; Then Alice cannot play Killdeer in grassland paying 1 seed and 2 eggs"
        "; When Alice plays Killdeer in grassland paying 1 seed and 1 egg; Then Wild Turkey has no eggs",
        "Given Alice has Hooded Warbler and Wild Turkey in forest; When Alice chooses to gain food"
        "; And Alice takes 1 seed and 1 fish from the birdfeeder"
        "; Then the event FOOD_GAINED_FROM_HABITAT_ACTIVATION was emitted with:"
        "; | food | 1 fish and 1 seed |",
        f"{OWL}; Then Alice is asked whether to activate Barn Owl; And Alice has 1 fish",
        "Given Alice has Hooded Warbler and Wild Turkey in forest; When Alice chooses to gain food"
        "; Then Alice cannot take 2 fish from the birdfeeder; And the birdfeeder holds 5 dice",
    ],
)
def test_sound_scenarios_pass(play, steps):
    assert play(steps).status == 0


@pytest.mark.parametrize(
    ("steps", "line", "cause"),
    [
        ("Given Alice has Trumpeter Swan in forest; Then Alice has 1 bird", 4, "lives in the wetland"),
        (f"{TURKEY}; And Wild Turkey has 9 eggs; Then Alice has 1 bird", 5, "at most 5 eggs, not 9"),
        (f"{TURKEY}; And Bob holds Wild Turkey; Then Alice has 1 bird", 5, "only one Wild Turkey"),
        ("Given Wild Turkey has 1 egg; Then Alice has 1 bird", 4, "on no mat yet"),
        ("Given it is round 2; And Bob scored 6 points from the round 1 goal; Then Bob wins", 5, "at most 5"),
        ("Then the birdfeeder holds no seed", 4, "names every die"),
        (
            "Given Alice has Mourning Dove in grassland; And Mourning Dove has 4 eggs"
            "; When Alice chooses to lay eggs; And Alice activates Mourning Dove; Then Bob wins",
            7,
            "Mourning Dove was skipped, because its power could do nothing",
        ),
        (
            "Given Alice holds Northern Flicker; And Alice has 1 seed"
            "; And the birdfeeder holds 2 invertebrates"
            "; When Alice plays Northern Flicker in forest; And Alice activates Northern Flicker"
            "; And Alice takes 2 invertebrates from the split die; Then Bob wins",
            9,
            "these dice cannot be taken",
        ),
        (
            "Given Alice has Mourning Dove in grassland; When Alice chooses to lay eggs"
            "; Then Alice is asked to lay 2 eggs; And Alice has 2 legal answers",
            7,
            "expected 2, but found 1",
        ),
        ("When Alice tries to choose to gain food; Then the move is rejected", 5, "they allow it"),
        ("When Alice tries to activate Brant; Then the move is rejected", 5, "What Alice is asked"),
        ("When Alice tries to play Brant in wetland; Then Bob has no food", 5, "tried, but not checked"),
        ("When Alice tries to play Brant in wetland; And Alice passes; Then Bob wins", 5, "not checked"),
        ("When Alice tries to play Brant in wetland; Then the move is accepted", 5, "does not hold Brant"),
        (f"{TURKEY}; And Alice has 6 eggs; Then Bob wins", 6, "room for only 5"),
        ("When Alice passes; Then the move is rejected", 5, "goes after a try"),
        (f"{OWL}; And the round ends; Then Bob wins", 7, "must be answered first"),
        (f"{OWL}; And Alice ends the turn; Then Bob wins", 7, "cannot end yet"),
        ("When Alice ends the turn; Then Bob wins", 4, "has begun no turn"),
        ("When the game ends; And the round ends; Then Bob wins", 5, "no round is left"),
        ("Given the game is played without Brant; And Bob holds Brant; Then Bob wins", 5, "left out"),
        ("Given the round goal is eggs in forest; And it is round 2; Then Bob wins", 5, "Move this step"),
        (f"{TURKEY}; And Alice has no birds in grassland; Then Bob wins", 5, "1 are named"),
        ("Given Alice has at least 1 seed; Then Bob wins", 4, "goes after Then"),
        ("Given Alice has 10000 seeds; Then Alice has 1 bird", 4, "9,999 at most"),
        ("Given Alice has -1 seeds; Then Alice has 1 bird", 4, "not one of the sentences"),
        ("Given a game with Alice and Brant; Then Alice has 1 bird", 4, "a bird's name"),
        ("Given Alice has 1 seed; And a game with Bob and Carol; Then Bob has 1 bird", 5, "about Alice"),
        (
            "Given the deck starts with Osprey; And the deck starts with Brant; Then Bob has 1 bird",
            5,
            "An earlier step",
        ),
        ("Given Alice has these birds:; | bird | eggs |; | Brant | 1 |; Then Alice has 1 bird", 4, "habitat"),
        (
            "Given Alice has these birds:; | bird | habitat | eggs |; | Brant | wetland | lots |"
            "; Then Bob wins",
            4,
            '"lots" does not fit the column eggs',
        ),
        ("When Alice passes; Given Bob has 1 seed; Then Bob has 1 seed", 5, "already under way"),
        ("When Alice passes; And Alice passes; Then Bob has no food", 5, "Bob is asked to choose an action"),
        ("Given it is Bob's turn; When Alice passes; Then Bob has no food", 5, "Bob is asked"),
        ("Then it is Alice's turn; When Bob passes; Then Bob has no food", 5, "Alice is asked"),
        (
            f"{TURKEY}; When Alice chooses to lay eggs; And Alice lays 3 eggs on Wild Turkey; Then Bob wins",
            6,
            "2 eggs",
        ),
        (f"{OWL}; Then Alice has 1 fish", 7, "ends in the middle of a turn"),
        ("Given the next roll is fish; Then Alice has no food", 5, "never rolled"),
        ("Given the next reshuffle starts with Brant; Then Alice has no food", 5, "never happened"),
        (
            f"Given the next roll is fish and fish; {OWL}; And Alice activates Barn Owl; Then Bob wins",
            8,
            "is for 2 dice, but the game rolls 1 die",
        ),
        (
            "Given Alice holds Mallard; And Alice has 2 fish; When Alice plays Mallard in wetland"
            "; Then Bob wins",
            6,
            "only with two tokens for one, so say what is paid: 2 fish",
        ),
        (
            "Given Alice holds Mallard; And Alice has 2 fish; Then Alice cannot play Mallard in wetland",
            6,
            "they allow it",
        ),
        ("Given Alice has Wild Turky in forest; Then Bob wins", 4, "Given Alice has Wild Turkey in forest"),
        ("Given Malard has 2 eggs; Then Bob wins", 4, "Given Mallard has 2 eggs"),
        ("Given Alice has 2 sseds; Then Bob wins", 4, "Given Alice has 2 seeds"),
        ("Given Alise has 2 seeds; Then Bob wins", 4, "Did you mean Alice?"),
        ("Given Alice has the bonus card Falconner; Then Bob wins", 4, "bonus card Falconer"),
        ("Given the round 1 goal is birds in forrest; Then Bob wins", 4, "Did you mean birds in forest"),
        ("Then the handler drawCard was not invoked", 4, "Did you mean drawCards"),
        ("Then Alice cannot play Malard in wetland", 4, "Then Alice cannot play Mallard in wetland"),
    ],
)
def test_a_mistake_fails_on_its_line_with_its_cause(play, steps, line, cause):
    outcome = play(steps)
    assert outcome.status == 1
    assert f"my.feature:{line} " in outcome.out
    assert cause in outcome.out
    assert "Traceback" not in outcome.out + outcome.err


def test_a_refusal_that_is_not_about_spelling_offers_no_spellings(play):
    outcome = play("Given Alice has 1 seed; And a game with Bob, Carol and Dan; Then Bob has no food")
    assert outcome.status == 1
    assert "Did you mean" not in outcome.out


def test_a_roll_that_does_not_fit_offers_no_steps(play):
    outcome = play(
        f"Given the next roll is fish and fish; {OWL}; And Alice activates Barn Owl; Then Bob wins"
    )
    assert outcome.status == 1
    assert "would work" not in outcome.out


def test_a_handler_tag_needs_the_handler_to_come_into_play(play):
    outcome = play(f"{TURKEY}; When Alice chooses to lay eggs; Then Alice has 2 eggs", "@handler.drawCards")
    assert outcome.status == 1
    assert "never came into play" in outcome.out


def test_coverage_leaves_out_a_power_that_has_not_finished(run_feature):
    steps = """Feature: Mine
      @handler.tuckAndDraw
      Scenario: Mine
        Given Alice has American Robin in grassland
        And Alice holds 2 cards
        When Alice chooses to lay eggs
        And Alice activates American Robin
        Then Alice is asked to tuck a card
    """
    outcome = run_feature(steps, "--json", command="coverage")
    counts = json.loads(outcome.out)
    assert outcome.status == 0
    assert (counts["handlers"]["tuckAndDraw"]["resolved"], counts["birds"]["american_robin"]) == (0, 0)


def activating(bird, habitat, action, extra=""):
    return (
        f"Given Alice has {bird} in {habitat}{extra}; When Alice chooses to {action}"
        f"; And Alice activates {bird}"
    )


@pytest.mark.parametrize(
    "position",
    [
        "Given the game starts at the deal; And it is Alice's turn",
        f"{TURKEY}; And Wild Turkey has 1 egg; And Alice holds Killdeer; And Alice has 1 seed and 2 fish",
        "Given Alice holds Blue Jay; And Alice has 2 seeds and 1 fish; When Alice chooses to play a bird",
        "Given the birdfeeder holds seed/invertebrate; When Alice chooses to gain food",
        "Given Alice has Hooded Warbler and Wild Turkey in forest; When Alice chooses to lay eggs",
        f"{TURKEY}; And Alice has 1 seed; When Alice chooses to lay eggs with the trade",
        "When Alice chooses to draw cards",
        OWL,
        activating("Song Sparrow", "grassland", "lay eggs"),
        activating("Anna's Hummingbird", "grassland", "lay eggs"),
        activating("Anna's Hummingbird", "grassland", "lay eggs") + "; And Alice chooses Bob to go first",
        activating("American Robin", "grassland", "lay eggs", "; And Alice holds 2 cards"),
        "Given Alice holds California Condor; When Alice plays California Condor in forest"
        "; And Alice activates California Condor",
        "Given Alice holds Northern Flicker; And Alice has 1 seed"
        "; And the birdfeeder holds 2 seed/invertebrate"
        "; When Alice plays Northern Flicker in forest; And Alice activates Northern Flicker",
    ],
)
def test_the_steps_that_a_failure_offers_do_run(play, position):
    failure = play(f"{position}; When Alice repeats Brant; Then Bob has no birds").out
    offered = re.findall(
        r"^    (When .+)", failure.partition("These steps would work here:")[2], re.MULTILINE
    )
    assert len(offered) >= 2
    for step in offered:
        outcome = play(f"{position}; {step}; Then Bob has 9 birds")
        assert "Birds on Bob's mat: expected 9" in outcome.out, outcome.out


def test_a_message_shows_the_real_turn(play):
    cubes = "Alice has 3 action cubes left; And Bob has 3 action cubes left"
    assert "(round 3, turn 37)" in play(f"Given it is round 3; And {cubes}; Then Alice has 1 fish").out


def test_a_player_may_have_the_name_of_an_expansions_bird(play):
    steps = (
        "Given a game with Kea and Bob; When Kea chooses to draw cards; And Kea draws 1 card from the deck"
    )
    assert [play(f"{steps}; Then Kea holds {count} cards").status for count in (1, 2)] == [0, 1]


@pytest.mark.parametrize(
    ("food", "faces"), [("nectar", "seed/nectar or fruit/nectar"), ("fruit", "fruit/nectar")]
)
def test_a_food_without_a_face_of_its_own_is_offered_its_split_faces(play, food, faces):
    steps = f"Given the game includes the Oceania expansion; And the next roll is {food}"
    assert f"Name {faces}." in play(f"{steps}; Then Alice has no food").out
