"""The four turn actions (R5, R6, R22, O2)."""

from typing import Any, ClassVar

from wingsim.cards.facts import Foods, Habitat
from wingsim.game import effects, records, verbs
from wingsim.game.choices import ActionName, TurnAction
from wingsim.game.handler import offer, react
from wingsim.game.memo import CueKind
from wingsim.game.playing import play_bird
from wingsim.game.prompts import Flow
from wingsim.game.spending import pay_one
from wingsim.game.state import Player, State


class Action:
    """Its docstring heads its group in the report."""

    id: ClassVar[str]
    closing_cue: ClassVar[CueKind | None] = None
    """What pink powers hear when a turn of this action has ended."""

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

    def take(self, state: State, player: Player, count: int) -> Flow[tuple[Any, ...]]:
        raise NotImplementedError

    def announce(self, state: State, player: Player, taken: tuple[Any, ...]) -> None:
        """To observers, and to the pink powers that answer this action."""

    def resolve(self, state: State, player: Player, choice: TurnAction) -> Flow[None]:
        habitat, mat = self.habitat, state.box.mat
        if state.observers:
            state.tell(records.HabitatActivated(player.name, habitat))
        if choice.reset and (yield from pay_one(state, player, ("food",), habitat, trade=True)):
            self.reset(state, player)
        row = player.rows[habitat]
        covered = len(player.slots(habitat) if player.sideways else row)
        taken = yield from self.take(state, player, mat.yields[habitat][covered])
        if choice.take_bonus:
            for _ in range(1 + (habitat in mat.second_trades[covered])):
                if not (yield from pay_one(state, player, mat.prices[habitat], habitat, trade=True)):
                    break
                taken += yield from self.take(state, player, 1)
        self.announce(state, player, taken)
        if state.memo.cues:
            yield from react(state)
        for bird in row[::-1]:  # R23; a copy, since a bird may leave the row or be covered
            if bird.card.colour == "brown" and bird in row:
                yield from offer(state, player, bird)


class GainFoodAction(RowAction):
    """Gain food from the birdfeeder, then use the forest's brown powers."""

    id = "gainFoodHandler"
    habitat = "forest"
    closing_cue = "ends a forest turn"

    def reset(self, state: State, player: Player) -> None:
        effects.reroll_feeder(state, player)

    def take(self, state: State, player: Player, count: int) -> Flow[Foods]:
        return verbs.take_dice(state, player, count)

    def announce(self, state: State, player: Player, taken: Foods) -> None:
        if state.observers:
            state.tell(records.FoodGainedFromHabitatActivation(player.name, taken))
        effects.cue(state, player, "gains food", taken)


class LayEggsAction(RowAction):
    """Lay eggs, then use the grassland's brown powers."""

    id = "layEggsHandler"
    habitat = "grassland"
    can_reset = False

    def take(self, state: State, player: Player, count: int) -> Flow[records.Cards]:
        return verbs.lay_eggs(state, player, verbs.room_on(player.birds), count)

    def announce(self, state: State, player: Player, taken: records.Cards) -> None:
        if state.observers:
            state.tell(records.EggsLaidFromHabitatActivation(player.name, len(taken)))
        effects.cue(state, player, "lays eggs")


class DrawCardsAction(RowAction):
    """Draw bird cards, then use the wetland's brown powers."""

    id = "drawCardsHandler"
    habitat = "wetland"

    def reset(self, state: State, player: Player) -> None:
        verbs.reset_tray(state)

    def take(self, state: State, player: Player, count: int) -> Flow[records.Cards]:
        return verbs.draw_cards(state, player, count, state.tray)


ROW_ACTIONS: dict[ActionName, RowAction] = {
    "gain_food": GainFoodAction(),
    "lay_eggs": LayEggsAction(),
    "draw_cards": DrawCardsAction(),
}
ACTIONS: dict[ActionName, Action] = {"play_bird": PlayBirdAction(), **ROW_ACTIONS}
