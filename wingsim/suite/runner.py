"""The behave runner: it reads and checks the features, and runs each scenario as a trial."""

import os
import sys
import time
from pathlib import Path
from typing import Any

import behave.runner
from behave.formatter._registry import select_formatter_class
from behave.formatter.base import StreamOpener
from behave.matchers import Match, Matcher
from behave.model import Feature
from behave.reporter.junit import JUnitReporter
from behave.step_registry import StepRegistry

from wingsim import catalog, home, sessions
from wingsim.cards import CardTableError
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import Kind
from wingsim.gherkin.language import Sentence
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.trial import Trial
from wingsim.reporting.coverage import Coverage
from wingsim.suite.console import Referee
from wingsim.suite.listener import Listener
from wingsim.suite.model import BehaveStep, feature_of
from wingsim.suite.selection import read_features, select

ALLURE_FORMAT = "wingsim.suite.allure_results:AllureResults"
REFEREE_FORMAT = "wingsim.suite.console:Referee"
_STOCK_ALLURE = "allure_behave.formatter"


class Runner(behave.runner.Runner):
    def __init__(self, config: Any) -> None:
        super().__init__(config)
        self.coverage = Coverage(())
        self._started = time.monotonic()
        self._listeners: list[Listener] = []
        # Steps print nothing, and capturing costs more than most of them do.
        config.capture_stdout = config.capture_stderr = config.capture_log = config.capture_hooks = False
        config.show_snippets = False

    def run(self) -> bool:
        """behave's entry point, which says whether the run failed. behave has no exit status 2 of its own."""
        try:
            return not self.passes()
        except (BadInput, CardTableError) as error:
            print(error, file=sys.stderr)
            raise SystemExit(2) from None
        except KeyboardInterrupt:
            return True

    def passes(self) -> bool:
        """Run the selected scenarios."""
        config = self.config
        self.base_dir = config.base_dir = str(home.HOME)
        config.paths = config.paths or ["features" if Path.cwd() == home.HOME else str(home.FEATURES)]
        config.reporters = [
            _JUnit(config) if isinstance(each, JUnitReporter) else each for each in config.reporters
        ]
        try:
            require_coverage = config.userdata.getbool("require_coverage")
        except ValueError:
            raise BadInput("-D require_coverage takes yes or no.") from None
        self._make_formatters()
        self._phrasebook = sessions.phrasebook(catalog.box())
        self.coverage = Coverage(self._phrasebook.languages)
        self.step_registry = _Registry(self._phrasebook, dry_run=config.dry_run)
        for formatter in self.formatters:
            if hasattr(formatter, "step_registry"):
                formatter.step_registry = self.step_registry
        lines = read_features(config, self._phrasebook)
        self.features = list(map(feature_of, lines))
        selected = select(self.features, list(lines.values()), config)
        for listener in self._listeners:
            listener.run_started(selected)
        self.context = _Context(self)
        passed = not self.run_model()
        if self.aborted:
            raise KeyboardInterrupt  # behave swallows it, and half a run would be reported as a whole one.
        if config.dry_run:
            for step in self.undefined_steps:
                why = step.written.flaw or "This is not one of the sentences."
                print(f"{step.location}  {step.keyword} {step.name}\n{why}")
        if require_coverage:
            print(*self.coverage.summary(), sep="\n")
            return passed and self.coverage.complete
        return passed

    def run_hook_with_capture(self, hook_name: str, *args: Any, **kwargs: Any) -> bool:
        # Done here and not in environment.py, where behave would swallow an error and carry on.
        if hook_name == "before_scenario":
            self.context.trial, self.context.started = Trial(args[0].written, self._phrasebook), time.time()
        elif hook_name == "after_scenario" and not self.aborted:
            self.coverage.add(self.context.trial)
            for listener in self._listeners:
                listener.trial_ended(self.context.trial, self.context.started, args[0].duration)
        elif hook_name == "after_all":
            for reporter in self.config.reporters:
                if hasattr(reporter, "duration"):
                    reporter.duration = time.monotonic() - self._started  # behave's sum leaves out rules.
            for listener in self._listeners:
                listener.run_ended(self.coverage)
        return True

    def _make_formatters(self) -> None:
        outputs = self.config.outputs
        for at, name in enumerate(self.config.format):
            formatter = select_formatter_class(name)
            if formatter.__module__ == _STOCK_ALLURE:
                formatter = select_formatter_class(ALLURE_FORMAT)
            self.formatters.append(formatter(outputs[at] if at < len(outputs) else _console(), self.config))
        if not any(each.stdout_mode or isinstance(each, Referee) for each in self.formatters):
            self.formatters.append(Referee(_console(), self.config))
        if not self.config.dry_run:
            self._listeners = [each for each in self.formatters if isinstance(each, Listener)]


def _console() -> StreamOpener:
    return StreamOpener(stream=sys.stdout)


class _Context(behave.runner.Context):
    def __setattr__(self, name: str, value: object) -> None:
        # behave walks the call stack on each assignment, for warnings that only user code can earn.
        if name.startswith("_"):
            self.__dict__[name] = value
        else:
            self._stack[0][name] = value


class _JUnit(JUnitReporter):
    def make_feature_filename(self, feature: Feature) -> str:
        # With behave's own names, the results of `a/x.feature` and `b/x.feature` overwrite each other.
        file = Path(feature.filename).absolute()
        paths = [Path(path).absolute() for path in self.config.paths]
        root = os.path.commonpath([file.parent, *(path if path.is_dir() else path.parent for path in paths)])
        return ".".join(file.relative_to(root).with_suffix("").parts)


class _Registry(StepRegistry):
    def __init__(self, phrasebook: Phrasebook, *, dry_run: bool) -> None:
        super().__init__()
        self._phrasebook = phrasebook
        self._dry_run = dry_run
        for sentence in (each for language in phrasebook.languages for each in language.sentences):
            self.steps[sentence.step_type].append(_Definition(phrasebook, sentence))

    def find_match(self, step: Any) -> Match | None:
        """Every step matches, so that its trial can explain an undefined one. A dry run has no trials."""
        readings = () if step.written.flaw else self._phrasebook.readings(step.step_type, step.name)
        if self._dry_run and len(readings) != 1:
            return None
        match = _TrialMatch(step)
        match.func, match.location = readings[0].sentence.function if readings else None, step.location
        return match


class _Definition(Matcher):
    """A sentence, as behave's listings of steps know it."""

    def __init__(self, phrasebook: Phrasebook, sentence: Sentence) -> None:
        super().__init__(sentence.function, sentence.pattern, sentence.step_type)
        self._readings, self._sentence = phrasebook.readings, sentence

    def check_match(self, step_text: str) -> list[Any] | None:
        readings = self._readings(self._sentence.step_type, step_text)
        return [] if any(reading.sentence is self._sentence for reading in readings) else None


class _TrialMatch(Match):
    def __init__(self, step: BehaveStep) -> None:
        super().__init__(None, arguments=[])
        self._step = step

    def run(self, context: Any) -> None:
        trial: Trial = context.trial
        if trial.perform(self._step.written) and self._step is context.scenario.steps[-1]:
            trial.close()
        if (
            failure := trial.failure
        ):  # behave counts an AssertionError as a failure, and any other as an error
            raise (RuntimeError if failure.kind is Kind.FAULT else AssertionError)(str(failure))
