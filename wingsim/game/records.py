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
    """The class's name as scenarios spell it: BIRD_PLAYED for BirdPlayed, LAY_EGGS for LayEggsEffect."""

    def __init_subclass__(cls) -> None:
        cls.type = "_".join(re.findall("[A-Z][a-z]*", cls.__name__.removesuffix("Effect"))).upper()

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
class ActivatePowerEffect(Effect):
    """A power was accepted, declined or skipped. A turn action is recorded alike, without a bird."""

    player: str
    handler: str
    bird: BirdCard | None
    activated: bool
    skip_reason: Literal["RESOURCE_UNAVAILABLE"] | None


@dataclass
class GainFoodEffect(Effect):
    player: str
    food: Foods
    source: Source


@dataclass
class CacheFoodEffect(Effect):
    player: str
    bird: BirdCard
    food: Foods
    source: Source


@dataclass
class DiscardFoodEffect(Effect):
    player: str
    food: Foods


@dataclass
class AllPlayersGainFoodEffect(Effect):
    food: Foods


@dataclass
class LayEggsEffect(Effect):
    """A bird is listed once for each egg."""

    player: str
    birds: Cards


@dataclass
class DiscardEggsEffect(Effect):
    player: str
    birds: Cards


@dataclass
class DrawCardsEffect(Effect):
    player: str
    cards: Cards
    source: Source


@dataclass
class AllPlayersDrawCardsEffect(Effect):
    count: int


@dataclass
class DiscardCardsEffect(Effect):
    player: str
    cards: Cards
    from_revealed: bool


@dataclass
class TuckCardsEffect(Effect):
    player: str
    bird: BirdCard
    cards: Cards
    source: Source


@dataclass
class RevealCardsEffect(Effect):
    """Cards were taken to be looked at: a hunter's prey, or a draft."""

    player: str
    cards: Cards
    source: Source


@dataclass
class DrawBonusCardsEffect(Effect):
    player: str
    cards: tuple[BonusCard, ...]


@dataclass
class KeepBonusCardsEffect(Effect):
    player: str
    kept: tuple[BonusCard, ...]
    discarded: tuple[BonusCard, ...]


@dataclass
class PlayBirdEffect(Effect):
    player: str
    bird: BirdCard
    habitat: Habitat


@dataclass
class MoveBirdEffect(Effect):
    player: str
    bird: BirdCard
    from_habitat: Habitat
    to_habitat: Habitat


@dataclass
class RerollBirdfeederEffect(Effect):
    player: str
    faces: Faces


@dataclass
class RefillBirdfeederEffect(Effect):
    faces: Faces


@dataclass
class RollDiceEffect(Effect):
    player: str
    faces: Faces


@dataclass
class RefillTrayEffect(Effect):
    cards: Cards


@dataclass
class ClearTrayEffect(Effect):
    cards: Cards


@dataclass
class ReshuffleDeckEffect(Effect):
    """The new deck, top card first."""

    deck: Literal["bird", "bonus"]
    cards: tuple[Card, ...]


@dataclass
class ScoreGoalEffect(Effect):
    player: str
    round: int
    goal: Goal
    count: int
    points: int
