"""A position as plain data, as any engine could send it: names and numbers, and nothing that runs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from types import NoneType
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from wingsim.cards.facts import Card, Colour
from wingsim.game.scoring import full_score, winners
from wingsim.game.state import Bird, GoalBoard, Phase, Player, State
from wingsim.game.view import PlayerView, SeatView

Pile = list[str | None]
"""Cards by name. None is a card whose face is not known."""


def _optional(description: str | None = None) -> Any:
    """The description is for the schema. To have pydantic read it from a docstring slows every start."""
    return Field(default_factory=NoneType, description=description)


class LeftOutError(AttributeError):
    """Whoever sent the position did not say this."""


class Part(BaseModel):
    """Any field may be left out, and reading it then raises LeftOutError."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    def model_post_init(self, context: object) -> None:
        if len(self.__dict__) > len(said := self.__pydantic_fields_set__):
            for name in self.__dict__.keys() - said:
                del self.__dict__[name]

    @classmethod
    def trusted(cls, **said: object) -> Self:
        """Unchecked, for what our own engine says. It is several times as quick as `model_construct`."""
        part = cls.__new__(cls)
        unused = {"__pydantic_extra__": None, "__pydantic_private__": None}
        part.__setstate__({"__dict__": said, "__pydantic_fields_set__": set(said), **unused})
        return part

    def without(self, *names: str) -> Self:
        rest = self.model_copy()  # several times as quick as `model_construct`
        rest.model_fields_set.difference_update(names)
        rest.model_post_init(None)
        return rest

    def but(self, **parts: object) -> Self:
        return self.model_copy(update=parts)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            raise LeftOutError(name)


class PlayedBird(Part):
    name: str
    eggs: int = _optional()
    cached: dict[str, int] = _optional("Counts by food.")
    tucked: Pile = _optional()
    power_used: bool = _optional("A pink power that waits for its owner's next turn.")
    sideways: bool = _optional("It covers two slots. Only with an expansion.")

    @classmethod
    def bare(cls, name: str) -> Self:
        return cls(name=name, eggs=0, cached={}, tucked=[], power_used=False)


class Seat(Part):
    name: str
    cubes: int = _optional()
    food: dict[str, int] = _optional()
    hand: Pile = _optional()
    bonus_cards: Pile = _optional()
    offered: Pile = _optional("The birds that the player is choosing from, at the deal.")
    offered_bonus: Pile = _optional()
    rows: dict[str, list[PlayedBird]] = _optional("The forest, grassland and wetland, each from the left.")
    goal_points: dict[int, int] = _optional("By round.")
    score: dict[str, int] = _optional(
        "Points from birds, bonus_cards, round_goals, eggs, cached_food, tucked_cards and perhaps nectar."
    )
    cubes_on: dict[str, int] = _optional(
        "This round's cubes, by action. Only with an expansion, as is the next."
    )
    spent_nectar: dict[str, int] = _optional("By row.")

    def birds(self) -> Iterator[PlayedBird]:
        return (bird for row in self.rows.values() for bird in row)


class ChangedBird(Part):
    bird: str
    colour: Colour
    power: str = Field(description="In the language of powers.")


class Position(Part):
    expansions: list[str] = _optional("The boxes that are mixed in. Left out for the base game alone.")
    own_powers: list[ChangedBird] = _optional("Left out unless the scenario changes a bird's power.")
    phase: Phase = _optional()
    round: int = _optional()
    active_player: str = _optional()
    first_player: str = _optional()
    players: list[Seat] = _optional("Clockwise.")
    feeder: list[str] = _optional('A face for each die: "fish", or "seed/invertebrate".')
    tray: Pile = _optional()
    deck: Pile = _optional("From the top, as is the bonus deck.")
    discards: Pile = _optional()
    bonus_deck: Pile = _optional()
    bonus_discards: Pile = _optional()
    shown: Pile = _optional("Cards that everyone saw on their way to a hidden place.")
    goals: list[str] = _optional("By round.")
    goal_board: GoalBoard = _optional()
    winners: list[str] = _optional()


def position_of(state: State) -> Position:
    """All that a referee knows. Decks are listed from the top."""
    position = Position.trusted(
        phase=state.phase,
        round=state.round,
        active_player=state.active.name,
        first_player=state.players[state.first_seat].name,
        players=[_seat(state, player) for player in state.players],
        feeder=list(map("/".join, state.feeder)),
        tray=_named(state.tray),
        deck=_named(reversed(state.deck.cards)),
        discards=_named(state.deck.discards),
        bonus_deck=_named(reversed(state.bonus_deck.cards)),
        bonus_discards=_named(state.bonus_deck.discards),
        shown=_named(state.shown),
        goals=[goal.name for goal in state.goals],
        goal_board=state.goal_board,
        winners=list(winners(state)) if state.phase == "over" else [],
    )
    if own := state.box.own_powers:
        position = position.but(own_powers=[ChangedBird(**each._asdict()) for each in own])
    return position.but(expansions=list(state.box.expansions)) if state.box.expansions else position


def position_seen(view: PlayerView) -> Position:
    """What one player knows: the same data, with the hidden cards face down."""
    table, seats = view.table, list(map(_seat_seen, view.seats))
    me = next(seat for seat in seats if seat.name == view.me.name)
    me.hand, me.bonus_cards = _named(view.hand), _named(view.bonus_cards)
    me.offered, me.offered_bonus = _named(view.offered), _named(view.offered_bonus)
    return Position(
        players=seats,
        feeder=list(map("/".join, table.feeder)),
        tray=_named(table.tray),
        deck=[None] * table.deck_size,
        discards=_named(table.discards),
        shown=_named(table.shown),
        goals=[goal.name for goal in table.goals],
    )


def _named(cards: Iterable[Card]) -> Pile:
    return [card.name for card in cards]


def _seat(state: State, player: Player) -> Seat:
    seat = Seat.trusted(
        name=player.name,
        cubes=player.cubes,
        food=dict(player.food),
        hand=_named(player.hand),
        bonus_cards=_named(player.bonus_cards),
        offered=_named(player.offered),
        offered_bonus=_named(player.offered_bonus),
        rows={
            habitat: [_bird(bird, player, has_expansion=not state.box.is_plain) for bird in row]
            for habitat, row in player.rows.items()
        },
        goal_points=dict(player.goal_points),
        score=full_score(state, player)._asdict(),
    )
    if state.box.is_plain:
        return seat
    return seat.but(cubes_on=dict(Counter(player.actions)), spent_nectar=player.spent_nectar.copy())


def _bird(bird: Bird, owner: Player, *, has_expansion: bool) -> PlayedBird:
    return PlayedBird.trusted(
        name=bird.card.name,
        eggs=bird.eggs,
        cached={food: bird.cached.count(food) for food in bird.cached},
        tucked=_named(bird.tucked),
        power_used=bird.card in owner.spent,
        **({"sideways": bird.card in owner.sideways} if has_expansion else {}),
    )


def _seat_seen(seat: SeatView) -> Seat:
    rows = {
        habitat: [PlayedBird(name=bird.card.name, tucked=[None] * bird.tucked_cards) for bird in row]
        for habitat, row in seat.rows.items()
    }
    hand, bonus_cards = [None] * seat.hand_size, [None] * seat.bonus_card_count
    return Seat(name=seat.name, food=dict(seat.food), hand=[*hand], bonus_cards=[*bonus_cards], rows=rows)
