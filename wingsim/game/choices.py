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


class Pass(Choice):
    """Never legal (R5). A scenario spends an empty turn with `Game.skip_turn`."""


@dataclass(frozen=True)
class PlayBird(Choice):
    bird: BirdCard
    habitat: Habitat
    food: Foods
    eggs: tuple[BirdCard, ...]
    """A bird is listed once for each egg that it pays."""


@dataclass(frozen=True)
class ActivatePower(Choice):
    activate: bool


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
