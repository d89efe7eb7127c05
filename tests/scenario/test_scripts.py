from typing import get_args

import pytest

from wingsim.game.chance import StatedLuckError
from wingsim.game.choices import ActivatePower
from wingsim.game.refusals import IllegalChoiceError
from wingsim.scenario import (
    ScriptedAgent,
    ScriptExhaustedError,
    ScriptMismatchError,
    ScriptRefusedError,
    UnusedScriptError,
    build_scenario,
    run_scenario,
    script,
)
from wingsim.scenario import assertions as check
from wingsim.wording.questions import QUESTIONS


def choice(kind, **fields):
    return {"kind": kind, **fields}


def action(name, trade=False):
    return choice("turnAction", action=name, takeBonus=trade)


def dice(*faces):
    return choice("selectFoodFromFeeder", diceOrReroll=[{"die": face} for face in faces])


YES = choice("activatePower", activate=True)


def scenario(choices, alice=None, bob=(), **table):
    return {
        "players": [{"id": "alice", **(alice or {})}, {"id": "bob"}],
        "turns": [
            {"player": "alice", "label": "first turn", "choices": choices},
            {"player": "bob", "choices": list(bob)},
        ],
        **table,
    }


def row(habitat, *birds, eggs=0):
    return {"board": {habitat: [{"cardId": bird, "eggs": eggs} for bird in birds]}}


# Between them, these scripts hold every kind of choice.
SCRIPTS = {
    "the deal": (
        scenario(
            [choice("startingHand", birds=["mallard"], bonusCard="falconer", foodToDiscard=["FISH"])],
            bob=[choice("startingHand", birds=[], bonusCard="oologist")],
            startAtDeal=True,
            turnsToRun=0,
        )
        | {
            "players": [
                {"id": "alice", "dealtBirds": ["mallard"], "dealtBonusCards": ["falconer"]},
                {"id": "bob", "dealtBonusCards": ["oologist"]},
            ]
        },
        [check.player_has_food("alice", {"FISH": 0, "SEED": 1}), check.player_hand_size("alice", 1)],
    ),
    "a reroll, the split die and the trade": (
        scenario(
            [
                action("GAIN_FOOD", trade=True),
                choice("selectFoodFromFeeder", diceOrReroll="reroll"),
                choice(
                    "selectFoodFromFeeder",
                    diceOrReroll=[{"die": "SEED_INVERTEBRATE", "asFoodType": "INVERTEBRATE"}],
                ),
                choice("selectCards", cards=["mallard"]),
                dice("FISH"),
                YES,
                dice("SEED_INVERTEBRATE"),
                choice("selectFoodDestination", destination="CACHE_ON_SOURCE_BIRD"),
            ],
            row("FOREST", "blue_jay") | {"hand": ["mallard"]},
            birdfeeder=["FRUIT"],
            rolls=[["SEED_INVERTEBRATE", "SEED_INVERTEBRATE", "FISH", "FISH", "RODENT"]],
        ),
        [
            check.player_has_food("alice", {"INVERTEBRATE": 1, "FISH": 1}),
            check.bird_has_cached_food("alice", "alice_blue_jay", {"SEED": 1}),
        ],
    ),
    "eggs laid and spent": (
        scenario(
            [
                action("LAY_EGGS"),
                choice("placeEggs", placements={"alice_wild_turkey": 3}),
                YES,
                choice("discardEggs", sources={"alice_wild_turkey": 1}),
                choice("selectFoodFromSupply", food={"FISH": 2}),
            ],
            row("GRASSLAND", "wild_turkey", "common_raven"),
        ),
        [check.bird_has_eggs("alice", "wild_turkey", 2), check.player_has_food("alice", {"FISH": 2})],
    ),
    "two draws in one choice, a move and a repeat": (
        scenario(
            [
                action("DRAW_CARDS"),
                choice("drawCards", trayCards=["mallard"], numDeckCards=1),
                YES,
                choice("selectHabitat", habitat="FOREST"),
                YES,
                choice("repeatPower", bird="alice_canada_goose"),
                choice("discardFood", food={"SEED": 1}),
            ],
            row("WETLAND", "canada_goose", "gray_catbird", "song_sparrow") | {"food": {"SEED": 1}},
            birdTray=["mallard", None, None],
            deckTopCards=["osprey"],
        ),
        [
            check.player_has_card_in_hand("alice", "osprey"),
            check.bird_is_in_habitat("alice", "song_sparrow", "FOREST"),
            check.bird_has_tucked_cards("alice", "canada_goose", 2),
        ],
    ),
    "a die for everyone": (
        scenario(
            [action("LAY_EGGS"), YES, choice("selectPlayer", player="bob"), dice("SEED")],
            row("GRASSLAND", "annas_hummingbird"),
            [dice("FISH")],
        ),
        [check.player_has_food("bob", {"FISH": 1}), check.player_has_food("alice", {"SEED": 1})],
    ),
    "an expansion's questions": (
        scenario(
            [
                *(action("GAIN_FOOD"), dice("SEED", "FRUIT"), YES),
                *(choice("cacheFood", food={"seed": 1}, bird="common_nightingale"), choice("stop")),
                *(YES, choice("choose", name="fish")),
            ],
            {"food": {"seed": 2}, **row("FOREST", "common_nightingale", "eurasian_nutcracker")},
            expansions=["european"],
        ),
        [
            check.player_has_food("alice", {"seed": 2, "fish": 1, "fruit": 1}),
            check.player_has_food("bob", {"fish": 1}),
        ],
    ),
    "a white power": (
        scenario(
            [
                action("PLAY_BIRD"),
                choice("playBird", bird="california_condor", habitat="FOREST"),
                YES,
                choice("selectBonusCards", cards=["falconer"]),
            ],
            {"hand": ["california_condor"]},
            bonusDeckTopCards=["oologist", "falconer"],
        ),
        [check.player_bonus_card_count("alice", 1)],
    ),
}


