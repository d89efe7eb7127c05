"""The four turn actions (R5, R6, R22)."""

from typing import ClassVar

from wingsim.cards.facts import Habitat
from wingsim.game import records, verbs
from wingsim.game.choices import ActionName
from wingsim.game.handler import Handler, offer, react
from wingsim.game.playing import play_bird
from wingsim.game.prompts import Flow
from wingsim.game.state import Player, State


class Action(Handler):
    def resolve(self, state: State, player: Player, trade: bool) -> Flow[None]:
        raise NotImplementedError


class PlayBirdAction(Action):
    """Play a bird from the hand, paying its food and its column's eggs."""

    id = "playBirdHandler"

    def resolve(self, state: State, player: Player, trade: bool) -> Flow[None]:
        return play_bird(state, player, player.rows)


class RowAction(Action):
    habitat: ClassVar[Habitat]

    def collect(self, state: State, player: Player, count: int, trade: bool) -> Flow[None]:
        """The yield, then the trade, then the pink powers that answer them."""
        raise NotImplementedError

    def resolve(self, state: State, player: Player, trade: bool) -> Flow[None]:
        row = player.rows[self.habitat]
        if state.observers:
            state.tell(records.HabitatActivated(player.name, self.habitat))
        yield from self.collect(state, player, state.box.mat.yields[self.habitat][len(row)], trade)
        for bird in row[::-1]:  # R23; a copy, since a bird may leave the row
            if bird.card.colour == "brown":
                yield from offer(state, player, bird)


class GainFoodAction(RowAction):
    """Gain food from the birdfeeder, then use the forest's brown powers."""

    id = "gainFoodHandler"
    habitat = "forest"

    def collect(self, state: State, player: Player, count: int, trade: bool) -> Flow[None]:
        food = yield from verbs.take_dice(state, player, count)
        if trade and (yield from verbs.discard_from_hand(state, player, 1, trade=True)):
            food += yield from verbs.take_dice(state, player, 1)
        if state.observers:
            state.tell(records.FoodGainedFromHabitatActivation(player.name, food))
        yield from react(state, player, "gains food", food)


class LayEggsAction(RowAction):
    """Lay eggs, then use the grassland's brown powers."""

    id = "layEggsHandler"
    habitat = "grassland"

    def collect(self, state: State, player: Player, count: int, trade: bool) -> Flow[None]:
        eggs = yield from verbs.lay_eggs(state, player, verbs.room_on(player.birds), count)
        if trade and (yield from verbs.pay_food(state, player, player.food, 1, trade=True)):
            eggs += yield from verbs.lay_eggs(state, player, verbs.room_on(player.birds), 1)
        if state.observers:
            state.tell(records.EggsLaidFromHabitatActivation(player.name, len(eggs)))
        yield from react(state, player, "lays eggs")


class DrawCardsAction(RowAction):
    """Draw bird cards, then use the wetland's brown powers."""

    id = "drawCardsHandler"
    habitat = "wetland"

    def collect(self, state: State, player: Player, count: int, trade: bool) -> Flow[None]:
        yield from verbs.draw_cards(state, player, count)
        if trade and (yield from verbs.pay_eggs(state, player, player.birds, 1, trade=True)):
            yield from verbs.draw_cards(state, player, 1)


ROW_ACTIONS: dict[ActionName, RowAction] = {
    "gain_food": GainFoodAction(),
    "lay_eggs": LayEggsAction(),
    "draw_cards": DrawCardsAction(),
}
ACTIONS: dict[ActionName, Action] = {"play_bird": PlayBirdAction(), **ROW_ACTIONS}
