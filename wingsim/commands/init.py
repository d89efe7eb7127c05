"""Start a folder of your own: a feature, an example step, and the settings for plain `behave`.

Files that are there already are kept.

examples:
  wingsim init
  wingsim init my-rules --cards
"""

import argparse
from pathlib import Path

from wingsim import home
from wingsim.reporting.files import write_whole, writing

_STARTER = Path(__file__).with_name("starter")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="by default this one"
    )
    parser.add_argument("--cards", action="store_true", help="also copy the card tables into DIR/cards")


def run(args: argparse.Namespace) -> int:
    starters = (file for file in _STARTER.rglob("*.*") if file.suffix != ".pyc")
    files = {file.relative_to(_STARTER): file for file in sorted(starters)}
    if args.cards:
        files |= {Path("cards", file.name): file for file in sorted((home.HOME / "data").glob("*.csv"))}
    for name, source in files.items():
        target = args.folder / name
        if target.exists():
            print(f"Kept  {target}")
        else:
            with writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, source.read_bytes())
            print(f"Wrote {target}")
    place = "" if args.folder == Path() else f"In {args.folder}, run"
    print(f"\n{place or 'Run'} `wingsim run features`, or plain `behave`.")
    if args.cards:
        print("To play with the tables in cards/, set WINGSIM_DATA=cards.")
    return 0
