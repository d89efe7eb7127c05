"""List the sentences that scenarios are written in, with an example of each.

examples:
  wingsim steps
  wingsim steps birdfeeder
  wingsim steps then eggs
"""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from textwrap import fill, indent

from wingsim import catalog, sessions
from wingsim.gherkin.language import Language
from wingsim.gherkin.reference import as_markdown, topics
from wingsim.reporting.terminal import BOLD, DIM, paint
from wingsim.text import nearest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="list only the sentences that mention each word"
    )
    parser.add_argument("--markdown", action="store_true", help="print all of them as Markdown tables")


def run(args: argparse.Namespace) -> int:
    languages = sessions.phrasebook(catalog.box()).languages
    words = " ".join(args.words).lower().split()
    if lines := list(as_markdown(languages) if args.markdown else _listing(languages, words)):
        print("\n".join(lines).strip())
        return 0
    known = set(re.findall(r"[a-z]+", " ".join(as_markdown(languages)).lower()))
    offers = [near for word in words if word not in known for near in nearest(word, sorted(known), 60)]
    advice = f" Did you mean {' or '.join(offers)}?" if offers else ""
    print(f'No sentence mentions "{" ".join(args.words)}".{advice}', file=sys.stderr)
    return 1


def _listing(languages: Sequence[Language], words: Sequence[str]) -> Iterator[str]:
    coloured = sys.stdout.isatty()
    for language in languages:
        for topic, entries in topics(language).items():
            chosen = [
                each
                for each in entries
                if all(word in " ".join((language.name, *each)).lower() for word in words)
            ]
            if chosen:
                yield paint(f"\n{language.name}: {topic}", BOLD, coloured=coloured)
            for form, example, note in chosen:
                yield f"  {form}"
                if example != form:
                    yield indent(f"e.g. {example}", " " * 6)
                if note:
                    yield paint(indent(fill(note, 94), " " * 6), DIM, coloured=coloured)
