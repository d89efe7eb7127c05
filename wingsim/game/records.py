"""What observers see: events, which mark the course of the game, and effects, which change it.

Records tell everything, hidden cards too. They are for referees, not for agents.
"""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol, dataclass_transform

from wingsim.cards.facts import BirdCard, BonusCard, Card, Face, Foods, Goal, Habitat

Cards = tuple[BirdCard, ...]
Faces = tuple[Face, ...]
Source = Literal[
    "SUPPLY",
    "BIRDFEEDER",
    "DECK",
    "TRAY",
    "HAND",
    "REVEALED",
    "OWN_SUPPLY",
    "PLAYER",
    "CACHE",
    "DISCARDS",
    "MAT",
]
HuntMethod = Literal["DICE_ROLL", "WINGSPAN_CHECK", "OTHER"]


class Observer(Protocol):
    def on_event_processing(self, event: "Event") -> None: ...

    def on_effect_applied(self, effect: "Effect") -> None: ...


@dataclass_transform()
class Record:
    type: ClassVar[str]
    """The class's name as scenarios spell it: BIRD_PLAYED for BirdPlayed, LAY_EGGS for LayEggsEffect."""

    def __init_subclass__(cls) -> None:
        cls.type = "_".join(re.findall("[A-Z][a-z]*", cls.__name__.removesuffix("Effect"))).upper()
        dataclass(cls)

    def deliver(self, observer: Observer) -> None:
        raise NotImplementedError


class Event(Record):
    def deliver(self, observer: Observer) -> None:
        observer.on_event_processing(self)


class Effect(Record):
    def deliver(self, observer: Observer) -> None:
        observer.on_effect_applied(self)


class GameStarted(Event):
    players: tuple[str, ...]


class GameEnded(Event):
    winners: tuple[str, ...]


class RoundStarted(Event):
    round: int


class RoundEnded(Event):
    round: int


class TurnStarted(Event):
    player: str
    round: int
    turn: int
    action: str


class TurnEnded(Event):
    player: str


class HabitatActivated(Event):
    player: str
    habitat: Habitat


class BirdPlayed(Event):
    player: str
    bird: BirdCard
    habitat: Habitat
    column: int


class FoodGainedFromHabitatActivation(Event):
    player: str
    food: Foods


class EggsLaidFromHabitatActivation(Event):
    player: str
    count: int


class PredatorPowerResolved(Event):
    player: str
    bird: BirdCard
    predator_type: HuntMethod
    success: bool


class HandlerResolved(Event):
    """A power or turn action has run to its end."""

    player: str
    handler: str
    bird: BirdCard | None


class ActivatePowerEffect(Effect):
    """A power was accepted, declined or skipped. A turn action is recorded alike, without a bird."""

    player: str
    handler: str
    bird: BirdCard | None
    activated: bool
    skip_reason: Literal["RESOURCE_UNAVAILABLE"] | None

    @property
    def outcome(self) -> Literal["resolved", "declined", "skipped"]:
        return "resolved" if self.activated else "skipped" if self.skip_reason else "declined"


class GainFoodEffect(Effect):
    player: str
    food: Foods
    source: Source


class CacheFoodEffect(Effect):
    player: str
    bird: BirdCard
    food: Foods
    source: Source


class DiscardFoodEffect(Effect):
    player: str
    food: Foods


class SpendNectarEffect(Effect):
    """Nectar that was just paid stays on the mat, in this row."""

    player: str
    habitat: Habitat
    count: int


class UncacheFoodEffect(Effect):
    player: str
    bird: BirdCard
    food: Foods


class HandOverFoodEffect(Effect):
    """Food leaves a supply as a gift or by theft. Its gain or its caching follows."""

    player: str
    to_player: str
    food: Foods


class AllPlayersGainFoodEffect(Effect):
    food: Foods


class LayEggsEffect(Effect):
    """A bird is listed once for each egg."""

    player: str
    birds: Cards


class DiscardEggsEffect(Effect):
    player: str
    birds: Cards


class DrawCardsEffect(Effect):
    player: str
    cards: Cards
    source: Source


class AllPlayersDrawCardsEffect(Effect):
    count: int


class DiscardCardsEffect(Effect):
    player: str
    cards: Cards
    from_revealed: bool


class TuckCardsEffect(Effect):
    player: str
    bird: BirdCard
    cards: Cards
    source: Source


class RevealCardsEffect(Effect):
    """Cards were taken to be looked at: a hunter's prey, or a draft."""

    player: str
    cards: Cards
    source: Source


class DrawBonusCardsEffect(Effect):
    player: str
    cards: tuple[BonusCard, ...]


class KeepBonusCardsEffect(Effect):
    player: str
    kept: tuple[BonusCard, ...]
    discarded: tuple[BonusCard, ...]


class DiscardBonusCardsEffect(Effect):
    player: str
    cards: tuple[BonusCard, ...]


class CopyBonusCardEffect(Effect):
    player: str
    card: BonusCard


class RemoveBirdEffect(Effect):
    """A bird leaves a mat, and its eggs and cached food are lost."""

    player: str
    bird: BirdCard


class PassBirdEffect(Effect):
    player: str
    bird: BirdCard
    to_player: str
    habitat: Habitat


class RemoveDieEffect(Effect):
    player: str
    faces: Faces


class ShuffleDiscardsEffect(Effect):
    """The cards that came to the top of the shuffled discard pile."""

    cards: Cards


class PlayBirdEffect(Effect):
    player: str
    bird: BirdCard
    habitat: Habitat


class MoveBirdEffect(Effect):
    player: str
    bird: BirdCard
    from_habitat: Habitat
    to_habitat: Habitat


class RerollBirdfeederEffect(Effect):
    player: str
    faces: Faces


class RefillBirdfeederEffect(Effect):
    faces: Faces


class RollDiceEffect(Effect):
    player: str
    faces: Faces


class RefillTrayEffect(Effect):
    cards: Cards


class ClearTrayEffect(Effect):
    cards: Cards


class ReshuffleDeckEffect(Effect):
    """The new deck, top card first."""

    deck: Literal["bird", "bonus"]
    cards: tuple[Card, ...]


class ScoreGoalEffect(Effect):
    player: str
    round: int
    goal: Goal
    count: int
    points: int
