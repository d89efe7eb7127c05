"""An engine that misbehaves costs one scenario, and leaves no process behind."""

import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from wingsim.conformance import process

UNRULY = shlex.join([sys.executable, str(Path(__file__).with_name("unruly_engine.py"))])
DICE = """\
Feature: Dice
  Scenario Outline: <food>
    When Alice chooses to gain food
    And Alice takes 1 <food> from the birdfeeder
    Then Alice has 1 <food>
    Examples:
      | food  |
      | fish  |
      | seed  |
      | fruit |
"""


def survivors():
    pids = [int(pid) for pid in Path("pids").read_text().split()]
    running = [
        each
        for each in psutil.process_iter(["status"])
        if each.pid in pids and each.info["status"] != "zombie"
    ]
    return [each for each in psutil.wait_procs(running, timeout=2)[1] if each.status() != "zombie"]


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("crashes", "ends without an answer. Its exit status is 3."),
        ("hangs", "does not answer. The limit is 2 s"),
        ("chatters", "It printed: thinking  [2J"),
        ("floods", "floods its output"),
        ("miscounts", "answers another request"),
        ("invents", 'There is no bird called "Dodo"'),
    ],
)
def test_a_misdeed_costs_its_own_scenario(run_feature, habit, cause):
    limit = 2 if habit == "hangs" else 60
    status, out, _ = run_feature(
        f"@unsettled\n{DICE}", "--engine", f"{UNRULY} {habit}", "--engine-timeout", limit
    )
    assert (status, "2 scenarios passed, 1 failed" in out) == (1, True), out
    assert cause in out
    assert "last words" in out or habit == "invents"
    assert survivors() == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-engine", "not found"),
        ("sleep 600", "does not answer"),
        ("echo hello", "prints no valid greeting"),
        ("""echo '{"protocol": 2, "name": "Next"}'""", "speaks protocol 2"),
    ],
)
def test_an_engine_that_does_not_greet_stops_the_run(run_feature, monkeypatch, command, cause):
    monkeypatch.setattr(process, "_LEAST_SECONDS_TO_GREET", 0)
    status, out, err = run_feature(
        DICE, "--engine", command, "--engine-timeout", 0.3 if "sleep" in command else 60
    )
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    "options",
    [["--known", "x"], ["--engine", "x", "--write-known"], ["--engine", "x", "--engine-timeout", "0"]],
)
def test_options_that_do_not_fit_are_refused(run_feature, options):
    assert run_feature(DICE, *options)[:2] == (2, "")


def test_plain_behave_judges_an_engine(tmp_path):
    (tmp_path / "features").mkdir()
    (tmp_path / "features" / "dice.feature").write_text(DICE)
    command = [
        sys.executable,
        "-m",
        "behave",
        "--runner",
        "wingsim.suite.runner:Runner",
        "-D",
        f"engine={UNRULY} crashes",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (
        done.returncode,
        "Unruly: 3 of 3 Wingspan scenarios judged. 2 passed, 1 failed" in done.stdout,
    ) == (1, True)
