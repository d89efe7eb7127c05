"""Feature files as people type and save them."""

import codecs
from pathlib import Path

import pytest

from wingsim.gherkin import limits

pytestmark = pytest.mark.usefixtures("jars")

CLEAN = """\
@handler.add
Feature: Jars
  Background:
    Given the jar's label is "Café"

  Rule: Things add up
    Scenario Outline: Adding <n>
      Given a jar with:
        | count | thing   |
        | <n>   | buttons |
      When I add <n> pebbles
      Then the jar holds <total> things
      And the label is "Café"

      Examples:
        | n | total |
        | 1 | 2     |
        | 2 | 5     |
"""


def headings_in(change):
    text = CLEAN
    for keyword in ("Feature:", "Background:", "Rule:", "Scenario Outline:", "Examples:", "Given ", "Then "):
        text = text.replace(keyword, change(keyword))
    return text.encode()


SAVED = {
    "clean": CLEAN.encode(),
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "cp1252": CLEAN.replace("'", "’").encode("cp1252"),
    "end mark of DOS": CLEAN.encode() + b"\x1a",
    "many symbols": f"{CLEAN}# ÀÉÎÕÜ àéîõü ™©®§¶ {'=-*' * 300}".encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "tabs": CLEAN.replace("  ", "\t").replace("When ", "When\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "doubled spaces": CLEAN.replace(" ", "  ").encode(),
    "curly quotes": CLEAN.replace('"Café"', "“Café”").encode(),
    "decomposed accent": CLEAN.replace("é", "e\u0301", 1).encode(),
    "full stops": CLEAN.replace("things\n", "things.\n").encode(),
    "capitals": headings_in(str.upper),
    "lower case": headings_in(str.lower),
    "space before colon": headings_in(lambda keyword: keyword.replace(":", " :")),
}


@pytest.mark.parametrize("saved", SAVED)
def test_every_way_of_saving_gives_the_same_verdicts(run_feature, saved):
    status, out, _ = run_feature(SAVED[saved])
    assert status == 1
    assert "1 scenario passed, 1 failed, 0 skipped" in out
    assert "my.feature:12 " in out
    assert "expected 5, but found 4" in out


GOOD = "  Scenario: Good\n    Then the jar holds 0 things\n"
THEN = "    Then the jar holds 0 things\n"
OUTLINE = "  Scenario Outline: O\n    Then the jar holds <n> things\n"


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (f"  Scenario: S\n    Gven an empty jar\n{THEN}", 3, 'Did you mean "Given"?'),
        (f"  Scenario: S\n    Gven an emty jarr of mine\n{THEN}", 3, 'Did you mean "Given"?'),
        (f"  Scenario: S\n    The the jar holds 9 things\n{THEN}", 3, 'Did you mean "Then"?'),
        (f"  Scenario: S\n    Suppose an empty jar\n{THEN}", 3, 'Did you mean "Given"?'),
        (f"  Scenario: S\n    Give me a jarr\n{THEN}", 3, 'Did you mean "Given"?'),
        (f"  Scenario: S\n    - Given an emty jar\n{THEN}", 3, 'Did you mean "Given an emty jar"?'),
        (f"  Scenario: S\n    1. Given an empty jar\n{THEN}", 3, 'Did you mean "Given an empty jar"?'),
        (f"  Scenario: S\n    Assume first an empty jar\n{THEN}", 3, 'Did you mean "Given an empty jar"?'),
        (f"  Scenario 1 - S\n    - Then the jar holds 9 things\n{GOOD}", 2, "needs a colon"),
        (f"  Senario S\n    Than the jar holds 9 things\n{GOOD}", 3, "outside any scenario"),
        (f"{OUTLINE}    Examples:\n      | m |\n      | 0 |\n", 3, "<n> has not been filled in"),
        (f"  Scenario: S\n    Given: an empty jar\n{THEN}", 3, 'Did you mean "Given an empty jar"?'),
        (f"  Scenario: S\n    I add 2 pebbles\n{THEN}", 3, 'Did you mean "When I add 2 pebbles"?'),
        (f"  Scenario: S\n    I add 2 pebles\n{THEN}", 3, 'Did you mean "When I add 2 pebbles"?'),
        (f"  Scenario: S\n{THEN}    Adn the jar holds 0 things\n", 4, 'Did you mean "And"?'),
        (f"  Scenario: S\n{THEN}    That is all.\n", 4, "This line is no step"),
        (f"  Scenario: S\n    When\n{THEN}", 3, "no sentence after it"),
        (f"  Background:\n    Gven an empty jar\n{GOOD}", 3, 'Did you mean "Given"?'),
        (f"  Backgrond:\n    Given an empty jar\n{GOOD}", 2, 'Did you mean "Background:"?'),
        (f"  Scenaro: S\n{THEN}{GOOD}", 2, 'Did you mean "Scenario:"?'),
        (f"{GOOD}  Scenaro: S\n{THEN}", 4, 'Did you mean "Scenario:"?'),
        (f"  Scenario S\n{THEN}{GOOD}", 2, "needs a colon"),
        (f"  Test: S\n{THEN}{GOOD}", 3, "outside any scenario"),
        (f"  Test: S\n    Then the jar hodls 0 things\n{GOOD}", 3, "outside any scenario"),
        (f"  Scenario: S\n{GOOD}", 2, "has no steps"),
        (f"  Background:\n{THEN}  Scenario: S\n", 4, "has no steps"),
        (GOOD + GOOD, 4, "line 2 has the same name"),
        (OUTLINE + GOOD, 2, "has no Examples"),
        (f"{OUTLINE}    Examples:\n{GOOD}", 4, "need a table"),
        (f"{OUTLINE}    Examples:\n      | n |\n", 4, "need a table"),
        (f"{OUTLINE}    Exampels:\n      | n |\n      | 0 |\n", 4, 'Did you mean "Examples:"?'),
        (f"{OUTLINE}    Examples:\n      | n |\n      | 01\n", 6, "ends with |"),
        (f"{OUTLINE}    Examples:\n      | n | n |\n      | 0 | 1 |\n", 5, "same heading"),
        (f"  @handler.<m>\n{OUTLINE}    Examples:\n      | n |\n      | 0 |\n", 3, "names a column"),
        ("  Only words.\n", 1, "has no scenarios"),
    ],
)
def test_a_flaw_fails_with_its_line_and_cause(run_feature, body, line, cause):
    status, out, err = run_feature(f"Feature: F\n{body}")
    assert status == 1
    assert f"  my.feature:{line}  " in out
    assert cause in out
    assert "Traceback" not in out + err
    assert run_feature(f"Feature: F\n{body}", "--dry-run").status == 1


