"""Small helpers for the texts that the beekeeper reads."""

from collections.abc import Collection
from difflib import SequenceMatcher


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def nearest(word: str, names: Collection[str]) -> str:
    return max(names, key=lambda name: SequenceMatcher(a=word.casefold(), b=name.casefold()).ratio())
