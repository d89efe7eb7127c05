"""Each assertion holds where it should, and fails where it should."""

import inspect

import pytest

from wingsim.cards import UnknownNameError
from wingsim.scenario import ScenarioAssertionError, run_scenario
from wingsim.scenario import assertions as check
from wingsim.scenario.invariants import InvariantError, check_invariants

OWL = "alice_barn_owl"
HUNT = "rollDiceAndCacheIfMatch"


@pytest.fixture
def context():
    """Alice has taken two dice; Barn Owl has caught a rodent, and Pine Siskin had nothing to tuck."""
    forest = [{"cardId": "pine_siskin"}, {"cardId": "barn_owl", "eggs": 2, "tuckedCards": ["brant"]}]
    choices = [
        {"kind": "turnAction", "action": "GAIN_FOOD"},
        {"kind": "selectFoodFromFeeder", "diceOrReroll": [{"die": "SEED"}, {"die": "FISH"}]},
        {"kind": "activatePower", "activate": True},
    ]
    return run_scenario(
        {
            "players": [
                {"id": "alice", "board": {"FOREST": forest}},
                {"id": "bob", "hand": ["mallard"], "bonusCards": ["falconer"]},
            ],
            "turns": [{"player": "alice", "choices": choices}],
            "rolls": [["RODENT", "SEED"]],
        }
    )


def fail(context):
    raise AssertionError("no")


CASES = [
    (check.handler_was_invoked, [HUNT], ["tuckAndGainFood"]),
    (check.handler_invoked_times, [HUNT, 1], [HUNT, 2]),
    (check.handler_was_not_invoked, ["tuckAndGainFood"], ["gainFoodHandler"]),
    (check.handler_was_skipped, ["tuckAndGainFood"], [HUNT]),
    (check.player_has_food, ["alice", {"SEED": 1, "FRUIT": 0}], ["alice", {"SEED": 1, "FISH": 0}]),
    (check.player_has_food, ["bob", {}], ["alice", {}]),
    (check.player_has_total_food, ["alice", 2], ["alice", 3]),
    (check.player_hand_size, ["bob", 1], ["alice", 1]),
    (check.player_has_card_in_hand, ["bob", "mallard"], ["alice", "mallard"]),
    (check.player_bonus_card_count, ["bob", 1], ["alice", 1]),
    (check.bird_has_cached_food, ["alice", OWL, {"RODENT": 1}], ["alice", OWL, {}]),
    (check.bird_has_no_cached_food, ["alice", "pine_siskin"], ["alice", OWL]),
    (check.bird_has_eggs, ["alice", OWL, 2], ["alice", OWL, 1]),
    (check.bird_has_tucked_cards, ["alice", OWL, 1], ["alice", OWL, 0]),
    (check.bird_is_in_habitat, ["alice", OWL, "FOREST"], ["alice", OWL, "WETLAND"]),
    (check.bird_exists_on_board, ["alice", OWL], ["bob", "barn_owl"]),
    (check.habitat_bird_count, ["alice", "FOREST", 2], ["alice", "WETLAND", 2]),
    (check.total_bird_count, ["alice", 2], ["bob", 2]),
    (check.event_was_emitted, ["HABITAT_ACTIVATED"], ["BIRD_PLAYED"]),
    (check.event_was_emitted, ["TURN_ENDED", lambda e: e.player == "alice"], ["TURN_ENDED", lambda e: False]),
    (check.event_emitted_times, ["TURN_STARTED", 1], ["TURN_STARTED", 2]),
    (check.event_was_not_emitted, ["BIRD_PLAYED"], ["PREDATOR_POWER_RESOLVED"]),
    (check.effect_was_emitted, ["CACHE_FOOD", lambda e: e.source == "SUPPLY"], ["MOVE_BIRD"]),
    (check.effect_emitted_times, ["GAIN_FOOD", 2], ["GAIN_FOOD", 1]),
    (check.effect_was_not_emitted, ["REROLL_BIRDFEEDER"], ["ROLL_DICE"]),
    (check.custom, ["mine", lambda context: None], ["mine", fail]),
    (check.all_of, [lambda context: True], [lambda context: False]),
    (
        check.all_of,
        [lambda context: check.total_bird_count("bob", 0)],
        [lambda context: check.total_bird_count("bob", 1)],
    ),
    (check.custom, ["mine", lambda context: True], ["mine", lambda context: False]),
    (
        check.all_of,
        [check.total_bird_count("bob", 0)],
        [lambda context: None, check.total_bird_count("bob", 1)],
    ),
]


@pytest.mark.parametrize(("helper", "true", "false"), CASES, ids=[case[0].__name__ for case in CASES])
def test_an_assertion_tells_true_from_false(context, helper, true, false):
    helper(*true)(context)
    with pytest.raises(ScenarioAssertionError):
        helper(*false)(context)


def test_every_public_assertion_is_tried():
    public = {getattr(check, name) for name in check.__all__}
    assert {helper for helper in public if inspect.isfunction(helper)} == {case[0] for case in CASES}


@pytest.mark.parametrize("helper", [check.handler_was_not_invoked, check.event_was_not_emitted])
def test_a_misspelt_name_cannot_pass_as_absent(context, helper):
    with pytest.raises(UnknownNameError):
        helper("BIRD_PLAYD")(context)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda state: state.tray.pop(), "Lost: [A-Z]"),
        (lambda state: state.deck.discards.append(state.tray[0]), "Doubled: [A-Z]"),
        (lambda state: setattr(state, "feeder", ()), "holds 0 dice"),
        (lambda state: setattr(state.players[0].birds[1], "eggs", 5), "Barn Owl has 5 eggs"),
        (lambda state: state.players[1].food.update(seed=-1), "negative"),
    ],
)
def test_a_broken_invariant_is_found(context, damage, fault):
    damage(context.state)
    with pytest.raises(InvariantError, match=fault):
        check_invariants(context.engine, context.cards)
