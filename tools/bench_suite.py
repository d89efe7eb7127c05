"""What a scenario costs with start-up and Allure results, and how that grows with files and lines."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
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


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    scenarios: int

    def __str__(self) -> str:
        each = 1000 / self.scenarios
        return (
            f"{self.scenarios} scenarios in {self.seconds:.1f} s: {self.seconds * each:.1f} ms each "
            f"({self.cpu_seconds * each:.1f} ms of CPU), {self.megabytes:.0f} MB at most"
        )


def cost_of(features: Path) -> Cost:
    with tempfile.TemporaryDirectory() as results:
        command = [sys.executable, "-m", "wingsim", "run", str(features), "-f", ALLURE_FORMAT, "-o", results]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit(f"{features} does not pass, so its time would mean nothing.")
        scenarios = len(list(Path(results).glob("*-result.json")))
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, scenarios)


def cost_of_many(scenarios: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "many.feature")
        file.write_text("Feature: Many" + "".join(SCENARIO.format(number=n) for n in range(scenarios)))
        return cost_of(file)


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
    parser.add_argument("--runs", type=int, default=3, help="runs, of which the best counts (default 3)")
    parser.add_argument(
        "--growth", action="store_true", help="also try ten times the scenarios and line length"
    )
    args = parser.parse_args()
    print(f"The rulebook: {min(cost_of(home.FEATURES) for _ in range(max(1, args.runs)))}")
    if args.growth:
        for scenarios in (500, 5000):
            print(f"One file: {cost_of_many(scenarios)}")
        for characters in (limits.LINE_CHARACTERS // 10, limits.LINE_CHARACTERS):
            seconds, text = slowest_match(characters)
            print(f"Slowest match on a line of {characters:,} characters: {seconds * 1000:.0f} ms ({text})")


if __name__ == "__main__":
    main()
