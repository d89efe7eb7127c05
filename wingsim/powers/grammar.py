"""Reads a power's words into a tree of pieces. The tree has no loops or names, so every power ends."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from parsy import ParseError, Parser, Result, alt, eof, seq

from wingsim.cards.facts import HABITATS, NESTS, Food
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
    """A text being read."""

    def __init__(self, tokens: Iterator[_Token], foods: Names[Food]) -> None:
        super().__init__(tokens)
        self.foods, self.depth = foods, 0
        self.found: dict[tuple[str, int], Result] = {}


@lru_cache(maxsize=1024)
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
    words = _Words(_tokens(text, parameters), foods)
    if len(words) > MOST_WORDS:
        raise PowerTextError(f"A power may have at most {MOST_WORDS} words and marks.", words[MOST_WORDS].at)
    try:
        tree: Deed = (_kind("power") << eof).parse(words)
    except ParseError as error:
        expected = sorted(f'"{word}"' if word in ",;:." else word for word in error.expected - {"EOF"})
        if error.index == len(words):
            cause = f"The power stops too soon. {_offer('', expected)}"
            raise PowerTextError(cause, len(text.rstrip(". "))) from None
        word, _, at = words[error.index]
        expected += [_END] * ("EOF" in error.expected)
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


@cache
def _one_of(words: tuple[str, ...]) -> Parser:
    by_stem, expected = {_stem(word): word for word in words}, frozenset(words)

    def match(stream: _Words, at: int) -> Result:
        if at < len(stream) and stream[at].stem in by_stem:
            return Result.success(at + 1, by_stem[stream[at].stem])
        return Result(False, -1, None, at, expected)

    return Parser(match)


def _number(least: int, most: int) -> Parser:
    def match(stream: _Words, at: int) -> Result:
        word = stream[at].word if at < len(stream) else ""
        word = str(NUMBER_WORDS.get(word) or word)
        if not (word.isascii() and word.isdigit()):
            return Result.failure(at, "a number")
        if not least <= int(word[:9]) <= most:
            raise PowerTextError(f"This number must be from {least} to {most}.", stream[at].at)
        return Result.success(at + 1, int(word))

    return Parser(match)


def _food(stream: _Words, at: int) -> Result:
    food = stream.foods.get(stream[at].word) if at < len(stream) else None
    return Result.success(at + 1, food) if food else Result(False, -1, None, at, frozenset(stream.foods))


CLOSED_KINDS = {
    "habitat": tuple(HABITATS),
    "nest": (*NESTS, "star"),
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
        return said.piece(parts, at, **said.fixed, **fields)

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
def _candidates(kind: str, stem: str) -> Parser:
    """The phrases that can begin with this word, the longest first."""
    phrases = sorted(PHRASES[kind], key=lambda each: -len(each.parts))
    firsts = [first for each in phrases if isinstance(first := each.parts[0], str)]
    fitting = (
        each for each in phrases if not isinstance(first := each.parts[0], str) or _stem(first) == stem
    )
    tighter = [_kind(TIGHTER[kind])] if kind in TIGHTER else []
    others = [first for first in firsts if _stem(first) != stem]
    return alt(*map(_phrase, fitting), *tighter, _one_of(tuple(others)))


@cache
def _first_words() -> frozenset[str]:
    firsts = (each.parts[0] for phrases in PHRASES.values() for each in phrases)
    return frozenset(_stem(first) for first in firsts if isinstance(first, str))


@cache
def _kind(kind: str) -> Parser:
    """What is found at each word is remembered, so that trying several phrases takes linear time."""

    def match(stream: _Words, at: int) -> Result:
        if (kind, at) not in stream.found:
            stem = stream[at].stem if at < len(stream) else ""
            stream.depth += kind == "part"
            if stream.depth > MOST_LEVELS:
                cause = f"Steps may lie within one another {MOST_LEVELS} deep at most."
                raise PowerTextError(cause, stream[at - 1].at)
            stream.found[kind, at] = _candidates(kind, stem if stem in _first_words() else "")(stream, at)
            stream.depth -= kind == "part"
        return stream.found[kind, at]

    return Parser(match)
