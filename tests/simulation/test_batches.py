import csv
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.handlers import HANDLERS
from tests.simulation import trial_agents
from tests.simulation.trial_agents import named
from wingsim.catalog import box
from wingsim.game.scoring import Score
from wingsim.simulation import Summary, Table, play_batch, pool
from wingsim.simulation.chunks import game_seeds, share_out
from wingsim.simulation.files import RowFile
from wingsim.simulation.match import Breakdown
from wingsim.simulation.results import MatchResult, SeatResult
from wingsim.simulation.summary import wilson_interval


def csv_rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_no_two_games_share_a_seed_even_across_batches():
    seeds = [seed for batch in (-1, 0, 1, 2) for seed in game_seeds(2000, batch)]
    assert len(set(seeds)) == 8000


def test_results_are_the_same_for_any_workers_and_hash_seed(wingsim):
    call = ["simulate", "--games", "37", "--agents", "greedy,random,random", "--seed", "5", "--json", "--out"]
    here = wingsim(*call, "here.csv")
    command = [sys.executable, "-c", "from wingsim.cli import main; raise SystemExit(main())", *call]
    there = subprocess.run(
        [*command, "there.csv", "--workers", "2"],
        env=os.environ | {"PYTHONHASHSEED": "1" if os.environ.get("PYTHONHASHSEED") != "1" else "2"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout == here.out
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()


def test_only_a_few_chunks_are_under_way_however_large_the_batch():
    submitted = []
    results = share_out(range(10**9), 2, lambda chunk: submitted.append(chunk) or chunk, list)
    assert [next(results) for _ in range(60)] == list(range(60))
    assert sum(map(len, submitted)) < 500


@pytest.mark.parametrize("games", [1, 20])
def test_a_dead_worker_process_is_reported(wingsim, games):
    outcome = wingsim(
        "simulate", "--games", games, "--workers", 2, "--agents", named(trial_agents.KillsItsProcess)
    )
    assert (outcome.status, outcome.out) == (2, "")
    assert "A worker process was killed, or an agent ended it" in outcome.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot interrupt a single process")
def test_an_interrupt_of_the_parent_alone_ends_workers_that_hang(tmp_path):
    call = ["simulate", "--workers", "2", "--agents", named(trial_agents.Hangs)]
    batch = subprocess.Popen(
        [sys.executable, "-m", "wingsim", *call],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    try:
        deadline = time.monotonic() + 120
        while len(notes := list(tmp_path.glob("*.pid"))) < 2:
            assert batch.poll() is None and time.monotonic() < deadline, "the workers did not start"
            time.sleep(0.05)
        batch.send_signal(signal.SIGINT)
        _, err = batch.communicate(timeout=60)
        assert (batch.returncode, err) == (130, "Interrupted after 0 games.\n")
        for note in notes:
            with pytest.raises(ProcessLookupError):
                os.kill(int(note.stem), 0)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(batch.pid, signal.SIGKILL)
        batch.wait()


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 62)])
def test_the_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, size):
    sizes = []

    def small_pool(workers, *options):
        sizes.append(workers)
        return ProcessPoolExecutor(1, *options)

    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pool, "ProcessPoolExecutor", small_pool)
    assert len(list(play_batch(Table(), 62, 1, workers=62))) == 62
    assert sizes == [size]


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, [0.4038, 0.5962]), (0, 10, [0, 0.2775]), (10, 10, [0.7225, 1]), (0, 0, None)],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson_interval(wins, games) == interval


def test_the_summary_of_three_known_games():
    def seat(agent, order, won, points, *birds):
        return SeatResult(agent, order, won, Score(points, 1, 0, 0, 0, 0), birds)

    summary = Summary(Table(("greedy", "random")))
    handlers = {("drawCards", "declined"): 2}
    alone = (seat("greedy", 2, True, 9, "mallard"), seat("random", 1, False, 3, "osprey"))
    shared = (seat("greedy", 1, True, 5, "osprey"), seat("random", 2, True, 5))
    summary.add(MatchResult(1, 100, alone, handlers))
    summary.add(MatchResult(2, 200, shared, handlers))
    summary.add(MatchResult(3, 7, failure=Breakdown("agent", 4, "oops")))
    figures = summary.as_dict()

    assert (figures["games"], figures["failures"], figures["mean_choices"]) == (3, 1, 150)
    assert (figures["wins"], figures["shared_wins"], figures["mean_score"]) == ([2, 1], 1, 6.5)
    assert [order["wins"] for order in figures["turn_order"]] == [1, 2]
    assert (figures["agents"]["random"]["win_rate"], figures["agents"]["random"]["mean_score"]) == (0.5, 5)
    assert figures["seats"][0]["mean_by_category"]["birds"] == 7
    assert figures["handlers"]["drawCards"] == {"resolved": 0, "declined": 4, "skipped": 0}
    rates = {bird: (row["play_rate"], row["win_rate"]) for bird, row in figures["birds"].items()}
    assert (rates["mallard"], rates["osprey"], rates["brant"]) == ((0.5, 1), (1, 0.5), (0, None))
    assert figures["first_failures"] == [{"seed": 3, "turn": 4, "message": "oops"}]


