"""Run scenarios and write the report, DIR/index.html, whether or not they pass.

The report is one file that opens from disk. Making it needs Node 20 or later; without Node the results
are still kept, in DIR/allure-results. behave's options, such as --tags, work here too.

examples:
  wingsim report
  wingsim report my.feature --out my-report
"""

import argparse
import sys
from pathlib import Path

from wingsim.gherkin.errors import BadInput
from wingsim.reporting import html_report
from wingsim.suite.launch import configure
from wingsim.suite.runner import ALLURE_FORMAT, Runner

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ...] [--out DIR] [behave options]"
    parser.add_argument("--out", type=Path, default="reports", metavar="DIR", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    results = args.out / html_report.RESULTS
    config = configure([f"--format={ALLURE_FORMAT}", f"--outfile={results}", *args.passed_on])
    if config.dry_run:
        raise BadInput("A dry run has no results to report.")
    passed = Runner(config).passes()
    # An earlier run's page must not be taken for this one's.
    (args.out / html_report.PAGE).unlink(missing_ok=True)
    if html_report.has_node():
        print("Writing the report ...", flush=True)
        print(f"Open {html_report.write_report(args.out)}")
    else:
        print(html_report.without_node(args.out), file=sys.stderr)
    return 0 if passed else 1
