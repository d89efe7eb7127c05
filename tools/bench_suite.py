"""What a run of the features costs, start-up included, and how that grows with files and lines."""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wingsim import catalog, home, sessions
from wingsim.gherkin import limits
from wingsim.suite.runner import ALLURE_FORMAT

SCENARIO = """
  Scenario: Number {number}
    Given the random seed is {number}
    And Alice has Acorn Woodpecker in forest
    And the birdfeeder holds seed, seed, invertebrate, fish and fruit
    When Alice chooses to gain food
    And Alice takes 1 seed from the birdfeeder
    And Alice activates Acorn Woodpecker
    And Alice caches the food
    Then Acorn Woodpecker has 1 cached seed
"""
FILLERS = (" and", ", 1 seed", " Mallard and", "1", "a", ' "', " 1 block east and", " a/")
SMALL_FILE = "tests/examples/wingspan.feature"
SERVED = f"{shlex.quote(sys.executable)} -m wingsim engine"


class Cost(NamedTuple):
    cpu_seconds: float
    seconds: float
    megabytes: float
    scenarios: int

    @property
    def each(self) -> float:
        return self.cpu_seconds / self.scenarios

    def __str__(self) -> str:
        return (
            f"{self.scenarios} scenarios in {self.cpu_seconds:.2f} CPU-s ({self.seconds:.2f} s), "
            f"{self.each * 1000:.2f} ms each, {self.megabytes:.0f} MB at most"
        )


def cost_of(*arguments: str, checkout: Path = home.HOME, allure: bool = False) -> Cost:
    """An engine's process is counted in."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as results, tempfile.TemporaryFile() as console:
        command = [sys.executable, "-m", "wingsim", "run", *arguments]
        command += ["-f", ALLURE_FORMAT, "-o", results] if allure else []
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=checkout, env=environment, stdout=console)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        console.seek(0)
        counts = re.search(rb"(\d+) scenarios? passed, 0 failed, (\d+) skipped", console.read())
    if status or not counts:
        raise SystemExit(f"`{shlex.join(command)}` does not pass, so its time would mean nothing.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, seconds, megabytes, int(counts[1]) + int(counts[2]))


def checkouts_to_run(against: Path | None) -> dict[str, Path]:
    return {"this version": home.HOME} | ({str(against): against.resolve()} if against else {})


def compare(title: str, runs: int, rivals: Mapping[str, Callable[[], Cost]]) -> None:
    """They run in turn, so that a busy spell slows them alike. The first is set against each other one."""
    rounds = [[run() for run in rivals.values()] for _ in range(runs)]
    best = dict(zip(rivals, map(min, zip(*rounds, strict=True)), strict=True))
    print(title, *(f"  {name}: {cost}" for name, cost in best.items()), sep="\n")
    # Not that of the best runs, since a shorter run is the likelier to fit into a quiet spell.
    for other in range(1, len(rivals)):
        ratios = sorted(costs[0].each / costs[other].each for costs in rounds)
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"  median ratio, for each scenario: {statistics.median(ratios):.2f} ({spread})")


def cost_of_many(scenarios: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "many.feature")
        file.write_text("Feature: Many" + "".join(SCENARIO.format(number=n) for n in range(scenarios)))
        return cost_of(str(file), allure=True)


def slowest_match(characters: int) -> tuple[float, str]:
    """Each example is stretched and then spoilt at the end, which makes a careless pattern backtrack."""
    phrasebook = sessions.phrasebook(catalog.box())
    slowest = (0.0, "")
    for sentence in (each for language in phrasebook.languages for each in language.sentences):
        phrasebook.readings(sentence.step_type, sentence.example)  # compiles the pattern
        words = sentence.example.split()
        head, tail = " ".join(words[: len(words) // 2 + 1]), " ".join(words[len(words) // 2 + 1 :])
        for filler in (*FILLERS, f" {sentence.example}"):
            text = f"{head}{filler * (characters // len(filler))} {tail} !"
            start = time.process_time()
            phrasebook.readings(sentence.step_type, text)
            slowest = max(slowest, (time.process_time() - start, f"{head}{filler} ..."))
    return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="how often each is run (default 3)")
    parser.add_argument(
        "--growth", action="store_true", help="also try ten times the scenarios and line length"
    )
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="run another version in turn")
    args = parser.parse_args()
    runs = max(1, args.runs)
    checkouts = checkouts_to_run(args.against)
    rulebooks = {"Each version's own rulebook": "features"}
    if args.against:
        rulebooks["The other version's rulebook"] = str(args.against.resolve() / "features")
    trials = [("One small file", 5 * runs, partial(cost_of, str(home.HOME / SMALL_FILE)))]
    for title, folder in rulebooks.items():
        trials.append((title, runs, partial(cost_of, folder)))
        trials.append((f"{title}, with Allure results", runs, partial(cost_of, folder, allure=True)))
    for title, times, run in trials:
        compare(title, times, {name: partial(run, checkout=place) for name, place in checkouts.items()})
    direct = partial(cost_of, "features/wingspan")
    served = partial(direct, "--engine", SERVED)
    compare("The Wingspan features", runs, {"through --engine": served, "directly": direct})
    if args.growth:
        for scenarios in (500, 5000):
            print(f"One file: {cost_of_many(scenarios)}")
        for characters in (limits.LINE_CHARACTERS // 10, limits.LINE_CHARACTERS):
            seconds, text = slowest_match(characters)
            print(f"Slowest match on a line of {characters:,} characters: {seconds * 1000:.0f} ms ({text})")


if __name__ == "__main__":
    main()
