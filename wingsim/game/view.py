"""What one player may know (R51)."""

from collections.abc import Mapping
from typing import NamedTuple

from wingsim.cards.facts import BirdCard, BonusCard, Box, Face, Food, Foods, Goal, Habitat
from wingsim.game.choices import ActionName
from wingsim.game.state import GoalBoard, Player, State


class BirdView(NamedTuple):
    card: BirdCard
    eggs: int
    cached: Foods
    tucked_cards: int


class SeatView(NamedTuple):
    """What everyone can see of one player."""

    name: str
    cubes: int
    food: Mapping[Food, int]
    rows: Mapping[Habitat, tuple[BirdView, ...]]
    hand_size: int
    bonus_card_count: int
    goal_points: Mapping[int, int]
    spent: tuple[BirdCard, ...]


class SeatExtras(NamedTuple):
    """What the expansions add to a seat. It stands apart, so that a `SeatView` keeps its length."""

    sideways: tuple[BirdCard, ...]
    actions: tuple[ActionName, ...]
    spent_nectar: Mapping[Habitat, int]


class TableView(NamedTuple):
    """What everyone can see of the middle of the table."""

    round: int
    turn: int
    active_player: str
    first_player: str
    feeder: tuple[Face, ...]
    tray: tuple[BirdCard, ...]
    discards: tuple[BirdCard, ...]
    shown: tuple[BirdCard, ...]
    deck_size: int
    bonus_deck_size: int
    bonus_discard_count: int
    goals: tuple[Goal, ...]
    goal_board: GoalBoard


class PlayerView:
    """A window on a running game. Each property is a fresh copy, made only when it is asked for."""

    __slots__ = ("_player", "_state")

    def __init__(self, state: State, player: Player) -> None:
        self._state = state
        self._player = player

    @property
    def box(self) -> Box:
        return self._state.box

    @property
    def hand(self) -> tuple[BirdCard, ...]:
        return tuple(self._player.hand)

    @property
    def bonus_cards(self) -> tuple[BonusCard, ...]:
        return tuple(self._player.bonus_cards)

    @property
    def offered(self) -> tuple[BirdCard, ...]:
        return tuple(self._player.offered)

    @property
    def offered_bonus(self) -> tuple[BonusCard, ...]:
        viewer, cards = self._state.memo.revealed
        return cards if cards and viewer == self._player.name else tuple(self._player.offered_bonus)

    @property
    def me(self) -> SeatView:
        return _seat(self._player)

    @property
    def seats(self) -> tuple[SeatView, ...]:
        return tuple(map(_seat, self._state.players))

    @property
    def extras(self) -> dict[str, SeatExtras]:
        players = self._state.players
        return {p.name: SeatExtras(p.sideways, tuple(p.actions), p.spent_nectar.copy()) for p in players}

    @property
    def table(self) -> TableView:
        state = self._state
        return TableView(
            round=state.round,
            turn=state.turn,
            active_player=state.active.name,
            first_player=state.players[state.first_seat].name,
            feeder=state.feeder,
            tray=tuple(state.tray),
            discards=tuple(state.deck.discards),
            shown=tuple(state.shown),
            deck_size=len(state.deck.cards),
            bonus_deck_size=len(state.bonus_deck.cards),
            bonus_discard_count=len(state.bonus_deck.discards),
            goals=state.goals,
            goal_board=state.goal_board,
        )


def _seat(player: Player) -> SeatView:
    return SeatView(
        name=player.name,
        cubes=player.cubes,
        food=player.food.copy(),
        rows={
            habitat: tuple(
                BirdView(bird.card, bird.eggs, tuple(bird.cached), len(bird.tucked)) for bird in row
            )
            for habitat, row in player.rows.items()
        },
        hand_size=len(player.hand),
        bonus_card_count=len(player.bonus_cards),
        goal_points=player.goal_points.copy(),
        spent=tuple(player.spent),
    )
