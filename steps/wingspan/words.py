"""The placeholders: each a closed vocabulary, and its conversion into names and numbers."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from wingsim.cards.facts import HABITATS, NESTS, BirdCard, BonusCard, Goal
from wingsim.cards.names import Names
from wingsim.catalog import box
from wingsim.scenario.assertions import EFFECT_TYPES, EVENT_TYPES
from wingsim.scenario.phrasing import ACTION_WORDS
from wingsim.scenario.spelling import HANDLER_IDS, LARGEST_NUMBER, face_named
from wingsim.suite.language import Placeholder
from wingsim.suite.stage import Mistake
from wingsim.text import squash

Payment = tuple[dict[str, int] | None, dict[str, int] | int | None]
"""Food and eggs. What the sentence does not mention is None, and is paid in the only way there is."""

_NUMBER_WORDS = {"a": 1, "an": 1, "once": 1, "twice": 2, "zero": 0} | {
    word: value
    for value, word in enumerate(
        ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
_ARTICLES = ("the", "a", "an")
_LONGEST_NAME = max(len(re.findall(r"\w+", card.name)) for card in (*box().birds, *box().bonus_cards))
_ACTIONS = {words.split()[0]: action for action, words in ACTION_WORDS.items()}


def _marked(words: list[str], cards: Names[Any], brackets: str) -> list[str]:
    """Replace each card's name, and an article before it, by its id in brackets."""
    marked: list[str] = []
    at = 0
    while at < len(words):
        run = words[at : at + _LONGEST_NAME]
        run = run[: run.index(",")] if "," in run else run
        size = next((n for n in range(len(run), 0, -1) if cards.get("".join(run[:n]))), 0)
        if size:
            if marked and marked[-1].lower() in _ARTICLES:
                marked.pop()
            marked.append(brackets[0] + cards["".join(run[:size])].id + brackets[1])
        else:
            marked.append(words[at])
        at += size or 1
    return marked


def prepare(step: str) -> str:
    """Make each card name one token, so that the patterns stay small and take linear time."""
    text, quote, quotation = step.partition('"')
    words = re.findall(r"\d+(?:,\d{3})+|[^\s,]+|,", re.sub(" ?/ ?", "/", text))
    words = _marked(words, box().birds, "«»")
    # A bonus card's name could be a player's, so it counts only after the word "bonus".
    bonus = next((at for at, word in enumerate(words) if word.lower() == "bonus"), len(words))
    words[bonus:] = _marked(words[bonus:], box().bonus_cards, "‹›")
    text = re.sub("(?i), and ", " and ", " ".join(words).replace(" ,", ","))
    return f"{text} {quote}{quotation}" if quote else text


def number(text: str) -> int:
    digits = text.replace(",", "")
    if text.lower() in _NUMBER_WORDS:
        return _NUMBER_WORDS[text.lower()]
    if len(digits) > 20 or int(digits) > LARGEST_NUMBER:
        raise Mistake(f"A number in a Wingspan scenario may be {LARGEST_NUMBER:,} at most.")
    return int(digits)


def _items(text: str) -> list[list[str]]:
    return [item.split() for item in re.split("(?i), | and ", text.strip())]


