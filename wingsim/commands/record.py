"""Play one game and print it, or one turn of it, as a feature file that `wingsim run` accepts.

The seed is a game's own, as `wingsim simulate` reports it. If the game fails, the failed turn is printed.

examples:
  wingsim record --seed 7 --players 3 > game.feature
  wingsim record --seed 7 --agents greedy random --turn 40 > turn.feature
"""

import argparse
import sys
from contextlib import redirect_stdout

from wingsim.simulation import SimulationError, play, record_game, record_turn
from wingsim.simulation.options import add_table_options, table_from
from wingsim.simulation.recording import record_failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, help="of the game, by default 0")
    add_table_options(parser)
    parser.add_argument("--turn", type=int, help="only this turn, counted from 1 over all players and rounds")


def run(args: argparse.Namespace) -> int:
    try:
        with redirect_stdout(sys.stderr):  # what an agent prints is no part of the feature
            match = play(table_from(args), args.seed)
        failure = match.failure
        if failure and (args.turn is None or args.turn >= failure.turn):
            print(f"The game failed in turn {failure.turn}. {failure.message}", file=sys.stderr)
            sys.stdout.write(record_failure(match))
            return 1
        sys.stdout.write(record_game(match) if args.turn is None else record_turn(match, args.turn))
    except SimulationError as error:
        print(error, file=sys.stderr)
        return 2
    return 0
