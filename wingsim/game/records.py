"""What observers see: events, which mark the course of the game, and effects, which change it.

Records tell everything, hidden cards too. They are for referees, not for agents.
"""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from wingsim.cards.facts import BirdCard, BonusCard, Card, Face, Foods, Goal, Habitat

Cards = tuple[BirdCard, ...]
Faces = tuple[Face, ...]
Source = Literal["SUPPLY", "BIRDFEEDER", "DECK", "TRAY", "HAND", "REVEALED"]


class Observer(Protocol):
    def on_event_processing(self, event: "Event") -> None: ...

    def on_effect_applied(self, effect: "Effect") -> None: ...


class Record:
    type: ClassVar[str]
    """The class's name as scenarios spell it: BirdPlayed is BIRD_PLAYED."""

    def __init_subclass__(cls) -> None:
        cls.type = "_".join(re.findall("[A-Z][a-z]*", cls.__name__)).upper()

    def deliver(self, observer: Observer) -> None:
        raise NotImplementedError


class Event(Record):
    def deliver(self, observer: Observer) -> None:
        observer.on_event_processing(self)


class Effect(Record):
    def deliver(self, observer: Observer) -> None:
        observer.on_effect_applied(self)


@dataclass
class GameStarted(Event):
    players: tuple[str, ...]


@dataclass
class GameEnded(Event):
    winners: tuple[str, ...]


@dataclass
class RoundStarted(Event):
    round: int


@dataclass
class RoundEnded(Event):
    round: int


@dataclass
class TurnStarted(Event):
    player: str
    round: int
    turn: int
    action: str


@dataclass
class TurnEnded(Event):
    player: str


@dataclass
class HabitatActivated(Event):
    player: str
    habitat: Habitat


@dataclass
class BirdPlayed(Event):
    player: str
    bird: BirdCard
    habitat: Habitat
    column: int


@dataclass
class FoodGainedFromHabitatActivation(Event):
    player: str
    food: Foods


@dataclass
class EggsLaidFromHabitatActivation(Event):
    player: str
    count: int


@dataclass
class PredatorPowerResolved(Event):
    player: str
    bird: BirdCard
    predator_type: Literal["DICE_ROLL", "WINGSPAN_CHECK"]
    success: bool


@dataclass
class HandlerResolved(Event):
    """A power or turn action has run to its end."""

    player: str
    handler: str
    bird: BirdCard | None


@dataclass
class ActivatePower(Effect):
    """A power was accepted, declined or skipped. A turn action is recorded alike, without a bird."""

    player: str
    handler: str
    bird: BirdCard | None
    activated: bool
    skip_reason: Literal["RESOURCE_UNAVAILABLE"] | None


@dataclass
class GainFood(Effect):
    player: str
    food: Foods
    source: Source


@dataclass
class CacheFood(Effect):
    player: str
    bird: BirdCard
    food: Foods
    source: Source


@dataclass
class DiscardFood(Effect):
    player: str
    food: Foods


@dataclass
class AllPlayersGainFood(Effect):
    food: Foods


@dataclass
class LayEggs(Effect):
    """A bird is listed once for each egg."""

    player: str
    birds: Cards


@dataclass
class DiscardEggs(Effect):
    player: str
    birds: Cards


@dataclass
class DrawCards(Effect):
    player: str
    cards: Cards
    source: Source


@dataclass
class AllPlayersDrawCards(Effect):
    count: int


@dataclass
class DiscardCards(Effect):
    player: str
    cards: Cards
    from_revealed: bool


@dataclass
class TuckCards(Effect):
    player: str
    bird: BirdCard
    cards: Cards
    source: Source


@dataclass
class RevealCards(Effect):
    """Cards were taken to be looked at: a hunter's prey, or a draft."""

    player: str
    cards: Cards
    source: Source


@dataclass
class DrawBonusCards(Effect):
    player: str
    cards: tuple[BonusCard, ...]


@dataclass
class KeepBonusCards(Effect):
    player: str
    kept: tuple[BonusCard, ...]
    discarded: tuple[BonusCard, ...]


@dataclass
class PlayBird(Effect):
    player: str
    bird: BirdCard
    habitat: Habitat


@dataclass
class MoveBird(Effect):
    player: str
    bird: BirdCard
    from_habitat: Habitat
    to_habitat: Habitat


@dataclass
class RerollBirdfeeder(Effect):
    player: str
    faces: Faces


@dataclass
class RefillBirdfeeder(Effect):
    faces: Faces


@dataclass
class RollDice(Effect):
    player: str
    faces: Faces


@dataclass
class RefillTray(Effect):
    cards: Cards


@dataclass
class ClearTray(Effect):
    cards: Cards


@dataclass
class ReshuffleDeck(Effect):
    """The new deck, top card first."""

    deck: Literal["bird", "bonus"]
    cards: tuple[Card, ...]


@dataclass
class ScoreGoal(Effect):
    player: str
    round: int
    goal: Goal
    count: int
    points: int
