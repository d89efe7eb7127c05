"""Mutation testing of the rules code, with the features as the only tests. It works on copies.

A mutant is killed when a scenario fails, when the code no longer loads, or when it runs away.
Every other one is a survivor, equivalent mutants included. Needs a system that can fork.
"""

import argparse
import compileall
import os
import random
import resource
import shutil
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from difflib import ndiff
from importlib import import_module
from importlib.util import cache_from_source
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from tools.mutants import RULES_CODE, Mutant, all_mutants

ROOT = Path(__file__).resolve().parent.parent
COPIED = ("wingsim", "beehives", "steps", "features", "data", "environment.py")
TARGET = 0.9
CPU_SECONDS = 30
MEMORY_BYTES = 2 << 30
SURVIVED, DOES_NOT_LOAD = 0, 255
"""A trial's exit status. Any other is the number of the feature file that failed."""

_workshop: Path
_killers: dict[str, list[Path]] = defaultdict(list)


def copy_sources(origin: Path, copy: Path) -> None:
    copy.mkdir()
    for name in COPIED:
        if (origin / name).is_dir():
            shutil.copytree(origin / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(origin / name, copy / name)


def open_workshop(snapshot: Path) -> None:
    """Give this worker a copy of its own, and load the libraries that each trial would load again."""
    global _workshop
    _workshop = snapshot.with_name(f"worker-{os.getpid()}")
    copy_sources(snapshot, _workshop)
    compileall.compile_dir(_workshop, quiet=2)
    for library in (
        "behave.__main__",
        "behave.runner",
        "parse",
        "pydantic.main",
        "pydantic.type_adapter",
        "tqdm",
    ):
        import_module(library)


def run_features(features: list[Path]) -> int:
    """In a child process: stop at the first file that fails."""
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_workshop))
    assert import_module("wingsim.home").HOME.samefile(_workshop)
    import_module("wingsim.sessions").phrasebook(import_module("wingsim.catalog").box())
    main = import_module("wingsim.cli").main
    failures = (number for number, file in enumerate(features, 1) if main(["run", str(file), "--stop"]))
    return next(failures, SURVIVED)


def trial(features: list[Path]) -> int:
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    status = DOES_NOT_LOAD
    try:
        status = run_features(features)
    finally:
        os._exit(status)


def features_for(path: str) -> list[Path]:
    """Those that killed this file's earlier mutants come first, which saves time and changes no verdict."""
    domain = "beehives" if path.startswith("beehives") else "wingspan"
    return list(
        dict.fromkeys([*_killers[path], *sorted((_workshop / "features" / domain).rglob("*.feature"))])
    )


def passes_unmutated(path: str) -> bool:
    return trial(features_for(path)) == SURVIVED


def judge(mutant: Mutant) -> tuple[str, str]:
    """The verdict, and the line as mutated."""
    file = _workshop / mutant.path
    source = file.read_text(encoding="utf-8")
    mutated = mutant.applied_to(source)
    features = features_for(mutant.path)
    file.write_text(mutated, encoding="utf-8")
    Path(cache_from_source(str(file))).unlink(missing_ok=True)
    try:
        status = trial(features)
    finally:
        file.write_text(source, encoding="utf-8")
    if status == SURVIVED:
        changes = [line for line in ndiff(source.splitlines(), mutated.splitlines()) if line[0] in "+-"]
        return "survived", " ".join(changes[-1].split())
    if status == DOES_NOT_LOAD or status < 0:
        return "ran away" if status < 0 else "did not load", ""
    _killers[mutant.path].insert(0, features[status - 1])
    return "failed a scenario", ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=400, help="how many mutants to draw; 0 for all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", metavar="PATH", help="only files whose path starts like this")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        snapshot = Path(folder).resolve() / "snapshot"
        copy_sources(ROOT, snapshot)
        population = [mutant for mutant in all_mutants(snapshot) if mutant.path.startswith(args.only)]
        if not population:
            parser.error(f"no rules code starts with {args.only}")
        size = min(args.sample or len(population), len(population))
        sample = sorted(random.Random(args.seed).sample(population, size))
        with ProcessPoolExecutor(args.workers, get_context("fork"), open_workshop, (snapshot,)) as pool:
            if not all(pool.map(passes_unmutated, {mutant.path.split("/")[0] for mutant in sample})):
                print("The features fail without any mutant. Mend that first.", file=sys.stderr)
                return 1
            verdicts: dict[Mutant, str] = {}
            results = tqdm(pool.map(judge, sample), total=size, unit="mutant", disable=None)
            for mutant, (verdict, change) in zip(sample, results, strict=True):
                verdicts[mutant] = verdict
                if verdict == "survived":
                    tqdm.write(f"{mutant.path}:{mutant.line}  {change}")
    for part in RULES_CODE:
        if own := [verdict for mutant, verdict in verdicts.items() if mutant.path.startswith(part)]:
            print(f"{part}: {len(own) - own.count('survived')} of {len(own)} killed")
    counts = Counter(verdicts.values())
    share = 1 - counts["survived"] / size
    print(", ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    print(f"{share:.1%} killed, of {size} mutants drawn from {len(population)} with seed {args.seed}")
    return 0 if share >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
