"""The marks, the referee's messages and their fixes."""

import pytest

from tests.authoring.helpers import edited, scenario
from wingsim import home
from wingsim.authoring.review import review
from wingsim.gherkin.files import read_text

FAULTS = sorted((home.HOME / "tests" / "suite" / "faults").glob("must-*/*.feature"))
OUTLINE = """\
Feature: F
  Background:
    Given Alice has 2 seeds
  Scenario Outline: Counting
    Then Alice has <count> seeds
    And Bob has no food
    Examples:
      | count |
      | 2     |
      | 3     |
"""


def test_steps_are_marked_down_to_the_one_that_fails(draft):
    found = review(draft(scenario("Given Alice has 1 fish", "Then Alice has 2 fish", "And Bob has no food")))
    assert found.marks == {2: "failed", 3: "passed", 4: "failed"}
    (problem,) = found.problems
    assert (problem.line, problem.title, problem.fixes) == (4, "Broken rule", [])
    assert "expected 2 fish, but found 1 fish" in problem.message


def test_a_scenario_that_only_needs_more_steps_is_unfinished(draft):
    found = review(draft(scenario("When Alice chooses to gain food") + "  Scenario: Empty\n"))
    assert found.marks == {2: "unfinished", 3: "passed", 4: "unfinished"}
    assert found.scenarios == {"unfinished": 2}


def test_a_line_that_runs_twice_has_its_worse_mark_and_each_row_its_own(draft):
    found = review(draft(OUTLINE))
    assert found.marks == {3: "passed", 4: "failed", 5: "failed", 6: "passed", 9: "passed", 10: "failed"}
    assert "the row of Examples at line 10" in found.problems[0].message


@pytest.mark.parametrize("file", FAULTS, ids=lambda file: file.stem)
def test_a_file_is_all_green_only_if_a_run_would_pass(draft, file):
    found = review(draft(read_text(str(file))))
    assert (set(found.scenarios) == {"passed"}) == (file.parent.name == "must-pass")


def test_a_remembered_failure_moves_with_its_line(draft):
    text = scenario("Then Alice has 1 fish")
    lines = [review(draft(above + text)).problems[0].line for above in ("", "# A note\n\n")]
    assert lines == [3, 5]


@pytest.mark.parametrize(
    "change", [("| 2 ", "| 4 "), ("has 2 seeds", "has 4 seeds"), ("  Sc", "@rule.R0\nSc")]
)
def test_nothing_is_remembered_past_a_change_that_matters(draft, change):
    text = OUTLINE.replace("      | 3     |\n", "")
    assert review(draft(text)).scenarios == {"passed": 1}
    assert "passed" not in review(draft(text.replace(*change))).scenarios


@pytest.mark.parametrize(
    ("above", "typed", "below"),
    [
        (["Given Alice has 1 fish"], "When Alice chooses to gain food", ["Then Bob hops"] * 60),
        (["When Alice chooses to lay eggs"], "Then the move is rejected", []),
        (["Given Dora has 1 fish"], "And Emil has 2 seeds", ["Then she has 1 fish"]),
        (["Then Alice has 1 fish"], "And Bob has no food", []),
        (["Given a hive A with 5 bees"], "Then there is 1 swarm", []),
    ],
)
def test_each_keystroke_is_judged_as_a_run_would_judge_it(draft, above, typed, below):
    for column in range(len("When A"), len(typed) + 1):
        written = draft(scenario(*above, typed[:column], *below))
        told = {(each.line, each.message) for each in review(written).problems}
        assert told == {(each.line, each.message) for each in written.session.diagnostics()}


def test_without_time_the_cursors_scenario_comes_first_and_the_rest_follow(draft):
    text = "Feature: F\n" + "".join(f"Scenario: {n}\nThen Alice has {n} fish\n" for n in range(3))
    rounds = [review(draft(text), line=7, seconds=0) for _ in range(3)]
    assert [each.waiting for each in rounds] == [2, 1, 0]
    assert rounds[0].marks == {6: "failed", 7: "failed"}
    assert rounds[2].scenarios == {"passed": 1, "failed": 2}


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Wehn Alice passes", "When Alice passes"),
        ("When: Alice passes", "When Alice passes"),
        ("When Alic passes", "When Alice passes"),
        ("Then it is Alise's turn", "Then it is Alice's turn"),
        ("And Bob has Mallad in wetland", "And Bob has Mallard in wetland"),
        ("And the round 1 goal is eggs in forst", "And the round 1 goal is eggs in forest"),
        ("When Alice lays 3 eggs on Barn Owl", "When Alice lays 2 eggs on Barn Owl"),
        ("Scenaro: Zoë", "Scenario: Zoë"),
    ],
)
def test_the_first_fix_mends_a_slip(draft, wrong, right):
    text = scenario("Given Alice has Barn Owl in forest", wrong, "Then Bob has no food")
    problem = next(each for each in review(draft(text)).problems if each.line == 4)
    assert edited(text, problem.fixes[0].edits) == text.replace(wrong, right)


@pytest.mark.parametrize(
    "text",
    [
        scenario("When Alice chooses to gain food", "Then Alice has no food"),
        scenario("When Alice tries to choose to play a bird", "And Alice passes", "Then it is Bob's turn"),
        scenario("Given a hive Orchard with 5 bees", "Then hive Orchrd has 5 bees"),
        scenario("Given Bob has 1 fish", "And Alice has Emu in forest", "Then Emu has no eggs"),
        "Feature: F\nBackground:\nGiven Bob holds Emu\nScenario: S\nThen Bob holds Emu\n",
        "@rul.R12\n" + scenario("Then Alice has no food"),
    ],
)
def test_the_first_fix_makes_the_scenario_pass(draft, text):
    (problem,) = review(draft(text)).problems
    assert review(draft(edited(text, problem.fixes[0].edits))).scenarios == {"passed": 1}


def test_no_fix_writes_a_rows_value_over_a_column(draft):
    (problem,) = review(
        draft(OUTLINE.replace("<count> seeds", "<count> seedz").replace("| 3 ", "| 2 "))
    ).problems
    assert "Did you mean" in problem.message
    assert problem.fixes == []
