"""Judges a scenario with a half-typed step, without playing up to that step again at each key."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice, takewhile

from wingsim.authoring.memory import Memory
from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import Failure, Kind
from wingsim.gherkin.interpreter import Interpreter
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.trial import Trial
from wingsim.reporting.verdict import Verdict

_MOST_OTHERS = 50
"""As many further unknown steps as a run shows."""


def play(trial: Trial) -> Verdict:
    steps = trial.scenario.all_steps
    if (held := len(list(takewhile(trial.perform, steps)))) == len(steps):
        trial.close()
    return Verdict(trial.scenario, trial.failure, held=held)


def replay(trial: Trial, phrasebook: Phrasebook, memory: Memory) -> Verdict:
    """As `play`. An unknown step makes no move, so the stage that one has met serves for the next."""
    steps = trial.scenario.all_steps
    interpreter = Interpreter(phrasebook, trial.language, steps)
    # A step may mean something else in view of those below it, so its own words do not settle how it runs.
    meanings = list(takewhile(bool, (tuple(each.text for each in interpreter.read(step)) for step in steps)))
    if (held := len(meanings)) == len(steps) or trial.language is None:
        return play(trial)
    unknown = steps[held]
    written = map(words_of, [*steps[:held], replace(unknown, text="")])
    way = trial.language, *interpreter.cast, *meanings, *written
    if not memory.has("halts", way):
        verdict = play(trial)
        if verdict.held == held and verdict.failure and verdict.failure.kind is Kind.MISTAKE:
            memory.recall("halts", way, lambda: trial, room=8)
        return verdict
    earlier = memory.recall("halts", way, lambda: trial, room=8)
    assert earlier.failure
    trial.stage = earlier.stage
    # A Background's step gets one piece of advice for all its scenarios, unless they bring in names.
    asked = way, unknown.text, *(map(words_of, steps) if interpreter.cast else ())
    why = memory.recall("advice", asked, lambda: next(trial.unknown_steps()).why, room=64)
    others = tuple(islice(trial.unknown_steps(after=unknown), _MOST_OTHERS))
    failure = Failure(
        Kind.MISTAKE, unknown, trial.place(unknown), why, earlier.failure.details, others=others
    )
    return Verdict(trial.scenario, failure, held=held)


def words_of(step: Step) -> Hashable:
    return step.keyword, step.step_type, step.text, str(step.rows), step.doc_string, step.media_type
