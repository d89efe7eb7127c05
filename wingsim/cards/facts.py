"""What is printed on the cards, dice and boards. All of it is immutable and shared between games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from wingsim.cards.errors import UnknownNameError
from wingsim.cards.names import Names
from wingsim.text import listing

Food = str
Foods = tuple[Food, ...]
Face = tuple[Food, ...]
"""A side of a die: the foods that it can give."""
Habitat = str
Colour = Literal["brown", "white", "pink", "teal", "yellow", "none"]
Counted = Literal[
    "birds",
    "eggs",
    "cached food",
    "cost icons",
    "nest types",
    "nest sets",
    "wingspans in order",
    "points in order",
    "cards in hand",
    "food in supply",
    "birds in smallest row",
    "birds in largest row",
    "colours in a row",
    "egg sets",
    "filled columns",
    "columns of three colours",
    "matching nests by column",
    "cubes on play a bird",
    "nothing",
]

BASE = "base"
NECTAR = "nectar"

HABITATS = Names("habitat", ("forest", "grassland", "wetland"))
NESTS = Names("nest", ("bowl", "cavity", "ground", "platform"))
NEST_TYPES = (*NESTS, "star")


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

    @property
    def icons(self) -> int:
        return self.specific + self.wild


class Standing(NamedTuple):
    """What a power changes just by being printed, whether or not it is activated."""

    sideways_in: Habitat | None = None
    on_top: bool = False
    replaces_in: Habitat | None = None
    cards_pay_for: Food | None = None
    copies: Colour | None = None
    counts_double: bool = False
    spendable: Food | None = None
    eggs_over_limit: int = 0
    reads_table: bool = False
    """It watches what the base game keeps no track of: placed cubes, or the tray's slots."""

    @property
    def places(self) -> bool:
        return bool(self.sideways_in or self.on_top or self.replaces_in or self.cards_pay_for)


ORDINARY = Standing()


class PrintedPower:
    """What a card says of its power."""

    id: str
    colours: tuple[Colour, ...] = ("brown", "white", "teal", "yellow")
    standing = ORDINARY
    foods_named: Foods = ()

    def describe(self) -> str:
        raise NotImplementedError


class NamedPower(NamedTuple):
    """A handler: the power that birds share, whatever their parameters."""

    id: str
    summary: str
    box: str
    parameters: tuple[str, ...]
    text: str = ""
    """In the language of powers. Empty for one that is written in Python."""
    place: str = ""
    """The file, line and column of that text."""

    def __str__(self) -> str:
        return self.id


OWN_POWER = "own power"
"""The handler of every `OwnPower`. No table can give one this name."""


class OwnPower(NamedTuple):
    """A power that one game gives a bird in place of its printed one."""

    bird: str
    colour: Colour
    power: str
    """In the language of powers."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """Each card exists once, so cards compare by identity."""

    id: str
    name: str
    box: str = field(default=BASE, kw_only=True)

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
    wingspan_cm: int | None
    """None for a flightless bird, which meets every test of wingspan (O13)."""
    traits: frozenset[str]
    colour: Colour
    power: PrintedPower | None
    beak: tuple[str, ...] = ()

    @property
    def standing(self) -> Standing:
        return self.power.standing if self.power else ORDINARY

    @property
    def is_plain(self) -> bool:
        """It needs no more than the base game's rules."""
        return self.standing == ORDINARY and self.colour not in ("teal", "yellow")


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
    foods: Foods = field(default=(), kw_only=True)
    """The cost icons or cached tokens that count, if not all."""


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
    """Each sequence is indexed by the number of slots covered in a row."""

    yields: Mapping[Habitat, tuple[int, ...]]
    trades: tuple[bool, ...]
    egg_costs: tuple[int, ...]
    row_length: int
    resets: tuple[bool, ...]
    second_trades: tuple[tuple[Habitat, ...], ...]
    prices: Mapping[Habitat, tuple[str, ...]]
    """What may pay a row's trade: "card", "egg", "food", or a food's name."""


class NectarRules(NamedTuple):
    at_start: int
    places: tuple[int, ...]
    """The points for having spent the most in a row, and the next most."""


@dataclass(frozen=True, slots=True)
class Round:
    cubes: int
    green: tuple[int, ...]
    blue_limit: int


class Mixer(Protocol):
    titles: dict[str, str]
    """The expansions on offer, each by its id."""

    def mix(self, expansions: Iterable[str]) -> "Box": ...

    def read_power(self, box: "Box", text: str, place: str) -> PrintedPower: ...

    def whole(self) -> "Box": ...

    def tables(self) -> dict[str, Path]: ...


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Box:
    """Everything that a game is played with: the base game, and any expansions mixed in."""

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
    powers: Names[NamedPower]
    expansions: tuple[str, ...]
    nectar: NectarRules | None
    wild_food: Food | None
    is_plain: bool
    """No card needs more than the base game's rules."""
    shelf: Mixer
    own_powers: tuple[OwnPower, ...] = ()

    def including(self, expansions: Iterable[str]) -> "Box":
        more = tuple(expansions)
        return self.shelf.mix((*self.expansions, *more)) if more else self

    @property
    def whole(self) -> "Box":
        """Every card, food and face of every expansion, for looking names up. No game is played with it."""
        return self.shelf.whole()

    def title(self, box: str) -> str:
        return self.shelf.titles.get(box, "Base game")

    def face(self, name: str) -> Face:
        """A split face may be written in either order, joined by "/" or "_"."""
        foods = {self.foods[part] for part in name.replace("_", "/").split("/")}
        for face in self.faces:
            if set(face) == foods:
                return face
        if splits := ["/".join(face) for face in self.faces if foods < set(face)]:
            raise UnknownNameError(f'No face of the die shows only "{name}". Name {listing(splits, "or")}.')
        faces = ", ".join(map("/".join, self.faces))
        raise UnknownNameError(f'No face of the die shows "{name}". The faces are {faces}.')
