"""Completion, and what is told about the words under the pointer."""

from textwrap import dedent

import pytest

from tests.authoring.helpers import scenario
from wingsim.authoring.completion import complete
from wingsim.authoring.lookup import explain
from wingsim.authoring.outlook import outlook
from wingsim.authoring.review import review

SET_UP = ("Given a game with Zoë and Bob", "And Zoë holds Killdeer", "And Zoë has 1 seed")


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("Wh", "When "),
        ("When Zoë pla Kil", "When Zoë plays Killdeer in grassland paying 1 seed"),
        ("And Bob has barn ow", "And Bob has Barn Owl"),
        ("And Bob has Turk", "And Bob has Turkey Vulture"),
        ("And Bob has Wild Turkey ", "And Bob has Wild Turkey in grassland"),
        ("And Bob has Wild Turkey in fo", "And Bob has Wild Turkey in forest"),
        ("And the round 2 goal is birds in w", "And the round 2 goal is birds in wetland"),
        ("Then Zoë sc", "Then Zoë scores 0 points"),
        ("Then Zoë does not w", "Then Zoë does not win"),
    ],
)
def test_the_first_completion(draft, typed, finished):
    line = f"    {typed}"
    first = complete(draft(scenario(*SET_UP, typed)), 6, len(line))[0]
    assert line[: first.start] + first.text + line[first.end :] == f"    {finished}"


def test_a_whole_step_and_a_title_are_left_alone(draft):
    text = scenario(*SET_UP, "When Zoë passes")
    assert complete(draft(text), 6, len("    When Zoë passes")) == []
    assert complete(draft(text), 2, len("  Scenario: S")) == []


def test_a_card_and_a_variant_are_explained(draft):
    text = draft(scenario("Given Alice has the Barn Owl in her forest", "When she goes for a walk"))
    assert (
        explain(text, 3, len("    Given Alice has the Barn O")).lines[1].startswith("5 points, cavity nest")
    )
    assert explain(text, 3, 6).title == "Given <player> has <birds> in <habitat>"
    assert explain(text, 4, 6) is None
    variant = explain(draft(scenario("Given Alice has Mallard in hand")), 3, 6)
    assert variant.lines[0] == "Read as: Alice holds Mallard"


def test_everything_can_be_asked_wherever_typing_stops(draft):
    whole = dedent("""\
        @rule.R1
        Feature: F
         Background:
          Given Bob has these birds:
           | bird   | habitat |
           | Osprey | wetland |
         Scenario Outline: O
          When <who> passes
          Then it is round 1
          Examples:
           | who |
           | Bob |
        """)
    for length in range(0, len(whole), 5):
        text = draft(whole[:length])
        line, column = len(text.lines), len(text.lines[-1])
        assert [each for each in review(text).problems if "wingsim's own code" in each.message] == []
        assert "fault" not in outlook(text, line).sight.situation
        assert all(each.start <= column <= each.end for each in complete(text, line, column))
        explain(text, line, column)