def test_a_flaw_leaves_the_other_scenarios_to_run(run_feature):
    assert "1 scenario passed, 1 failed" in run_feature(f"Feature: F\n  Scenaro: S\n{THEN}{GOOD}").out


def test_a_backgrounds_then_is_not_the_scenarios_own(run_feature):
    outcome = run_feature(f"Feature: F\n  Background:\n{THEN}  Scenario: S\n    When I add 2 pebbles\n")
    assert (outcome.status, "Nothing has been checked" in outcome.out) == (1, True)


@pytest.mark.parametrize(
    ("tags", "status"),
    [("@red,@blu", 2), ("@red or @blu", 2), ("@red and not @slow", 0), ("~@slow", 0), ("@r*", 0)],
)
def test_each_tag_that_is_asked_for_must_exist(run_feature, tags, status):
    other = GOOD.replace("Good", "Other")
    outcome = run_feature(f"Feature: F\n  @red\n{GOOD}  @blue\n{other}", f"--tags={tags}")
    assert (outcome.status, "Did you mean blue?" in outcome.err) == (status, bool(status))


def test_narrative_raises_no_alarm(run_feature):
    status, out, _ = run_feature("""
        Feature: F
          When a jar is full, nothing more goes in. Then it is put away,
          and the jar holds 10 things.
          Given time, it gathers dust. Here is an
          example: the one on the shelf.
          Rules: there are few.
          * pebbles are small
          Scenarios below show this.
          Scenario: S
            The jar starts empty.
            They all do.
            Even this one.
            An empty jar holds nothing.
            Then the jar holds 0 things
    """)
    assert (status, out.splitlines()[1]) == (0, "1 scenario passed, 0 failed, 0 skipped")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "my.feature:1\nThe file is empty"),
        (b"PK\x03\x04\x14\x00", "A feature file is plain text"),
        (b"{\\rtf1 Feature: F}", "A feature file is plain text"),
        (GOOD, "my.feature:1  Scenario: Good\n"),
        ("Hello\n", "starts with `Feature:`"),
        ("# language: fr\nFonctionnalité: F\n", "English only"),
        (f'Feature: F\n{GOOD}    """\n{GOOD}', 'my.feature:4  """\nThis doc string is never closed'),
        (
            f"Feature: F\n{OUTLINE}  Examples:\n  | n |\n  | 0 | 1 |\n",
            "my.feature:6  | 0 | 1 |\nThis row has more",
        ),
        (
            "Feature: F\n  Scenario: S\n    And an empty jar\n",
            "my.feature:3  And an empty jar\nA scenario's first",
        ),
        (f"Feature: F\n  Background:\n{THEN}  Examples:\n  | n |\n", "Examples belong to a scenario"),
        (f"Feature: F\n{GOOD}Feature: G\n", "A file holds one feature"),
        (f"Feature: F\n  Words.\nFeature: G\n{GOOD}Feature: H\n", "A file holds one feature"),
        (f"Feature: F\n{GOOD}  Background:\n{THEN}", "comes before the scenarios"),
        (f"Feature: F\n  @two words\n{GOOD}", "my.feature:2  @two words"),
        (b"#" * (limits.FILE_BYTES + 1), "5,000,000 bytes at most"),
        ("Feature: F\n" + "x" * (limits.LINE_CHARACTERS + 1), "x\nA line may have 20,000"),
        (
            f"Feature: F\n{GOOD}" + THEN * limits.STEPS_PER_SCENARIO,
            "my.feature:2  Scenario: Good\nA scenario may have 10,000",
        ),
        (
            f"Feature: F\n{OUTLINE}{THEN * 600}  Examples:\n  | n |\n" + "  | 0 |\n" * 600,
            "250,000 steps at most",
        ),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_an_unreadable_file_stops_the_run(run_feature, content, message):
    status, out, err = run_feature(content)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["my.feature", "--tags", "@handler.ad"], "selected by --tags handler.ad"),
        (["my.feature", "-D", "require_coverage=maybe"], "takes yes or no"),
        (["my.feature", "--name", "Bad"], "selected by --name Bad"),
        (["my.feature", "--tags", "@a and"], "cannot be understood"),
        (["my.feature", "--name", "("], "cannot be understood"),
        (["my.feature", "--nonsense"], "--nonsense"),
        (["my.feature", "--junit", "--junit-directory", "my.feature/x"], "(Not a directory)"),
        (["my.feature", "empty"], "empty: there are no .feature files"),
        (["yours.feature"], "yours.feature: no such file"),
        (["my.feature.txt"], "ends in .feature"),
    ],
)
def test_a_call_that_would_check_nothing_is_refused(wingsim, arguments, message):
    Path("empty").mkdir()
    for name in ("my.feature", "my.feature.txt"):
        Path(name).write_text(f"Feature: F\n{GOOD}")
    status, _, err = wingsim("run", *arguments)
    assert status == 2
    assert message in err


def test_paths_may_have_spaces_lines_and_repeats(wingsim):
    file = Path("my rules/first try.feature")
    file.parent.mkdir()
    file.write_text(CLEAN, encoding="utf-8")
    assert "1 scenario passed, 1 failed, 0 skipped" in wingsim("run", file.parent, file).out
    assert "1 scenario passed, 0 failed, 1 skipped" in wingsim("run", f"{file}:17").out


def test_a_folder_yields_its_features_in_any_letter_case_but_not_hidden_ones(wingsim):
    Path(".venv").mkdir()
    for name in ("A.FEATURE", "b.feature", "._b.feature", ".venv/c.feature"):
        Path(name).write_text(f"Feature: F\n{GOOD}")
    assert "2 scenarios passed" in wingsim("run", ".").out


def test_the_failures_that_behave_lists_can_be_run_again(run_feature, wingsim):
    run_feature(CLEAN, "--format", "rerun", "--outfile", "again.txt")
    assert "0 scenarios passed, 1 failed, 1 skipped" in wingsim("run", "@again.txt").out
