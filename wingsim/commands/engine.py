"""Serve wingsim's own engine over the protocol, on standard input and output.

It is the reference to check an adapter against.

examples:
  wingsim run --engine "wingsim engine"
  wingsim engine < request.json
  wingsim engine --schema
"""

import argparse
import json
import sys

from wingsim import catalog, home
from wingsim.cards.errors import CardTableError
from wingsim.conformance import protocol, served
from wingsim.gherkin.errors import BadInput
from wingsim.position import LeftOutError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--schema", action="store_true", help="print the messages' JSON Schema instead")
    parser.epilog = f"The protocol is described in {home.MANUAL / 'engines.md'}"


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print(json.dumps(protocol.schema(), indent=2))
        return 0
    box = catalog.box()
    _say(served.greeting())
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            if line.strip():
                _say(served.answer(protocol.Request.model_validate_json(line), box))
        except LeftOutError as part:
            raise BadInput(f"Line {number}: the request's position lacks `{part}`.") from None
        except (ValueError, CardTableError) as error:
            raise BadInput(f"Line {number} is no valid request. {error}") from None
    return 0


def _say(message: protocol.Message) -> None:
    sys.stdout.buffer.write(message.line())
    sys.stdout.buffer.flush()
