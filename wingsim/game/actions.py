"""The four turn actions (R5, R6, R22, O2)."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from wingsim.cards.facts import Habitat
from wingsim.game import effects, records, verbs
from wingsim.game.choices import ActionName, TurnAction
from wingsim.game.handler import offer, react
from wingsim.game.memo import Cue
from wingsim.game.playing import play_bird
from wingsim.game.prompts import Flow
from wingsim.game.spending import pay_one
from wingsim.game.state import Player, State

T = TypeVar("T")


class Action:
    """Its docstring heads its group in the report."""

    id: ClassVar[str]

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        raise NotImplementedError


class PlayBirdAction(Action):
    """Play a bird from the hand, paying its food and its column's eggs."""

    id = "playBirdHandler"

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        return play_bird(state, player, player.rows)


class RowAction(Action):
    habitat: ClassVar[Habitat]
    can_reset: ClassVar[bool] = True

    def reset(self, state: State, player: Player) -> None:
        raise NotImplementedError

    def collect(self, state: State, player: Player, trade: bool) -> Flow[None]:
        """The yield, then the trades, then the pink powers that answer them."""
        raise NotImplementedError

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        if state.observers:
            state.tell(records.HabitatActivated(player.name, self.habitat))
        if choice.reset and (yield from pay_one(state, player, ("food",), self.habitat, trade=True)):
            self.reset(state, player)
        row = player.rows[self.habitat]
        yield from self.collect(state, player, choice.take_bonus)
        for bird in row[::-1]:  # R23; a copy, since a bird may leave the row or be covered
            if bird.card.colour == "brown" and bird in row:
                yield from offer(state, player, bird)

    def _gather(
        self, state: State, player: Player, trade: bool, take: Callable[[int], Flow[tuple[T, ...]]]
    ) -> Flow[tuple[T, ...]]:
        mat, covered = state.box.mat, len(player.slots(self.habitat))
        taken = yield from take(mat.yields[self.habitat][covered])
        for _ in range(trade and 1 + (self.habitat in mat.second_trades[covered])):
            if not (yield from pay_one(state, player, mat.prices[self.habitat], self.habitat, trade=True)):
                break
            taken += yield from take(1)
        return taken


class GainFoodAction(RowAction):
    """Gain food from the birdfeeder, then use the forest's brown powers."""

    id = "gainFoodHandler"
    habitat = "forest"

    def reset(self, state: State, player: Player) -> None:
        effects.reroll_feeder(state, player)

    def collect(self, state: State, player: Player, trade: bool) -> Flow[None]:
        food = yield from self._gather(state, player, trade, lambda n: verbs.take_dice(state, player, n))
        if state.observers:
            state.tell(records.FoodGainedFromHabitatActivation(player.name, food))
        yield from react(state, Cue(player.name, "gains food", food))


class LayEggsAction(RowAction):
    """Lay eggs, then use the grassland's brown powers."""

    id = "layEggsHandler"
    habitat = "grassland"
    can_reset = False

    def collect(self, state: State, player: Player, trade: bool) -> Flow[None]:
        eggs = yield from self._gather(
            state, player, trade, lambda n: verbs.lay_eggs(state, player, verbs.room_on(player.birds), n)
        )
        if state.observers:
            state.tell(records.EggsLaidFromHabitatActivation(player.name, len(eggs)))
        yield from react(state, Cue(player.name, "lays eggs"))


class DrawCardsAction(RowAction):
    """Draw bird cards, then use the wetland's brown powers."""

    id = "drawCardsHandler"
    habitat = "wetland"

    def reset(self, state: State, player: Player) -> None:
        verbs.reset_tray(state)

    def collect(self, state: State, player: Player, trade: bool) -> Flow[None]:
        yield from self._gather(
            state, player, trade, lambda n: verbs.draw_cards(state, player, n, state.tray)
        )


ROW_ACTIONS: dict[ActionName, RowAction] = {
    "gain_food": GainFoodAction(),
    "lay_eggs": LayEggsAction(),
    "draw_cards": DrawCardsAction(),
}
ACTIONS: dict[ActionName, Action] = {"play_bird": PlayBirdAction(), **ROW_ACTIONS}
