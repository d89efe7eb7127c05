"""What a cell of a card table may hold. Each reader raises ValueError with the cause."""

import re
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from pydantic import ValidationInfo

from wingsim.cards.facts import BASE, HABITATS, NESTS, Condition, Cost, Face, Food, Foods
from wingsim.cards.names import Names
from wingsim.text import squash

TRAITS = Names(
    "trait", ("predator", "flocking", "anatomist", "cartographer", "historian", "photographer", "endangered")
)
SIDES = Names("side", ("left", "right"))
_COLOURS = Names("colour", ("brown", "white", "pink", "teal", "yellow"))
_ANSWERS = Names("answer", ("yes", "no"), {"true": "yes", "1": "yes", "false": "no", "0": "no"})
_RESERVED = {
    *HABITATS,
    *["egg", "bird", "card", "cube", "point", "food", "die", "dice", "deck", "tray", "and", "no", "nothing"],
}
_LONGEST_NAME = 60
_MOST_ICONS = 6
# Three digits after the point are refused: 1.000 is one in some countries and a thousand in others.
_NUMBER = re.compile(r"\d{1,9}([.,]\d{1,2})?|\d([.,]\d{1,9})?e\+?\d{1,2}", re.ASCII)
_CONDITION = re.compile(
    r"(points|wingspan|eggs|egg limit|room|tucked cards|habitats|icons) (at least|at most) (\d{1,3})"
    r"|(\w+) (has|only) (\w+)"
)


def whole_number(least: int, most: int, unit: str = "") -> Callable[[str], int]:
    """Also as a spreadsheet may format one: 5.0, 5,00, 5E+00, or with its unit."""

    @lru_cache(maxsize=256)  # a column repeats a few numbers, and loading is part of every start
    def read(text: str) -> int:
        digits = text.lower().removesuffix(unit).rstrip()
        if _NUMBER.fullmatch(digits):
            number = Decimal(digits.replace(",", "."))
            if least <= number <= most and number == int(number):
                return int(number)
        raise ValueError(f'This must be a whole number from {least} to {most}, but it is "{text}".')

    return read


_centimetres = whole_number(0, 999, "cm")


def wingspan(text: str) -> int | None:
    return None if text == "*" else _centimetres(text)


def one_of(kind: str, *words: str) -> Callable[[str], str]:
    return Names(kind, words).__getitem__


def several_of(names: Names[str]) -> Callable[[str], tuple[str, ...]]:
    def read(text: str) -> tuple[str, ...]:
        words = re.findall(r"[^\s,;/]+", text) or [text]
        return tuple(dict.fromkeys(names[word] for word in words))

    return read


def yes_or_no(text: str) -> bool:
    return _ANSWERS[text] == "yes"


def name(text: str) -> str:
    if len(text) > _LONGEST_NAME:
        raise ValueError(f"A name may have at most {_LONGEST_NAME} characters.")
    if not squash(text):
        raise ValueError(f'A name needs a letter or a digit, but this is "{text}".')
    return text


def card_name(text: str) -> str:
    if "," in text or " and " in text.lower():
        raise ValueError(
            'A card\'s name may not hold a comma or the word "and": sentences list cards with them.'
        )
    _check_unreserved(text)
    return name(text)


def box_name(text: str) -> str:
    if not text.isalnum() or text.lower() in (BASE, "and", "the"):
        raise ValueError(f'An expansion\'s name is one word, other than "{BASE}", but this is "{text}".')
    return name(text)


def handler_id(text: str) -> str:
    if not text.isalnum() or text.endswith("Handler"):
        raise ValueError(
            f'A handler is one word, such as drawAndLay, not ending in "Handler", but this is "{text}".'
        )
    return name(text)


def face(text: str) -> Face:
    foods = tuple(dict.fromkeys(part.strip() for part in text.lower().split("/")))
    if not all(food.isalpha() and food not in ("any", "wild") for food in foods):
        raise ValueError(f'A face shows one food, or several joined by "/", but this is "{text}".')
    for food in foods:
        _check_unreserved(food)
    return tuple(name(food) for food in foods)


def _check_unreserved(text: str) -> None:
    if squash(text).removesuffix("s") in _RESERVED:
        raise ValueError(f'"{text}" means something else in a sentence, so it cannot be a name here.')


def _foods(info: ValidationInfo) -> Names[Food]:
    """The foods are whatever the die shows, so every other table is read with them as its context."""
    assert isinstance(info.context, Names)
    return info.context


def food(text: str, info: ValidationInfo) -> Food:
    return _foods(info)[text]


def _either(text: str, foods: Names[Food]) -> Foods:
    return tuple(dict.fromkeys(foods[word] for word in text.split("/")))


def food_choice(text: str, info: ValidationInfo) -> Foods:
    """Empty for any food, since the foods of a game depend on its boxes."""
    return () if text.lower() == "any" else _either(text, _foods(info))


def price(text: str, info: ValidationInfo) -> tuple[str, ...]:
    return _either(text, Names("price", ("card", "egg", "food", *_foods(info))))


def cost(text: str, info: ValidationInfo) -> Cost:
    return _cost(text, _foods(info))


@lru_cache(maxsize=256)  # a box's birds share some fifty costs
def _cost(text: str, known: Names[Food]) -> Cost:
    if "+" in text and "/" in text:
        raise ValueError('A cost joins its foods either by "+" (all of them) or by "/" (one of them).')
    icons = [icon.strip() for icon in text.lower().split("+")] if text else []
    if len(icons) > _MOST_ICONS:
        raise ValueError(f"A cost may have at most {_MOST_ICONS} icons.")
    specific = [_either(icon, known) for icon in icons if icon not in ("wild", "any")]
    wilds = ["wild"] * (len(icons) - len(specific))
    symbols = frozenset(food for foods in specific for food in foods) | frozenset(wilds)
    shown = " + ".join([*(" or ".join(foods) for foods in specific), *wilds])
    return Cost(shown or "no food", tuple(Counter(specific).items()), len(specific), len(wilds), symbols)


def conditions(text: str, info: ValidationInfo) -> tuple[Condition, ...]:
    words = {
        "nest": NESTS,
        "habitat": HABITATS,
        "row": HABITATS,
        "trait": TRAITS,
        "colour": _COLOURS,
        "beak": SIDES,
        "cost": Names("food", (*_foods(info), "wild")),
    }
    tests = []
    for part in text.lower().removesuffix(".").split(" and "):
        match = _CONDITION.fullmatch(part)
        if match is None:
            raise ValueError(f'"{part}" is not a test such as "nest has bowl" or "wingspan at most 30".')
        if match[1]:
            tests.append(Condition(match[1], match[2], int(match[3])))
        else:
            fact = Names("fact to test", words)[match[4]]
            tests.append(Condition(fact, match[5], words[fact][match[6]]))
    return tuple(tests)
