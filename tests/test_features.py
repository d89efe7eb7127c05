"""The Wingspan features are a whole rulebook, and docs/rules.md is a true index of it."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from behave.parser import parse_file

from wingsim import catalog

ROOT = Path(__file__).resolve().parent.parent
FEATURES = ROOT / "features" / "wingspan"
INDEX = ROOT / "docs" / "rules.md"
COUNTS = {"R": 51, "M": 8, "E": 22, "O": 21, "A": 12}
RULES = [f"{letter}{number + 1}" for letter, count in COUNTS.items() for number in range(count)]


class Entry(NamedTuple):
    rule: str
    unsettled: bool
    files: list[Path]


@cache
def tags_by_file():
    """For each feature file, the tags of each of its scenarios, inherited ones included."""
    return {
        path: [set(scenario.effective_tags) for scenario in parse_file(str(path)).walk_scenarios()]
        for path in FEATURES.rglob("*.feature")
    }


def files_with(*tags):
    """The files in which one scenario has all of these tags."""
    return {path for path, scenarios in tags_by_file().items() if any(set(tags) <= own for own in scenarios)}


def index():
    rows = re.findall(r"^\| ([A-Z]\d+) \|.*\|(.*)\|(.*)\|$", INDEX.read_text(encoding="utf-8"), re.MULTILINE)
    return [
        Entry(
            rule,
            bool(unsettled.strip()),
            [(INDEX.parent / link).resolve() for link in re.findall(r"\]\((.+?)\)", links)],
        )
        for rule, unsettled, links in rows
    ]


def test_every_rule_is_tagged_on_a_scenario():
    assert [rule for rule in RULES if not files_with(f"rule.{rule}")] == []


def test_the_index_lists_every_rule_once_and_in_order():
    assert [entry.rule for entry in index()] == RULES


def test_the_index_links_each_rule_to_files_that_show_it():
    for entry in index():
        assert entry.files, f"{entry.rule} has no link"
        assert set(entry.files) <= files_with(f"rule.{entry.rule}"), entry.rule


def test_each_unsettled_rule_has_a_scenario_tagged_so():
    unsettled = [entry.rule for entry in index() if entry.unsettled]
    assert unsettled
    assert [rule for rule in unsettled if not files_with(f"rule.{rule}", "unsettled")] == []


@pytest.mark.parametrize("handler", catalog.handlers(catalog.box().whole))
def test_each_handler_has_a_file_named_after_it(handler):
    name = re.sub(r"(?=[A-Z])", "_", handler.removesuffix("Handler")).lower()
    folder = "actions" if handler.endswith("Handler") else "powers"
    own = {path for path in tags_by_file() if path.stem == name and folder in path.parts}
    assert len(own) == 1
    assert own <= files_with(f"handler.{handler}")
