"""Setting up the table, and the choice of starting hands (R1 to R3)."""

from collections.abc import Collection, Mapping, Sequence
from itertools import filterfalse
from typing import NamedTuple

from wingsim.cards.facts import NECTAR, BirdCard, BonusCard, Box, Card, Goal
from wingsim.game import effects, records
from wingsim.game.chance import Deck, Dice, shuffled, stream
from wingsim.game.memo import Memo
from wingsim.game.prompts import Flow, StartingHandPrompt
from wingsim.game.remembering import remembered_briefly
from wingsim.game.state import GoalBoard, Player, State

PLAYER_COUNTS = range(2, 6)


def new_table(box: Box, names: Sequence[str], seed: int, goal_board: GoalBoard = "green") -> State:
    """A game as it stands when the cards have been dealt."""
    return deal(_table(box, names, seed, goal_board, _shuffle(box, len(names), seed), {}))


def bare_table(
    box: Box,
    names: Sequence[str],
    seed: int,
    goal_board: GoalBoard,
    set_aside: Collection[Card] = (),
    stated_goals: Mapping[int, Goal] | None = None,
) -> State:
    """Shuffled decks, goals and a first player, with nothing dealt or rolled yet."""
    birds, bonus, goals, first_seat = _shuffle_once(box, len(names), seed)
    rest = _Shuffle(
        Deck(_without(set_aside, birds.cards), birds.random),
        Deck(_without(set_aside, bonus.cards), bonus.random),
        _without(set_aside, goals),
        first_seat,
    )
    return _table(box, names, seed, goal_board, rest, stated_goals or {})


class _Shuffle(NamedTuple):
    birds: Deck[BirdCard]
    bonus_cards: Deck[BonusCard]
    goals: list[Goal]
    first_seat: int


def _shuffle(box: Box, players: int, seed: int) -> _Shuffle:
    birds, bonus, table = stream(seed, "birds"), stream(seed, "bonus cards"), stream(seed, "table")
    (first_seat,) = table.choices(range(players))
    return _Shuffle(
        Deck(shuffled(box.birds, birds), birds),
        Deck(shuffled(box.bonus_cards, bonus), bonus),
        shuffled(box.goals, table),
        first_seat,
    )


_shuffle_once = remembered_briefly(_shuffle)
"""Most scenarios have the same seed."""


def _table(
    box: Box,
    names: Sequence[str],
    seed: int,
    goal_board: GoalBoard,
    shuffle: _Shuffle,
    stated_goals: Mapping[int, Goal],
) -> State:
    first_seat, cubes = shuffle.first_seat, box.rounds[0].cubes
    return State(
        box,
        [Player(name, seat, cubes, dict.fromkeys(box.foods, 0)) for seat, name in enumerate(names)],
        shuffle.birds,
        shuffle.bonus_cards,
        Dice(box.faces, stream(seed, "dice")),
        feeder=(),
        tray=[],
        goals=_draw_goals(shuffle.goals, stated_goals, len(box.rounds)),
        goal_board=goal_board,
        phase="deal",
        round=1,
        turn=1,
        first_seat=first_seat,
        active_seat=first_seat,
    )


def _without(set_aside: Collection[Card], cards: list[effects.AnyCard]) -> list[effects.AnyCard]:
    return list(filterfalse(set_aside.__contains__, cards))


def _draw_goals(goals: list[Goal], stated: Mapping[int, Goal], rounds: int) -> tuple[Goal, ...]:
    """The two faces of one tile never share a game (R2)."""
    taken = {goal.tile for goal in stated.values()}
    faces_up = iter({goal.tile: goal for goal in goals if goal.tile not in taken}.values())
    return tuple(stated.get(number + 1) or next(faces_up) for number in range(rounds))


def deal(state: State, *, tray_is_laid: bool = False) -> State:
    """Set out whatever a scenario has not: the dice, the tray, and each player's food and cards."""
    box = state.box
    state.feeder = state.feeder or state.dice.roll(box.dice)
    if not tray_is_laid:
        effects.refill_tray(state)
    for player in state.players:
        player.food = {food: 0 if food == box.wild_food else box.food_of_each_kind for food in box.foods}
        player.offered += effects.take_top(state, state.deck, box.birds_dealt - len(player.offered))
        due = box.bonus_cards_dealt - len(player.offered_bonus)
        player.offered_bonus += effects.take_top(state, state.bonus_deck, due)
    return state


def choose_starting_hands(state: State) -> Flow[None]:
    """All choose before anything changes, so that nobody sees another's choice (R3)."""
    decisions = []
    for player in state.clockwise_from(state.active):
        prompt = StartingHandPrompt(
            player.name, tuple(player.offered), tuple(player.offered_bonus), dict(player.food)
        )
        decisions.append((player, (yield prompt)))
    for player, choice in decisions:
        rest = tuple(card for card in player.offered if card not in choice.birds)
        player.offered = []
        effects.add_to_hand(state, player, choice.birds, "REVEALED")
        effects.discard_cards(state, player, rest, from_revealed=True)
        effects.discard_food(state, player, choice.food)
        effects.keep_bonus_cards(state, player, (choice.bonus_card,))
        if state.box.nectar and state.box.nectar.at_start:  # O1: too late to pay for a card
            effects.gain_food(state, player, (NECTAR,) * state.box.nectar.at_start, "SUPPLY")
    state.phase, state.memo = "play", Memo()  # no pink power hears of the starting nectar
    if state.observers:
        state.tell(records.RoundStarted(state.round))
