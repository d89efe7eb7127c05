"""Run scenarios: your own feature files, or the bundled rulebook if you name none.

behave's options work too, such as --tags, --name, --stop, --junit and --format; `behave --help` lists
them. No file is written unless an option asks for it.

examples:
  wingsim run my.feature
  wingsim run my.feature:12
  wingsim run --tags @unsettled --format plain
  wingsim run --engine "node adapter.js" --known known.txt
"""

import argparse

from wingsim.suite.engine_options import add_engine_options, engine_settings
from wingsim.suite.launch import configure
from wingsim.suite.runner import Runner

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ...] [--engine COMMAND] [behave options]"
    add_engine_options(parser)


def run(args: argparse.Namespace) -> int:
    config = configure(args.passed_on)
    config.userdata.update(engine_settings(args))
    return 0 if Runner(config).passes() else 1
