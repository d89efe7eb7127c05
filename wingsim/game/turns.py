"""The turns of a game, and the end of a round (R4, R7, M4, M5)."""

from collections.abc import Generator, Mapping
from functools import cache, partial
from typing import Any

from wingsim.cards.facts import NECTAR, Box, Colour
from wingsim.game import effects, prompts, records, verbs
from wingsim.game.actions import ACTIONS, ROW_ACTIONS
from wingsim.game.choices import TurnAction
from wingsim.game.counting import counts_double, goal_count
from wingsim.game.handler import offer_each, power_of, react, record_end, record_standing, record_start
from wingsim.game.memo import Later
from wingsim.game.placing import can_play
from wingsim.game.prompts import Flow, Prompt, TurnActionPrompt
from wingsim.game.remembering import Results, remembered_briefly
from wingsim.game.scoring import goal_points, winners
from wingsim.game.setup import choose_starting_hands
from wingsim.game.spending import pay_card
from wingsim.game.state import Bird, Player, State

_Question = tuple[str, bool, int, int, int]
"""The player, whether they can play a bird, and the covered slots of each row."""


@cache
def _turn_options(bird_playable: bool, *offers: tuple[bool, bool]) -> tuple[TurnAction, ...]:
    """For each row, whether its next slot offers a trade, and whether it offers a reset."""
    options = list(map(TurnAction, ROW_ACTIONS))
    for (name, action), (has_trade, has_reset) in zip(ROW_ACTIONS.items(), offers, strict=True):
        if has_trade:
            options.append(TurnAction(name, True))
        if has_reset and action.reset:
            options += (TurnAction(name, trade, True) for trade in dict.fromkeys((False, has_trade)))
    return (*options, *[TurnAction("play_bird")] * bird_playable)


@remembered_briefly
def _turn_prompts(box: Box) -> Mapping[_Question, TurnActionPrompt]:
    """There are few distinct questions, so each is built once."""

    def prompt(question: _Question) -> TurnActionPrompt:
        player, bird_playable, *covered = question
        offers = ((box.mat.trades[slots], box.mat.resets[slots]) for slots in covered)
        return TurnActionPrompt(player, _turn_options(bird_playable, *offers))

    return Results(prompt)


def play_on(state: State) -> Generator[Prompt | None, Any, None]:
    """Each question in turn, and then None. Every answer passes through here, so a turn is no generator."""
    if state.phase == "deal":
        yield from choose_starting_hands(state)
    questions, players = _turn_prompts(state.box), state.players
    while state.phase == "play":
        player = players[state.active_seat]
        slots, playable = player.slots, can_play(state, player, player.rows)
        choice = yield questions[
            player.name, playable, len(slots["forest"]), len(slots["grassland"]), len(slots["wetland"])
        ]
        # Nothing changes before that answer, so a game that waits for it stands between two turns.
        player.cubes -= 1
        player.spent.clear()  # R29
        name = choice.action if isinstance(choice, TurnAction) else None
        if state.observers:
            state.tell(records.TurnStarted(player.name, state.round, state.turn, name or "pass"))
        if name:
            action = ACTIONS[name]
            player.actions.append(name)
            if state.observers:
                record_start(state, player, action.id, None)
            yield from action.resolve(state, player, choice)
            record_end(state, player, action.id, None)
            if state.memo.later or state.memo.debts:
                yield from _settle(state, player)
            if action.closing_cue in state.awaited:
                effects.cue(state, player, action.closing_cue)
                yield from react(state)
                yield from _settle(state, player)
        if not _hand_over(state, player):
            yield from _end_round(state)
    yield None


def _hand_over(state: State, player: Player) -> bool:
    """End the player's turn. False if nobody has a cube left."""
    if state.free_tray_slots():
        effects.refill_tray(state)
    if state.observers:
        state.tell(records.TurnEnded(player.name))
    state.memo.forget()
    players, seat = state.players, player.seat
    while not players[seat := (seat + 1) % len(players)].cubes:
        if seat == player.seat:
            return False
    state.turn += 1
    state.active_seat = seat
    return True


def _settle(state: State, first: Player) -> Flow[None]:
    """What waits for the turn's end. Each player orders their own matters (E18)."""
    memo = state.memo
    while memo.later or memo.debts:
        memo.debts = False
        for player in state.clockwise_from(first):
            while (memo.later or player.owed_discards) and (matters := _matters(state, player)):
                matter, *others = matters.values()
                if others:
                    matter = yield from verbs.choose(player, prompts.A_DEED, matters)
                memo.later = effects.without(matter, memo.later)
                yield from matter.start()
                yield from react(state)


def _matters(state: State, player: Player) -> dict[str, Later]:
    matters = [each for each in state.memo.later if each.player == player.name]
    if player.owed_discards:
        matters.append(Later(player.name, "discard from the hand", partial(_discard_owed, state, player)))
    return {matter.words: matter for matter in matters}


def _discard_owed(state: State, player: Player) -> Flow[None]:
    """R44."""
    for due in range(min(player.owed_discards, len(player.hand)), 0, -1):
        yield from pay_card(state, player, player.hand, due)
    player.owed_discards = 0


def _end_round(state: State) -> Flow[None]:
    is_last = state.round == len(state.box.rounds)
    state.closing = True
    if not state.box.is_plain:
        yield from _closing_powers(state, "teal")
    if state.box.nectar:
        for player in state.players:
            effects.discard_food(state, player, (NECTAR,) * player.food[NECTAR])  # O8
    _score_goal(state)
    if is_last and not state.box.is_plain:
        yield from _closing_powers(state, "yellow")
    state.closing = False
    state.turn += 1
    verbs.reset_tray(state)
    state.active_seat = state.first_seat = (state.first_seat + 1) % len(state.players)
    if state.observers:
        state.tell(records.RoundEnded(state.round))
    if is_last:
        state.phase = "over"
        if state.observers:
            state.tell(records.GameEnded(winners(state)))
        return
    state.round += 1
    for player in state.players:
        player.cubes, player.actions = state.cubes_for(state.round), []
    if state.observers:
        state.tell(records.RoundStarted(state.round))


def _closing_powers(state: State, colour: Colour) -> Flow[None]:
    """Each player in turn, from whoever started the round (E1, E3, O10)."""

    def is_due(bird: Bird) -> bool:
        return bird.card.colour == colour and power_of(bird).acts

    for player in state.clockwise_from(state.players[state.first_seat]):
        if any(map(is_due, player.birds)):
            yield from offer_each(state, player, is_due)
            yield from _settle(state, player)
            effects.refill_tray(state)
            state.memo.forget()


def _score_goal(state: State) -> None:
    goal = state.goals[state.round - 1]
    counts = [goal_count(goal, player) for player in state.players]
    for player in state.players:
        count = counts[player.seat]
        for bird in () if state.box.is_plain else player.birds:
            if bird.card.standing.counts_double:
                record_standing(state, player, bird, counts_double(goal, player, bird), "skipped")
        points = player.goal_points[state.round] = goal_points(state, count, counts)
        if state.observers:
            state.tell(records.ScoreGoalEffect(player.name, state.round, goal, count, points))
