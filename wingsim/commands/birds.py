"""Look up bird cards by name, handler, habitat or nest. A star nest counts as each of the four.

examples:
  wingsim birds owl
  wingsim birds tuckAndDraw
  wingsim birds wetland platform
  wingsim birds teal --expansions european asia
"""

import argparse
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from textwrap import fill

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import BASE, BirdCard
from wingsim.catalog import box
from wingsim.gherkin.errors import BadInput
from wingsim.reporting.terminal import BOLD, DIM, paint
from wingsim.text import counted, did_you_mean, listing, squash
from wingsim.wording.cards import bird_facts

_WIDEST_LINE = 110
_INDENT = "  "


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="a habitat, a nest, or part of a bird's or handler's name; a card must fit every word",
    )
    parser.add_argument(
        "--expansions",
        nargs="+",
        default=[],
        metavar="BOX",
        help="also search these: european, oceania, asia or your own",
    )


def run(args: argparse.Namespace) -> int:
    try:
        birds = list(box().including(" ".join(args.expansions).replace(",", " ").split()).birds)
    except UnknownNameError as error:
        raise BadInput(str(error)) from None
    words = " ".join(args.words).split()
    matches = {word: _matching(word, birds) for word in words}
    chosen = [bird for bird in birds if all(bird in found for found in matches.values())]
    if not chosen:
        print(_elsewhere(words, birds) or _why_none(matches, birds), file=sys.stderr)
        return 1
    coloured = sys.stdout.isatty()
    width = min(shutil.get_terminal_size().columns, _WIDEST_LINE) if coloured else _WIDEST_LINE
    for bird in chosen:
        print(*_card(bird, width, coloured), sep="\n", end="\n\n")
    print(f"{len(chosen)} of {counted(len(birds), 'bird')}")
    return 0


def _keywords(bird: BirdCard) -> list[str]:
    return [
        *bird.habitats,
        bird.nest,
        *([bird.colour, bird.box] if bird.box != BASE else []),
        *sorted(bird.nests),
        *([bird.power.id] if bird.power else []),
    ]


def _matching(word: str, birds: Sequence[BirdCard]) -> set[BirdCard]:
    """A whole keyword comes first, so that "star" finds the star nests and not the American Redstart."""
    key = squash(word)
    if not key:
        return set()
    whole = {bird for bird in birds if key in map(squash, _keywords(bird))}
    return whole or {bird for bird in birds if key in squash(bird.name) or _in_handler(key, bird)}


def _in_handler(key: str, bird: BirdCard) -> bool:
    """From the start of one of the handler's words: "hen" is not in whenOpponentLaysEggs."""
    handler = bird.power.id if bird.power else ""
    return any(handler.lower().startswith(key, word.start()) for word in re.finditer("^.|[A-Z]", handler))


def _elsewhere(words: list[str], searched: Sequence[BirdCard]) -> str:
    """A bird's whole name is no slip, even if its box was not searched."""
    bird = box().whole.birds.get(" ".join(words))
    if bird is None or bird in searched:
        return ""
    return f"{bird} comes with the {box().title(bird.box)} expansion. Add: --expansions {bird.box}"


def _why_none(matches: dict[str, set[BirdCard]], birds: Sequence[BirdCard]) -> str:
    unknown = next((word for word, found in matches.items() if not found), None)
    if unknown is None:
        each = listing(f'"{word}" fits {len(found)}' for word, found in matches.items())
        return f"No bird fits all of these words at once: {each}."
    known = (word for bird in birds for word in (bird.name, *bird.name.split(), *_keywords(bird)))
    return (
        f'No bird, handler, habitat or nest fits "{unknown}". {did_you_mean(unknown, dict.fromkeys(known))}'
    )


def _card(bird: BirdCard, width: int, coloured: bool) -> Iterator[str]:
    def wrapped(text: str) -> str:
        return fill(text, width, initial_indent=_INDENT, subsequent_indent=_INDENT * 2)

    latin = paint(f" ({bird.scientific_name})", DIM, coloured=coloured) if bird.scientific_name else ""
    yield paint(bird.name, BOLD, coloured=coloured) + latin
    yield from map(wrapped, bird_facts(bird))
    if bird.power:
        yield paint(wrapped(f"Handler: {bird.power.id}"), DIM, coloured=coloured)
