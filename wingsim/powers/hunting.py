"""The predators (R36 to R38)."""

from typing import ClassVar, Literal

from wingsim.cards.facts import Food
from wingsim.game import effects, records
from wingsim.game.handler import Power, react
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.registry import power
from wingsim.text import counted


class Hunt(Power):
    method: ClassVar[Literal["DICE_ROLL", "WINGSPAN_CHECK"]]

    def catch(self, state: State, player: Player, bird: Bird) -> bool:
        raise NotImplementedError

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        success = self.catch(state, player, bird)
        if state.observers:
            state.tell(records.PredatorPowerResolved(player.name, bird.card, self.method, success))
        if success:
            yield from react(state, player, "hunts successfully")


@power("rollDiceAndCacheIfMatch")
class RollDiceAndCacheIfMatch(Hunt):
    """Hunt with the dice outside the birdfeeder."""

    method = "DICE_ROLL"
    food: Food
    amount: int

    def describe(self) -> str:
        return (
            f"Roll the dice outside the birdfeeder; any {self.food} caches "
            f"{counted(self.amount, self.food)} here."
        )

    def catch(self, state: State, player: Player, bird: Bird) -> bool:
        caught = any(self.food in face for face in effects.roll_outside_dice(state, player))
        if caught:
            effects.cache_food(state, player, bird, (self.food,) * self.amount, "SUPPLY")
        return caught

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return len(state.feeder) < state.box.dice


@power("lookAtCardAndTuckIfWingspanUnder")
class LookAtCardAndTuckIfWingspanUnder(Hunt):
    """Hunt the top card of the deck."""

    method = "WINGSPAN_CHECK"
    under_cm: int

    def describe(self) -> str:
        return (
            "Show the deck's top card: tuck it here if its wingspan is under "
            f"{self.under_cm} cm, else discard it."
        )

    def catch(self, state: State, player: Player, bird: Bird) -> bool:
        prey = effects.show_top_card(state, player)
        caught = prey.wingspan_cm < self.under_cm
        if caught:
            effects.tuck(state, player, bird, (prey,), "REVEALED")
        else:
            effects.discard_cards(state, player, (prey,), from_revealed=True)
        return caught

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(state.deck.available())