def food_counts(text: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for words in _items(text):
        if food := box().foods.get(words[-1]) if "«" not in words[-1] else None:
            counts[food] += number(words[0])
    return dict(counts)


def _egg_counts(text: str) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for words in _items(text):
        if "«" in words[-1]:
            counts[box().birds[words[-1]].id] += number(words[0])
    return dict(counts)


def birds(text: str) -> list[BirdCard]:
    return [box().birds[name] for name in re.findall("«(.*?)»", text)]


def _bonus_cards(text: str) -> list[BonusCard]:
    return [box().bonus_cards[name] for name in re.findall("‹(.*?)›", text)]


def _faces(text: str) -> list[str]:
    if any(words[1:] and not number(words[0]) for words in _items(text)):
        raise Mistake("This sentence names every die that is there, and none that is not.")
    return [
        "/".join(face_named(words[-1]))
        for words in _items(text)
        for _ in range(number(words[0]) if words[1:] else 1)
    ]


def _players(text: str) -> list[str]:
    return [str(box().birds[name]) if "«" in name else name for (name,) in _items(text)]


def _payment(text: str) -> Payment:
    if not text:
        return None, None
    text = text.lstrip(", ").partition(" ")[2].lower()
    if text == "nothing":
        return {}, {}
    food, named = food_counts(text), _egg_counts(text)
    unnamed = [number(words[0]) for words in _items(text) if words[-1] in ("egg", "eggs")]
    if named and unnamed:
        raise Mistake("Say for every egg which bird it comes from, or for none.")
    return food or ({} if "no food" in text else None), named or (sum(unnamed) if unnamed else None)


def _goal(text: str) -> Goal:
    def bare(name: str) -> str:
        return squash(re.sub(r"(?i)\b(the|her|his|their)\b|s\b", "", name))

    return next((goal for goal in box().goals if bare(goal.name) == bare(text)), None) or box().goals[text]


def _times(text: str) -> int | None:
    return number(text.split()[0]) if text else None


def _list_of(item: str) -> str:
    return f"(?:{item})(?:(?:, | and )(?:{item}))*"


def _words(pattern: str, shown: str) -> Placeholder:
    return Placeholder(pattern, shown=shown)


def _last_word(convert: Callable[[str], object]) -> Callable[[str], object]:
    return lambda text: convert(text.split()[-1])


NUMBER = r"(?a:[0-9]+(?:,[0-9]{3})*|no|zero|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
_FOOD = f"(?:{'|'.join(map(re.escape, box().foods))})(?:e?s)?"
FOODS = _list_of(f"{NUMBER} {_FOOD}")
_BIRD = r"«\w+»"
BIRDS = _list_of(_BIRD)
_BONUS = r"‹\w+›"
_PAID = _list_of(f"{NUMBER} {_FOOD}|{NUMBER} eggs?(?: from {_BIRD})?|no foods?")

PLACEHOLDERS = {
    "Player": Placeholder(r"[^\s,«‹]+"),
    "Players": Placeholder(_list_of(r"[^\s,]+"), _players),
    "Whose": Placeholder(r"[^\s,«‹]+", shown="<player>'s"),
    "Number": Placeholder(NUMBER, number, "<number>"),
    "Seed": Placeholder(
        f"[0-9]{{1,30}}|{NUMBER}",
        lambda text: int(text) if text.isdigit() and len(text) <= 30 else number(text),
    ),
    "Times": Placeholder(f"(?: {NUMBER} times?| once| twice)?", _times, " [<number> times]"),
    "Bird": Placeholder(_BIRD, lambda text: box().birds[text]),
    "Birds": Placeholder(BIRDS, birds),
    "BirdsOrNone": Placeholder(f"{BIRDS}|no birds?", birds),
    "Bonus": Placeholder(_BONUS, lambda text: box().bonus_cards[text]),
    "Bonuses": Placeholder(_list_of(_BONUS), _bonus_cards),
    "Goal": Placeholder(r"[\w -]{1,80}", _goal),
    "Nest": Placeholder(
        f"(?:an? )?(?:{'|'.join(NESTS)}|star)|no",
        _last_word(lambda word: word.lower().replace("no", "none")),
        "a <kind>",
    ),
    "Board": Placeholder("green|blue", str.lower, "green|blue"),
    "Habitat": Placeholder(
        f"(?:(?:the|her|his|their) )?(?:{'|'.join(HABITATS)})s?",
        _last_word(lambda word: word.lower().removesuffix("s")),
    ),
    "Foods": Placeholder(FOODS, food_counts),
    "FoodsOrNone": Placeholder(f"{FOODS}|no foods?", food_counts),
    "Cached": Placeholder(
        f"{NUMBER} cached {_FOOD}(?:(?:, | and ){NUMBER} (?:cached )?{_FOOD})*|no cached foods?",
        food_counts,
        "<number> cached <food>",
    ),
    "Faces": Placeholder(_list_of(f"(?:{NUMBER} )?{_FOOD}(?:/{_FOOD})?"), _faces),
    "EggsOn": Placeholder(
        _list_of(f"{NUMBER} eggs? on {_BIRD}"), _egg_counts, "<number> eggs on <bird> [and ...]"
    ),
    "EggsFrom": Placeholder(
        _list_of(f"{NUMBER} eggs? from {_BIRD}"), _egg_counts, "<number> eggs from <bird>"
    ),
    "Paying": Placeholder(
        f"(?:,? paying (?:{_PAID}|nothing))?",
        _payment,
        " [paying <food and eggs>]",
    ),
    "GivingUp": Placeholder(
        f"(?:,? giving up (?:{FOODS}|no food|nothing))?",
        lambda text: food_counts(text.lstrip(", ")[len("giving up ") :]) if text else {},
        "[, giving up <food>]",
    ),
    "Action": Placeholder(
        "gain foods?|lay (?:an )?eggs?|draw (?:a )?cards?|play (?:a )?birds?",
        lambda text: _ACTIONS[text.split()[0].casefold()],
        "|".join(ACTION_WORDS.values()),
    ),
    "WithTrade": Placeholder("(?: with the trade)?", bool, " [with the trade]"),
    "Not": Placeholder("(?: not)?", bool, " [not]"),
    "Handler": Placeholder(r"\w+", lambda text: HANDLER_IDS[text]),
    "Event": Placeholder(r"\w+", lambda text: EVENT_TYPES[text]),
    "Effect": Placeholder(r"\w+", lambda text: EFFECT_TYPES[text]),
    "Quotation": Placeholder('"[^"]+"', lambda text: text[1:-1], '"<words>"'),
    "Feeder": _words("(?:bird[ -]?)?feeder", "birdfeeder"),
    "FirstPlayer": _words("first[ -]?player", "first-player"),
    "Cannot": _words("cannot|can't|can not", "cannot"),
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
