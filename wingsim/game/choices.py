"""The answers that a player can give. They name cards, not places, so they fit any copy of a game."""

from dataclasses import dataclass
from typing import Literal

from wingsim.cards.facts import BirdCard, BonusCard, Face, Food, Foods, Habitat

ActionName = Literal["gain_food", "lay_eggs", "draw_cards", "play_bird"]


@dataclass(frozen=True)
class Choice:
    pass


@dataclass(frozen=True)
class StartingHand(Choice):
    birds: tuple[BirdCard, ...]
    bonus_card: BonusCard
    food: Foods
    """What is given up."""


@dataclass(frozen=True)
class TurnAction(Choice):
    action: ActionName
    take_bonus: bool = False
    """Asks to be offered the row's trade."""
    reset: bool = False
    """Asks to be offered the reset of the birdfeeder or the tray (O2)."""


class Pass(Choice):
    """Never legal (R5). A scenario spends an empty turn with `Game.skip_turn`."""


@dataclass(frozen=True)
class PlayBird(Choice):
    bird: BirdCard
    habitat: Habitat
    food: Foods
    eggs: tuple[BirdCard, ...]
    """A bird is listed once for each egg that it pays."""
    cards: tuple[BirdCard, ...] = ()
    """Hand cards that pay in place of food (E11)."""
    sideways: bool = False
    covers: BirdCard | None = None
    replaces: BirdCard | None = None


@dataclass(frozen=True)
class ActivatePower(Choice):
    activate: bool
    bird: BirdCard | None = None
    """Where the owner picks the order of several powers: one other than the question names (E1)."""


@dataclass(frozen=True)
class TakeDice(Choice):
    """One die, unless a power takes every die of a food."""

    food: Food
    faces: tuple[Face, ...]


class Reroll(Choice):
    pass


class RefuseDie(Choice):
    pass


class TakeNoMore(Choice):
    """Waives the rest of a gain (R8). A prompt allows a waiver, but does not list it among its answers."""


class Stop(Choice):
    """Turns down what a card only allows: "may", "up to", "any number" (M7)."""


@dataclass(frozen=True)
class Choose(Choice):
    """A player, a bird, a food, a row or a bonus card by its name, or a deed in the power's words."""

    name: str


@dataclass(frozen=True)
class CacheFood(Choice):
    food: Food
    bird: BirdCard


@dataclass(frozen=True)
class FoodDestination(Choice):
    cache: bool


@dataclass(frozen=True)
class Selection(Choice):
    """Tokens in any order. An empty payment declines a trade."""

    items: tuple[object, ...]


class TakeFood(Selection):
    items: Foods


class DiscardFood(Selection):
    items: Foods


class PlaceEggs(Selection):
    items: tuple[BirdCard, ...]
    """A bird is listed once for each egg."""


class DiscardEggs(Selection):
    items: tuple[BirdCard, ...]


class TakeOnly(Selection):
    """Some of the eggs or the food that are due. It waives the rest (R8)."""


@dataclass(frozen=True)
class DrawCard(Choice):
    card: BirdCard | None
    """A card in the tray, or None for the top of the deck."""


@dataclass(frozen=True)
class SelectCard(Choice):
    card: BirdCard | None
    """None declines a trade."""
    behind: BirdCard | None = None
    """For a tuck, where there is a choice of bird."""


@dataclass(frozen=True)
class KeepBonusCard(Choice):
    card: BonusCard


@dataclass(frozen=True)
class SelectPlayer(Choice):
    player: str


@dataclass(frozen=True)
class RepeatPower(Choice):
    bird: BirdCard


@dataclass(frozen=True)
class SelectHabitat(Choice):
    habitat: Habitat
