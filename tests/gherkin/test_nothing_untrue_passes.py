"""Spoil a passing feature anywhere, and it fails, or that line is named."""

import re
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from wingsim import home
from wingsim.sessions import open_session

PASSING = '''\
@tag
Feature: Every kind of line
  Narrative, which runs on
  and on.

  Background:
    Its own prose.
    Given a hive A with 45000 bees

  # A remark.
  Scenario: A doc string
    Prose that is wrapped,
    When the beekeeper types "/beehives BeehiveRadius 5"
    Then the chat reads:
      """
      BeehiveRadius is now 5.
      """

  Rule: A rule
    Its own prose.

    Background:
      Given a hive B with 30000 bees, 10 blocks east of hive A

    @tag
    Scenario Outline: An outline
      Then hive B has <bees> bees

      @tag
      Examples: Some
        Their own prose.
        | bees  |
        | 30000 |
'''
UNTRUE = "hive A has 7 bees"
PLANTED = [
    *(f"{keyword} {UNTRUE}" for keyword in ("Then", "And", "But", "*", "then", "THEN", "Thne", "- Then")),
    f"Then {UNTRUE}.",
    f"Then {UNTRUE} # a remark",
    f"Then {UNTRUE.replace('bees', 'beees')}",
    f"Then\t{UNTRUE}",
]
BENDS = ["{next}", "-{0}", "1{0}", "{0}1", "{0}.5"]
# A bound or a denial may well stay true of another number.
NOT_EXACT = re.compile(r"\b(cannot|can|not|no|refused|at least|at most|than|between|within)\b")


def is_caught(text, line):
    """By a failure anywhere, or by a warning about that line."""
    return any(each.severity != "warning" or each.line == line for each in open_session(text).diagnostics())


def planted(lines, at, step, margin):
    return "\n".join([*lines[:at], margin + step, *lines[at:]])


def bundled():
    return [file.read_text(encoding="utf-8") for file in sorted(home.FEATURES.rglob("*.feature"))]


@pytest.mark.parametrize("step", PLANTED)
def test_an_untrue_then_is_caught_at_every_line(step):
    assert open_session(PASSING).diagnostics() == []
    lines, random = PASSING.splitlines(), Random(step)
    texts = {at + 1: planted(lines, at, step, " " * random.randrange(9)) for at in range(len(lines) + 1)}
    assert [line for line, text in texts.items() if not is_caught(text, line)] == []


def test_an_untrue_then_is_caught_at_the_end_of_any_line_that_is_no_prose():
    lines = PASSING.splitlines()
    for at, line in enumerate(lines):
        if line.strip().startswith(("@", "|", '"""', "Given", "When", "Then")) or line.endswith(":"):
            assert is_caught("\n".join([*lines[:at], f"{line} Then {UNTRUE}", *lines[at + 1 :]]), at + 1), (
                line
            )


def test_an_untrue_then_is_caught_at_random_lines_of_the_bundled_features():
    random = Random(1)
    for text in random.sample(sorted(bundled(), key=len)[:30], 20):
        lines = text.splitlines()
        at = random.randrange(len(lines))
        assert is_caught(planted(lines, at, "Then Alice has 77 fish", "    "), at + 1), lines[: at + 1]


def bent(step, random):
    """Copies of a step, each with one number changed: in its sentence, its doc string or its table."""

    def versions(text):
        for number in re.finditer(r"(?<![\d.])[1-9]\d*", text):
            other = random.choice(BENDS).format(number[0], next=int(number[0]) + 1)
            yield text[: number.start()] + other + text[number.end() :]

    yield from (replace(step, text=text) for text in versions(step.text))
    yield from (replace(step, doc_string=text) for text in versions(step.doc_string or ""))
    for row, cells in enumerate(step.rows or ()):
        for column, cell in enumerate(cells):
            for text in versions(cell):
                copy = deepcopy(step)
                copy.rows[row][column] = text
                yield copy


def test_a_bent_number_fails_in_every_sentence_that_expects_one(phrasebook):
    uses, random = {}, Random(1)
    for session in map(open_session, bundled()):
        for scenario in session.scenarios:
            for step in scenario.steps:
                if step.step_type == "then" and re.search(
                    "[1-9]", f"{step.text}{step.rows}{step.doc_string}"
                ):
                    sentence = phrasebook.readings("then", step.text)[0].sentence
                    if not NOT_EXACT.search(step.text):
                        uses.setdefault(sentence.pattern, []).append((session, scenario, step))
    assert len(uses) > 30
    survivors = []
    for session, scenario, step in (use for each in uses.values() for use in random.choices(each, k=3)):
        for other in bent(step, random):
            steps = [other if each is step else each for each in scenario.steps]
            if not session.trial(replace(scenario, steps=steps)).run().failure:
                survivors.append(other)
    assert survivors == []
