"""The columns of each card table, and what a cell may hold. docs/cards.md describes them."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationInfo

from wingsim.cards.facts import HABITATS, NESTS, Colour, Condition, Cost, Counted, Face, Food, Foods
from wingsim.cards.names import Names

TRAITS = Names("trait", ("predator", "flocking", "anatomist", "cartographer", "historian", "photographer"))
_PRINTED_NESTS = Names("nest", (*NESTS, "star", "none"))
_CONDITION = re.compile(r"(points|wingspan|eggs) (at least|at most) (\d{1,4})|(\w+) (has|only) (\w+)")


def _foods(info: ValidationInfo) -> Names[Food]:
    """The foods are whatever the die shows, so every other table is read with them as its context."""
    assert isinstance(info.context, Names)
    return info.context


def _several(names: Names[str]) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(dict.fromkeys(names[word] for word in re.findall(r"[^\s,;/]+", text)))


def _face(text: str) -> Face:
    foods = tuple(part.strip() for part in text.lower().split("/"))
    if not all(food.isalpha() for food in foods):
        raise ValueError(f'A face shows one food, or several joined by "/", but this is "{text}".')
    return foods


def _food_choice(text: str, info: ValidationInfo) -> Foods:
    foods = _foods(info)
    return tuple(foods) if text == "any" else tuple(dict.fromkeys(foods[name] for name in text.split("/")))


def _cost(text: str, info: ValidationInfo) -> Cost:
    if "+" in text and "/" in text:
        raise ValueError('A cost joins its foods either by "+" (all of them) or by "/" (one of them).')
    icons = [icon.strip() for icon in text.lower().split("+")] if text else []
    specific = [_food_choice(icon, info) for icon in icons if icon != "wild"]
    if len(icons) > 6:
        raise ValueError("A cost may have at most 6 icons.")
    wild = icons.count("wild")
    symbols = frozenset(food for foods in specific for food in foods) | frozenset(["wild"] * wild)
    shown = " + ".join([*(" or ".join(foods) for foods in specific), *["wild"] * wild])
    return Cost(shown or "no food", tuple(Counter(specific).items()), len(specific), wild, symbols)


def _conditions(text: str, info: ValidationInfo) -> tuple[Condition, ...]:
    words = {
        "nest": NESTS,
        "habitat": HABITATS,
        "row": HABITATS,
        "trait": TRAITS,
        "cost": Names("food", (*_foods(info), "wild")),
    }
    conditions = []
    for part in text.lower().split(" and "):
        match = _CONDITION.fullmatch(part)
        if match is None:
            raise ValueError(f'"{part}" is not a test such as "nest has bowl" or "wingspan at most 30".')
        if match[1]:
            conditions.append(Condition(match[1], match[2], int(match[3])))
        else:
            fact = Names("fact to test", words)[match[4]]
            conditions.append(Condition(fact, match[5], words[fact][match[6]]))
    return tuple(conditions)


Lower = BeforeValidator(str.lower)
Number = Annotated[int, Field(ge=0, le=999)]
Count = Annotated[int, Field(ge=1, le=20)]
Where = Annotated[tuple[Condition, ...], PlainValidator(_conditions)]
Target = Literal["this", "other", "any"]


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True)


class DieRow(Row):
    face: Count
    shows: Annotated[Face, PlainValidator(_face)]


class SetupRow(Row):
    dice: Count
    tray_cards: Count
    birds_dealt: Count
    bonus_cards_dealt: Count
    food_of_each_kind: Count


class MatRow(Row):
    birds_in_row: Number
    forest: Count
    grassland: Count
    wetland: Count
    trade: bool
    egg_cost: Number | None = None


class RoundRow(Row):
    round: Count
    cubes: Count
    green_first: Number
    green_second: Number
    green_third: Number
    blue_limit: Number


class NamedRow(Row):
    name: Annotated[str, Field(pattern=r"\w", max_length=60)]


class ObjectiveRow(NamedRow):
    counts: Annotated[Counted, Lower]
    where: Where = ()


class GoalRow(ObjectiveRow):
    tile: Annotated[str, Lower]


class BonusRow(ObjectiveRow):
    points_each: Number = 0
    low_count: Count | None = None
    low_points: Number | None = None
    high_count: Count | None = None
    high_points: Number | None = None


class BirdRow(NamedRow):
    scientific_name: str = ""
    points: Number
    habitats: Annotated[tuple[str, ...], BeforeValidator(_several(HABITATS)), Field(min_length=1)]
    cost: Annotated[Cost, PlainValidator(_cost)] = Field(default="", validate_default=True)
    nest: Annotated[str, PlainValidator(lambda text: _PRINTED_NESTS[text])]
    egg_limit: Number
    wingspan_cm: Number
    traits: Annotated[tuple[str, ...], BeforeValidator(_several(TRAITS))] = ()
    colour: Annotated[Colour, Lower]
    handler: str = ""
    parameters: Annotated[str, Lower] = ""


class Parameters(Row):
    """Every parameter that a power can have. Its handler's fields say which ones it needs."""

    food: Annotated[Food, PlainValidator(lambda text, info: _foods(info)[text])] = ""
    foods: Annotated[Foods, PlainValidator(_food_choice)] = ()
    habitat: Annotated[str, PlainValidator(lambda text: HABITATS[text])] = ""
    row: Annotated[str, PlainValidator(lambda text: Names("row", (*HABITATS, "this"))[text])] = ""
    nest: Annotated[str, PlainValidator(lambda text: NESTS[text])] = ""
    target: Target = "any"
    pay_from: Target = "any"
    under_cm: Number = 0
    amount: Count = 1
    discard: Count = 1
    draw: Count = 1
    eggs: Count = 1
    extra: Count = 1
    keep: Count = 1
    pay: Count = 1
    tuck: Count = 1
