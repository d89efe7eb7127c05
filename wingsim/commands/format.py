"""Rewrite feature files in the standard wording and layout.

Comments, prose, your own steps and steps that are not understood stay as they are, and no result changes.
If any file has a flaw, none is written.

examples:
  wingsim format my.feature
  wingsim format --check features
"""

import argparse
from pathlib import Path

from wingsim import catalog, sessions
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.files import find_features, read_text
from wingsim.gherkin.formatting import CannotFormat, formatted
from wingsim.reporting.files import write_whole
from wingsim.suite.launch import configure
from wingsim.suite.project import own_steps_loaded
from wingsim.suite.selection import warn
from wingsim.text import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a feature file, or a folder of them")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")


def run(args: argparse.Namespace) -> int:
    texts = {name: read_text(name) for name in find_features(args.paths, warn)}
    with own_steps_loaded(texts, configure(["."])) as is_own:
        phrasebook = sessions.phrasebook(catalog.box()).beside(is_own)
        try:
            results = {name: formatted(text, phrasebook, name) for name, text in texts.items()}
        except CannotFormat as error:
            raise BadInput(f"{error}\nNo file has been changed.") from None
    changed = 0
    for name, text in texts.items():
        result = results[name].replace("\n", "\r\n") if "\r\n" in text else results[name]
        if result != text:
            changed += 1
            if not args.check:
                write_whole(Path(name).resolve(), result)
            print(f"{'Would reformat' if args.check else 'Reformatted'} {name}")
    done = "would be reformatted" if args.check else "reformatted"
    print(f"{counted(changed, 'file')} {done}, {len(texts) - changed} unchanged.")
    return int(args.check and changed > 0)
