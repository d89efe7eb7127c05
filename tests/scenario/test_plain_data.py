"""Scenarios written as plain data: camelCase keys, upper-case values, birds named with their owner."""

import pytest

from wingsim.scenario import assertions as check
from wingsim.scenario import run_scenario

NO_FOOD = {"SEED": 0, "INVERTEBRATE": 0, "FISH": 0, "FRUIT": 0, "RODENT": 0}
FEEDER = ["SEED", "SEED", "INVERTEBRATE", "FISH", "FRUIT"]
KINGFISHER = "whenOpponentPlaysBirdInHabitatGainFood"


def player(name, food, hand=(), **rows):
    board = {"FOREST": [], "GRASSLAND": [], "WETLAND": []} | rows
    return {"id": name, "hand": list(hand), "bonusCards": [], "food": food, "board": board}


@pytest.mark.parametrize(
    ("destination", "cached", "seeds"), [("CACHE_ON_SOURCE_BIRD", {"SEED": 1}, 1), ("PLAYER_SUPPLY", {}, 2)]
)
def test_acorn_woodpecker(destination, cached, seeds):
    choices = [
        {"kind": "turnAction", "action": "GAIN_FOOD", "takeBonus": False},
        {"kind": "selectFoodFromFeeder", "diceOrReroll": [{"die": "SEED"}]},
        {"kind": "activatePower", "activate": True},
        {"kind": "selectFoodDestination", "destination": destination},
    ]
    scenario = {
        "name": "A seed from the birdfeeder",
        "description": "It is cached or kept.",
        "targetHandlers": ["gainFoodFromFeederWithCache"],
        "players": [
            player("alice", NO_FOOD, FOREST=[{"cardId": "acorn_woodpecker", "eggs": 0}]),
            player("bob", dict.fromkeys(NO_FOOD, 1)),
        ],
        "turns": [{"player": "alice", "label": "Alice's turn 1", "choices": choices}],
        "birdfeeder": FEEDER,
        "turnsToRun": 1,
    }
    run_scenario(
        scenario,
        [
            check.handler_was_invoked("gainFoodFromFeederWithCache"),
            check.bird_has_cached_food("alice", "alice_acorn_woodpecker", cached),
            check.player_has_food("alice", {"SEED": seeds}),
        ],
    )


def bob_plays(bird, habitat, food, *answers):
    play = {"kind": "playBird", "bird": bird, "habitat": habitat, "foodToSpend": food, "eggsToSpend": {}}
    action = {"kind": "turnAction", "action": "PLAY_BIRD", "takeBonus": False}
    return {
        "name": "An opponent plays a bird",
        "targetHandlers": ["playBirdHandler"],
        "players": [
            player("alice", {"FISH": 0}, WETLAND=[{"cardId": "belted_kingfisher", "eggs": 0}]),
            player("bob", food, hand=[bird]),
        ],
        "turns": [{"player": "bob", "label": "Bob's turn 1", "choices": [action, play]}, *answers],
        "birdfeeder": FEEDER,
        "startingPlayerIndex": 1,
        "turnsToRun": 1,
    }


@pytest.mark.parametrize("fixed_gain", [[{"kind": "selectFoodFromSupply", "food": {"FISH": 1}}], []])
def test_belted_kingfisher_answers_a_wetland_bird(fixed_gain):
    answer = {"player": "alice", "choices": [{"kind": "activatePower", "activate": True}, *fixed_gain]}
    run_scenario(
        bob_plays("american_coot", "WETLAND", {"INVERTEBRATE": 1, "SEED": 1}, answer),
        [
            check.handler_was_invoked("playBirdHandler"),
            check.handler_was_invoked(KINGFISHER),
            check.player_has_food("alice", {"FISH": 1}),
            check.event_was_emitted("BIRD_PLAYED", lambda e: e.player == "bob" and e.habitat == "wetland"),
        ],
    )


def test_belted_kingfisher_ignores_a_forest_bird():
    context = run_scenario(
        bob_plays("downy_woodpecker", "FOREST", {"INVERTEBRATE": 2}),
        [check.handler_was_invoked("playBirdHandler"), check.player_has_food("alice", {"FISH": 0})],
    )
    assert not [e for e in context.effects if e.type == "ACTIVATE_POWER" and e.handler == KINGFISHER]
