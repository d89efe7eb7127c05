"""Which steps hold, and what the referee says about the others."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from wingsim.authoring.cursor import heading_of
from wingsim.authoring.draft import Draft, Outcome, steps_of
from wingsim.authoring.fixes import Fix, fixes
from wingsim.gherkin.document import Diagnostic
from wingsim.gherkin.scenarios import Scenario

Mark = Literal["passed", "skipped", "warning", "unfinished", "failed"]
"""From the best to the worst. An unfinished scenario fails a run too, but needs only more steps."""

_WORSE = ("passed", "skipped", "warning", "unfinished", "failed").index
_MOST_PROBLEMS = 200


@dataclass(frozen=True)
class Problem:
    line: int
    mark: Mark
    title: str
    message: str
    fixes: Sequence[Fix] = ()


@dataclass(frozen=True)
class Review:
    marks: dict[int, Mark]
    """By line. One that runs more than once, as in a Background, has its worst."""
    problems: list[Problem]
    scenarios: dict[Mark, int]
    waiting: int
    """The scenarios that there was no time for. Asking again goes on with them."""


def review(draft: Draft, line: int = 1, seconds: float = inf) -> Review:
    """The scenario at the line comes first, and is always judged."""
    deadline, marks, tally, waiting = time.monotonic() + seconds, [], Counter[Mark](), 0
    problems = [_of_flaw(draft, flaw) for flaw in list(dict.fromkeys(draft.session.document.diagnostics))]
    nearest, has_run = draft.session.scenario_at(line), False
    for scenario in sorted(draft.session.scenarios, key=lambda each: each is not nearest):
        if not draft.is_judged(scenario):
            if has_run and time.monotonic() > deadline:
                waiting += 1
                continue
            has_run = True
        outcome = draft.outcome(scenario)
        found = list(_of_outcome(draft, scenario, outcome)) if len(problems) < _MOST_PROBLEMS else []
        problems += found
        tally[mark := _standing(scenario, outcome)] += 1
        marks += [(scenario.line, mark), (heading_of(scenario), mark)]
        marks += [(step.line, "passed") for step in steps_of(scenario)[: outcome.held]]
    marks += [(each.line, each.mark) for each in problems if each.mark != "unfinished"]
    distinct: dict[tuple[int, str], Problem] = {}
    for problem in problems:  # a Background's is the same in each scenario
        distinct.setdefault((problem.line, problem.message.partition("\n")[0]), problem)
    return Review(
        dict(sorted(marks, key=lambda pair: _WORSE(pair[1]))),
        sorted(distinct.values(), key=lambda each: each.line),
        dict(tally),
        waiting,
    )


def _standing(scenario: Scenario, outcome: Outcome) -> Mark:
    if not all(failure.at_end for _, failure in outcome.failures):
        return "failed"
    if scenario.flaw or not (outcome.skipped or outcome.held == len(steps_of(scenario))):
        return "unfinished" if _is_empty(scenario) else "failed"
    return "unfinished" if outcome.failures else "skipped" if outcome.skipped else "passed"


def _is_empty(scenario: Scenario) -> bool:
    return bool(scenario.flaw and "has no steps" in scenario.flaw.flaw and "\n" not in scenario.flaw.flaw)


def _of_flaw(draft: Draft, flaw: Diagnostic) -> Problem:
    if flaw.severity == "warning":
        return Problem(flaw.line, "warning", "Warning", flaw.message)
    if "has no steps" in flaw.message:
        return Problem(flaw.line, "unfinished", "Not finished", flaw.message)
    title = "The file cannot run" if flaw.severity == "fatal" else "Mistake in the scenario"
    return Problem(flaw.line, "failed", title, flaw.message, fixes(draft, flaw.line, flaw.message))


def _of_outcome(draft: Draft, scenario: Scenario, outcome: Outcome) -> Iterator[Problem]:
    steps = steps_of(scenario)
    if outcome.skipped:
        yield Problem(scenario.line, "skipped", "Skipped", outcome.skipped)
    for at, failure in outcome.failures:
        line = scenario.line if at is None else steps[at].line
        title = "Not finished" if failure.at_end else failure.kind.value
        message = failure.explanation
        if scenario.row:
            message += f"\nThis is with the row of Examples at line {scenario.line}."
        # A fix would write one row's values over the step's columns.
        offers = [] if "<" in draft.lines[line - 1] else fixes(draft, line, message, at_end=failure.at_end)
        yield Problem(line, "unfinished" if failure.at_end else "failed", title, message, offers)
