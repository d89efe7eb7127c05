"""Powers that bring their owner food."""

from wingsim.cards.facts import Food, Foods
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.registry import power, some_food
from wingsim.text import counted


@power("gainFoodFromSupply")
class GainFoodFromSupply(Power):
    """Gain food from the supply."""

    food: Food
    amount: int

    def describe(self) -> str:
        return f"Gain {counted(self.amount, self.food)} from the supply."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return verbs.gain_from_supply(state, player, [self.food], self.amount)


@power("cacheFoodFromSupply")
class CacheFoodFromSupply(Power):
    """Cache food from the supply on this bird."""

    food: Food
    amount: int

    def describe(self) -> str:
        return f"Cache {counted(self.amount, self.food)} from the supply on this bird."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return verbs.cache_from_supply(state, player, bird, self.food, self.amount)


@power("gainFoodFromFeeder")
class GainFoodFromFeeder(Power):
    """Take any die from the birdfeeder."""

    foods: Foods
    amount: int

    def describe(self) -> str:
        return f"Take {some_food(self.amount, self.foods)} from the birdfeeder."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(verbs.feeder_options(state.feeder, self.foods, False))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.take_dice(state, player, self.amount, self.foods)


@power("gainFoodFromFeederIfAvailable")
class GainFoodFromFeederIfAvailable(GainFoodFromFeeder):
    """Take a named food from the birdfeeder, if a die shows it."""

    def describe(self) -> str:
        return f"Take {some_food(self.amount, self.foods)} from the birdfeeder, if a die shows it."


@power("gainFoodFromFeederWithCache")
class GainFoodFromFeederWithCache(GainFoodFromFeeder):
    """Take a named food from the birdfeeder, and keep or cache it."""

    def describe(self) -> str:
        return f"Take {some_food(self.amount, self.foods)} from the birdfeeder; keep it or cache it here."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        food = yield from verbs.take_dice(state, player, self.amount, self.foods, keep=False)
        if not food:
            return
        options = (choices.FoodDestination(cache=True), choices.FoodDestination(cache=False))
        if (yield prompts.FoodDestinationPrompt(player.name, options)).cache:
            effects.cache_food(state, player, bird, food, "BIRDFEEDER")
        else:
            effects.gain_food(state, player, food, "BIRDFEEDER")


@power("gainAllFoodTypeFromFeeder")
class GainAllFoodTypeFromFeeder(Power):
    """Take every die that shows a named food."""

    food: Food

    def describe(self) -> str:
        return f"Take every die in the birdfeeder that shows {self.food}."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(verbs.feeder_options(state.feeder, (self.food,), False))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.take_dice(state, player, 1, (self.food,), together=True)


@power("tradeFoodType")
class TradeFoodType(Power):
    """Swap food for food of another kind."""

    pay: int
    amount: int

    def describe(self) -> str:
        return f"Swap {self.pay} food for {self.amount} of another kind from the supply."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return sum(player.food.values()) >= self.pay

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        paid = yield from verbs.pay_food(state, player, player.food, self.pay)
        others = [food for food in player.food if food not in paid]
        yield from verbs.gain_from_supply(state, player, others, self.amount)
