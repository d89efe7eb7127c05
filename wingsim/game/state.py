"""A position: plain data that can be built, copied and compared. Play changes it through `effects`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from wingsim.cards.facts import HABITATS, BirdCard, BonusCard, Box, Colour, Face, Food, Goal, Habitat
from wingsim.game.chance import Deck, Dice
from wingsim.game.choices import ActionName
from wingsim.game.memo import CueKind, Memo
from wingsim.game.records import Observer, Record

GoalBoard = Literal["green", "blue"]
Phase = Literal["deal", "play", "over"]
Outcome = Literal["resolved", "declined", "skipped"]
_OUTCOMES = get_args(Outcome)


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


Row = tuple[Bird, ...]
_EMPTY_MAT: dict[Habitat, Row] = dict.fromkeys(HABITATS, ())


def coloured(colour: Colour, birds: Iterable[Bird]) -> list[Bird]:
    return [bird for bird in birds if bird.card.colour == colour]


@dataclass(slots=True)
class Player:
    name: str
    seat: int
    cubes: int
    food: dict[Food, int]
    """Every food of the box, in the box's order."""
    hand: list[BirdCard] = field(default_factory=list)
    bonus_cards: list[BonusCard] = field(default_factory=list)
    rows: Mapping[Habitat, Row] = field(default_factory=_EMPTY_MAT.copy)
    """Only `set_row` changes them."""
    goal_points: dict[int, int] = field(default_factory=dict)
    """By round."""
    spent: list[BirdCard] = field(default_factory=list)
    """The pink birds that have been used since this player's last turn began."""
    offered: list[BirdCard] = field(default_factory=list)
    """The cards that this player is choosing from, at the deal or in a draft."""
    offered_bonus: list[BonusCard] = field(default_factory=list)
    owed_discards: int = 0
    sideways: tuple[BirdCard, ...] = ()
    actions: list[ActionName] = field(default_factory=list)
    """Where this round's cubes lie (E4)."""
    spent_nectar: dict[Habitat, int] = field(default_factory=dict)
    copied_bonus: tuple[BonusCard, ...] = ()
    birds: Row = field(init=False, compare=False)
    """Forest to wetland, left to right."""
    slots: Mapping[Habitat, Row] = field(init=False, compare=False)
    """Each row by columns: a sideways bird stands in it twice (E9)."""

    def __post_init__(self) -> None:
        """A mat changes seldom and is read at every turn, so what follows from it is kept."""
        rows = self.slots = self.rows
        self.birds = rows["forest"] + rows["grassland"] + rows["wetland"]
        if self.sideways:
            self.slots = {
                habitat: tuple(bird for bird in row for _ in range(1 + (bird.card in self.sideways)))
                for habitat, row in rows.items()
            }

    def set_row(self, habitat: Habitat, birds: Row) -> None:
        """`sideways` must already name those that lie sideways."""
        self.rows = {**self.rows, habitat: birds}
        self.__post_init__()

    def add_bird(self, bird: Bird) -> None:
        self.set_row(bird.habitat, (*self.rows[bird.habitat], bird))

    @property
    def eggs(self) -> int:
        eggs = 0
        for bird in self.birds:
            eggs += bird.eggs
        return eggs

    def bird(self, card: BirdCard) -> Bird:
        for bird in self.birds:
            if bird.card is card:
                return bird
        raise LookupError(f"{card} is not on {self.name}'s mat.")

    def columns(self, bird: Bird) -> list[int]:
        """From 0. Empty for a bird that is not on this mat."""
        return [at for at, other in enumerate(self.slots[bird.habitat]) if other is bird]

    def touching(self, bird: Bird) -> list[Bird]:
        """Side by side, or one above the other (O17)."""
        rows = list(self.rows)
        cells = {(y, x): each for y, habitat in enumerate(rows) for x, each in enumerate(self.slots[habitat])}
        y = rows.index(bird.habitat)
        near = [
            cells.get(cell)
            for x in self.columns(bird)
            for cell in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x))
        ]
        return [other for other in self.birds if other in near and other is not bird]

    def copy(self) -> "Player":
        return replace(
            self,
            food=self.food.copy(),
            hand=self.hand.copy(),
            bonus_cards=self.bonus_cards.copy(),
            rows={habitat: tuple(map(Bird.copy, row)) for habitat, row in self.rows.items()},
            goal_points=self.goal_points.copy(),
            spent=self.spent.copy(),
            offered=self.offered.copy(),
            offered_bonus=self.offered_bonus.copy(),
            actions=self.actions.copy(),
            spent_nectar=self.spent_nectar.copy(),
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
    ends: dict[Outcome, defaultdict[str, int]] = field(
        default_factory=lambda: {outcome: defaultdict(int) for outcome in _OUTCOMES}, compare=False
    )
    """How often each handler has ended in each way."""
    observers: list[Observer] = field(default_factory=list, compare=False)
    gaps: tuple[int, ...] = ()
    """The tray's slots whose cards have been taken, from 0 (A11)."""
    closing: bool = False
    """The round's turns are over, and its teal or yellow powers are being used."""
    awaited: frozenset[CueKind] = frozenset()
    """The deeds that some pink bird on a mat answers. A `Game` keeps this up to date."""
    memo: Memo = field(default_factory=Memo, compare=False)

    @property
    def active(self) -> Player:
        return self.players[self.active_seat]

    @property
    def tally(self) -> dict[tuple[str, Outcome], int]:
        return {(handler, end): n for end, counts in self.ends.items() for handler, n in counts.items()}

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def clockwise_from(self, player: Player) -> list[Player]:
        return self.players[player.seat :] + self.players[: player.seat]

    def opponents(self, player: Player) -> list[Player]:
        """Clockwise from the player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def neighbour(self, player: Player, side: str) -> Player:
        return self.opponents(player)[{"left": 0, "right": -1}[side]]

    def neighbours(self, player: Player, side: str | None = None) -> list[Player]:
        """On one side, or on both. With two players they are one (M6)."""
        left, *others = self.opponents(player)
        return [self.neighbour(player, side)] if side else [left, *others[-1:]]

    def free_slots(self, player: Player, habitat: Habitat) -> int:
        return self.box.mat.row_length - len(player.slots[habitat])

    def free_tray_slots(self) -> int:
        return self.box.tray_cards - len(self.tray)

    def tray_slots(self) -> list[BirdCard | None]:
        cards = iter(self.tray)
        return [None if slot in self.gaps else next(cards, None) for slot in range(self.box.tray_cards)]

    def cubes_for(self, round_number: int) -> int:
        """A round without a goal takes no cube from the rounds after it (O18)."""
        cubes = self.box.rounds[round_number - 1].cubes
        for goal in self.goals[: round_number - 1]:
            cubes += goal.counts == "nothing"
        return cubes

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
            ends={outcome: counts.copy() for outcome, counts in self.ends.items()},
            observers=[],
            memo=Memo(),
        )
