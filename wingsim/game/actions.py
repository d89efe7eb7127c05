"""The four turn actions (R5, R6, R22, O2)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wingsim.cards.facts import Foods, Habitat
from wingsim.game import effects, records, verbs
from wingsim.game.choices import ActionName, TurnAction
from wingsim.game.handler import offer, react
from wingsim.game.memo import CueKind
from wingsim.game.playing import play_bird
from wingsim.game.prompts import Flow
from wingsim.game.spending import pay_one
from wingsim.game.state import Player, State


@dataclass
class Action:
    id: str
    summary: str
    """It heads the action's group in the report."""
    closing_cue: CueKind | None
    """What pink powers hear when a turn of this action has ended."""

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        return play_bird(state, player, player.rows)


@dataclass
class RowAction(Action):
    habitat: Habitat
    take: Callable[[State, Player, int], Flow[tuple[Any, ...]]]
    reset: Callable[[State, Player], None] | None = None
    announce: Callable[[State, Player, Any], None] | None = None
    """What was taken, to observers and to the pink powers that answer this action."""

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        habitat, take, mat = self.habitat, self.take, state.box.mat
        if state.observers:
            state.tell(records.HabitatActivated(player.name, habitat))
        reset = choice.reset and self.reset
        if reset and (yield from pay_one(state, player, ("food",), habitat, trade=True)):
            reset(state, player)
        covered = len(player.slots[habitat])
        taken = yield from take(state, player, mat.yields[habitat][covered])
        trades = choice.take_bonus and 1 + (habitat in mat.second_trades[covered])
        while trades and (yield from pay_one(state, player, mat.prices[habitat], habitat, trade=True)):
            taken += yield from take(state, player, 1)
            trades -= 1
        if (state.observers or state.awaited) and self.announce:
            self.announce(state, player, taken)
        if state.memo.cues:
            yield from react(state)
        row = player.rows[habitat]
        while row:  # R23, from the right. A bird may leave the row, or be covered, before its moment
            bird, row = row[-1], row[:-1]
            if bird.card.colour == "brown" and bird in player.rows[habitat]:
                yield from offer(state, player, bird)


def _announce_food(state: State, player: Player, food: Foods) -> None:
    if state.observers:
        state.tell(records.FoodGainedFromHabitatActivation(player.name, food))
    effects.cue(state, player, "gains food", food)


def _announce_eggs(state: State, player: Player, birds: records.Cards) -> None:
    if state.observers:
        state.tell(records.EggsLaidFromHabitatActivation(player.name, len(birds)))
    effects.cue(state, player, "lays eggs")


ROW_ACTIONS: dict[ActionName, RowAction] = {
    "gain_food": RowAction(
        "gainFoodHandler",
        "Gain food from the birdfeeder, then use the forest's brown powers.",
        closing_cue="ends a forest turn",
        habitat="forest",
        take=verbs.take_dice,
        reset=effects.reroll_feeder,
        announce=_announce_food,
    ),
    "lay_eggs": RowAction(
        "layEggsHandler",
        "Lay eggs, then use the grassland's brown powers.",
        closing_cue=None,
        habitat="grassland",
        take=lambda state, player, count: verbs.lay_eggs(state, player, verbs.room_on(player.birds), count),
        announce=_announce_eggs,
    ),
    "draw_cards": RowAction(
        "drawCardsHandler",
        "Draw bird cards, then use the wetland's brown powers.",
        closing_cue=None,
        habitat="wetland",
        take=lambda state, player, count: verbs.draw_cards(state, player, count, state.tray),
        reset=lambda state, player: verbs.reset_tray(state),
    ),
}
ACTIONS: dict[ActionName, Action] = {
    "play_bird": Action(
        "playBirdHandler",
        "Play a bird from the hand, paying its food and its column's eggs.",
        closing_cue=None,
    ),
    **ROW_ACTIONS,
}
