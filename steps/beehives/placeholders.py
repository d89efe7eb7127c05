"""The typed slots of the beehive sentences. Each pattern takes linear time."""

import re
from decimal import Decimal
from typing import NamedTuple

from beehives import DAY, HOUR, Cause, Material, Position, moment
from beehives.swarm import ORDINALS
from wingsim.bounds import COMPARISON, read_count
from wingsim.gherkin.language import Placeholder
from wingsim.gherkin.stage import Mistake
from wingsim.text import NUMBER_WORDS

MOST_DIGITS = 12
DIRECTIONS = {
    "north": Position(0, 1),
    "east": Position(1, 0),
    "south": Position(0, -1),
    "west": Position(-1, 0),
}

_WAYS = DIRECTIONS | {"above": Position(0, 0, 1), "below": Position(0, 0, -1)}
_MINUTES_IN = {"minute": 1, "hour": HOUR, "day": DAY}
_CAUSES = {cause.casefold(): cause for cause in Cause}

_NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,9}}|\d+|{'|'.join(NUMBER_WORDS)})"
_NAME = r'[^\s,"]{1,40}'
_DIRECTION = f"(?:{'|'.join(DIRECTIONS)})"
_LEG = f"{_NUMBER} blocks? {_DIRECTION}"
_SPAN = f"{_NUMBER} (?:{'|'.join(_MINUTES_IN)})s?"
# It ends at its own closing quote, but may hold quoted words.
_QUOTED = r'"(?:[^"]|(?<=\s)"(?:[^"\s](?:[^"]*[^"\s])?)?")*"'
_HOME = f"(?:hive|skep) {_NAME}"


class Place(NamedTuple):
    offset: Position
    landmark: str


class SwarmName(NamedTuple):
    source: str | None
    ordinal: int | None
    """Counted from 0, among all the swarms that the source has had."""


def _number(text: str) -> int:
    if text.casefold() in NUMBER_WORDS:
        return NUMBER_WORDS[text.casefold()]
    digits = text.replace(",", "")
    if len(digits) > MOST_DIGITS:
        raise Mistake(f"That number is too long: the limit is {MOST_DIGITS} digits.")
    return int(digits)


def _parts(text: str) -> list[list[str]]:
    return [part.split() for part in re.split(",? and ", text.casefold())]


def _minutes(text: str) -> int:
    return sum(_number(count) * _MINUTES_IN[unit.removesuffix("s")] for count, unit in _parts(text))


def _moment(text: str) -> int:
    _, day, _, clock = text.split()
    hour, minute = clock.split(":")
    return moment(_number(day), int(hour), int(minute))


def _place(text: str) -> Place:
    legs, kind, name = text.rsplit(" ", 2)
    offset = Position(0, 0)
    for count, _, direction, *_ in _parts(legs):
        offset = offset.moved(Position(*(blocks * _number(count) for blocks in _WAYS[direction])))
    return Place(offset, f"{kind} {name}")


def _swarm(text: str) -> SwarmName:
    words = text.split()
    ordinal = words[1].casefold()
    return SwarmName(
        source=" ".join(words[-2:]) if len(words) > 3 else None,
        ordinal=ORDINALS.index(ordinal) if ordinal in ORDINALS else None,
    )


def _material(text: str) -> Material:
    return Material(text.casefold().replace("leaf", "leaves"))


def _unquoted(text: str) -> str:
    if not text[1:-1].strip():
        raise Mistake("There is nothing between the quotation marks.")
    return text[1:-1].strip()


def _words(pattern: str, shown: str) -> Placeholder:
    return Placeholder(pattern, str.casefold, shown)


PLACEHOLDERS = {
    "Number": Placeholder(_NUMBER, _number),
    "Times": _words("times?", "times"),
    "Count": Placeholder(COMPARISON + _NUMBER, lambda text: read_count(text, _number), "<count>"),
    "Degrees": Placeholder(
        rf"-?\d{{1,9}}\.\d{{1,9}}|-?{_NUMBER}",
        lambda text: Decimal(text if "." in text else _number(text.lstrip("-")) * (-1 if "-" in text else 1)),
    ),
    "Moment": Placeholder(rf"day {_NUMBER} at \d\d?:\d\d", _moment, "day <number> at <hh:mm>"),
    "Span": Placeholder(f"{_SPAN}(?:,? and {_SPAN}){{0,2}}", _minutes, "<number> minutes/hours/days"),
    "Reach": Placeholder(
        f"range|{_NUMBER} blocks?",
        lambda text: _number(text.split()[0]) if " " in text else None,
        "range/<number> blocks",
    ),
    "Name": Placeholder(_NAME),
    "Hive": Placeholder(f"hive {_NAME}", shown="hive <name>"),
    "Skep": Placeholder(f"skep {_NAME}", shown="skep <name>"),
    "Home": Placeholder(_HOME, shown="hive/skep <name>"),
    "Swarm": Placeholder(
        f"the (?:(?:{'|'.join(ORDINALS)}) )?swarm(?: of hive {_NAME})?", _swarm, "the swarm [of hive <name>]"
    ),
    "Place": Placeholder(
        f"(?:{_LEG}(?:,? and {_LEG})? of|(?:{_LEG},? and ){{0,2}}{_NUMBER} blocks? (?:above|below)) {_HOME}",
        _place,
        "<number> blocks <direction> of hive/skep <name>",
    ),
    "Direction": Placeholder(_DIRECTION, str.casefold),
    "Material": Placeholder(f"{'|'.join(Material)}|leaf", _material, "/".join(Material)),
    "Cause": Placeholder("|".join(Cause), lambda text: _CAUSES[text.casefold()], "/".join(Cause)),
    "Text": Placeholder(_QUOTED, _unquoted, '"<text>"'),
    "Step": Placeholder('"[^"]*"', _unquoted, '"<step>"'),
    "Straw": Placeholder(
        "(?: reed| papyrus)?", lambda text: text.strip().casefold() or "reed", " [reed/papyrus]"
    ),
    "Populated": Placeholder(
        "populated|empty", lambda text: text.casefold() == "populated", "populated/empty"
    ),
    "Store": _words("honey|feed", "honey/feed"),
    "Frame": _words("feed|filled", "feed/filled"),
    "Sign": Placeholder(
        "gained by|lost to", lambda text: 1 if text.casefold() == "gained by" else -1, "gained by/lost to"
    ),
    "Is": Placeholder("is not|is", lambda text: text.casefold() == "is", "is [not]"),
    "Has": Placeholder("has not|has", lambda text: text.casefold() == "has", "has [not]"),
    "Shows": Placeholder(
        "shows|does not show", lambda text: text.casefold() == "shows", "shows/does not show"
    ),
    "Comma": _words(",?", ","),
    "Percent": _words(" ?%| percent", "%"),
    "Are": _words("is|are", "is/are"),
    "Were": _words("was|were", "were"),
    "Pass": _words("pass|passes", "pass"),
    **{
        noun.capitalize() + "s": _words(f"{noun}s?", f"{noun}s")
        for noun in ("bee", "block", "flower", "gram", "swarm")
    },
    "DegreesWord": _words("degrees?", "degrees"),
}
