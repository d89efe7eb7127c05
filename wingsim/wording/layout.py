"""Steps and comments, as the lines of a feature file."""

import textwrap
from collections.abc import Iterable

from wingsim.text import printable


def steps(keyword: str, sentences: Iterable[str]) -> list[str]:
    return [f"    {'And' if index else keyword} {text}" for index, text in enumerate(sentences)]


def comment(text: str) -> list[str]:
    """Whatever the text holds, it cannot leave the comment."""
    return textwrap.wrap(printable(text), 110, initial_indent="  # ", subsequent_indent="  # ")
