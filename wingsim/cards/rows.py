"""The columns of each card table. docs/cards.md describes them."""

from typing import Annotated, ClassVar, get_args

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from wingsim.cards import cells
from wingsim.cards.facts import (
    HABITATS,
    NEST_TYPES,
    NESTS,
    Colour,
    Condition,
    Cost,
    Counted,
    Face,
    Food,
    Foods,
)
from wingsim.text import squash

# The limits leave room above the printed game's numbers, and catch a slip such as 44 eggs for 4.
Points = Annotated[int, PlainValidator(cells.whole_number(0, 99))]
Centimetres = Annotated[int, PlainValidator(cells.whole_number(0, 999, "cm"))]
Ordinal = Annotated[int, PlainValidator(cells.whole_number(1, 20))]
Count = Annotated[int, PlainValidator(cells.whole_number(1, 10))]
CountOrZero = Annotated[int, PlainValidator(cells.whole_number(0, 10))]
Threshold = Annotated[int, PlainValidator(cells.whole_number(1, 99))]
CardName = Annotated[str, PlainValidator(cells.card_name)]
Price = Annotated[tuple[str, ...], PlainValidator(cells.price)]
FoodChoice = Annotated[Foods, PlainValidator(cells.food_choice)]
Target = Annotated[str, PlainValidator(cells.one_of("target", "this", "other", "any"))]


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True, defer_build=True)
    optional_columns: ClassVar[tuple[str, ...]] = ()
    """The heading may lack these. It must have all others."""


class DieRow(Row):
    face: Ordinal
    shows: Annotated[Face, PlainValidator(cells.face)]


class SetupRow(Row):
    dice: Annotated[int, PlainValidator(cells.whole_number(2, 10))]  # one die could be rerolled for ever
    tray_cards: Count
    birds_dealt: Count
    bonus_cards_dealt: Count
    food_of_each_kind: CountOrZero


class BoxRow(Row):
    optional_columns = (
        *("leaves_out", "nectar_at_start", "nectar_first", "nectar_second"),
        *("forest_price", "grassland_price", "wetland_price"),
    )
    name: Annotated[str, PlainValidator(cells.box_name)]
    leaves_out: str = ""
    nectar_at_start: CountOrZero | None = None
    nectar_first: Points = 0
    nectar_second: Points = 0
    forest_price: Price = ()
    grassland_price: Price = ()
    wetland_price: Price = ()


class PowerRow(Row):
    optional_columns = ("summary",)
    handler: Annotated[str, PlainValidator(cells.handler_id)]
    power: str
    summary: str = ""


class MatRow(Row):
    optional_columns = ("reset", "second_trade")
    birds_in_row: CountOrZero
    forest: Count
    grassland: Count
    wetland: Count
    trade: Annotated[bool, PlainValidator(cells.yes_or_no)]
    egg_cost: CountOrZero | None = None
    reset: Annotated[bool, PlainValidator(cells.yes_or_no)] = False
    second_trade: Annotated[tuple[str, ...], PlainValidator(cells.several_of(HABITATS))] = ()


class RoundRow(Row):
    round: Ordinal
    cubes: Ordinal
    green_first: Points
    green_second: Points
    green_third: Points
    blue_limit: Points


class NamedRow(Row):
    name: Annotated[str, PlainValidator(cells.name)]

    def names(self) -> dict[str, str]:
        """By column."""
        return {"name": self.name}


class ObjectiveRow(NamedRow):
    optional_columns = ("foods", "middle_count", "middle_points")
    foods: FoodChoice = ()
    counts: Annotated[Counted, PlainValidator(cells.one_of("thing to count", *get_args(Counted)))]
    where: Annotated[tuple[Condition, ...], PlainValidator(cells.conditions)] = ()


class GoalRow(ObjectiveRow):
    tile: Annotated[str, PlainValidator(lambda text: squash(cells.name(text)))]


class BonusRow(ObjectiveRow):
    name: CardName
    points_each: Points = 0
    low_count: Threshold | None = None
    low_points: Points | None = None
    middle_count: Threshold | None = None
    middle_points: Points | None = None
    high_count: Threshold | None = None
    high_points: Points | None = None
    other_name: CardName = ""

    def names(self) -> dict[str, str]:
        return super().names() | ({"other_name": self.other_name} if self.other_name else {})


class BirdRow(NamedRow):
    optional_columns = ("beak",)
    name: CardName
    scientific_name: str = ""
    points: Points
    habitats: Annotated[tuple[str, ...], PlainValidator(cells.several_of(HABITATS))]
    cost: Annotated[Cost, PlainValidator(cells.cost)] = Field(default="", validate_default=True)
    nest: Annotated[str, PlainValidator(cells.one_of("nest", *NEST_TYPES, "none"))]
    egg_limit: CountOrZero
    wingspan_cm: Annotated[int | None, PlainValidator(cells.wingspan)]
    beak: Annotated[tuple[str, ...], PlainValidator(cells.several_of(cells.SIDES))] = ()
    traits: Annotated[tuple[str, ...], PlainValidator(cells.several_of(cells.TRAITS))] = ()
    colour: Annotated[Colour, PlainValidator(cells.one_of("colour", *get_args(Colour)))]
    handler: str = ""
    parameters: Annotated[str, PlainValidator(lambda text: text.lower())] = ""


class Parameters(Row):
    """Every parameter that a power can have. Its handler says which ones it needs."""

    food: Annotated[Food, PlainValidator(cells.food)] = ""
    foods: FoodChoice = ()
    habitat: Annotated[str, PlainValidator(cells.one_of("habitat", *HABITATS))] = "forest"
    row: Annotated[str, PlainValidator(cells.one_of("row", *HABITATS, "this"))] = "this"
    nest: Annotated[str, PlainValidator(cells.one_of("nest", *NESTS))] = "bowl"
    side: Annotated[str, PlainValidator(cells.one_of("side", *cells.SIDES))] = "left"
    target: Target = "any"
    pay_from: Target = "any"
    under_cm: Centimetres = 0
    over_cm: Centimetres = 0
    amount: Count = 1
    dice: Count = 1
    discard: Count = 1
    draw: Count = 1
    eggs: Count = 1
    extra: Count = 1
    keep: Count = 1
    pay: Count = 1
    tuck: Count = 1
