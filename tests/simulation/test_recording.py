import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.simulation import trial_agents
from tests.simulation.trial_agents import named
from tests.simulation.walks import table
from wingsim import catalog
from wingsim.cards.names import Names
from wingsim.game import effects
from wingsim.simulation import Table, play, record_game, record_turn


@pytest.fixture
def round_trip(wingsim):
    """Runs recordings under a seed of their own: none may lean on the generator."""

    def run(features):
        for number, feature in enumerate(features):
            assert max(map(len, feature.splitlines())) < 5000
            reseeded = feature.replace("    And ", f"    And the random seed is {number}\n    And ", 1)
            Path(f"{number}.feature").write_text(reseeded)
        outcome = wingsim("run", ".")
        assert outcome.status == 0, outcome.out + outcome.err
        assert f"\n{len(features)} scenario" in outcome.out

    return run


@pytest.fixture(scope="module")
def matches():
    boards = ("green", "green", "blue")
    return [play(table(seed, goal_board=boards[seed % 3]), seed) for seed in range(200)]


def happenings(match):
    """What became of each handler, each kind of choice, and the kind of table."""
    return {*match.state.tally, *map(type, match.choices), (len(match.table.names), match.state.goal_board)}


def cover(matches):
    """A few games in which everything happens that happens in any."""
    news = [happenings(match) for match in matches]
    while any(news):
        best = max(range(len(news)), key=lambda at: len(news[at]))
        yield matches[best]
        news = [each - news[best] for each in news]


def test_whole_games_pass(round_trip, matches, pytestconfig):
    round_trip(list(map(record_game, matches if pytestconfig.getoption("thorough") else cover(matches))))


def test_single_turns_of_a_few_hundred_games_pass(round_trip, matches):
    random = Random(0)
    turns = [record_turn(match, random.randrange(1, match.state.turn)) for match in matches]
    round_trip([*turns, record_turn(matches[0], 1), record_turn(matches[0], matches[0].state.turn - 1)])


def test_games_that_use_up_the_decks_pass(round_trip):
    box = catalog.box()
    few_bonus_cards = replace(box, bonus_cards=Names("bonus card", list(box.bonus_cards)[:11]))
    matches = [
        play(Table((named(trial_agents.Hoarder),) * 5, box=few_bonus_cards), seed) for seed in range(3)
    ]
    features = [*map(record_game, matches), *(record_turn(matches[0], turn) for turn in range(85, 131))]
    for sentence in (
        "next reshuffle starts",
        "next bonus reshuffle starts",
        "the deck is empty",
        "tray is empty",
    ):
        assert sentence in "".join(features)
    round_trip(features)


def test_an_agent_need_not_be_repeatable(round_trip):
    round_trip([record_game(play(Table((named(trial_agents.Unrepeatable),) * 2), 1))])


def test_a_recording_fails_when_the_engine_changes(wingsim, run_feature, monkeypatch):
    feature = wingsim("record", "--seed", 1, "--agents", "greedy").out
    assert run_feature(feature).status == 0
    monkeypatch.setattr(effects, "lay_eggs", lambda state, player, birds: None)
    assert run_feature(feature).status == 1


def test_a_recording_counts_for_no_coverage(wingsim, run_feature):
    outcome = run_feature(wingsim("record", "--seed", 1).out, "--json", command="coverage")
    figures = json.loads(outcome.out)
    assert figures["handlers"]["gainFoodHandler"]["resolved"] == sum(figures["birds"].values()) == 0


def test_a_turn_is_its_position_its_choices_and_its_changes(wingsim):
    outcome = wingsim("record", "--seed", 1, "--players", 3, "--turn", 25)
    keywords = [line.split()[0] for line in outcome.out.splitlines() if line.strip()]
    assert [word for word in keywords if word in ("Given", "When", "Then")] == ["Given", "When", "Then"]
    assert "And it is round 2\n" in outcome.out  # round 1 has 3 times 8 turns
    assert "seed is" not in outcome.out


@pytest.mark.parametrize("turn", [0, -1, 53])
def test_a_turn_that_the_game_lacks_is_a_wrong_call(wingsim, turn):
    outcome = wingsim("record", "--turn", turn)
    assert (outcome.status, outcome.out) == (2, "")
    assert "turns 1 to 52" in outcome.err


@pytest.mark.parametrize("agent", [trial_agents.Raises, trial_agents.Cheats, trial_agents.Garbles])
def test_an_agents_failure_is_saved_as_the_question_that_it_failed(wingsim, agent):
    agents = ("--agents", "random", named(agent))
    batch = wingsim("simulate", "--games", 12, "--seed", 3, *agents, "--json", "--out", "games.csv")
    failures = json.loads(batch.out)["first_failures"]
    saved = Path(f"reports/failures/seed_{failures[0]['seed']}.feature").read_text()
    assert f"Scenario: Turn {failures[0]['turn']}, which failed" in saved
    assert saved.splitlines()[-1].startswith("    Then Bob is asked to ")
    assert wingsim("record", "--seed", failures[0]["seed"], *agents)[:2] == (1, saved)
    outcome = wingsim("run", "reports/failures")
    assert outcome.status == 0, outcome.out
    assert f"\n{len(failures)} scenario" in outcome.out


def lose_the_cards(state, player, cards, source):
    if source == "REVEALED":
        player.hand += cards


def crash(*arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("effect", "fault", "message"),
    [("add_to_hand", lose_the_cards, "Each card must be in one place"), ("lay_eggs", crash, "ZeroDivision")],
)
def test_an_engines_fault_is_saved_as_a_scenario_that_shows_it(wingsim, monkeypatch, effect, fault, message):
    monkeypatch.setattr(effects, effect, fault)
    batch = wingsim("simulate", "--games", 1, "--check")
    assert batch.status == 1
    assert message in batch.out
    rerun = wingsim("run", "reports/failures/seed_0.feature")
    assert rerun.status == 1
    assert message in rerun.out
