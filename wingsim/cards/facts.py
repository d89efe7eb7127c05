"""What is printed on the cards, dice and boards. All of it is immutable and shared between games."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from wingsim.cards.errors import UnknownNameError
from wingsim.cards.names import Names

Food = str
Foods = tuple[Food, ...]
Face = tuple[Food, ...]
"""A side of a die: the foods that it can give."""
Habitat = str
Colour = Literal["brown", "white", "pink", "none"]
Counted = Literal["birds", "eggs", "cards in hand", "birds in smallest row", "egg sets"]

HABITATS = Names("habitat", ("forest", "grassland", "wetland"))
NESTS = Names("nest", ("bowl", "cavity", "ground", "platform"))


@dataclass(frozen=True, slots=True)
class Cost:
    text: str
    needs: tuple[tuple[Foods, int], ...]
    """For each kind of food icon: the foods that pay it, and how often it is printed."""
    specific: int
    """The number of icons that are not wild."""
    wild: int
    symbols: frozenset[str]
    """Every food printed, and "wild"."""


@dataclass(frozen=True)
class PrintedPower:
    """What a card says of its power. A subclass's fields are its parameters in the card table."""

    id: ClassVar[str]
    colours: ClassVar[tuple[Colour, ...]] = ("brown", "white")

    def describe(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """Each card exists once, so cards compare by identity."""

    id: str
    name: str

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class BirdCard(Card):
    scientific_name: str
    points: int
    habitats: tuple[Habitat, ...]
    cost: Cost
    nest: str
    nests: frozenset[str]
    """The nest types that it matches: all of them for a star, none for a cowbird."""
    egg_limit: int
    wingspan_cm: int
    traits: frozenset[str]
    colour: Colour
    power: PrintedPower | None


@dataclass(frozen=True, slots=True)
class Condition:
    """A test on a played bird, such as "wingspan at most 30"."""

    fact: str
    test: str
    value: int | str


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Objective(Card):
    counts: Counted
    where: tuple[Condition, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class BonusCard(Objective):
    points_each: int
    tiers: tuple[tuple[int, int], ...]
    """(least count, points), lowest first."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Goal(Objective):
    tile: str


@dataclass(frozen=True, slots=True)
class Mat:
    """Each sequence is indexed by the number of birds already in a row."""

    yields: Mapping[Habitat, tuple[int, ...]]
    trades: tuple[bool, ...]
    egg_costs: tuple[int, ...]
    row_length: int


@dataclass(frozen=True, slots=True)
class Round:
    cubes: int
    green: tuple[int, ...]
    blue_limit: int


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Box:
    """Everything that the game is played with."""

    birds: Names[BirdCard]
    bonus_cards: Names[BonusCard]
    goals: Names[Goal]
    foods: Names[Food]
    faces: tuple[Face, ...]
    mat: Mat
    rounds: tuple[Round, ...]
    dice: int
    tray_cards: int
    birds_dealt: int
    bonus_cards_dealt: int
    food_of_each_kind: int

    def face(self, name: str) -> Face:
        """A split face may be written in either order, joined by "/" or "_"."""
        foods = {self.foods[part] for part in name.replace("_", "/").split("/")}
        for face in self.faces:
            if set(face) == foods:
                return face
        faces = ", ".join(map("/".join, self.faces))
        raise UnknownNameError(f'No face of the die shows "{name}". The faces are {faces}.')
