"""The behave runner. It gives each selected scenario one verdict, from which every output is made."""

import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import wraps
from itertools import takewhile
from pathlib import Path
from typing import Any

import behave.runner
import behave.runner_util
from behave.step_registry import registry

from wingsim import catalog, home, sessions
from wingsim.exits import guarded
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import Failure, Kind
from wingsim.gherkin.stage import Attachment
from wingsim.gherkin.trial import Trial
from wingsim.reporting.coverage import RECORDED, Coverage
from wingsim.reporting.verdict import Verdict, unfinished
from wingsim.suite.attaching import attachments_to
from wingsim.suite.model import BehaveScenario, feature_of
from wingsim.suite.outputs import ALLURE_FORMAT, REFEREE_FORMAT, Outputs
from wingsim.suite.project import clashes, find_project, own_step
from wingsim.suite.selection import find_files, read_session, select, warn
from wingsim.suite.steps import BareContext, Context, Registry

__all__ = ["ALLURE_FORMAT", "REFEREE_FORMAT", "Runner"]

_NOT_RUN = "The run stopped before this scenario was judged."


class Runner(behave.runner.Runner):
    trial: Trial
    context: Context

    def __init__(self, config: Any, *, require_coverage: bool = False) -> None:
        super().__init__(config)
        self._require_coverage = require_coverage
        self._verdict: Verdict | None = None
        """The latest scenario's. It is given out when the next begins, as a hook may have it tried again."""
        self._in_scenario = self._interrupted = False
        config.show_snippets = False

    def run(self) -> bool:
        """behave's entry point, which says whether the run failed. behave has no exit status 2 of its own."""
        status = guarded(lambda: int(not self.passes()))
        if status == 2:
            raise SystemExit(status)
        return bool(status)

    def passes(self) -> bool:
        """Run the selected scenarios."""
        config = self.config
        config.paths = config.paths or ["features"]
        config.reporters = []
        with ExitStack() as stack:
            self._outputs = Outputs(config, stack)
            self.formatters = self._outputs.formatters
            scenarios = self._prepare(stack)
            self._outputs.start(sum(each.selected for each in scenarios))
            behave_failed = self.run_model()
            self._conclude(scenarios, behave_failed=behave_failed)
        statuses = {verdict.status for verdict in self._outputs.verdicts}
        if self._interrupted:
            raise KeyboardInterrupt
        if statuses == {"skipped"} and not config.dry_run:
            raise BadInput("Every selected scenario was skipped, so nothing was checked.")
        return statuses <= {"passed", "skipped"}

    def _prepare(self, stack: ExitStack) -> list[BehaveScenario]:
        config = self.config
        try:
            self._require_coverage |= config.userdata.getbool("require_coverage")
        except ValueError:
            raise BadInput("-D require_coverage takes yes or no.") from None
        files = find_files(config)
        self.phrasebook = sessions.phrasebook(catalog.box())
        self.coverage = Coverage(self.phrasebook.languages)
        registry.clear()
        if project := find_project(files, config):
            self._load(project, stack)
        else:
            self.base_dir = config.base_dir = str(home.HOME)
            self.context = BareContext(self)
            # The sentences print nothing, and capturing costs more than most of them do.
            config.capture_stdout = config.capture_stderr = config.capture_log = config.capture_hooks = False
        self.step_registry = Registry(self.phrasebook)
        for formatter in self.formatters:
            if hasattr(formatter, "step_registry"):
                formatter.step_registry = self.step_registry
        read = [read_session(filename, self.phrasebook) for filename in files]
        selected = select(read, files, config, planned=bool(self._outputs.allure))
        self.features = [feature_of(session, selected) for session in read]
        return [each for feature in self.features for each in feature.walk_scenarios()]

    def _load(self, project: Path, stack: ExitStack) -> None:
        self.base_dir = self.config.base_dir = str(project)
        self.context = Context(self)
        stack.enter_context(behave.runner_util.PathManager([str(project), str(Path.cwd())]))
        try:
            self.load_hooks()
            if (project / self.config.steps_dir).is_dir():
                self.load_step_definitions()
        except (Exception, SystemExit):
            raise BadInput(
                f"{project}: its steps or hooks cannot be loaded.\n{traceback.format_exc(-3)}"
            ) from None
        for name, hook in list(self.hooks.items()):
            if name.startswith(("before_", "after_")) and callable(hook):
                self.hooks[name] = self._watched(name, hook)
        self.phrasebook = self.phrasebook.beside(own_step)
        for clash in clashes(self.phrasebook):
            warn(clash)
        stack.enter_context(attachments_to(self._attach))

    def _attach(self, attachment: Attachment) -> None:
        if self._verdict:
            self._verdict.attachments.append(attachment)

    def _watched(self, name: str, hook: Callable[..., object]) -> Callable[..., None]:
        @wraps(hook)
        def watched(*arguments: object) -> None:
            try:
                hook(*arguments)
            except KeyboardInterrupt:
                self._interrupted = True
                raise
            except (Exception, SystemExit) as error:
                self.blame(f"The hook {name}", error)
                raise

        return watched

    def abort(self, reason: str | None = None) -> None:
        self._interrupted |= reason == "KeyboardInterrupt"
        super().abort(reason)

    def blame(self, culprit: str, error: BaseException) -> None:
        """A hook or a cleanup fails the scenario that it serves, or else the run."""
        why, trace = f"{culprit} failed: {error!r}", "".join(traceback.format_exception(error))
        if self._in_scenario:
            scenario = self.trial.scenario
            self.fail(Failure(Kind.FAULT, None, scenario.document.place(scenario.line), why, trace=trace))
        else:
            feature = getattr(self.context, "feature", None)
            self._give_out(
                Verdict.of_the_run(culprit + (f" of {feature.name}" if feature else ""), why, trace=trace)
            )

    def fail(self, failure: Failure) -> None:
        """The first failure of a scenario is its verdict, and later ones are added to it."""
        verdict = self._verdict
        assert verdict is not None
        first = verdict.failure
        verdict.failure = replace(first, details=(*first.details, str(failure))) if first else failure

    @contextmanager
    def trying(self, scenario: BehaveScenario, row: object) -> Iterator[None]:
        if self._verdict and self._verdict.scenario is not scenario.written:
            self._give_out(None)
        trial = self.trial = Trial(scenario.written, self.phrasebook)
        verdict = self._verdict = Verdict(scenario.written, skipped=_NOT_RUN, started=time.time())
        self.context._set_root_attribute("active_outline", row)
        self._in_scenario = True
        try:
            yield
        finally:
            self._in_scenario = False
        verdict.seconds, verdict.language = time.time() - verdict.started, trial.language
        verdict.held = len(list(takewhile(lambda step: step.status == "passed", scenario.steps)))
        if self.config.dry_run:
            verdict.skipped, verdict.failure = (
                "This is a dry run.",
                None if trial.proofread() else trial.failure,
            )
            return
        if verdict.held == len(scenario.steps) and not scenario.should_skip:
            verdict.skipped = ""
        elif scenario.should_skip:
            verdict.skipped = scenario.skip_reason or "A hook or a step skipped it."
        if verdict.failure and scenario.captured.has_output():
            printed = [each.stdout for each in scenario.captured.captures if each.name == "scenario"]
            verdict.failure = replace(
                verdict.failure, details=(*verdict.failure.details, *filter(None, printed))
            )
        if verdict.status == "passed" and RECORDED not in verdict.scenario.all_tags:
            verdict.exercised = trial.exercised
        if self._outputs.allure:
            verdict.attachments += trial.stage.attachments(failed=bool(verdict.failure))

    def _give_out(self, other: Verdict | None) -> None:
        verdicts, self._verdict = (self._verdict, other), None
        for verdict in filter(None, verdicts):
            self.coverage.add(verdict.exercised)
            self._outputs.add(verdict)

    def run_hook_with_capture(self, hook_name: str, *args: Any, **kwargs: Any) -> bool:
        if hook_name == "after_all":  # the formatters are about to be closed
            self._give_out(None)
        return bool(super().run_hook_with_capture(hook_name, *args, **kwargs))

    def _conclude(self, scenarios: list[BehaveScenario], *, behave_failed: bool) -> None:
        judged = {verdict.scenario for verdict in self._outputs.verdicts}
        for each in scenarios:
            if each.selected and each.written not in judged:
                why = each.skip_reason or ("A hook skipped it." if each.should_skip else _NOT_RUN)
                self._give_out(
                    Verdict(each.written, skipped=why, language=Trial(each.written, self.phrasebook).language)
                )
        if self._interrupted:
            self._give_out(unfinished("It was interrupted."))
        elif behave_failed and not any(verdict.failure for verdict in self._outputs.verdicts):
            self._give_out(unfinished("A hook or a step aborted it."))
        if self._require_coverage and not self.coverage.complete:
            gaps = "\n".join(self.coverage.summary())
            self._give_out(Verdict.of_the_run("Everything is covered", gaps, Kind.BROKEN_RULE))
        left_out = [
            Verdict(each.written, skipped="It is not selected.") for each in scenarios if not each.selected
        ]
        self._outputs.close(self.phrasebook, left_out)
        if self._require_coverage and self.coverage.complete:
            print(*self.coverage.summary(), sep="\n")
