"""Runs behave's steps through a trial: the sentences, and a team's own steps beside them."""

from dataclasses import replace
from inspect import isgeneratorfunction
from typing import Any

import behave.runner
from behave.matchers import Match, Matcher
from behave.step_registry import StepRegistry

from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import Failure, Kind
from wingsim.gherkin.language import Sentence
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.reader import read
from wingsim.gherkin.stage import Mistake
from wingsim.gherkin.trial import Trial
from wingsim.suite.model import BehaveStep
from wingsim.suite.project import own_step, registry


class Registry(StepRegistry):
    def __init__(self, phrasebook: Phrasebook) -> None:
        super().__init__()
        self.steps = {step_type: list(own) for step_type, own in registry.steps.items()}
        for sentence in (each for language in phrasebook.languages for each in language.sentences):
            self.steps[sentence.step_type].append(_Definition(phrasebook, sentence))

    def find_match(self, step: Any) -> Match:
        """Every step matches, so that its trial can explain one that is undefined."""
        return _TrialMatch(step)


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
        self._step, self.location = step.written, step.location
        self._own = None if step.written.flaw else own_step(step.step_type, step.name)
        if self._own:
            self.func, self.arguments, self.location = self._own.func, self._own.arguments, self._own.location

    def run(self, context: Any) -> None:
        runner, step, own = context._runner, self._step, self._own
        trial: Trial = runner.trial
        held = (
            trial.perform_own(step, lambda: _run_own(own, context), str(own.location))
            if own
            else trial.perform(step)
        )
        if held and step in trial.scenario.steps[-1:] and trial.close():
            runner.examine(context.scenario)
        if failure := trial.failure:
            if step.line:  # a step of execute_steps fails only the step that called it
                runner.ledger.fail(failure)
            raise _raised(failure)


def _run_own(own: Match, context: Any) -> None:
    if isgeneratorfunction(own.func):
        raise TypeError("A step with `yield` in it never runs.")
    own.run(context)


def _raised(failure: Failure) -> Exception:
    """behave counts an AssertionError as a failure, and any other as an error."""
    return (RuntimeError if failure.kind is Kind.FAULT else AssertionError)(str(failure))


def _passed_up(step: Step, failure: Failure | None) -> Exception:
    """Without a failure of the step's own, it is a hook that has failed."""
    kind = RuntimeError if not failure or failure.kind is Kind.FAULT else AssertionError
    error = kind(f"In execute_steps: {step}\n{failure.why if failure else ''}")
    if failure:
        error.add_note(failure.trace)
    return error


class Context(behave.runner.Context):
    def execute_steps(self, steps_text: str) -> bool:
        runner = self._runner
        document = read(f"Feature:\nScenario:\n{steps_text}", runner.phrasebook)
        assert document.feature is not None
        sections = list(document.feature.walk())
        if document.diagnostics or len(sections) > 2 or sections[1].description:
            why = document.diagnostics[0].message if document.diagnostics else "It takes only steps."
            raise Mistake(f"execute_steps cannot read its text. {why}")
        table, text = self.table, self.text
        try:
            for step in sections[1].steps:
                run = BehaveStep("execute_steps", replace(step, line=0))
                with self._use_with_behave_mode():
                    if not run.run(runner, quiet=True, capture=False):
                        raise _passed_up(step, runner.trial.failure)
        finally:
            runner.trial.failure = None
            with self._use_with_behave_mode():
                self.table, self.text = table, text
        return True

    def _do_cleanups(self) -> None:
        cleanups = self._stack[0].get("@cleanups", []) if self._stack else []
        cleanups[:] = (self._runner.watched("A cleanup", cleanup) for cleanup in cleanups)
        super()._do_cleanups()  # type: ignore[misc]

    def print_cleanup_error(self, context: Any, cleanup_func: Any, exception: Exception) -> None:
        """Its verdict tells of it."""


class BareContext(Context):
    """behave walks the call stack on each assignment, for warnings that only a team's code can earn."""

    def __setattr__(self, name: str, value: object) -> None:
        (self.__dict__ if name.startswith("_") else self._stack[0])[name] = value
