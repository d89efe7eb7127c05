"""Judges mutants on several cores, each by the scenarios that are likeliest to kill it first."""

import gc
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.mutation import trials
from tools.mutation.mutant import Mark, Mutant
from tools.mutation.trials import Fate, Outcome, Place
from tools.mutation.workshop import applied, copy_project, import_from, in_child


class Fates(NamedTuple):
    direct: Fate
    through_engine: Fate | None = None
    """Only for a Wingspan mutant that the direct run has killed."""


def features_of(mutant: Mutant) -> str:
    return "features/beehives/" if mutant.path.startswith("beehives") else "features/wingspan/"


def judged(snapshot: Path, mutants: Sequence[Mutant], workers: int, *, engine: bool) -> Iterator[Fates]:
    """Each worker makes its own copy of the snapshot, beside it."""
    folders = sorted(set(map(features_of, mutants)))
    found = (file for folder in folders for file in (snapshot / folder).rglob("*.feature"))
    files = sorted(file.relative_to(snapshot).as_posix() for file in found)
    with ProcessPoolExecutor(workers, get_context("fork"), import_from, (snapshot,)) as pool:
        shares = pool.map(partial(trials.survey, snapshot), [files[at::workers] for at in range(workers)])
        marks = {place: touched for share in shares for place, touched in share.items()}
    with ProcessPoolExecutor(workers, get_context("fork"), _open, (snapshot, marks, engine)) as pool:
        yield from pool.map(_judge, mutants)


class _Worker:
    def __init__(self, snapshot: Path, marks: dict[Place, set[Mark]], engine: bool) -> None:
        self._marks, self._engine = marks, engine
        self._places = sorted(marks)
        Random(0).shuffle(self._places)  # neighbours are alike, so a mixed order finds a killer sooner
        self._killers: dict[str, list[Place]] = defaultdict(list)
        self._copy = snapshot.with_name(f"worker-{os.getpid()}")
        copy_project(snapshot, self._copy)
        import_from(snapshot)
        trials.warm_up({place.file for place in marks})
        gc.freeze()
        gc.set_threshold(20_000)

    def judge(self, mutant: Mutant) -> Fates:
        with applied(mutant, self._copy):
            direct = in_child(partial(trials.directly, self._copy, self._order(mutant))) or Outcome(
                "ran away"
            )
            if direct.killer:
                self._killers[mutant.path].insert(0, direct.killer)
            if not self._engine or direct.fate == "survived" or "beehives" in features_of(mutant):
                return Fates(direct.fate)
            served = in_child(partial(trials.through_engine, self._copy, self._order(mutant)))
        assert served, "a signal ended the judge, and not its engine"
        return Fates(direct.fate, served.fate)

    def _order(self, mutant: Mutant) -> list[Place]:
        """All the others follow: a cache can carry a line's effect to scenarios that never run it."""
        folder = features_of(mutant)
        places = dict.fromkeys([*self._killers[mutant.path], *self._places])
        own = (place for place in places if place.file.startswith(folder))
        return sorted(own, key=lambda place: mutant.mark not in self._marks[place])


_worker: _Worker


def _open(snapshot: Path, marks: dict[Place, set[Mark]], engine: bool) -> None:
    global _worker
    _worker = _Worker(snapshot, marks, engine)


def _judge(mutant: Mutant) -> Fates:
    return _worker.judge(mutant)
