"""Colour on a terminal."""

import os

BOLD, DIM, RED = "1", "2", "31"


def paint(text: str, style: str, *, coloured: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if coloured and not os.environ.get("NO_COLOR") else text
