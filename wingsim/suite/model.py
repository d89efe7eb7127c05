"""A session's scenarios as behave's own objects, for its formatters."""

from behave import model

from wingsim.gherkin.document import Section, Step
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.session import Session


class BehaveStep(model.Step):
    def __init__(self, filename: str, step: Step) -> None:
        text = (
            None if step.doc_string is None else model.Text(step.doc_string, step.media_type or "text/plain")
        )
        table = step.rows and model.Table(step.rows[0], step.rows[1:], step.line + 1)
        super().__init__("", step.line, step.keyword, step.step_type, step.text, text, table or None)
        self.location.filename = (
            filename  # behave's own is a path from the working folder, maybe a long climb
        )
        self.written = step


class BehaveScenario(model.Scenario):
    def __init__(self, scenario: Scenario) -> None:
        filename, section = scenario.document.filename, scenario.section
        section = section.parent if section.parent and scenario.row else section
        tags = [model.Tag(tag, section.line) for tag in scenario.tags]
        steps = [BehaveStep(filename, step) for step in scenario.all_steps]
        super().__init__("", scenario.line, section.keyword, scenario.name, tags, steps, section.description)
        self.location.filename = filename
        self.written = scenario


def feature_of(session: Session) -> model.Feature:
    """Each row of an outline is a scenario, and each scenario holds its background's steps."""
    top, filename = session.document.feature, session.document.filename
    assert top is not None
    feature = model.Feature("", top.line, top.keyword, top.name, _tags(top), top.description)
    feature.location.filename = filename
    rules: dict[Section, model.Rule] = {}
    for scenario in session.scenarios:
        section = next((each for each in scenario.section.ancestry() if each.kind == "Rule"), None)
        if section and section not in rules:
            rule = rules[section] = model.Rule("", section.line, "Rule", section.name, _tags(section))
            rule.description, rule.location.filename = section.description, filename
            feature.add_rule(rule)
        (rules[section] if section else feature).add_scenario(BehaveScenario(scenario))
    return feature


def _tags(section: Section) -> list[model.Tag]:
    return [model.Tag(tag, section.line) for tag in section.tags]
