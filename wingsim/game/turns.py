"""One turn, and the end of a round (R4, R7)."""

from functools import cache

from wingsim.game import effects, records, verbs
from wingsim.game.actions import ACTIONS, ROW_ACTIONS
from wingsim.game.choices import Pass, TurnAction
from wingsim.game.handler import record_end, record_start
from wingsim.game.playing import can_play
from wingsim.game.prompts import Flow, TurnActionPrompt
from wingsim.game.scoring import goal_points, items_counted, winners
from wingsim.game.state import Player, State


@cache
def _turn_options(bird_playable: bool, trades: tuple[bool, ...], *row_sizes: int) -> tuple[TurnAction, ...]:
    options = [TurnAction(action) for action in ROW_ACTIONS]
    for action, birds in zip(ROW_ACTIONS, row_sizes, strict=True):
        if trades[birds]:
            options.append(TurnAction(action, True))
    return (*options, TurnAction("play_bird")) if bird_playable else tuple(options)


def take_turn(state: State) -> Flow[None]:
    player = state.active
    playable = can_play(state, player, player.rows)
    options = _turn_options(playable, state.box.mat.trades, *map(len, player.rows.values()))
    choice = yield TurnActionPrompt(player.name, options)
    # Nothing changes before that answer, so a game that waits for it stands between two turns.
    player.cubes -= 1
    player.spent.clear()  # R29
    passed = isinstance(choice, Pass)
    if state.observers:
        state.tell(
            records.TurnStarted(player.name, state.round, state.turn, "pass" if passed else choice.action)
        )
    if not passed:
        action = ACTIONS[choice.action]
        record_start(state, player, action.id, None)
        yield from action.resolve(state, player, choice.take_bonus)
        record_end(state, player, action.id, None)
    while player.owed_discards and player.hand:  # R44
        yield from verbs.discard_from_hand(state, player, min(player.owed_discards, len(player.hand)))
        player.owed_discards -= 1
    player.owed_discards = 0
    effects.refill_tray(state)
    if state.observers:
        state.tell(records.TurnEnded(player.name))
    _hand_over(state, player)


def _hand_over(state: State, player: Player) -> None:
    state.turn += 1
    for candidate in (*state.opponents(player), player):
        if candidate.cubes:
            state.active_seat = candidate.seat
            return
    _end_round(state)


def _end_round(state: State) -> None:
    goal = state.goals[state.round - 1]
    counts = [items_counted(goal, player) for player in state.players]
    for player, count in zip(state.players, counts, strict=True):
        points = player.goal_points[state.round] = goal_points(state, count, counts)
        if state.observers:
            state.tell(records.ScoreGoalEffect(player.name, state.round, goal, count, points))
    effects.clear_tray(state)
    effects.refill_tray(state)
    state.active_seat = state.first_seat = (state.first_seat + 1) % len(state.players)
    if state.observers:
        state.tell(records.RoundEnded(state.round))
    if state.round == len(state.box.rounds):
        state.phase = "over"
        if state.observers:
            state.tell(records.GameEnded(winners(state)))
        return
    for player in state.players:
        player.cubes = state.box.rounds[state.round].cubes
    state.round += 1
    if state.observers:
        state.tell(records.RoundStarted(state.round))
