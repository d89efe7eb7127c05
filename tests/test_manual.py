"""The manual's links lead somewhere, and its Python works. tests/suite runs its Gherkin."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from wingsim.game.records import Effect, Event

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("name", ["python.md", "beehives.md"])
def test_an_example_that_checks_itself_runs(name):
    (example,) = re.findall(r"```python\n(.*?)```", text(ROOT / "docs" / name), re.DOTALL)
    assert "assert" in example
    exec(example, {})


def test_every_event_and_effect_is_listed_with_its_fields():
    rows = re.findall(r"^\| (`[A-Z_`, ]+`) \| (.*) \|$", text(ROOT / "docs" / "python.md"), re.MULTILINE)
    listed = {name: listing for names, listing in rows for name in re.findall("[A-Z_]+", names)}
    records = (*Event.__subclasses__(), *Effect.__subclasses__())
    assert listed == {record.type: ", ".join(field.name for field in fields(record)) for record in records}