@pytest.mark.parametrize(("config", "assertions"), SCRIPTS.values(), ids=SCRIPTS)
def test_a_script_is_played_to_its_end(config, assertions):
    context = run_scenario(config, assertions)
    assert [agent.is_script_fully_consumed() for agent in context.agents] == [True, True]


def test_every_kind_can_be_scripted_and_are_shown_above():
    kinds = {model.model_fields["kind"].default for model in get_args(get_args(script.ScriptedChoice)[0])}
    used = {
        c["kind"] for config, _ in SCRIPTS.values() for block in config["turns"] for c in block["choices"]
    }
    assert kinds - {"takeNoMore"} == used == {*QUESTIONS, "stop"}  # neither has a question of its own


def test_an_exhausted_script_names_its_block_and_the_legal_answers():
    with pytest.raises(ScriptExhaustedError, match=r"first turn.*alice takes 1 fish from the") as caught:
        run_scenario(scenario([action("GAIN_FOOD")]))
    assert (caught.value.prompt_kind, caught.value.choices_consumed) == ("selectFoodFromFeeder", 1)


def test_a_choice_of_the_wrong_kind_names_both_kinds():
    with pytest.raises(ScriptMismatchError, match=r"first turn.*alice takes 1 seed from the") as caught:
        run_scenario(scenario([action("GAIN_FOOD"), YES]))
    error = caught.value
    assert (error.expected_kind, error.received_kind, error.script_index) == (
        "activatePower",
        "selectFoodFromFeeder",
        1,
    )


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        (
            [action("LAY_EGGS"), choice("placeEggs", placements={"wild_turkey": 3})],
            "must lay 2 eggs here, not 3",
        ),
        ([action("LAY_EGGS"), choice("placeEggs", placements={"bob_wild_turkey": 2})], "names a bird of bob"),
        ([action("GAIN_FOOD"), dice("RODENT")], "No die in the birdfeeder shows a rodent"),
        ([action("GAIN_FOOD"), dice("SEED", "FISH")], "has 1 die to take here, not 2"),
        ([action("GAIN_FOOD"), dice("SEED_INVERTEBRATE")], "Say which food"),
    ],
)
def test_an_illegal_choice_fails_at_once_with_its_reason(choices, reason):
    config = scenario(
        choices, row("GRASSLAND", "wild_turkey"), birdfeeder=["SEED", "FISH", "SEED_INVERTEBRATE"]
    )
    with pytest.raises(ScriptRefusedError, match=f"first turn.*{reason}.*Legal answers: alice"):
        run_scenario(config)


