import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.simulation import trial_agents
from tests.simulation.trial_agents import named
from wingsim import catalog
from wingsim.game import choices, turns
from wingsim.simulation import SimulationError, Table, play, play_batch


def test_greedy_beats_random_in_nine_games_of_ten():
    results = list(play_batch(Table(("greedy", "random")), 100, seed=1))
    assert sum(result.seats[0].won and not result.seats[1].won for result in results) >= 90


def test_an_agent_needs_no_constructor():
    match = play(Table((named(trial_agents.FirstAnswer), "random")), 1)
    assert (match.failure, match.state.phase) == (None, "over")


def test_each_seat_of_each_game_has_a_random_stream_of_its_own(monkeypatch):
    drawn = []

    class Draws(trial_agents.FirstAnswer):
        def __init__(self, random):
            drawn.append(random.random())

    monkeypatch.setattr(trial_agents, "Draws", Draws, raising=False)
    for seed in (1, 2, 1):
        play(Table((f"{trial_agents.__name__}:Draws",) * 3), seed)
    assert len(set(drawn[:6])) == 6
    assert drawn[6:] == drawn[:3]


@pytest.mark.parametrize(
    ("agent", "cause"),
    [
        (trial_agents.Raises, "raised ValueError: =1+1"),
        (trial_agents.Exits, "raised SystemExit"),
        (trial_agents.Cheats, "answered illegally"),
        (trial_agents.ForgetsToReturn, "None does not answer a selectFoodFromFeeder question"),
    ],
)
def test_a_bad_agent_fails_its_game_and_the_batch_goes_on(agent, cause):
    table = Table(("random", named(agent)))
    results = list(play_batch(table, 20, seed=3))
    failed = [result for result in results if result.failure]
    assert 0 < len(failed) < len(results) == 20
    for result in failed:
        assert result.failure.cause == "agent"
        assert result.failure.message.startswith(f"Bob's agent ({named(agent)})")
        assert cause in result.failure.message
        assert play(table, result.seed).failure == result.failure


@pytest.mark.parametrize(
    ("agent", "cause"),
    [(trial_agents.Garbles, "answered illegally"), (trial_agents.CannotBeMade, "RuntimeError: no weights")],
)
def test_an_agent_can_fail_before_the_first_turn(agent, cause):
    failure = play(Table((named(agent), "random")), 1).failure
    assert (failure.cause, failure.turn) == ("agent", 0)
    assert cause in failure.message


def test_an_agent_that_always_rerolls_finishes_its_game():
    match = play(Table((named(trial_agents.Reroller),) * 2), 1)
    assert choices.Reroll() in match.choices
    assert match.failure is None


def test_endless_rerolls_fail_the_game_and_the_batch_goes_on(monkeypatch):
    loaded_dice = replace(catalog.box(), faces=(("seed",),))
    monkeypatch.setattr(catalog, "box", lambda: loaded_dice)
    results = list(play_batch(Table((named(trial_agents.Reroller),) * 2), 2, seed=1))
    assert [(result.failure.cause, result.failure.turn) for result in results] == [("endless", 1)] * 2
    assert 50 < results[0].feature.count("rerolls the birdfeeder") < 200


def test_a_game_that_outlasts_its_cubes_is_endless(monkeypatch):
    def start_the_round_again(state):
        for player in state.players:
            player.cubes = 1
        return ()

    monkeypatch.setattr(turns, "_end_round", start_the_round_again)
    (result,) = play_batch(Table(), 1, seed=1)
    assert (result.failure.cause, result.failure.turn) == ("endless", 53)
    assert "after its 52 turns" in result.failure.message
    assert "Scenario: Turn 53, which failed" in result.feature


@pytest.mark.parametrize("agent", ["random", "greedy", named(trial_agents.Reroller)])
def test_a_game_with_the_most_rounds_cubes_and_yields_ends(monkeypatch, tmp_path, agent):
    folder = shutil.copytree(catalog.data_folder(), tmp_path / "data")
    for table, rows in {
        "rounds": [f"{n},20,4,1,0,5" for n in range(1, 21)],
        "goals": [f"goal {n},tile {n},birds," for n in range(20)],
        "mat": [*(f"{n},10,10,10,yes,1" for n in range(10)), "10,10,10,10,yes,"],
    }.items():
        path = folder / f"{table}.csv"
        path.write_text("\n".join([path.read_text().splitlines()[0], *rows]))
    longest = catalog.load(folder)
    monkeypatch.setattr(catalog, "box", lambda: longest)
    match = play(Table((agent,) * 5), 1)
    assert (match.failure, match.state.phase, match.state.turn) == (None, "over", 2001)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gredy", "Name random, greedy or module:Class"),
        ("no_such_module:Agent", "No module named 'no_such_module'"),
        ("json:Agent", "has no attribute 'Agent'"),
        ("json:JSONDecoder", "a method choose"),
    ],
)
def test_a_wrong_agent_name_is_explained(name, cause):
    with pytest.raises(SimulationError, match=cause):
        Table((name, "random"))


def test_the_manuals_examples_run(wingsim, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "simulation.md").read_text(encoding="utf-8")
    agent, script = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("eager.py").write_text(agent)
    assert wingsim("simulate", "--games", 3, "--agents", "eager:Eager", "greedy").status == 0
    exec(script.replace("games=100", "games=3"), {})
    assert "Scenario: Turn 40" in capsys.readouterr().out
