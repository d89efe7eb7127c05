"""Run scenarios and write the report, DIR/index.html, whether or not they pass.

The report is one file that opens from disk. Making it needs Node 20 or later; without Node the results
are still kept, in DIR/allure-results. behave's options, such as --tags, work here too.

examples:
  wingsim report
  wingsim report my.feature --out my-report
  wingsim report --from shard-1 shard-2
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from wingsim import catalog, sessions
from wingsim.gherkin.errors import BadInput
from wingsim.reporting import html_report
from wingsim.reporting.files import sole_use, writing
from wingsim.reporting.merging import merged
from wingsim.reporting.results import OURS, ResultsFolder
from wingsim.reporting.summary import totals
from wingsim.suite.engine_options import add_engine_options, engine_settings
from wingsim.suite.launch import answer_query, configure
from wingsim.suite.outputs import ALLURE_FORMAT
from wingsim.suite.runner import Runner

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ... | --from RESULTS ...] [--out DIR] [behave options]"
    parser.add_argument("--out", type=Path, default="reports", metavar="DIR", help="default: %(default)s")
    parser.add_argument(
        "--from",
        dest="sources",
        type=Path,
        nargs="+",
        metavar="RESULTS",
        help="run nothing, and report on these folders of Allure results",
    )
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    answer_query(args.passed_on)
    if args.sources and (more := [*args.passed_on, *engine_settings(args)]):
        raise BadInput(f"--from runs nothing, so it takes no {more[0]}.")
    with sole_use(args.out, "report"):
        html_report.check_folder(args.out)
        with writing(args.out):
            args.out.mkdir(parents=True, exist_ok=True)
            (args.out / html_report.PAGE).unlink(missing_ok=True)  # it must not be taken for this run's
        return _report_on(args.sources, args.out) if args.sources else _run_and_report(args)


def _run_and_report(args: argparse.Namespace) -> int:
    results = args.out / html_report.RESULTS
    config = configure([f"--format={ALLURE_FORMAT}", f"--outfile={results}", *args.passed_on])
    config.userdata.update(engine_settings(args))
    if config.dry_run:
        raise BadInput("A dry run has no results to report.")
    passed = Runner(config).passes()
    _write([*results.glob(f"{OURS}*"), *results.glob("*.properties")], results, args.out)
    return 0 if passed else 1


def _report_on(sources: Sequence[Path], out: Path) -> int:
    own = out / html_report.RESULTS
    with merged(sources, sessions.phrasebook(catalog.box()).languages) as (folder, statuses):
        if not any(own.resolve() == source.resolve() for source in sources):
            ResultsFolder(own).clear()
        print(totals("scenario", statuses))
        if not _write(list(folder.iterdir()), sources[0], out):
            return 2
    return 1 if {"failed", "broken"} & set(statuses) else 0


def _write(files: Sequence[Path], results: Path, out: Path) -> bool:
    if allure := html_report.allure_command():
        print("Writing the report ...", flush=True)
        print(f"Open {html_report.write_report(allure, files, out)}")
    else:
        print(html_report.without_node(results), file=sys.stderr)
    return bool(allure)
