"""Runs one scenario at a time with a team's own steps and hooks, for someone who is still writing it."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from copy import copy
from pathlib import Path
from typing import NamedTuple, cast

from wingsim.gherkin.document import Step, StepType
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.session import Session
from wingsim.gherkin.trial import Trial
from wingsim.reporting.verdict import Verdict
from wingsim.suite.launch import configure
from wingsim.suite.ledger import Ledger
from wingsim.suite.model import BehaveScenario, feature_of
from wingsim.suite.outputs import Outputs
from wingsim.suite.project import own_step, registry
from wingsim.suite.runner import Runner
from wingsim.suite.steps import Registry


class OwnStep(NamedTuple):
    pattern: str
    note: str
    function: Callable[..., object]


class _Kept(list[Verdict]):
    """Stands where a run's outputs would."""

    allure = ()
    add = list.append


class Rehearsal(Runner):
    """`before_all` runs once, and `after_all` when the stack closes. Other hooks run for each scenario."""

    def __init__(self, project: Path, phrasebook: Phrasebook, stack: ExitStack) -> None:
        super().__init__(configure([str(project)]))
        self.phrasebook, self._kept = phrasebook, _Kept()
        self.ledger = Ledger(cast(Outputs, self._kept), phrasebook, dry_run=False)
        registry.clear()
        self._load(project, stack)
        self.step_registry = Registry(self.phrasebook)
        stack.callback(self._end)
        self.run_hook("before_all")
        if failures := [verdict.failure.why for verdict in self._verdicts() if verdict.failure]:
            raise BadInput(f"{project}: {failures[0]}")

    def play(self, session: Session, trial: Trial) -> Verdict:
        self.trial, self.aborted = trial, False
        alone = copy(session)
        alone.scenarios = [trial.scenario]
        self.feature = feature_of(alone, {trial.scenario})
        self.feature.run(self)
        return next(iter(self._verdicts()), Verdict(trial.scenario, skipped="A hook skipped it."))

    def trying(self, scenario: BehaveScenario, row: object) -> AbstractContextManager[None]:
        self.context._set_root_attribute("active_outline", row)
        return self.ledger.judging(scenario, self.trial)

    def definition(self, step: Step) -> OwnStep | None:
        match = own_step(step.step_type, step.text)
        return next(
            (own for own in self.definitions(step.step_type) if match and own.function is match.func), None
        )

    def definitions(self, step_type: StepType) -> Iterator[OwnStep]:
        for each in (*registry.steps[step_type], *registry.steps["step"]):
            yield OwnStep(each.pattern, inspect.getdoc(each.func) or "", each.func)

    def _verdicts(self) -> list[Verdict]:
        """Failures first. A hook that fails outside the scenario has a verdict of its own."""
        if self._interrupted:
            raise KeyboardInterrupt
        self.ledger.give_out()
        verdicts = sorted(self._kept, key=lambda each: not each.failure)
        self._kept.clear()
        return verdicts

    def _end(self) -> None:
        self.run_hook("after_all")
        self.context._do_remaining_cleanups()
