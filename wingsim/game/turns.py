"""The turns of a game, and the end of a round (R4, R7, M4, M5)."""

from collections.abc import Generator
from functools import partial
from typing import Any

from wingsim.cards.facts import NECTAR, Colour
from wingsim.game import effects, prompts, records, verbs
from wingsim.game.actions import ACTIONS, ROW_ACTIONS
from wingsim.game.choices import TurnAction
from wingsim.game.counting import counts_double, goal_count
from wingsim.game.handler import offer_each, power_of, react, record_end, record_standing, record_start
from wingsim.game.memo import Later, Memo
from wingsim.game.placing import can_play
from wingsim.game.prompts import Flow, Prompt, TurnActionPrompt
from wingsim.game.remembering import remembered
from wingsim.game.scoring import goal_points, winners
from wingsim.game.setup import choose_starting_hands
from wingsim.game.spending import pay_card
from wingsim.game.state import Bird, Player, State, coloured


@remembered
def _turn_prompt(
    trades: tuple[bool, ...], resets: tuple[bool, ...], player: str, bird_playable: bool, *covered: int
) -> TurnActionPrompt:
    """There are few distinct questions, so each is built once."""
    options = [TurnAction(name) for name in ROW_ACTIONS]
    for (name, action), slots in zip(ROW_ACTIONS.items(), covered, strict=True):
        if trades[slots]:
            options.append(TurnAction(name, True))
        if resets[slots] and action.can_reset:
            options += (TurnAction(name, trade, True) for trade in dict.fromkeys((False, trades[slots])))
    return TurnActionPrompt(player, (*options, *[TurnAction("play_bird")] * bird_playable))


def play_on(state: State) -> Generator[Prompt | None, Any, None]:
    """Each question in turn, and then None. Every answer passes through here, so a turn is no generator."""
    if state.phase == "deal":
        yield from choose_starting_hands(state)
    trades, resets, players = state.box.mat.trades, state.box.mat.resets, state.players
    while state.phase == "play":
        player = players[state.active_seat]
        rows = player.rows
        forest, grassland, wetland = map(player.slots, rows) if player.sideways else rows.values()
        playable = can_play(state, player, rows)
        choice = yield _turn_prompt(
            trades, resets, player.name, playable, len(forest), len(grassland), len(wetland)
        )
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
    state.memo = Memo()
    players = state.players
    for _ in players:
        player = players[player.seat + 1 - len(players)]
        if player.cubes:
            state.turn += 1
            state.active_seat = player.seat
            return True
    return False


def _settle(state: State, first: Player) -> Flow[None]:
    """What waits for the turn's end. Each player orders their own matters (E18)."""
    memo = state.memo
    while memo.later or any(player.owed_discards for player in state.players):
        for player in state.clockwise_from(first):
            while matters := _matters(state, player):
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

    def due(birds: list[Bird]) -> list[Bird]:
        return [bird for bird in coloured(colour, birds) if power_of(bird).acts]

    for player in state.clockwise_from(state.players[state.first_seat]):
        if due(player.birds):
            yield from offer_each(state, player, due)
            yield from _settle(state, player)
            effects.refill_tray(state)
            state.memo = Memo()


def _score_goal(state: State) -> None:
    goal = state.goals[state.round - 1]
    counts = [goal_count(goal, player) for player in state.players]
    for player, count in zip(state.players, counts, strict=True):
        for bird in () if state.box.is_plain else player.birds:
            if bird.card.standing.counts_double:
                record_standing(state, player, bird, counts_double(goal, player, bird), "skipped")
        points = player.goal_points[state.round] = goal_points(state, count, counts)
        if state.observers:
            state.tell(records.ScoreGoalEffect(player.name, state.round, goal, count, points))