@pytest.mark.parametrize("players", range(2, 6))
def test_turn_order_counts_from_the_first_player_of_round_one(players):
    table = Table(("random",) * players)
    for result in play_batch(table, 3, seed=1):
        first = table.deal(box(), result.seed).first_seat
        orders = [seat.turn_order for seat in result.seats]
        assert orders[first:] + orders[:first] == list(range(1, players + 1))


def test_rows_and_summary_agree_in_both_formats(wingsim):
    figures = json.loads(wingsim("simulate", "--games", 30, "--players", 3, "--json", "--out", "a.csv").out)
    text = wingsim("simulate", "--games", 30, "--players", 3, "--out", "new/a.jsonl").out
    rows = [json.loads(line) for line in Path("new/a.jsonl").read_text().splitlines()]
    assert [{k: "" if v is None else str(v) for k, v in row.items()} for row in rows] == csv_rows("a.csv")
    assert len({row["seed"] for row in rows}) == figures["games"] == 30
    assert figures["wins"] == [sum(row[f"won_{n}"] for row in rows) for n in (1, 2, 3)]
    assert figures["mean_score"] == round(sum(row[f"score_{n}"] for row in rows for n in (1, 2, 3)) / 90, 4)
    assert text.startswith("30 games, 0 failed.")
    assert all(word in text for word in ("95% interval", "tucked cards", "play rate", "do not measure"))
    assert [handler for handler in HANDLERS if handler in text] == []
    assert list(figures["handlers"]) == HANDLERS


def test_an_existing_file_is_replaced_only_when_asked(wingsim):
    Path("a.csv").write_text("mine")
    refused = wingsim("simulate", "--games", 2, "--out", "a.csv")
    assert (refused.status, Path("a.csv").read_text()) == (2, "mine")
    assert "--overwrite" in refused.err
    assert wingsim("simulate", "--games", 2, "--out", "a.csv", "--overwrite").status == 0
    assert len(csv_rows("a.csv")) == 2


def test_an_interrupted_batch_keeps_its_finished_rows(wingsim):
    def simulate(agent, out):
        return wingsim(
            "simulate", "--games", 20, "--seed", 3, "--agents", named(agent), "random", "--out", out
        )

    simulate(trial_agents.Raises, "whole.csv")
    finished = next(n for n, row in enumerate(csv_rows("whole.csv")) if row["failure"])
    outcome = simulate(trial_agents.PressesCtrlC, "cut.csv")
    assert outcome.status == 130
    assert len(csv_rows("cut.csv")) == finished > 0
    assert outcome.out.startswith(f"{finished} game")


def test_a_row_is_on_disk_as_soon_as_it_is_written_and_text_stays_text(tmp_path):
    rows = RowFile(tmp_path / "a.csv", Table())
    messages = ["=1+1", "+1", "-1", "@A1", 'two\r\nlines, "quoted"']
    for message in messages:
        rows.write(MatchResult(-5, 0, failure=Breakdown("agent", 1, message)))
    found = csv_rows(tmp_path / "a.csv")
    rows.close()
    assert [row["failure"] for row in found] == ["'=1+1", "'+1", "'-1", "'@A1", messages[-1]]
    assert found[0]["seed"] == "-5"


def test_failed_games_are_reported_and_the_first_twenty_saved(wingsim):
    outcome = wingsim("simulate", "--games", 25, "--agents", named(trial_agents.CannotBeMade))
    assert outcome.status == 1
    assert outcome.out.startswith("25 games, 25 failed.")
    assert "seed 19, turn 0" in outcome.out and "and 5 more" in outcome.out
    assert len(list(Path("reports/failures").iterdir())) == 20


def test_an_edited_failure_file_is_kept(wingsim):
    call = ("simulate", "--games", 1, "--agents", named(trial_agents.CannotBeMade), "--failures", "bad")
    wingsim(*call)
    Path("bad/seed_0.feature").write_text("edited")
    wingsim(*call)
    wingsim(*call)
    assert Counter(path.read_text()[:6] for path in Path("bad").iterdir()) == {"edited": 1, "@recor": 1}


def test_an_agent_in_the_current_folder_is_found_and_its_prints_stay_out_of_the_json(wingsim, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("my_own_agent.py").write_text(f"from {trial_agents.__name__} import Chatty\nprint('loading')\n")
    outcome = wingsim("simulate", "--games", 2, "--agents", "my_own_agent:Chatty", "--json")
    assert json.loads(outcome.out)["agents"]["my_own_agent:Chatty"]["wins"] == 2
    assert "thinking" in outcome.err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("--games 0", "from 1 up"),
        ("--games 2000000000", "A batch has 1 to"),
        ("--workers -1", "from 1 up"),
        ("--players 6", "invalid choice"),
        ("--players 3 --agents greedy random", "2 agents for 3 players"),
        ("--agents random,random,random,random,random,random", "2 to 5 players"),
        ("--agents nobody", "is no agent"),
        ("--out games.xlsx", "must end in .csv"),
        ("--out file/games.csv", "cannot be written"),
    ],
)
def test_a_wrong_call_is_explained(wingsim, call, cause):
    Path("file").touch()
    outcome = wingsim("simulate", *call.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
    assert list(Path().iterdir()) == [Path("file")]
