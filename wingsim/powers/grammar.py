"""Reads a power's words into a tree of pieces. The tree has no loops or names, so every power ends."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from parsy import ParseError, Parser, Result, alt, seq

from wingsim.cards.facts import HABITATS, NEST_TYPES, Food
from wingsim.cards.names import Names
from wingsim.powers.pieces import PHRASES, WORD, Deed, Phrase, Piece, Slot
from wingsim.text import NUMBER_WORDS, did_you_mean

MOST_WORDS = 120
MOST_LEVELS = 6
LARGEST_AMOUNT = 20

# Each kind of step may also be the next kind, which binds more tightly.
TIGHTER = {
    "power": "sentences",
    "sentences": "sentence",
    "sentence": "clause",
    "clause": "part",
    "part": "deal",
    "deal": "step",
    "test": "trait",
}
_SAME = {"dice": "die", "an": "a", "feeder": "birdfeeder", "neighbor": "neighbour", "/": "or"}
_END = "the end"


class PowerTextError(ValueError):
    def __init__(self, cause: str, at: int) -> None:
        super().__init__(cause)
        self.at = at
        """The character of the text, from 0."""


class _Token(NamedTuple):
    word: str
    stem: str
    at: int


class _Words(list[_Token]):
    """A text being read. Its last word is `_END`."""

    def __init__(self, tokens: Iterable[_Token], foods: Names[Food]) -> None:
        super().__init__(tokens)
        self.foods, self.levels_left = foods, MOST_LEVELS
        self.found: dict[tuple[str, int], Result] = {}


def _stem(word: str) -> str:
    """Singular and plural are one, so that a parameter can be any number."""
    single = word.removesuffix("s")
    return _SAME.get(single, single)


def _tokens(text: str, parameters: Mapping[str, str]) -> Iterator[_Token]:
    for match in WORD.finditer(text.lower().rstrip(". ")):
        filled = parameters.get(match[0][1:-1], match[0]) if match[0].startswith("{") else match[0]
        yield from (_Token(word, _stem(word), match.start()) for word in WORD.findall(filled))


def read(text: str, parameters: Mapping[str, str], foods: Names[Food]) -> Deed:
    """Raises PowerTextError."""
    tokens = list(_tokens(text, parameters))
    if len(tokens) > MOST_WORDS:
        raise PowerTextError(f"A power may have at most {MOST_WORDS} words and marks.", tokens[MOST_WORDS].at)
    words = _Words([*tokens, _Token(_END, _END, len(text.rstrip(". ")))], foods)
    try:
        tree: Deed = _kind("power").skip(_one_of((_END,))).parse(words)
    except ParseError as error:
        expected = sorted(f'"{word}"' if word in ",;:." else word for word in error.expected)
        word, _, at = words[error.index]
        if word == _END:
            raise PowerTextError(f"The power stops too soon. {_offer('', expected)}", at) from None
        raise PowerTextError(f'"{word}" does not fit here. {_offer(word, expected)}', at) from None
    given: set[str] = set()
    for piece in tree.walk():
        if piece.needs and piece.needs not in given:
            raise PowerTextError(f'"{piece}" needs {piece.needs} from an earlier step.', words[piece.at].at)
        if fault := piece.fault():
            raise PowerTextError(fault, words[piece.at].at)
        given.update(piece.gives)
    return tree


def _offer(word: str, expected: list[str]) -> str:
    offer = did_you_mean(word, expected)
    return offer if offer.startswith(("Did", "Choose")) else f"Choose from {', '.join(expected)}."


def _missing(at: int, expected: frozenset[str]) -> Result:
    return Result(False, at, None, at, expected)


@cache
def _one_of(words: tuple[str, ...]) -> Parser:
    by_stem, expected = {_stem(word): word for word in words}, frozenset(words)

    def match(stream: _Words, at: int) -> Result:
        word = by_stem.get(stream[at].stem)
        return Result.success(at + 1, word) if word else _missing(at, expected)

    return Parser(match)


def _number(least: int, most: int) -> Parser:
    def match(stream: _Words, at: int) -> Result:
        word = str(NUMBER_WORDS.get(stream[at].word) or stream[at].word)
        if not (word.isascii() and word.isdigit()):
            return Result.failure(at, "a number")
        if not least <= (number := float(word)) <= most:  # int() refuses thousands of digits
            raise PowerTextError(f"This number must be from {least} to {most}.", stream[at].at)
        return Result.success(at + 1, int(number))

    return Parser(match)


def _food(stream: _Words, at: int) -> Result:
    food = stream.foods.get(stream[at].word)
    return Result.success(at + 1, food) if food else _missing(at, frozenset(stream.foods))


CLOSED_KINDS = {
    "habitat": tuple(HABITATS),
    "nest": NEST_TYPES,
    "side": ("left", "right"),
}
_PLAIN = {
    "number": _number(1, LARGEST_AMOUNT),
    "cm": _number(0, 999),
    "food": Parser(_food),
    **{kind: _one_of(words) for kind, words in CLOSED_KINDS.items()},
}


@cache
def _slot(slot: Slot) -> Parser:
    parser = _PLAIN.get(slot.kind) or _kind(slot.kind)
    return {"": parser, "?": parser.optional(), "*": parser.many().map(tuple)}[slot.repeat]


def _phrase(said: Phrase) -> Parser:
    def build(at: int, values: list[Any]) -> Piece:
        pairs = zip(said.parts, values, strict=True)
        fields = {part.name: value for part, value in pairs if isinstance(part, Slot) and value is not None}
        parts = tuple(part for part in said.parts if isinstance(part, str) or part.name in fields)
        return said.piece(parts, at=at, **said.fixed, **fields)

    parts = seq(*(_one_of((part,)) if isinstance(part, str) else _slot(part) for part in said.parts))

    def match(stream: _Words, at: int) -> Result:
        found: Result = parts(stream, at)
        return (
            Result(True, found.index, build(at, found.value), found.furthest, found.expected)
            if found.status
            else found
        )

    return Parser(match)


@cache
def _openings(kind: str) -> dict[str | None, Parser]:
    """By stem, the phrases that can begin with a word, the longest first. None is for any other word."""
    phrases = sorted(PHRASES[kind], key=lambda each: len(each.parts), reverse=True)
    firsts = {first: _stem(first) for each in phrases if isinstance(first := each.parts[0], str)}
    parsers = [(firsts.get(str(each.parts[0])), _phrase(each)) for each in phrases]
    tighter = [_kind(TIGHTER[kind])] if kind in TIGHTER else []
    expected = frozenset(firsts)
    otherwise = Parser(lambda stream, at: _missing(at, expected))
    return {
        stem: alt(*(parser for first, parser in parsers if first in (stem, None)), *tighter, otherwise)
        for stem in (*firsts.values(), None)
    }


@cache
def _kind(kind: str) -> Parser:
    """What is found at each word is remembered, so that trying several phrases takes linear time."""

    def match(stream: _Words, at: int) -> Result:
        if (kind, at) not in stream.found:
            openings = _openings(kind)
            stream.found[kind, at] = openings.get(stream[at].stem, openings[None])(stream, at)
        return stream.found[kind, at]

    return _nested(Parser(match)) if kind == "part" else Parser(match)


def _nested(parser: Parser) -> Parser:
    def match(stream: _Words, at: int) -> Result:
        if not stream.levels_left:
            raise PowerTextError(
                f"Steps may lie within one another {MOST_LEVELS} deep at most.", stream[at].at
            )
        stream.levels_left -= 1
        found: Result = parser(stream, at)
        stream.levels_left += 1
        return found

    return Parser(match)
