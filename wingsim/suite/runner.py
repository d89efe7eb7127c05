"""The behave runner. It reads the features, loads a team's code, and tells a ledger what happens."""

import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import wraps
from pathlib import Path
from typing import Any, Protocol

import behave.runner
import behave.runner_util

from wingsim import catalog, home, sessions
from wingsim.exits import guarded
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.trial import Trial
from wingsim.reporting.verdict import Verdict
from wingsim.suite.ledger import Ledger
from wingsim.suite.model import BehaveScenario, feature_of
from wingsim.suite.outputs import ALLURE_FORMAT, REFEREE_FORMAT, Outputs
from wingsim.suite.project import clashes, find_project, own_step, registry
from wingsim.suite.selection import find_files, read_session, select, warn
from wingsim.suite.steps import BareContext, Context, Registry

__all__ = ["ALLURE_FORMAT", "REFEREE_FORMAT", "Runner"]


class Examining(Protocol):
    """Does more with each scenario that has passed, as `Examiner` does for --engine."""

    def examine(self, trial: Trial, verdict: Verdict) -> str: ...

    def close(self) -> None: ...


class Runner(behave.runner.Runner):
    trial: Trial
    context: Context

    def __init__(
        self, config: Any, *, require_coverage: bool = False, examiner: Examining | None = None
    ) -> None:
        super().__init__(config)
        self._examiner = examiner
        self._require_coverage = require_coverage
        self._interrupted = False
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
            try:
                failed = self.run_model()
            except SystemExit as error:  # from a type converter or a formatter
                self.ledger.blame("The run", error)
                failed = True
            self.ledger.close(
                scenarios,
                interrupted=self._interrupted,
                failed=failed,
                require_coverage=self._require_coverage,
            )
            if self._examiner and not self._interrupted:
                self._examiner.close()
        statuses = {verdict.status for verdict in self._outputs.verdicts}
        if self._interrupted:
            raise KeyboardInterrupt
        if not (config.dry_run or any(verdict.was_judged for verdict in self._outputs.verdicts)):
            raise BadInput(
                "Every selected scenario was skipped or could not be judged, so nothing was checked."
            )
        return statuses <= {"passed", "skipped"}

    def _prepare(self, stack: ExitStack) -> list[BehaveScenario]:
        config = self.config
        try:
            self._require_coverage |= config.userdata.getbool("require_coverage")
        except ValueError:
            raise BadInput("-D require_coverage takes yes or no.") from None
        files = find_files(config)
        self.phrasebook = sessions.phrasebook(catalog.box())
        self.ledger = Ledger(self._outputs, self.phrasebook, dry_run=config.dry_run)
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
        if {"engine", "known", "write_known", "engine_timeout"} & set(config.userdata):
            from wingsim.suite.examining import examiner_for  # only this kind of run pays for the import

            self._examiner = None if config.dry_run else examiner_for(config.userdata, stack)
        self.features = [feature_of(session, selected) for session in read]
        return [each for feature in self.features for each in feature.walk_scenarios()]

    def _load(self, project: Path, stack: ExitStack) -> None:
        from wingsim.suite.attaching import attachments_to  # Allure's library is slow to import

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
                self.hooks[name] = self.watched(f"The hook {name}", hook)
        self.phrasebook = self.phrasebook.beside(own_step)
        for clash in clashes(self.phrasebook):
            warn(clash)
        stack.enter_context(attachments_to(self.ledger.attach))

    def watched(self, culprit: str, function: Callable[..., object]) -> Callable[..., None]:
        """A hook or a cleanup, whose failure gets a verdict. behave would let `sys.exit(0)` end the run."""

        @wraps(function)
        def watched(*arguments: object) -> None:
            try:
                function(*arguments)
            except KeyboardInterrupt:
                self._interrupted = True
                raise
            except BaseException as error:
                feature = getattr(self.context, "feature", None)
                self.ledger.blame(culprit, error, feature.name if feature else "")
                raise error if isinstance(error, Exception) else RuntimeError(repr(error)) from None

        return watched

    def abort(self, reason: str | None = None) -> None:
        self._interrupted |= reason == "KeyboardInterrupt"
        super().abort(reason)

    def trying(self, scenario: BehaveScenario, row: object) -> AbstractContextManager[None]:
        self.trial = Trial(scenario.written, self.phrasebook)
        self.context._set_root_attribute("active_outline", row)
        return self.ledger.judging(scenario, self.trial)

    def examine(self, scenario: BehaveScenario) -> None:
        try:
            why_not = self._examiner and self._examiner.examine(self.trial, self.ledger.current)
        except Exception as error:  # behave would take it for the step's, and go on
            self.ledger.blame("Judging the engine", error)
            if isinstance(error, BadInput):
                self.abort(str(error))
            raise
        if why_not:
            scenario.skip()
            scenario.skip_reason = why_not

    def run_hook_with_capture(self, hook_name: str, *args: Any, **kwargs: Any) -> bool:
        if hook_name == "after_all":  # the formatters are about to be closed
            self.ledger.give_out()
        return bool(super().run_hook_with_capture(hook_name, *args, **kwargs))
