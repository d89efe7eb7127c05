"""Gives each selected scenario one verdict, from which every output is made."""

import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from wingsim.gherkin.failure import Failure, Kind, named
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.stage import Attachment
from wingsim.gherkin.trial import Trial
from wingsim.reporting.coverage import RECORDED, Coverage
from wingsim.reporting.verdict import Verdict, unfinished
from wingsim.suite.model import BehaveScenario
from wingsim.suite.outputs import Outputs

_NOT_RUN = "The run stopped before this scenario was judged."


class Ledger:
    def __init__(self, outputs: Outputs, phrasebook: Phrasebook, *, dry_run: bool) -> None:
        self._outputs, self._phrasebook, self._dry_run = outputs, phrasebook, dry_run
        self.coverage = Coverage(phrasebook.languages)
        self._latest: Verdict | None = None
        """It is given out when the next scenario begins, as a hook may have its own tried again."""
        self._in_scenario = False

    @contextmanager
    def judging(self, scenario: BehaveScenario, trial: Trial) -> Iterator[None]:
        if self._latest and self._latest.scenario is not scenario.written:
            self.give_out()
        verdict = self._latest = Verdict(scenario.written, skipped=_NOT_RUN, started=time.time())
        self._in_scenario = True
        try:
            yield
        finally:
            self._in_scenario = False
        verdict.seconds, verdict.language = time.time() - verdict.started, trial.language
        verdict.held = len(list(takewhile(lambda step: step.status == "passed", scenario.steps)))
        if self._dry_run:
            verdict.skipped = "This is a dry run."
            verdict.failure = None if trial.proofread() else trial.failure
            return
        if scenario.should_skip:
            verdict.skipped = scenario.skip_reason or "A hook or a step skipped it."
        elif verdict.held == len(scenario.steps):
            verdict.skipped = ""
        if verdict.failure and scenario.captured.has_output():
            printed = [each.stdout for each in scenario.captured.captures if each.name == "scenario"]
            verdict.failure = _with_details(verdict.failure, *filter(None, printed))
        if verdict.status == "passed" and RECORDED not in verdict.scenario.all_tags:
            verdict.exercised = trial.exercised
        if self._outputs.allure and not (verdict.on_engine and verdict.attachments):
            verdict.attachments += trial.stage.attachments(failed=bool(verdict.failure))

    @property
    def current(self) -> Verdict:
        assert self._latest is not None
        return self._latest

    def fail(self, failure: Failure) -> None:
        """The first failure of a scenario is its verdict, and later ones are added to it."""
        first = self.current.failure
        self.current.failure = _with_details(first, str(failure)) if first else failure

    def blame(self, culprit: str, error: BaseException, feature: str = "") -> None:
        """A hook or a cleanup fails the scenario that it serves, or else the run."""
        why, trace = f"{culprit} failed: {named(error)}", "".join(traceback.format_exception(error))
        if self._in_scenario and self._latest:
            scenario = self._latest.scenario
            self.fail(Failure(Kind.FAULT, None, scenario.document.place(scenario.line), why, trace=trace))
        else:
            name = f"{culprit} of {feature}" if feature else culprit
            self.give_out(Verdict.of_the_run(name, why, trace=trace))

    def attach(self, attachment: Attachment) -> None:
        if self._latest:
            self._latest.attachments.append(attachment)

    def give_out(self, other: Verdict | None = None) -> None:
        verdicts, self._latest = (self._latest, other), None
        for verdict in filter(None, verdicts):
            self.coverage.add(verdict.exercised)
            self._outputs.add(verdict)

    def close(
        self, scenarios: Sequence[BehaveScenario], *, interrupted: bool, failed: bool, require_coverage: bool
    ) -> None:
        """`failed` is behave's own view, which no green run may contradict."""
        self.give_out()
        judged = {verdict.scenario for verdict in self._outputs.verdicts}
        for each in scenarios:
            if each.selected and each.written not in judged:
                why = each.skip_reason or ("A hook skipped it." if each.should_skip else _NOT_RUN)
                language = Trial(each.written, self._phrasebook).language
                self.give_out(Verdict(each.written, skipped=why, language=language))
        if interrupted:
            self.give_out(unfinished("It was interrupted."))
        elif failed and not any(verdict.failure for verdict in self._outputs.verdicts):
            self.give_out(unfinished("A hook or a step aborted it."))
        if require_coverage and not self.coverage.complete:
            gaps = "\n".join(self.coverage.summary())
            self.give_out(Verdict.of_the_run("Everything is covered", gaps, Kind.BROKEN_RULE))
        left_out = [
            Verdict(each.written, skipped="It is not selected.") for each in scenarios if not each.selected
        ]
        self._outputs.close(self._phrasebook, left_out)
        if require_coverage and self.coverage.complete:
            print(*self.coverage.summary(), sep="\n")


def _with_details(failure: Failure, *details: str) -> Failure:
    return replace(failure, details=(*failure.details, *details))
