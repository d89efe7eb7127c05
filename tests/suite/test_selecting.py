"""Files that once passed untruly or were refused, and what each way of selecting runs."""

import json
import shutil
from pathlib import Path

import pytest

from tests.suite.outputs import FAULTS, JUNIT, REPLACING, agreed, in_allure

RUNS = FAULTS / "runs"
LINES = RUNS / "lines.feature"
UNTRUE = {
    "chat_5_matches_minus_5": (4, 'should show "5"'),
    "does_not_show_two_quoted_texts": (5, "not one of the sentences"),
    "first_of_two_docstrings_dropped": (8, "belongs to no step"),
    "lowercase_scenario_swallowed": (5, "expected 4 fish"),
    "minus_sign_in_effect_cell": (5, "-1 fish"),
    "outline_without_placeholders": (7, "No step uses these Examples"),
    "rule_with_background_only": (6, "has no scenarios"),
    "step_on_background_line": (2, "never runs"),
    "steps_under_rule_never_run": (8, "outside any scenario"),
    "table_under_scenario_line": (3, "belongs to no step"),
    "text_on_docstring_opening_line_dropped": (5, "beside a doc string's quotes"),
    "three_rows_match_one_effect": (5, "expected 3, but found 1"),
    "unfilled_hyphen_placeholder": (4, "has not been filled in"),
}


@pytest.mark.parametrize("file", sorted(FAULTS.glob("must-fail/*")), ids=lambda file: file.stem)
def test_a_file_that_claims_too_much_fails_with_its_line_and_cause(wingsim, file):
    line, cause = UNTRUE[file.stem]
    status, out, _ = wingsim("run", file)
    assert status == 1
    assert f"{file.name}:{line}  " in out
    assert cause in out


def test_one_word_beside_the_quotes_is_not_dropped(run_feature):
    text = (FAULTS / "must-fail/text_on_docstring_opening_line_dropped.feature").read_text()
    assert run_feature(text.replace("This is untrue", "text")).status == 0
    assert "would be ignored" in run_feature(text.replace("This is untrue", "Untrue")).out


def test_valid_gherkin_and_legal_play_pass(wingsim):
    outcome = wingsim("run", FAULTS / "must-pass/same_name_two_rules.feature", *REPLACING, *JUNIT)
    assert list(agreed(outcome).values()) == ["passed", "passed"]
    status, out, err = wingsim("run", FAULTS / "must-pass")
    assert (status, err, "7 scenarios passed" in out) == (0, "", True)


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ([f"{LINES}:5"], ["good"]),
        ([f"{LINES}:7"], ["bad"]),
        ([f"{LINES}:12"], ["out 1 (row 1.1)", "out 3 (row 2.1)"]),
        ([f"{LINES}:18"], ["out 1 (row 1.1)"]),
        ([f"{LINES}:19"], ["out 3 (row 2.1)"]),
        ([f"{LINES}:21"], ["out 3 (row 2.1)"]),
        ([f"{LINES}:24"], ["under rule bad", "under rule good"]),
        ([f"{LINES}:3", f"{LINES}:28"], ["good", "under rule bad"]),
        ([LINES, "--tags", "@second or @a"], ["good", "out 3 (row 2.1)"]),
        ([LINES, "--name", "good"], ["good", "under rule good"]),
        ([LINES, "--name", "^out"], ["out 1 (row 1.1)", "out 3 (row 2.1)"]),
    ],
)
def test_a_selection_runs_what_it_names(wingsim, arguments, names):
    outcome = wingsim("run", *arguments, *REPLACING, *JUNIT)
    assert list(agreed(outcome, left_out=6 - len(names))) == names


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        ([f"{LINES}:999"], 2, "only 28 lines"),
        ([LINES, "--name", "good", "--name", "nosuch"], 2, "nosuch, which no scenario is called"),
        ([RUNS / "joined_tags.feature", "--tags", "@smoke"], 1, "Broken rule: wrong"),
        ([RUNS / "stray_step.feature", "--tags", "@smoke"], 1, "stray_step.feature:2 "),
        ([f"{RUNS}/stray_step.feature:4"], 1, "stray_step.feature:2 "),
        ([RUNS / "unused_column.feature"], 0, '"expected" is used nowhere'),
        ([RUNS / "stray_placeholder.feature"], 0, "<text> is not filled in"),
    ],
)
def test_nothing_is_left_out_in_silence(wingsim, arguments, status, shown):
    outcome = wingsim("run", *arguments)
    assert outcome.status == status
    assert shown in outcome.out + outcome.err


def test_a_file_that_is_nearly_a_feature_is_named(wingsim):
    near = ("a.feature.txt", "b.features", "c.featrue")
    for name in ("good.feature", "notes.txt", *near):
        shutil.copy(RUNS / "passing.feature", name)
    status, _, err = wingsim("run", ".")
    assert (status, [line.split()[1] for line in err.splitlines()]) == (0, list(near))


@pytest.mark.parametrize("command", ["run", "report", "coverage"])
@pytest.mark.parametrize("query", ["--lang=help", "--version", "--tags-help", "--format=help"])
def test_a_question_is_answered_and_runs_nothing(wingsim, command, query):
    status, out, _ = wingsim(command, query)
    assert (status, bool(out), "passed," in out) == (0, True, False)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("test", "name"),
    [
        ({"id": 42}, "own epic and suite"),
        ({"selector": "Allure tags: own epic and suite"}, "own epic and suite"),
        ({"selector": "my.feature: own epic and suite"}, "own epic and suite"),
        ({"selector": "Allure tags: renamed"}, "The run did not finish"),
    ],
)
def test_a_test_plan_selects(run_feature, monkeypatch, test, name):
    Path("plan.json").write_text(json.dumps({"version": "1.0", "tests": [test]}))
    monkeypatch.setenv("ALLURE_TESTPLAN_PATH", "plan.json")
    run_feature((RUNS / "allure_tags.feature").read_bytes(), *REPLACING)
    assert list(dict(in_allure())) == [name]
