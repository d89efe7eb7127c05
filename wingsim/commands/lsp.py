"""Serve an editor over the Language Server Protocol, on standard input and output.

An editor starts this command itself.
"""

import argparse
import os
import sys

from wingsim import home
from wingsim.commands.extras import require_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    parser.epilog = f"The few lines that set an editor up are in {home.MANUAL / 'editors.md'}"


def run(args: argparse.Namespace) -> int:
    require_extra("lsp", "pygls")
    from wingsim.authoring.desk import Desk
    from wingsim.authoring.lsp import language_server

    # Whatever a team's steps print would garble the protocol, so it goes to the editor's log instead.
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with Desk() as desk:
        language_server(desk).start_io(sys.stdin.buffer, channel)
    return 0
