"""The command-line options that say who plays, which `simulate` and `record` share."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from wingsim.game.setup import PLAYER_COUNTS
from wingsim.game.state import GoalBoard
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Table
from wingsim.text import counted


def add_expansions_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--expansions",
        nargs="+",
        default=[],
        metavar="BOX",
        help="any of european, oceania, asia and your own",
    )


def expansions_from(args: argparse.Namespace) -> tuple[str, ...]:
    return tuple(name for names in args.expansions for name in names.replace(",", " ").split())


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add_expansions_option(parser)
    parser.add_argument(
        "--players", type=int, choices=PLAYER_COUNTS, help="by default 2, or as many as there are agents"
    )
    parser.add_argument(
        "--agents",
        nargs="+",
        default=["random"],
        metavar="AGENT",
        help="one for all seats or one for each: random (the default), greedy or module:Class",
    )
    parser.add_argument("--goal-board", choices=get_args(GoalBoard), default="green", help="by default green")
    parser.add_argument("--check", action="store_true", help="verify the invariants after every choice")


def table_from(args: argparse.Namespace) -> Table:
    agents = tuple(name.strip() for names in args.agents for name in names.split(","))
    if len(agents) == 1:
        agents *= args.players or 2
    elif args.players not in (None, len(agents)):
        raise SimulationError(
            f"--agents names {counted(len(agents), 'agent')} for {args.players} players. "
            "Name one for all seats, or one for each."
        )
    # An agent's module may lie in the current folder, which an installed command does not search.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    return Table(agents, args.goal_board, args.check, expansions=expansions_from(args))
