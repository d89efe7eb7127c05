"""Where a feature file stands in the rulebook's table of contents."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from wingsim import home

Headings = tuple[str, ...]


class Placing(NamedTuple):
    rank: int
    headings: Headings
    """From the domain's name down."""


@cache
def placing_of(file: str, domain: str) -> Placing:
    """`file` is a short name. One that the contents do not list stands under the names of its folders."""
    path, listed = PurePosixPath(file), _listed()
    if placing := next((listed[each] for each in (path, *path.parents) if each in listed), None):
        return placing
    folders = path.parent.parts if not path.is_absolute() else ()
    titles = (folder.replace("_", " ").capitalize() for folder in folders if folder not in ("features", ".."))
    return Placing(len(listed), tuple(dict.fromkeys((domain, *titles))))


@cache
def _listed() -> dict[PurePosixPath, Placing]:
    entries = _entries(tomllib.loads((home.FEATURES / "contents.toml").read_text(encoding="utf-8")), ())
    return {
        PurePosixPath("features", path): Placing(rank, under) for rank, (path, under) in enumerate(entries)
    }


def _entries(table: Mapping[str, Any], above: Headings) -> Iterator[tuple[str, Headings]]:
    for heading, below in table.items():
        if isinstance(below, dict):
            yield from _entries(below, (*above, heading))
        else:
            yield from ((path, (*above, heading)) for path in below)