def test_unconsumed_choices_fail_unless_that_is_switched_off():
    config = scenario([action("LAY_EGGS"), action("GAIN_FOOD"), dice("SEED")])
    with pytest.raises(UnusedScriptError, match=r"2 unconsumed choices.*turnAction.*first turn"):
        run_scenario(config)
    agent = run_scenario(config, verify_script_consumed=False).agents[0]
    assert agent.remaining_choice_count() == 2
    assert [left.kind for left, _ in agent.remaining] == ["turnAction", "selectFoodFromFeeder"]


def test_an_unused_roll_fails():
    with pytest.raises(UnusedScriptError, match="never rolled"):
        run_scenario(scenario([action("LAY_EGGS")], rolls=[["SEED"]]))


def test_a_full_game_runs_from_any_position_to_its_result():
    idle = [action("LAY_EGGS")] * 26
    config = scenario(idle, {"food": {"SEED": 1}}, idle, goals=["birds_in_forest"], goalBoard="BLUE")
    context = run_scenario(
        config,
        [check.event_emitted_times(name, 1) for name in ("GAME_STARTED", "GAME_ENDED")]
        + [check.event_emitted_times("ROUND_STARTED", 4), check.event_emitted_times("TURN_ENDED", 52)],
        run_full_game=True,
    )
    assert context.result.winners == ("alice",)
    assert context.result.scores["alice"].total == 0


def test_turns_run_across_a_rounds_end():
    config = scenario(
        [action("LAY_EGGS")], None, [action("LAY_EGGS")] * 2, cubes=1, startRound=2, startTurn=31
    )
    context = run_scenario(config | {"turnsToRun": 3})
    assert (context.state.round, context.state.turn, context.result) == (3, 34, None)


def test_an_agent_works_on_its_own():
    game = build_scenario(scenario([])).engine
    agent = ScriptedAgent(
        "alice", [action("GAIN_FOOD"), script.SelectFoodFromFeeder(diceOrReroll=[{"die": "fish"}])]
    )
    while not agent.is_script_fully_consumed():
        game.answer(agent.choose(game.view("alice"), game.prompt))
    assert game.state.players[0].food["fish"] == 1


@pytest.mark.parametrize(
    ("choices", "board", "held"),
    [
        (
            [action("GAIN_FOOD"), dice("FISH"), choice("takeNoMore")],
            row("FOREST", "wild_turkey", "american_woodcock"),
            check.player_has_total_food("alice", 1),
        ),
        (
            [action("LAY_EGGS"), choice("placeEggs", placements={"wild_turkey": 1}, only=True)],
            row("FOREST", "wild_turkey"),
            check.bird_has_eggs("alice", "wild_turkey", 1),
        ),
        ([action("DRAW_CARDS"), choice("takeNoMore")], {}, check.player_hand_size("alice", 0)),
    ],
)
def test_a_script_may_take_less(choices, board, held):
    assert run_scenario(scenario(choices, board), [held]).engine.prompt.player == "bob"


def test_a_repeated_power_may_be_activated_again():
    config, assertions = SCRIPTS["two draws in one choice, a move and a repeat"]
    *before, payment = config["turns"][0]["choices"]
    config = config | {"turns": [{"player": "alice", "choices": [*before, YES, payment]}]}
    assert run_scenario(config, assertions).agents[0].is_script_fully_consumed()


def test_the_bird_deck_may_be_empty():
    position = build_scenario(scenario([], emptyBirdDeck=True)).position
    assert not any([*position.deck, *position.tray])


def test_a_game_whose_rule_has_raised_takes_no_more_answers():
    config = scenario([], row("FOREST", "barn_owl"), birdfeeder=["FISH"] * 5, rolls=[["FISH", "SEED"]])
    game = build_scenario(config).engine
    for _ in ("gain food", "take a fish"):
        game.answer(next(iter(game.prompt.answers())))
    with pytest.raises(StatedLuckError):
        game.answer(answer := ActivatePower(True))
    cubes = game.state.players[0].cubes
    with pytest.raises(IllegalChoiceError, match="takes no more answers"):
        game.answer(answer)
    assert game.state.players[0].cubes == cubes
