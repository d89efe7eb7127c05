"""Small helpers for the texts that the beekeeper reads."""

from collections.abc import Collection


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def nearest(word: str, names: Collection[str]) -> str:
    from rapidfuzz import fuzz  # only a mistake pays for this import

    return max(names, key=lambda name: fuzz.ratio(word.casefold(), name.casefold()))
