"""Run scenarios and write two pages, whether or not they pass: DIR/rulebook.html and DIR/index.html.

The rulebook is the features as a book, with their results. The other is the Allure report, which needs
Node 20 or later. Each is one file that opens from disk. behave's options, such as --tags, work here too.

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
from wingsim.reporting.results import OURS, ResultsFolder, latest, read_results
from wingsim.reporting.rulebook.book import Book
from wingsim.reporting.rulebook.page import write_rulebook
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
            for page in (html_report.PAGE, html_report.RULEBOOK):
                (args.out / page).unlink(missing_ok=True)  # it must not be taken for this run's
        return _report_on(args.sources, args.out) if args.sources else _run_and_report(args)


def _run_and_report(args: argparse.Namespace) -> int:
    results = args.out / html_report.RESULTS
    config = configure([f"--format={ALLURE_FORMAT}", f"--outfile={results}", *args.passed_on])
    config.userdata.update(engine_settings(args))
    if config.dry_run:
        raise BadInput("A dry run has no results to report.")
    passed = Runner(config).passes()
    _write(results, OURS, results, args.out)
    return 0 if passed else 1


def _report_on(sources: Sequence[Path], out: Path) -> int:
    own = out / html_report.RESULTS
    with merged(sources, sessions.phrasebook(catalog.box()).languages) as (folder, statuses):
        if not any(own.resolve() == source.resolve() for source in sources):
            ResultsFolder(own).clear()
        print(totals("scenario", statuses))
        _write(folder, "", sources[0], out)
    return 1 if {"failed", "broken"} & set(statuses) else 0


def _write(folder: Path, prefix: str, kept_in: Path, out: Path) -> None:
    """Both pages, from the files in the folder whose names begin with the prefix."""
    allure, rulebook = html_report.allure_command(), out / html_report.RULEBOOK
    results = latest(read_results(folder, f"{prefix}*-result.json"))
    phrasebook = sessions.phrasebook(catalog.box())
    write_rulebook(Book(folder, results, phrasebook), rulebook, html_report.PAGE if allure else "")
    print(f"Read {rulebook}", flush=True)
    if allure:
        print("Writing the Allure report ...", flush=True)
        names = {file.name for pattern in (f"{prefix}*", "*.properties") for file in folder.glob(pattern)}
        last = {result["file"].name for result in results}
        print(f"Open {html_report.write_report(allure, folder, names, last, out)}")
    else:
        print(html_report.without_node(kept_in), file=sys.stderr)
