"""Run scenarios and show what the passing ones really exercised.

Each number counts scenarios. A handler is covered once it has resolved. Recorded games never count.

examples:
  wingsim coverage --require-all
  wingsim coverage my.feature --json
"""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout

from wingsim.reporting.coverage import Coverage
from wingsim.suite.launch import configure
from wingsim.suite.runner import Runner

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ...] [--json] [--require-all] [behave options]"
    parser.add_argument("--json", action="store_true", help="print every count as JSON")
    parser.add_argument(
        "--require-all", action="store_true", help="exit with status 1 if anything is not covered"
    )


def run(args: argparse.Namespace) -> int:
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        runner = Runner(configure(args.passed_on), require_coverage=args.require_all)
        passed = runner.passes()
    coverage = runner.ledger.coverage
    if args.json:
        print(json.dumps(coverage.as_data(), indent=2))
    else:
        print(*_outcome_tables(coverage), "", *coverage.summary(), sep="\n")
    return 0 if passed else 1


def _outcome_tables(coverage: Coverage) -> Iterator[str]:
    for measure in coverage.measures:
        if measure.outcomes:
            width = max(map(len, (measure.title, *measure.ids)))
            yield (
                "\n" + measure.title.ljust(width) + "".join(f"{outcome:>10}" for outcome in measure.outcomes)
            )
            for item in measure.ids:
                yield item.ljust(width) + "".join(f"{count:>10}" for count in coverage.counts(measure, item))
