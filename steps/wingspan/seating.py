"""Who plays in a scenario that does not say so."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from wingsim.game.setup import PLAYER_COUNTS
from wingsim.gherkin.document import Step
from wingsim.gherkin.language import tidy
from wingsim.gherkin.variants import Variants
from wingsim.text import did_you_mean, squash

from .words import Words

USUAL = ("Alice", "Bob", "Carol", "Dave", "Erin")
_NAME = r"(?!I\b|[a-z])[^\W\d_]\w*"
# Alone: a capital on either side makes it a part of some card's name.
_PLACED_AS_A_NAME = re.compile(
    rf"(?:^(?=\S+ )|(?<= and )|(?<= by )|(?<=against )|(?<=turn of )"
    rf"|(?<=^[Pp]layer )|(?<=opponent )|(?<=where ))({_NAME})(?=(?:'s?)?(?:$|,| [^A-Z]))"
    rf"|(?<= )[a-z]+ ({_NAME})(?='s [^A-Z])"
)
_AFTER_A_SUBJECT = {"'s", "is", "are", "each", "both"}
_SPEAKER = re.compile(r"(?i)(?:I|my|you|your|(?:the|a) (?:player|user)|player (?:1|one))\b")
_SEATS = re.compile(r"(?i)a game with [^\s,]+(?:(?:,? and |, )[^\s,]+)+")
_FITS_A_BIRD = re.compile(
    r"(?i)(?!.*«)\S+ (?:\w+ )?(?:has|have|holds) .*\beggs?\b(?! in (?:\w+ )?(?:forest|grassland|wetland))"
)


def names_in(step: str, words: Words, variants: Variants) -> Iterator[str]:
    """The capitalised words that stand where a player would, and mean nothing else."""
    for found in _PLACED_AS_A_NAME.finditer(words.prepare(tidy(step).replace('"', ""))):
        name = found[1] or found[2]
        following = found.string[found.end() :].removeprefix(" ").partition(" ")[0]
        if found.string.endswith(" and ", 0, found.start()) and not (
            following in _AFTER_A_SUBJECT or variants.is_verb(following)
        ):
            continue  # it ends a list of other things, such as expansions
        if name in USUAL or not (
            variants.has_word(name) or words.box.bonus_cards.get(name) or words.box.birds.get(name)
        ):
            yield name


def cast(steps: Sequence[Step], words: Words, variants: Variants) -> list[str]:
    """Those whom the Given and When steps name, in that order. Nobody, if a name might be a slip."""
    deeds = [step.text for step in steps if step.step_type != "then"]
    if any(map(_SEATS.fullmatch, deeds)):
        return []
    named: dict[str, None] = {}
    for text in deeds:
        named |= dict.fromkeys(USUAL[:1] if _SPEAKER.match(text) else ())
        if not _FITS_A_BIRD.match(words.prepare(text.replace('"', ""))):
            named |= dict.fromkeys(names_in(text, words, variants))
    own = named.keys() - USUAL[:2]
    if not own or len(named) > max(PLAYER_COUNTS):
        return []
    birds = [bird.name for bird in words.box.birds if " " not in bird.name]
    for step in steps:
        birds += (word for bird in words.birds(words.prepare(step.text)) for word in bird.name.split())
    if any(_alike(*pair) for pair in combinations({*named, *USUAL[:2]}, 2)) or any(
        _alike(name, bird, short=5) for name in own for bird in birds
    ):
        return []
    return _filled(named, max(len(named), min(PLAYER_COUNTS)))


def for_count(names: Sequence[str], seats: int) -> Sequence[str]:
    """Who plays "a game with 3 players"."""
    return USUAL[:seats] if set(names) <= set(USUAL[:seats]) else _filled(names, seats)


def _filled(names: Collection[str], seats: int) -> list[str]:
    """The usual players take the seats that are left. Alice is not among them, as she is also "I"."""
    usual = [f"P{seat + 1}" for seat in range(seats)] if "P1" in names else USUAL[1:]
    return list(dict.fromkeys([*names, *usual]))[:seats]


def unseated(name: str, players: Sequence[str]) -> str:
    return (
        f'There is no player called "{name}". {did_you_mean(name, players)}\n'
        f'To seat others, begin with a step such as "Given a game with {players[0]} and {name}".'
    )


def _alike(one: str, other: str, short: int = 0) -> bool:
    """Within a slip of the fingers, or two in a long name. P1 and P2 are meant to differ."""
    from rapidfuzz.distance import OSA  # Alice and Bob never need it.

    one, other = squash(one), squash(other)
    if one[-1:].isdigit() and other[-1:].isdigit() and one[:-1] == other[:-1]:
        return one == other
    length = max(len(one), len(other))
    return OSA.distance(one, other) <= (0 if length < short else 1 if length < 6 else 2)
