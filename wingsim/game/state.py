"""A position: plain data that can be built, copied and compared. Play changes it through `effects`."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from wingsim.cards.facts import HABITATS, BirdCard, BonusCard, Box, Face, Food, Goal, Habitat
from wingsim.game.chance import Deck, Dice
from wingsim.game.records import Observer, Record

GoalBoard = Literal["green", "blue"]
Phase = Literal["deal", "play", "over"]
Outcome = Literal["resolved", "declined", "skipped"]


@dataclass(slots=True)
class Bird:
    """A card on a mat."""

    card: BirdCard
    habitat: Habitat
    eggs: int = 0
    cached: list[Food] = field(default_factory=list)
    tucked: list[BirdCard] = field(default_factory=list)

    def copy(self) -> "Bird":
        return Bird(self.card, self.habitat, self.eggs, self.cached.copy(), self.tucked.copy())


@dataclass(slots=True)
class Player:
    name: str
    seat: int
    cubes: int
    food: dict[Food, int]
    hand: list[BirdCard] = field(default_factory=list)
    bonus_cards: list[BonusCard] = field(default_factory=list)
    rows: dict[Habitat, list[Bird]] = field(default_factory=lambda: {habitat: [] for habitat in HABITATS})
    goal_points: dict[int, int] = field(default_factory=dict)
    """By round."""
    spent: list[BirdCard] = field(default_factory=list)
    """The pink birds that have been used since this player's last turn began."""
    offered: list[BirdCard] = field(default_factory=list)
    """The cards that this player is choosing from, at the deal or in a draft."""
    offered_bonus: list[BonusCard] = field(default_factory=list)
    owed_discards: int = 0

    @property
    def birds(self) -> list[Bird]:
        """Forest to wetland, left to right."""
        forest, grassland, wetland = self.rows.values()
        return forest + grassland + wetland

    @property
    def eggs(self) -> int:
        return sum([bird.eggs for bird in self.birds])

    def bird(self, card: BirdCard) -> Bird:
        return next(bird for bird in self.birds if bird.card is card)

    def copy(self) -> "Player":
        return replace(
            self,
            food=self.food.copy(),
            hand=self.hand.copy(),
            bonus_cards=self.bonus_cards.copy(),
            rows={habitat: [bird.copy() for bird in row] for habitat, row in self.rows.items()},
            goal_points=self.goal_points.copy(),
            spent=self.spent.copy(),
            offered=self.offered.copy(),
            offered_bonus=self.offered_bonus.copy(),
        )


@dataclass(slots=True)
class State:
    box: Box
    players: list[Player]
    deck: Deck[BirdCard]
    bonus_deck: Deck[BonusCard]
    dice: Dice
    feeder: tuple[Face, ...]
    tray: list[BirdCard]
    goals: tuple[Goal, ...]
    goal_board: GoalBoard
    phase: Phase
    round: int
    turn: int
    """Counted through the whole game, all players together."""
    first_seat: int
    active_seat: int
    shown: list[BirdCard] = field(default_factory=list)
    """The cards that everyone saw on their way to a hidden place (R51)."""
    tally: Counter[tuple[str, Outcome]] = field(default_factory=Counter, compare=False)
    """How often each handler ended in each way."""
    observers: list[Observer] = field(default_factory=list, compare=False)

    @property
    def active(self) -> Player:
        return self.players[self.active_seat]

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def clockwise_from(self, player: Player) -> list[Player]:
        return self.players[player.seat :] + self.players[: player.seat]

    def opponents(self, player: Player) -> list[Player]:
        """Clockwise from the player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def tell(self, record: Record) -> None:
        """Callers first check `observers`, so that an unwatched game builds no records."""
        for observer in self.observers:
            record.deliver(observer)

    def copy(self) -> "State":
        """An independent position, which nobody observes."""
        return replace(
            self,
            players=[player.copy() for player in self.players],
            deck=self.deck.copy(),
            bonus_deck=self.bonus_deck.copy(),
            dice=self.dice.copy(),
            tray=self.tray.copy(),
            shown=self.shown.copy(),
            tally=self.tally.copy(),
            observers=[],
        )
