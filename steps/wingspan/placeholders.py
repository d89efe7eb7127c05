"""The placeholders that are the same for any box: each a closed vocabulary, and its conversion."""

import re
from collections.abc import Callable, Iterable

from wingsim.bounds import COMPARISON, Count, read_count
from wingsim.cards.facts import HABITATS, NESTS
from wingsim.cards.names import Names
from wingsim.game.prompts import CHOICES
from wingsim.game.scoring import NectarScore
from wingsim.gherkin.language import Placeholder
from wingsim.gherkin.stage import Mistake
from wingsim.scenario.assertions import EFFECT_TYPES, EVENT_TYPES
from wingsim.scenario.spelling import LARGEST_NUMBER
from wingsim.text import NUMBER_WORDS
from wingsim.wording.questions import ACTION_PLACES, ACTION_WORDS, QUESTIONS

_NUMBER_WORDS = NUMBER_WORDS | {"once": 1, "twice": 2}
_ACTIONS = {words.split()[0]: action for action, words in ACTION_WORDS.items()}
NUMBER = r"(?a:[0-9]+(?:,[0-9]{3})*|no|zero|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
COUNT = COMPARISON + NUMBER
_CATEGORIES = [field.replace("_", " ") for field in NectarScore._fields]
_QUESTIONS = [
    *QUESTIONS.values(),
    "to (?:tuck|discard|pick|keep|give) a card",
    *(f"to choose {about}" for about in CHOICES),
    f"to lay {NUMBER} eggs?",
]


def number(text: str) -> int:
    digits = text.replace(",", "")
    if text.lower() in _NUMBER_WORDS:
        return _NUMBER_WORDS[text.lower()]
    if len(digits) > 20 or int(digits) > LARGEST_NUMBER:
        raise Mistake(f"A number in a Wingspan scenario may be {LARGEST_NUMBER:,} at most.")
    return int(digits)


def _record(text: str) -> str:
    kind, name = text.split()
    return (EVENT_TYPES if kind.lower() == "event" else EFFECT_TYPES)[name]


def count(text: str) -> Count:
    return read_count(text, number)


def _times(text: str) -> Count | None:
    return count(text) if text else None


def _words(pattern: str, shown: str) -> Placeholder:
    return Placeholder(pattern, shown=shown)


def _last_word(convert: Callable[[str], object]) -> Callable[[str], object]:
    return lambda text: convert(text.split()[-1])


FIXED = {
    "Player": Placeholder(r'(?!"[^\s"]+"$)[^\s,«‹]+'),  # a closing word in quotes is a Quotation
    "Whose": Placeholder(r"[^\s,«‹]+", shown="<player>'s"),
    "Number": Placeholder(NUMBER, number, "<number>"),
    "Count": Placeholder(COUNT, count, "<count>"),
    "Round": Placeholder(
        f"(?: {NUMBER})?", lambda text: number(text.strip()) if text else None, " [<number>]"
    ),
    "Seed": Placeholder(
        f"[0-9]{{1,30}}|{NUMBER}",
        lambda text: int(text) if text.isdigit() and len(text) <= 30 else number(text),
    ),
    "Times": Placeholder(f"(?: {COMPARISON}(?:{NUMBER} times?|once|twice))?", _times, " [<count> times]"),
    "Nest": Placeholder(
        f"(?:an? )?(?:{'|'.join(NESTS)}|star)|no",
        _last_word(lambda word: word.lower().replace("no", "none")),
        "a <kind>",
    ),
    "Pile": Placeholder("(?:bonus )?(?:deck|discard pile)", str.lower, "[bonus] deck|discard pile"),
    "Colour": Placeholder("brown|white|pink|teal|yellow", str.lower),
    "Board": Placeholder("green|blue", str.lower, "green|blue"),
    "Habitat": Placeholder(
        f"(?:(?:the|her|his|their) )?(?:{'|'.join(HABITATS)})s?",
        _last_word(lambda word: word.lower().removesuffix("s")),
    ),
    "Action": Placeholder(
        "gain foods?|lay (?:an )?eggs?|draw (?:a )?cards?|play (?:a )?birds?",
        lambda text: _ACTIONS[text.split()[0].casefold()],
        "|".join(ACTION_WORDS.values()),
    ),
    "WithTrade": Placeholder(
        "(?: with the (?:trade(?: and the reset)?|reset(?: and the trade)?))?",
        str.lower,
        " [with the trade|reset]",
    ),
    "Only": Placeholder("(?: only)?", bool, " [only]"),
    "Not": Placeholder("(?: not)?", bool, " [not]"),
    "Expansions": Placeholder(r"\w+(?:(?:, | and )\w+)*", re.compile("(?i), | and ").split, "<names>"),
    "ExpansionWord": _words("expansions?", "expansion"),
    "Sideways": Placeholder("(?: sideways)?", bool, " [sideways]"),
    "Over": Placeholder("on top|in place", str.lower, "on top|in place"),
    "ActionPlace": Placeholder(
        f"(?:the )?(?:{'|'.join(ACTION_PLACES.values())})",
        lambda text: next(action for action, place in ACTION_PLACES.items() if text.lower().endswith(place)),
        "<habitat>|play a bird",
    ),
    "Record": Placeholder(r"(?:event|effect) \w+", _record, "event|effect <name>"),
    "Quotation": Placeholder('"[^"]+"', lambda text: text[1:-1], '"<words>"'),
    "Question": Placeholder("|".join([*_QUESTIONS, r"(?:whether to activate|where to move) «\w+»"])),
    "Outcome": Placeholder("activated|declined|skipped", str.lower, "activated|declined|skipped"),
    "Can": Placeholder(r"(?:can|cannot|can't|can not)\b", lambda text: text.lower() == "can", "can|cannot"),
    "Category": Placeholder(
        "|".join(f"{category.removesuffix('s')}s?" for category in _CATEGORIES),
        lambda text: next(field for field in NectarScore._fields if field.startswith(text.lower()[:3])),
        "|".join(_CATEGORIES),
    ),
    "Feeder": _words("(?:bird[ -]?)?feeder", "birdfeeder"),
    "FirstPlayer": _words("first[ -]?player", "first-player"),
    "TablePart": Placeholder(
        "(?:bird[ -]?)?feeder|tray|position",
        lambda text: re.sub("^bird[ -]?", "", text.lower()),
        "birdfeeder|tray|position",
    ),
    "Belongings": Placeholder("food|hand|mat", str.lower, "food|hand|mat"),
    "Show": _words("shows?", "show"),
    "DoesNot": _words("does not|doesn't", "does not"),
    "In": _words("in|into", "in"),
    "Dice": _words("die|dice", "dice"),
    "EggWord": _words("eggs?", "eggs"),
    "CardWord": _words("cards?", "cards"),
    "BirdWord": _words("birds?", "birds"),
    "CubeWord": _words("(?:action )?cubes?", "action cubes"),
    "AnswerWord": _words("answers?", "answers"),
    "PointWord": _words("points?", "points"),
}


def owner(possessive: str, names: Iterable[str]) -> str:
    known = Names("player", names)
    bare = possessive[:-1].removesuffix("'") if possessive[-1] in "sS" else possessive
    return known.get(possessive) or known[bare]
