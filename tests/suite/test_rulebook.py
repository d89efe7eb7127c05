"""What the rulebook page holds. tests/suite/test_browser.py uses it as a reader does."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from tests.suite.outputs import ADDING, FAULTS
from tools.bench_suite import SERVED
from wingsim import home
from wingsim.gherkin.language import Topic
from wingsim.gherkin.reader import read
from wingsim.reporting import html_report
from wingsim.reporting.contents import placing_of
from wingsim.reporting.rulebook.mentions import Mentions
from wingsim.reporting.rulebook.passages import passages

FEATURE = """\
Feature: Fishing
  @rule.R16 @unsettled
  Rule: A die gives a token
    Scenario: One fish
      Given Alice has 1 fish
      Then Alice has 1 fish
    @wanted
    Scenario Outline: Holding <count>
      Given Alice has <count> seeds
      Then Alice has 2 seeds
      Examples:
        | count |
        | 2     |
        | 3     |
"""
WRITTEN = '''\
# above the feature
Feature: F
  It scores
  7. No more.

  In order:
  1. roll
  2. take a die
     that shows

  - loose

  - list
  | a | b |
  |---|---|
  | 1 | 2 |

  # above the tag
  @tag
  Scenario: S
    Why.
    # above the step
    Given a text
      """
      # no comment
      """
    Examples:
      | n |
      # above the row
      | 1 |
# the end
'''


@pytest.fixture(autouse=True)
def without_node(monkeypatch):
    monkeypatch.setattr(html_report, "allure_command", lambda: None)


def page():
    return Path("reports/rulebook.html").read_text(encoding="utf-8")


def words():
    return " ".join(unescape(re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>", " ", page())).split())


def addresses():
    return re.findall(r' id="([\w-]+-[0-9a-f]{12})"', page())


def test_it_needs_no_node_and_then_links_to_no_allure_page(run_feature):
    assert run_feature(FEATURE, command="report").status == 1
    assert "2 scenarios passed 1 failed" in words()
    assert words().count("Given Alice has count seeds") == 1
    assert "Broken rule: Holding 3 (row 1.2) Alice's food: expected 2 seeds" in words().replace(" :", ":")
    assert "index.html" not in page()


def test_an_unsettled_reading_is_explained(run_feature):
    run_feature(FEATURE, command="report")
    assert re.search("R16 A reroll that shows five of a kind .*? One fish", words())


def test_handlers_stand_under_their_box_with_an_engines_score(wingsim):
    Path("my.feature").write_text(
        "Feature: F\n@handler.gainFoodHandler\nScenario Outline: S\nWhen Alice chooses to gain food\n"
        "And Alice takes 1 fish from the birdfeeder\nThen Alice has <n> fish\nExamples:\n|n|\n|1|\n|2|\n"
    )
    names = ("both_draw", "lay_for_cubes", "steal_and_cache")
    files = (next(home.FEATURES.rglob(f"{name}.feature")) for name in names)
    wingsim("report", *files, "my.feature", "--engine", SERVED)
    index = "passed on “wingsim .*Handler 1 failed 1 of 2 European: brown .* European: teal .* Oceania: "
    assert re.search(index, words())
    results = (json.loads(file.read_bytes()) for file in Path("reports").rglob("*-result.json"))
    epics = {label["value"] for result in results for label in result["labels"] if label["name"] == "epic"}
    assert epics == {f"Wingspan: by handler{box}" for box in ("", " · European", " · Oceania")}


def test_a_chapter_stands_under_the_domain_of_most_of_its_scenarios(run_feature):
    bees = "    Scenario: Bees\n      Given hive A with 100 bees\n      Then there is no swarm\n"
    run_feature(FEATURE + bees, command="report")
    assert "Wingspan 4 scenarios" in words()


def test_what_the_run_left_out_is_not_shown(run_feature):
    run_feature(FEATURE, "--tags", "@wanted", command="report")
    assert ("Holding" in words(), "One fish" in words()) == (True, False)


def test_addresses_outlast_a_new_run_and_an_edit_above(run_feature):
    run_feature(FEATURE, command="report")
    first = addresses()
    run_feature(
        FEATURE.replace("Fishing\n", "Fishing\n  Scenario: New\n    Then Bob has no food\n"), command="report"
    )
    assert len(set(first)) == len(first) == 6
    assert set(first) < set(addresses())


def test_a_result_stands_beside_the_text_that_gave_it(wingsim, run_feature):
    run_feature(FEATURE, *ADDING)
    run_feature(
        FEATURE.replace("Then Alice has 1 fish", "Then Alice has 9 fish"), *ADDING, "--tags", "@wanted"
    )
    assert wingsim("report", "--from", "results").status == 1
    assert ("Then Alice has 1 fish" in words(), "9 fish" in words()) == (True, False)
    assert "1 scenario in an earlier text of my.feature" in words()
    assert len(set(addresses())) == len(addresses())


def test_results_without_a_text_are_shown_too(wingsim, run_feature):
    shutil.copytree(FAULTS / "released/results", "results")
    run_feature("not Gherkin", *ADDING)
    assert wingsim("report", "--from", "results").status == 1
    assert "The run did not finish" in words()
    assert page().count('<section class="scenario"') == len(list(Path("results").glob("*-result.json")))


def test_every_kind_of_flaw_is_on_the_page(wingsim):
    status, out, _ = wingsim("report", *(FAULTS / "must-fail").glob("*.feature"))
    failed = int(re.search(r"scenarios? passed, (\d+) failed", out)[1])
    assert (status, page().count('<div class="verdict"')) == (1, failed)


def test_prose_keeps_its_shape_and_comments_keep_their_place(phrasebook):
    feature, scenario, examples = passages(read(WRITTEN, phrasebook)).values()
    assert feature.prose == [
        ("paragraph", [["It scores", "7. No more."], ["In order:"]]),
        ("numbers", [["roll"], ["take a die", "that shows"]]),
        ("bullets", [["loose"], ["list"]]),
        ("table", [["a", "b"], ["1", "2"]]),
    ]
    assert feature.comments == {2: "above the feature", 0: "the end"}
    assert (scenario.prose, scenario.comments) == (
        [("paragraph", [["Why."]])],
        {20: "above the tag", 23: "above the step"},
    )
    assert examples.comments == {30: "above the row"}


def test_a_bird_is_found_however_it_is_typed():
    names = ("Bell's Vireo", "Ruff", "Ruffed Grouse", "Barn Owl")
    mentions = Mentions(Topic("Birds", name, name, is_name=True) for name in names)
    text = "bells vireo, a ruffed grouse, Ruff’s gruff barn, a barn-owl"
    found = [text[start:end] for start, end, _ in mentions.within(text)]
    assert found == ["bells vireo", "ruffed grouse", "Ruff", "barn-owl"]


def test_the_contents_place_every_bundled_feature():
    files = (home.short_name(file) for file in home.FEATURES.rglob("*.feature"))
    assert [file for file in files if placing_of(file, "Unlisted").headings[0] == "Unlisted"] == []
    assert placing_of("features/house_rules/a.feature", "Wingspan").headings == ("Wingspan", "House rules")
