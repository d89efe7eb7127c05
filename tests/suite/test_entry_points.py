"""The command line, and plain behave in the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from wingsim import home

FAILING = """\
Feature: F
  Scenario: A misspelt keyword
    Gven Alice has 1 seed
    Then Alice has no food
  Scenario: A wrong count
    Given Alice has 1 seed
    Then Alice has 2 seeds
  Scenario: A second set-up
    When Alice passes
    Given Alice has 1 seed
    Then Alice has 1 seed
"""


@pytest.fixture
def feature(tmp_path):
    file = tmp_path / "failing.feature"
    file.write_text(FAILING)
    return file


@pytest.fixture
def behave(tmp_path):
    """Runs behave with the checkout's settings, but so that its results land in the test's own folder."""
    shutil.copy(home.HOME / "pyproject.toml", tmp_path)

    def call(*arguments, **environment):
        command = [sys.executable, "-m", "behave", *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True
        )

    return call


def test_plain_behave_says_what_wingsim_run_says_and_writes_results(behave, wingsim, feature, tmp_path):
    done = behave(feature)
    status, out, _ = wingsim("run", feature)
    assert done.returncode == status == 1
    assert "0 scenarios passed, 3 failed" in out
    assert out.partition("Took")[0] in done.stdout
    assert len(list(tmp_path.glob("reports/allure-results/*-result.json"))) == 3


def test_plain_behave_refuses_a_selection_of_nothing(behave, feature):
    done = behave(feature, "--tags", "@typo")
    assert done.returncode == 2
    assert "@typo, which no scenario has" in done.stderr


def test_plain_behave_names_a_bad_card_table(behave, feature, tmp_path):
    data = shutil.copytree(home.HOME / "data", tmp_path / "data")
    (data / "birds.csv").write_text("name\nDodo\n")
    done = behave(feature, WINGSIM_DATA=str(data))
    assert done.returncode == 2
    assert "birds.csv, line 1" in done.stderr
    assert "Traceback" not in done.stdout + done.stderr


def test_the_stock_runner_is_refused(behave):
    done = behave(home.FEATURES / "wingspan" / "sentences.feature", "--runner", "behave.runner:Runner")
    assert done.returncode == 1
    assert "need wingsim's runner" in done.stdout


@pytest.mark.parametrize(
    "command", ["init", "run", "report", "coverage", "steps", "birds", "simulate", "record"]
)
def test_each_command_is_listed_and_has_help(wingsim, command):
    assert f"\n    {command} " in wingsim("--help").out
    status, out, _ = wingsim(command, "--help")
    assert status == 0
    assert out.startswith(f"usage: wingsim {command}")


@pytest.mark.parametrize("arguments", [[], ["runn"], ["steps", "--nonsense"]])
def test_a_wrong_call_gets_the_usage(wingsim, arguments):
    status, _, err = wingsim(*arguments)
    assert status == 2
    assert err.startswith("usage: wingsim")
