"""Allure results, JUnit files and coverage must each agree with the run."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.suite.jar import Jar
from tests.suite.outputs import REPLACING, labels, results

pytestmark = pytest.mark.usefixtures("jars")

MIXED = """
    Feature: Jars & <lids>
      @handler.add @handler.open
      Scenario: Passes
        When I add 2 pebbles
        And I add 0 buttons
        And I add 1 pebbles
        Then the jar holds 3 things
      Scenario: Ends badly
        When I add 1 buttons
        And I take the lid off
        Then the jar holds 1 things
      @recorded
      Scenario: Recorded
        When I add 1 glass marbles
        Then the jar holds 1 things
      @left_out
      Scenario: Crashes
        When I drop the jar
        Then the jar holds 0 things
      Scenario: Passes
        Then the jar holds 0 things
      @handler.add
      Rule: A rule
        Scenario: Fails under a rule
          Given a jar with:
            | count | thing   |
            | 1     | buttons |
          Then the jar holds 2 things
          And the jar holds 1 things
"""
VERDICTS = [
    ("Crashes", "broken"),
    ("Ends badly", "failed"),
    ("Fails under a rule", "failed"),
    ("Passes", "passed"),
    ("Passes (line 20)", "failed"),
    ("Recorded", "passed"),
]


def result(name, status):
    return next(each for each in results() if (each["name"], each["status"]) == (name, status))


def test_allure_has_each_scenario_once_with_its_verdict(run_feature):
    status, out, _ = run_feature(MIXED, *REPLACING)
    assert status == 1
    assert "Broken rule: Fails under a rule" in out
    assert sorted((each["name"], each["status"]) for each in results()) == VERDICTS
    assert len({each["fullName"] for each in results()}) == len(VERDICTS)


def test_a_result_has_its_steps_cause_picture_and_group(run_feature):
    run_feature(MIXED, *REPLACING)
    failed = result("Fails under a rule", "failed")
    assert [step["status"] for step in failed["steps"]] == ["passed", "failed", "skipped"]
    assert "expected 2, but found 1" in failed["statusDetails"]["message"]
    assert not failed["statusDetails"]["trace"]
    assert (
        "| 1     | buttons |" in Path("results", failed["steps"][0]["attachments"][0]["source"]).read_text()
    )
    assert Path("results", failed["attachments"][0]["source"]).read_text().startswith("<svg")
    assert labels(failed, "handler") == ["add"]
    assert labels(failed, "verdict") == ["Broken rule"]
    assert "Jars &amp; &lt;lids&gt;" in failed["descriptionHtml"]
    assert labels(result("Passes", "passed"), "handler") == ["add", "open"]
    assert labels(result("Ends badly", "failed"), "verdict") == ["Mistake in the scenario"]
    assert "KeyError" in result("Crashes", "broken")["statusDetails"]["trace"]


def test_a_run_replaces_earlier_results_and_omits_what_it_left_out(run_feature):
    run_feature(MIXED, *REPLACING)
    Path("results/notes.txt").write_text("mine")
    run_feature(MIXED, *REPLACING, "--tags", "not @left_out")
    assert sorted((each["name"], each["status"]) for each in results()) == VERDICTS[1:]
    assert Path("results/notes.txt").read_text() == "mine"


def test_junit_agrees(run_feature):
    run_feature(MIXED, "--junit", "--junit-directory", "junit")
    cases = ElementTree.parse("junit/TESTS-my.xml").findall("testcase")
    statuses = {"failure": "failed", "error": "broken", "system-out": "passed"}
    assert sorted((case.get("name"), statuses[case[0].tag]) for case in cases) == VERDICTS
    assert "The lid is still off." in cases[1][0].get("message")


def test_files_of_one_name_in_two_folders_stay_apart(wingsim):
    for folder, count in (("a", 1), ("b", 0)):
        Path(folder).mkdir()
        Path(folder, "x.feature").write_text(f"Feature: F\n Scenario: S\n  Then the jar holds {count} things")
    wingsim("run", "a", "b", "--junit", "--junit-directory", "junit", *REPLACING)
    assert sorted(file.name for file in Path("junit").iterdir()) == ["TESTS-a.x.xml", "TESTS-b.x.xml"]
    assert len({each["historyId"] for each in results()}) == 2


@pytest.mark.parametrize("name", ["plain", "pretty", "progress", "progress3", "json", "rerun", "steps.usage"])
def test_behaves_own_formats_work(run_feature, name):
    status, out, _ = run_feature(MIXED, "--format", name)
    assert status == 1
    assert "2 scenarios passed, 3 failed, 1 error" in out


def test_coverage_counts_passing_scenarios_that_are_not_recordings(run_feature):
    status, out, err = run_feature(MIXED, "--json", command="coverage")
    assert status == 1
    assert "Broken rule" in err
    assert json.loads(out) == {
        "things": {
            "pebbles": {"added": 1, "withheld": 0},
            "glass marbles": {"added": 0, "withheld": 0},
            "buttons": {"added": 0, "withheld": 1},
        }
    }


@pytest.mark.parametrize(
    ("command", "option"), [("coverage", "--require-all"), ("run", "-Drequire_coverage")]
)
def test_a_gap_fails_only_when_everything_is_required(run_feature, command, option):
    def feature(buttons):
        return f"""
            Feature: F
              Scenario: S
                When I add 1 pebbles
                And I add 1 glass marbles
                And I add {buttons} buttons
                Then the jar holds {2 + buttons} things
        """

    assert run_feature(feature(0), command=command).status == 0
    status, out, _ = run_feature(feature(0), option, command=command)
    assert status == 1
    assert "Things: 2 of 3; not covered: buttons" in out
    assert run_feature(feature(1), option, command=command).status == 0


def test_without_node_the_results_are_kept(run_feature, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, _, err = run_feature(MIXED, "--out", "out", command="report")
    assert status == 1
    assert "Node 20 or later" in err
    assert len(list(Path("out/allure-results").glob("*-result.json"))) == len(VERDICTS)


def test_a_report_folder_that_cannot_be_made_is_named(run_feature):
    status, _, err = run_feature(MIXED, "--out", "my.feature", command="report")
    assert status == 2
    assert "results cannot be written there" in err


def test_an_interrupted_run_makes_no_report(run_feature, monkeypatch):
    def interrupt(jar, tags):
        raise KeyboardInterrupt

    monkeypatch.setattr(Jar, "finish", interrupt)
    assert run_feature(MIXED, command="report").status == 130
    assert not Path("reports/index.html").exists()
