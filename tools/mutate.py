"""Mutation testing, with the features as the only tests. It works on copies, and must be able to fork.

A mutant is killed when a scenario fails, when the project no longer loads, or when it runs away.
Every other one is a survivor, equivalent mutants included.
"""

import argparse
import os
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, get_args

from tqdm import tqdm

from tools.mutation.deletions import deleted_statements
from tools.mutation.judge import judged
from tools.mutation.mutant import Mutant
from tools.mutation.operators import changed_operators
from tools.mutation.powers import changed_powers
from tools.mutation.trials import Fate
from tools.mutation.workshop import copy_project

ROOT = Path(__file__).resolve().parent.parent


class Source(NamedTuple):
    makers: Sequence[Callable[[Path], Iterable[Mutant]]]
    """Each lists its mutants of the project in a folder, in the same order every time."""
    target: float
    """The share that must be killed."""


SOURCES = {
    "code": Source((changed_operators, deleted_statements), 0.96),
    "powers": Source((changed_powers,), 0.99),
}


def table(title: str, fates: Sequence[tuple[Mutant, Fate]]) -> Iterator[str]:
    """A row for each folder and each kind of mutant."""
    folders: dict[str, Counter[Fate]] = defaultdict(Counter)
    kinds: dict[str, Counter[Fate]] = defaultdict(Counter)
    for mutant, fate in fates:
        folders[str(Path(mutant.path).parent)][fate] += 1
        kinds[mutant.kind][fate] += 1
    rows = {**folders, **kinds, "all": Counter(fate for _, fate in fates)}
    width = max(map(len, (title, *rows)))
    yield f"\n{title:{width}}  drawn  {'  '.join(get_args(Fate))}  killed"
    for name, counts in rows.items():
        cells = "  ".join(f"{counts[fate]:{len(fate)}}" for fate in get_args(Fate))
        yield f"{name:{width}}  {counts.total():5}  {cells}  {1 - counts['survived'] / counts.total():6.1%}"


def options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", choices=SOURCES, default="code", help="what to mutate")
    parser.add_argument("--sample", type=int, default=400, help="how many mutants to draw; 0 for all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", metavar="PATH", help="only files whose path starts like this")
    parser.add_argument("--kind", default="", help='only mutants whose kind starts like this, as "deleted"')
    parser.add_argument(
        "--engine", action="store_true", help="also serve each killed Wingspan mutant as an engine to judge"
    )
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    return parser


def main() -> int:
    args = options().parse_args()
    source = SOURCES[args.source]
    direct: list[tuple[Mutant, Fate]] = []
    served: list[tuple[Mutant, Fate]] = []
    with TemporaryDirectory() as folder:
        copy_project(ROOT, snapshot := Path(folder).resolve() / "snapshot")
        population = [
            mutant
            for maker in source.makers
            for mutant in maker(snapshot)
            if mutant.path.startswith(args.only) and mutant.kind.startswith(args.kind)
        ]
        if not population or args.sample < 0 or args.workers < 1:
            options().error("these options leave no mutant to judge")
        size = min(args.sample or len(population), len(population))
        sample = sorted(random.Random(args.seed).sample(population, size), key=lambda mutant: mutant[:2])
        results = judged(snapshot, sample, args.workers, engine=args.engine)
        for mutant, fates in zip(sample, tqdm(results, total=size, unit="mutant", disable=None), strict=True):
            direct.append((mutant, fates.direct))
            if fates.through_engine:
                served.append((mutant, fates.through_engine))
            if "survived" in fates:
                how = "Survived only through --engine" if fates.through_engine else "Survived"
                tqdm.write(f"{how}: {mutant.shown(snapshot)}")
    print(
        *table("Directly", direct),
        *(table("Those killed, through --engine", served) if served else ()),
        sep="\n",
    )
    print(f"\n{size} mutants were drawn from {len(population)} with seed {args.seed}.")
    return int(sum(fate != "survived" for _, fate in direct) / size < source.target)


if __name__ == "__main__":
    sys.exit(main())
