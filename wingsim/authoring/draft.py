"""A text that is being written, and the running of its scenarios, whole or in part."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf

from wingsim.authoring.memory import Memory
from wingsim.authoring.retrial import play, replay, words_of
from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import Failure
from wingsim.gherkin.interpreter import Interpreter, language_of
from wingsim.gherkin.language import Language
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.session import Session
from wingsim.gherkin.trial import Trial
from wingsim.reporting.verdict import Verdict
from wingsim.suite.rehearsal import Rehearsal


@dataclass(frozen=True)
class Outcome:
    """How a scenario ran. Steps are told by their place in it, so this stays true when lines move."""

    held: int
    failures: Sequence[tuple[int | None, Failure]] = ()
    skipped: str = ""


class _OpenEnded(Trial):
    def close(self) -> bool:
        return True


class Draft:
    def __init__(self, text: str, session: Session, rehearsal: Rehearsal | None, memory: Memory) -> None:
        self.text, self.session, self.rehearsal, self.memory = text, session, rehearsal, memory
        self.phrasebook = session.phrasebook
        self.lines = re.split(r"\r{1,2}\n|[\r\n]", text)
        """As they were typed. The session's have been tidied."""
        self._keys = {scenario: _key(scenario) for scenario in session.scenarios}

    def is_judged(self, scenario: Scenario) -> bool:
        return self.memory.has("outcomes", self._keys[scenario])

    def outcome(self, scenario: Scenario) -> Outcome:
        """A scenario with a flaw fails for that, but its steps above the flaw are still tried."""
        room = 2 * len(self.session.scenarios) + 500
        return self.memory.recall("outcomes", self._keys[scenario], lambda: self._judge(scenario), room=room)

    def played(self, scenario: Scenario, count: int) -> Trial:
        """A new trial of the scenario, on which its first steps have run."""
        trial = self._opening(scenario, count)
        if self.rehearsal:
            self.rehearsal.play(self.session, trial)
        else:
            play(trial)
        trial.stage_of(trial.language or self.language(scenario))
        return trial

    def language(self, scenario: Scenario | None) -> Language:
        """A scenario that has no sentence yet is taken to be like the others in its file."""
        near = [scenario] if scenario else []
        spoken = (language_of(steps_of(each), self.phrasebook) for each in (*near, *self.session.scenarios))
        return next(filter(None, spoken), self.phrasebook.languages[0])

    def interpreter(self, line: int) -> Interpreter:
        """One that has read the steps above this line."""
        scenario = self.session.scenario_at(line)
        steps = steps_of(scenario) if scenario else ()
        interpreter = Interpreter(self.phrasebook, self.language(scenario), steps)
        for step in steps:
            if step.line < line:
                interpreter.read(step)
        return interpreter

    def step_at(self, line: int) -> Step | None:
        scenario = self.session.scenario_at(line)
        return next((step for step in steps_of(scenario) if step.line == line), None) if scenario else None

    def _judge(self, scenario: Scenario) -> Outcome:
        steps = steps_of(scenario)
        is_whole = not scenario.flaw and _sound(scenario) == len(steps)
        verdict = self._verdict(
            self.session.trial(scenario) if is_whole else self._opening(scenario, _sound(scenario))
        )
        failures = [replace(verdict.failure, others=()), *verdict.failure.others] if verdict.failure else []
        placed = [(steps.index(each.step) if each.step in steps else None, each) for each in failures]
        ends_badly = bool(failures and failures[0].at_end)
        return Outcome(
            len(steps) if ends_badly else verdict.held, placed, "" if failures else verdict.skipped
        )

    def _opening(self, scenario: Scenario, count: int) -> Trial:
        steps = steps_of(scenario)[:count]
        return _OpenEnded(replace(scenario, flaw=None, background=[], steps=steps), self.phrasebook)

    def _verdict(self, trial: Trial) -> Verdict:
        if self.rehearsal:
            return self.rehearsal.play(self.session, trial)
        return replay(trial, self.phrasebook, self.memory)


def steps_of(scenario: Scenario) -> list[Step]:
    return [*scenario.background, *scenario.steps]


def wording(scenario: Scenario, count: int | None = None) -> Hashable:
    """All that the running of its first steps depends on. A team's hooks may look at names and tags."""
    steps = map(words_of, steps_of(scenario)[:count])
    return scenario.feature.name, scenario.name, *scenario.all_tags, str(scenario.row), *steps


def _sound(scenario: Scenario) -> int:
    """How many steps come before a stray line among them, or a table with a half-typed row."""
    flaw = scenario.flaw
    stray = flaw.line if flaw and scenario.steps and flaw.line > scenario.steps[0].line else inf

    def is_sound(step: Step) -> bool:
        return step.line < stray and len(set(map(len, step.rows or ()))) < 2

    return len(list(takewhile(is_sound, steps_of(scenario))))


def _key(scenario: Scenario) -> Hashable:
    return wording(scenario), len(scenario.background), bool(scenario.flaw), _sound(scenario)
