"""What release d356c40 made keeps working. Only the command line and the public names are used."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).resolve().with_name("d356c40")
ROOT = STORED.parents[2]

RECORDINGS = {
    "game.feature": "--seed 7 --agents greedy random",
    "turn.feature": "--seed 7 --players 3 --turn 40",
}
BATCHES = {
    "random-2.csv": "--games 5 --seed 1 --players 2 --agents random",
    "random-5.csv": "--games 3 --seed 2 --players 5 --agents random",
    "greedy-2.csv": "--games 5 --seed 3 --players 2 --agents greedy",
    "greedy-4.csv": "--games 3 --seed 4 --players 4 --agents greedy --goal-board blue",
}
CARDS_BATCH = "--games 8 --seed 5 --players 3 --agents greedy"


@pytest.fixture
def python(tmp_path):
    """Runs Python on this checkout in a process of its own, from the test's folder."""

    def call(*arguments, **environment):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONOPTIMIZE": ""} | environment,
            capture_output=True,
            text=True,
            timeout=300,
        )

    return call


@pytest.fixture
def with_stored_cards(python):
    def call(*arguments):
        done = python("-m", "wingsim", *arguments, WINGSIM_DATA=str(STORED / "cards"))
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return call


def text(path):
    return Path(path).read_text(encoding="utf-8")


def rows(path):
    return list(csv.reader(text(path).splitlines()))


def steps(feature):
    """Without the titles, tags and comments, whose wording is free to change."""
    lines = (line.strip() for line in feature.splitlines())
    return [line for line in lines if line.startswith(("Given ", "When ", "Then ", "And ", "But ", "|"))]


def key_paths(value, path=()):
    """The way to everything in a JSON document."""
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    return {path}.union(*(key_paths(child, (*path, key)) for key, child in children))


def test_the_stored_cards_are_listed(with_stored_cards):
    out = with_stored_cards("birds", "goldfinch")
    assert "8 points" in out
    assert "Gain 5 seeds" in out


def test_the_stored_cards_are_played_in_a_scenario(with_stored_cards, wingsim):
    assert "1 scenario passed, 0 failed" in with_stored_cards("run", STORED / "goldfinch.feature")
    assert wingsim("run", STORED / "goldfinch.feature").status == 1


def test_the_stored_cards_are_played_in_a_batch(with_stored_cards, wingsim):
    with_stored_cards("simulate", *CARDS_BATCH.split(), "--out", "edited.csv")
    assert wingsim("simulate", *CARDS_BATCH.split(), "--out", "bundled.csv").status == 0
    assert rows("edited.csv") == rows(STORED / "cards.csv") != rows("bundled.csv")


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recording_still_passes(wingsim, name):
    status, out, err = wingsim("run", STORED / name)
    assert status == 0, out + err
    assert "1 scenario passed, 0 failed" in out


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_seed_still_gives_the_recorded_game(wingsim, name):
    status, out, _ = wingsim("record", *RECORDINGS[name].split())
    assert status == 0
    assert steps(out) == steps(text(STORED / name)) != []


@pytest.mark.parametrize("name", BATCHES)
def test_a_seed_still_gives_the_same_rows(wingsim, name):
    assert wingsim("simulate", *BATCHES[name].split(), "--out", name).status == 0
    assert rows(name) == rows(STORED / name)


def test_the_summary_keeps_its_keys(wingsim):
    status, out, _ = wingsim("simulate", "--games", 2, "--seed", 1, "--agents", "greedy", "random", "--json")
    assert status == 0
    assert key_paths(json.loads(text(STORED / "summary.json"))) - key_paths(json.loads(out)) == set()


def test_a_program_on_the_public_names_still_runs(python):
    done = python(STORED / "program.py")
    assert done.returncode == 0, done.stderr
    assert done.stdout == "All promises hold.\n"


def test_behave_finds_the_runner_and_the_formatters_by_their_dotted_paths(python, tmp_path):
    shutil.copy(STORED / "two.feature", tmp_path)
    done = python(
        *("-m", "behave", "two.feature", "--runner", "wingsim.suite.runner:Runner"),
        *("--format", "wingsim.suite.allure_results:AllureResults", "--outfile", "results"),
        *("--format", "wingsim.suite.console:Referee"),
    )
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Broken rule: A wrong count" in done.stdout
    assert "two.feature:8  Then Alice has 2 seeds" in done.stdout
    assert "expected 2 seeds, but found 1 seed" in done.stdout
    results = [json.loads(text(file)) for file in tmp_path.glob("results/*-result.json")]
    assert sorted((result["name"], result["status"]) for result in results) == [
        ("A right count", "passed"),
        ("A wrong count", "failed"),
    ]


def test_a_report_keeps_the_stored_run_in_its_trend(wingsim):
    shutil.copy(STORED / "two.feature", ".")
    Path("report").mkdir()
    shutil.copy(STORED / "history.jsonl", "report")
    status, out, err = wingsim("report", "two.feature", "--out", "report")
    assert status == 1, out + err
    assert Path("report/index.html").is_file(), out + err
    stored = json.loads(text(STORED / "history.jsonl"))
    runs = [json.loads(line) for line in text("report/history.jsonl").splitlines()]
    assert len(runs) == 2
    assert stored in runs
    (new,) = (run for run in runs if run != stored)
    # A scenario's past is found by these ids.
    assert new["testResults"].keys() == stored["testResults"].keys()
