"""The `wingsim` command."""

import argparse
import gc
import importlib
import sys
from collections.abc import Sequence

from wingsim import __version__
from wingsim.exits import guarded

_COMMANDS = {
    "init": "start a folder of your own features",
    "workbench": "write scenarios by playing them, in the browser",
    "run": "run scenarios and explain any that fail",
    "report": "run scenarios and write the rulebook page and the Allure report",
    "coverage": "show what the passing scenarios exercised",
    "steps": "list the sentences, with an example of each",
    "format": "rewrite feature files in the standard wording and layout",
    "birds": "look up bird cards",
    "lsp": "serve an editor over the Language Server Protocol",
    "engine": "serve wingsim's engine over the protocol for engines",
    "export": "write the scenarios as JSON cases, for another test framework",
    "compare": "play random turns on another engine, and write each difference as a feature",
    "simulate": "play batches of random games",
    "record": "print a random game as a feature file",
}


def main(argv: Sequence[str] | None = None) -> int:
    status = guarded(lambda: _dispatch(argv))
    if argv is None:  # the process is about to end, and need not search for garbage first
        gc.freeze()
    return status


def _dispatch(argv: Sequence[str] | None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    # Only the chosen command is imported, so none pays for another's libraries.
    name = next(iter(arguments), "")
    if name not in _COMMANDS:
        _overview().parse_args(arguments[:1])  # it answers --help or --version, or refuses, and exits
    command = importlib.import_module(f"wingsim.commands.{name}")
    if argv is None:  # the process is this command's own, so what it has imported stays to the end
        gc.freeze()
    parser = argparse.ArgumentParser(
        prog=f"wingsim {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    if getattr(command, "PASSES_OPTIONS_ON", False):
        args, passed_on = parser.parse_known_args(arguments[1:])
        args.passed_on = passed_on
    else:
        args = parser.parse_args(arguments[1:])
    return int(command.run(args))


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wingsim",
        description="An executable rulebook for Wingspan and for beehive swarming.",
        epilog="`wingsim COMMAND --help` says more. The exit status is 0 when all holds, 1 when a scenario "
        "or check fails, and 2 for a wrong call or unreadable input.",
    )
    parser.add_argument("--version", action="version", version=f"wingsim {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
