"""Start a folder of your own: a feature, an example step, and the settings for plain `behave`.

Files that are there already are kept.

examples:
  wingsim init
  wingsim init my-rules --cards
"""

import argparse
from pathlib import Path

from wingsim.reporting.files import write_whole, writing

_STARTER = Path(__file__).with_name("starter")
_STARTER_CARDS = Path(__file__).with_name("starter_cards")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="by default this one"
    )
    parser.add_argument(
        "--cards", action="store_true", help="also start an expansion of your own, in DIR/cards"
    )


def run(args: argparse.Namespace) -> int:
    files = {
        file.relative_to(starter): file
        for starter in (_STARTER, *[_STARTER_CARDS] * args.cards)
        for file in sorted(starter.rglob("*.*"))
        if file.suffix != ".pyc"
    }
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
        print("Your birds are in cards/garden/birds.csv, and their powers in cards/garden/powers.csv.")
    return 0
