"""Where the cursor stands in a scenario, as counts of its steps."""

from dataclasses import dataclass
from itertools import takewhile

from wingsim.authoring.draft import Draft, steps_of
from wingsim.gherkin.document import Step
from wingsim.gherkin.scenarios import Scenario


@dataclass(frozen=True)
class Cursor:
    scenario: Scenario
    steps: list[Step]
    set_up: int
    """The Background, and the scenario's own opening Givens."""
    asked: int
    """Down to the cursor. On a heading, that is the set-up."""
    held: int

    @property
    def shown(self) -> int:
        return min(self.asked, self.held)

    @property
    def ahead(self) -> int | None:
        """Where a move or a check would go: never within the set-up, nor below a step that fails."""
        return max(self.shown, self.set_up) if self.held >= self.set_up else None

    def line_after(self, count: int) -> int:
        return self.steps[count - 1].line if count else heading_of(self.scenario)


def cursor_at(draft: Draft, line: int, row: int = 0) -> Cursor | None:
    if not (scenario := draft.session.scenario_at(line, row)):
        return None
    steps, shared = steps_of(scenario), len(scenario.background)
    set_up = shared + len(list(takewhile(lambda step: step.step_type == "given", scenario.steps)))
    asked = sum(step.line <= line for step in steps)
    if asked <= shared and not any(step.line == line for step in steps):
        asked = set_up
    return Cursor(scenario, steps, set_up, asked, draft.outcome(scenario).held)


def heading_of(scenario: Scenario) -> int:
    return next(each.line for each in reversed(scenario.section.ancestry()) if each.kind != "Examples")
