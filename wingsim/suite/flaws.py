"""Faults in how a file is written. Each becomes a step that fails, so that every report shows it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from behave.model import Feature, Scenario, ScenarioOutline, Step


class Flaw(NamedTuple):
    line: int
    why: str


class FlawStep(Step):
    def __init__(self, filename: str, flaw: Flaw, written: str) -> None:
        keyword, _, rest = written.strip().partition(" ")
        super().__init__(filename, flaw.line, keyword, "given", rest)
        self.why = flaw.why


def written_scenarios(feature: Feature) -> list[Scenario]:
    """The scenarios and outlines as they stand in the file, in its order."""
    return [scenario for container in (feature, *feature.rules) for scenario in container.scenarios]


def structural_flaws(feature: Feature) -> Iterator[Flaw]:
    """What would otherwise run nothing, or hide one result behind another."""
    scenarios = written_scenarios(feature)
    if not scenarios:
        yield Flaw(feature.line, "This feature has no scenarios, so it checks nothing.")
    first_lines: dict[str, int] = {}
    for scenario in scenarios:
        first_line = first_lines.setdefault(" ".join(scenario.name.split()), scenario.line)
        if first_line != scenario.line:
            why = f"The scenario at line {first_line} has the same name. Give each a name of its own."
            yield Flaw(scenario.line, why)
        if not scenario.steps:
            yield Flaw(scenario.line, "This scenario has no steps, so it checks nothing.")
        if isinstance(scenario, ScenarioOutline):
            yield from _outline_flaws(scenario)


def _outline_flaws(outline: ScenarioOutline) -> Iterator[Flaw]:
    if not outline.examples:
        yield Flaw(outline.line, "This outline has no Examples, so it never runs. Add a table of them.")
    for examples in outline.examples:
        if examples.table is None or not examples.table.rows:
            yield Flaw(examples.line, "These Examples need a table with a heading row and a row of values.")
            continue
        columns = examples.table.headings
        if len(set(columns)) < len(columns):
            yield Flaw(examples.table.line, "Two columns have the same heading, so one would be ignored.")
        for step in outline.steps:
            for column in re.findall(r"<(\w[\w ]*)>", step.name):
                if column not in columns:
                    yield Flaw(
                        step.line, f"<{column}> has not been filled in: the Examples lack that column."
                    )
        for tag in (*outline.tags, *examples.tags):
            if "<" in tag and not any(f"<{column}>" in tag for column in columns):
                yield Flaw(outline.line, f"The tag @{tag} names a column that the Examples do not have.")
