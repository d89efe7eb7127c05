"""Play a batch of whole games and summarise them. A game that fails is saved as a feature file.

examples:
  wingsim simulate --games 1000 --players 4 --check
  wingsim simulate --games 1000 --agents greedy random --out games.csv
  wingsim simulate --games 100000 --agents my_module:MyAgent greedy --workers 8 --json
"""

import argparse
import json
import sys
from contextlib import ExitStack, closing, redirect_stdout
from pathlib import Path

from tqdm import tqdm

from wingsim import catalog
from wingsim.simulation import SimulationError, Summary, Table, play_batch
from wingsim.simulation.files import RowFile, save_feature
from wingsim.simulation.options import add_table_options, table_from
from wingsim.simulation.summary import FAILURES_LISTED
from wingsim.simulation.summary_text import summary_text
from wingsim.text import counted

_INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=_positive, default=1000, metavar="N", help="by default 1000")
    parser.add_argument(
        "--seed", type=int, default=0, help="of the batch, by default 0; each game gets its own"
    )
    add_table_options(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=_positive, default=1, metavar="N", help="processes, by default 1")
    where.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write a row a game, as .csv or .jsonl")
    parser.add_argument("--overwrite", "--force", action="store_true", help="let --out replace a file")
    parser.add_argument(
        "--failures",
        type=Path,
        default=Path("reports", "failures"),
        metavar="DIR",
        help=f"where the first {FAILURES_LISTED} failed games go, by default %(default)s",
    )


def run(args: argparse.Namespace) -> int:
    try:
        with redirect_stdout(sys.stderr):  # what an agent prints is no part of the results
            catalog.box()
            table = table_from(args)
            summary = Summary(table)
            interrupted = _play(table, summary, args)
    except SimulationError as error:
        print(error, file=sys.stderr)
        return 2
    figures = summary.as_dict()
    print(json.dumps(figures, indent=2) if args.json else summary_text(figures, table.cards))
    return _INTERRUPTED if interrupted else int(summary.failures > 0)


def _play(table: Table, summary: Summary, args: argparse.Namespace) -> bool:
    """Returns whether the user cut the batch short."""
    try:
        with ExitStack() as stack:
            rows = args.out and stack.enter_context(
                closing(RowFile(args.out, table, overwrite=args.overwrite))
            )
            batch = play_batch(table, args.games, args.seed, workers=args.workers, scheduler=args.scheduler)
            stack.enter_context(closing(batch))
            bar = stack.enter_context(tqdm(total=args.games, unit=" games", leave=False, disable=None))
            for result in batch:
                if rows:
                    rows.write(result)
                summary.add(result)
                if result.failure and summary.failures <= FAILURES_LISTED:
                    try:
                        file = save_feature(args.failures, f"seed_{result.seed}", result.feature)
                        bar.write(f"Seed {result.seed} failed: see {file}")
                    except SimulationError as error:  # no reason to lose the batch
                        bar.write(f"Seed {result.seed} failed, and {error}")
                bar.update()
    except KeyboardInterrupt:
        print(f"Interrupted after {counted(summary.games, 'game')}.")
        return True
    return False


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
