"""A session's scenarios as behave's own objects, for its hooks and formatters."""

from collections.abc import Set
from functools import cache
from typing import Any

from behave import model, model_core
from behave.model_type import Status

from wingsim.gherkin.document import Section, Step
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.session import Session

# behave works these out afresh for every step, which took a tenth of a run.
model_core.make_relpath_if_possible = cache(model_core.make_relpath_if_possible)  # type: ignore[attr-defined]
for _question in ("has_failed", "is_error", "is_untested"):
    setattr(Status, _question, cache(getattr(Status, _question)))


class BehaveStep(model.Step):
    def __init__(self, filename: str, step: Step) -> None:
        text = (
            None if step.doc_string is None else model.Text(step.doc_string, step.media_type or "text/plain")
        )
        table = model.Table(step.rows[0], step.rows[1:], step.line + 1) if step.rows else None
        super().__init__("", step.line, step.keyword, step.step_type, step.text, text, table)
        self.location.filename = (
            filename  # behave's own is a path from the working folder, maybe a long climb
        )
        self.written = step


class BehaveScenario(model.Scenario):
    def __init__(self, scenario: Scenario, *, selected: bool) -> None:
        filename, section = scenario.document.filename, scenario.section
        section = section.parent if section.parent and scenario.row else section
        steps = [BehaveStep(filename, step) for step in scenario.all_steps]
        tags = [model.Tag(tag, section.line) for tag in scenario.tags]
        super().__init__("", scenario.line, section.keyword, scenario.name, tags, steps, section.description)
        self.location.filename = filename
        self.written, self.selected = scenario, selected

    def should_run_with_tags(self, tag_expression: object) -> bool:
        return self.selected

    def should_run_with_name_select(self, config: object) -> bool:
        return True

    def run(self, runner: Any) -> bool:
        if not self.selected:
            return bool(super().run(runner))
        row = self.written.row
        with runner.trying(self, model.Row(list(row), list(row.values()), self.line) if row else None):
            failed = super().run(runner)
        return bool(failed)


def feature_of(session: Session, selected: Set[Scenario]) -> model.Feature:
    """Each row of an outline is a scenario, and each scenario holds its background's steps."""
    top, filename = session.document.feature, session.document.filename
    assert top is not None
    feature = model.Feature("", top.line, top.keyword, top.name, _tags(top), top.description)
    feature.location.filename = filename
    rules: dict[Section, model.Rule] = {}
    for scenario in session.scenarios:
        if (section := scenario.rule) and section not in rules:
            rule = rules[section] = model.Rule("", section.line, "Rule", section.name, _tags(section))
            rule.description, rule.location.filename = section.description, filename
            feature.add_rule(rule)
        holder = rules[section] if section else feature
        holder.add_scenario(BehaveScenario(scenario, selected=scenario in selected))
    for part in (feature, *rules.values()):
        if not any(getattr(each, "selected", False) for each in part.walk_scenarios()):
            part.mark_skipped()  # so that its hooks do not run
    return feature


def _tags(section: Section) -> list[model.Tag]:
    return [model.Tag(tag, section.line) for tag in section.tags]
