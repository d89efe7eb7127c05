"""Powers that tuck cards. The cost comes first (R24)."""

from dataclasses import dataclass

from wingsim.cards.facts import Food, Foods
from wingsim.game import effects, verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.game.verbs import Target
from wingsim.powers.registry import WHICH_BIRD, power, some_food
from wingsim.text import counted


@dataclass(frozen=True)
class TucksFromHand(Power):
    tuck: int

    def price(self) -> str:
        return f"Tuck {counted(self.tuck, 'card')} from your hand here"

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return len(player.hand) >= self.tuck


@power("tuckAndDraw")
class TuckAndDraw(TucksFromHand):
    """Tuck a card from your hand to draw one."""

    draw: int

    def describe(self) -> str:
        return f"{self.price()} to draw {counted(self.draw, 'card')}."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.tuck_from_hand(state, player, bird, self.tuck)
        yield from verbs.draw_cards(state, player, self.draw)


@power("tuckFromHandAndLay")
class TuckFromHandAndLay(TucksFromHand):
    """Tuck a card from your hand to lay an egg."""

    eggs: int
    target: Target

    def describe(self) -> str:
        return f"{self.price()} to lay {counted(self.eggs, 'egg')} on {WHICH_BIRD[self.target]}."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.tuck_from_hand(state, player, bird, self.tuck)
        yield from verbs.lay_eggs(
            state, player, verbs.room_on(verbs.targets(player, bird, self.target)), self.eggs
        )


@power("tuckAndGainFood")
class TuckAndGainFood(TucksFromHand):
    """Tuck a card from your hand to gain a named food."""

    food: Food
    amount: int

    def describe(self) -> str:
        return f"{self.price()} to gain {counted(self.amount, self.food)} from the supply."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.tuck_from_hand(state, player, bird, self.tuck)
        yield from verbs.gain_from_supply(state, player, [self.food], self.amount)


@power("tuckAndGainFoodOfChoice")
class TuckAndGainFoodOfChoice(TucksFromHand):
    """Tuck a card from your hand to gain one of two foods."""

    foods: Foods
    amount: int

    def describe(self) -> str:
        return f"{self.price()} to gain {some_food(self.amount, self.foods)} from the supply."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.tuck_from_hand(state, player, bird, self.tuck)
        yield from verbs.gain_from_supply(state, player, self.foods, self.amount)


@power("discardFoodToTuckFromDeck")
class DiscardFoodToTuckFromDeck(Power):
    """Give up a named food to tuck cards from the deck."""

    pay: int
    food: Food
    tuck: int

    def describe(self) -> str:
        return (
            f"Give up {counted(self.pay, self.food)} to tuck {counted(self.tuck, 'card')} from the deck here."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return player.food[self.food] >= self.pay and bool(state.deck.available())

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.pay_food(state, player, [self.food], self.pay)
        effects.tuck(state, player, bird, effects.take_top(state, state.deck, self.tuck), "DECK")
