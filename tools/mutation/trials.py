"""Runs scenarios on a copy of the project. Its modules are imported late, once the copy has been chosen."""

import shlex
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tools.mutation.mutant import Mark, rules_code
from tools.mutation.workshop import import_from

if TYPE_CHECKING:
    from wingsim.gherkin.session import Session
    from wingsim.gherkin.trial import Trial

CPU_SECONDS = 3
"""For each scenario, of which the slowest takes a twentieth of that."""

Fate = Literal["failed a scenario", "did not load", "ran away", "survived"]


class Place(NamedTuple):
    file: str
    number: int
    """Among the file's scenarios, as they run."""


class Outcome(NamedTuple):
    fate: Fate
    killer: Place | None = None


class _Rulebook:
    """The features of the copy that is imported. A file is read when its first scenario is wanted."""

    def __init__(self) -> None:
        from wingsim import catalog, home, sessions

        self._root = home.HOME
        sessions.phrasebook(catalog.box())
        self.session: Callable[[str], Session] = cache(self._read)

    def _read(self, file: str) -> "Session":
        from wingsim.sessions import open_session

        return open_session((self._root / file).read_text(encoding="utf-8"))

    def run(self, place: Place) -> "Trial":
        session = self.session(place.file)
        return session.trial(session.scenarios[place.number]).run()


def survey(root: Path, files: Iterable[str]) -> dict[Place, set[Mark]]:
    """What each scenario of these files touches. Without a mutant, all must pass."""
    rulebook, paths = _Rulebook(), {str(root / path): path for path, _ in rules_code(root)}
    touched: set[Mark] = set()

    def note(frame: FrameType, event: str, argument: object) -> Any:
        if path := paths.get(frame.f_code.co_filename):
            touched.add((path, frame.f_lineno))
            return note
        return None

    marks: dict[Place, set[Mark]] = {}
    for file in files:
        for number in range(len(rulebook.session(file).scenarios)):
            sys.settrace(note)
            trial = rulebook.run(Place(file, number))
            sys.settrace(None)
            if trial.failure:
                raise SystemExit(f"{file} fails without any mutant. Mend that first.\n{trial.failure}")
            marks[Place(file, number)] = {*touched, *trial.exercised}
            touched.clear()
    return marks


def warm_up(files: Iterable[str]) -> None:
    """Loads the libraries and compiles the patterns, so that the forks need not."""
    rulebook = _Rulebook()
    for file in files:
        rulebook.run(Place(file, 0))


def directly(mutated: Path, places: Sequence[Place]) -> Outcome:
    """For a child process, which a signal ends if a scenario runs away."""
    import_from(mutated)
    warnings.simplefilter("ignore")  # such as the compiler's, about a mutant's `is 0`
    signal.setitimer(signal.ITIMER_PROF, 3 * CPU_SECONDS)
    try:
        rulebook = _Rulebook()
    except Exception:
        return Outcome("did not load")
    for place in places:
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        try:
            failure = rulebook.run(place).failure
        except Exception:  # as a stage is made, which fails a real run too
            return Outcome("failed a scenario", place)
        if failure:
            return Outcome("ran away" if "MemoryError" in failure.why else "failed a scenario", place)
    return Outcome("survived")


def through_engine(mutated: Path, places: Sequence[Place]) -> Outcome:
    """As under `--engine`: the sound project judges, and the mutant is the engine that it starts."""
    from wingsim.conformance.process import EngineProcess
    from wingsim.gherkin.errors import BadInput
    from wingsim.reporting.verdict import Verdict
    from wingsim.suite.examining import Examiner

    rulebook = _Rulebook()
    command = f"cd {shlex.quote(str(mutated))} && exec {shlex.quote(sys.executable)} -B -m wingsim engine"
    with ExitStack() as stack:
        try:
            examiner = Examiner(stack.enter_context(EngineProcess(command)))
        except BadInput:
            return Outcome("did not load")
        for place in places:
            trial = rulebook.run(place)
            examiner.examine(trial, Verdict(trial.scenario))
            if trial.failure:
                endless = "does not answer" in trial.failure.why or "MemoryError" in trial.failure.why
                return Outcome("ran away" if endless else "failed a scenario", place)
    return Outcome("survived")
