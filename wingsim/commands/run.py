"""Run scenarios: your own feature files, or the bundled rulebook if you name none.

behave's options work too, such as --tags, --name, --stop, --junit and --format; `behave --help` lists
them. No file is written unless an option asks for it.

examples:
  wingsim run my.feature
  wingsim run my.feature:12
  wingsim run --tags @unsettled --format plain
"""

import argparse

from wingsim.suite.launch import configure
from wingsim.suite.runner import Runner

PASSES_OPTIONS_ON = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ...] [behave options]"


def run(args: argparse.Namespace) -> int:
    return 0 if Runner(configure(args.passed_on)).passes() else 1
