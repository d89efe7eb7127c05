"""Steps that gain, cache, steal, give and spend food."""

from wingsim.cards.facts import Food, Foods, Habitat
from wingsim.game import effects, prompts, spending, verbs
from wingsim.game.prompts import Flow
from wingsim.game.state import Player
from wingsim.powers.amounts import Kinds, Portion, ThatFood
from wingsim.powers.caching import Fate, cache_tokens
from wingsim.powers.pieces import Deed, phrase
from wingsim.powers.selectors import Spot
from wingsim.powers.use import Use


class FoodStep(Deed):
    gives = ("a number", "food")
    portion: Portion
    fate = Fate()

    def _from_supply(self, use: Use) -> Flow[Foods]:
        """A hunter's catch is no question."""
        foods, amount = self.portion.foods(use), self.portion.amount
        count = amount.of(use)
        if not (foods and count) or (use.hunting and len(foods) == 1 and not amount.optional):
            return foods * count
        return (yield from verbs.choose_from_supply(use.player, foods, count, or_fewer=amount.optional))

    def _held(self, use: Use, stock: dict[Food, int]) -> dict[Food, int]:
        if isinstance(self.portion.kinds, ThatFood):
            return {food: min(stock[food], use.food.count(food)) for food in use.food}
        return {food: stock[food] for food in self.portion.foods(use)}


@phrase("step", "gain {portion} from the supply {fate?}")
@phrase("step", "from the supply, gain {portion}")
@phrase("purchase", "{portion} from the supply {fate?}")
class Gain(FoodStep):
    def usable(self, use: Use) -> bool:
        return bool(self.portion.foods(use))

    def run(self, use: Use) -> Flow[int]:
        food = yield from self._from_supply(use)
        yield from self.fate.settle(use, food, "SUPPLY")
        return len(food)


@phrase("step", "take {portion} from the birdfeeder {fate?}")
@phrase("step", "take every {food} from the birdfeeder {fate?}")
class TakeFromFeeder(FoodStep):
    food: Food = ""

    def _foods(self, use: Use) -> Foods:
        return (self.food,) if self.food else self.portion.foods(use)

    def usable(self, use: Use) -> bool:
        foods = self._foods(use)
        return bool(foods and verbs.feeder_options(use.state.feeder, foods, False))

    def run(self, use: Use) -> Flow[int]:
        foods = self._foods(use)
        food = yield from verbs.take_dice(
            use.state,
            use.player,
            1 if self.food else bool(foods) * self.portion.amount.of(use),
            foods,
            together=bool(self.food),
            may_refuse=use.player is not use.owner,
            keep=self.fate.keeps,
        )
        use.food = food
        if not self.fate.keeps:
            yield from self.fate.settle(use, food, "BIRDFEEDER")
        return len(food)


@phrase("step", "cache {portion} from the supply {spot}")
class CacheFromSupply(FoodStep):
    spot: Spot

    def usable(self, use: Use) -> bool:
        return bool(self.portion.foods(use) and self.spot.birds.of(use))

    def run(self, use: Use) -> Flow[int]:
        amount = self.portion.amount
        if not self.spot.birds.this:
            stock = dict.fromkeys(self.portion.foods(use), self.spot.shares(use, amount.of(use)).total)
            return len(
                (
                    yield from cache_tokens(
                        use, stock, self.spot, amount.of(use), "SUPPLY", optional=amount.optional
                    )
                )
            )
        food = (yield from self._from_supply(use)) if self.usable(use) else ()
        if food:
            effects.cache_food(use.state, use.player, use.bird, food, "SUPPLY")
        return len(food)


@phrase("step", "cache {portion} of your own {spot}")
class CacheOwn(FoodStep):
    spot: Spot

    def usable(self, use: Use) -> bool:
        held = sum(self._held(use, use.player.food).values())
        return bool(self.spot.birds.of(use)) and self.portion.amount.is_met(use, held)

    def run(self, use: Use) -> Flow[int]:
        stock, amount = self._held(use, use.player.food), self.portion.amount
        return len(
            (
                yield from cache_tokens(
                    use, stock, self.spot, amount.of(use), "OWN_SUPPLY", optional=amount.optional
                )
            )
        )


@phrase("step", "move 1 {food} from this bird to your own food")
class Uncache(Deed):
    food: Food

    def usable(self, use: Use) -> bool:
        return bool(use.here()) and self.food in use.bird.cached

    def apply(self, use: Use) -> int:
        if not self.usable(use):
            return 0
        effects.uncache_food(use.state, use.player, use.bird, (self.food,))
        effects.gain_food(use.state, use.player, (self.food,), "CACHE")
        return 1


@phrase("step", "give up {portion}")
@phrase("step", "give up {portion} as spent in your {habitat}")
class GiveUpFood(FoodStep):
    habitat: Habitat = ""

    def _stock(self, use: Use) -> dict[Food, int]:
        stock = self._held(use, spending.spendable(use.state, use.player))
        return use.spare(stock, lambda player, food: effects.take_food(player, (food,)))

    def usable(self, use: Use) -> bool:
        return self.portion.amount.is_met(use, sum(self._stock(use).values()))

    def is_only_a_cost(self, use: Use) -> bool:
        """Spent nectar is worth points, whatever it buys (O6)."""
        return not self._stock(use).get(use.state.box.wild_food or "")

    def run(self, use: Use) -> Flow[int]:
        stock, amount = self._stock(use), self.portion.amount
        if not (count := min(amount.of(use), sum(stock.values()))):
            return 0
        row = self.habitat or use.bird.habitat
        use.food = yield from spending.pay_food(
            use.state, use.player, stock, count, row, or_fewer=amount.optional
        )
        return len(use.food)


@phrase("step", "give {portion} to another player")
class GiveFood(FoodStep):
    def usable(self, use: Use) -> bool:
        return self.portion.amount.is_met(use, sum(self._held(use, use.player.food).values()))

    def run(self, use: Use) -> Flow[int]:
        amount, given = self.portion.amount, 0
        for _ in range(min(amount.of(use), sum(self._held(use, use.player.food).values()))):
            others = {player.name: player for player in use.state.opponents(use.player)}
            taker = yield from (verbs.choose_or_stop if amount.optional else verbs.choose)(
                use.player, prompts.A_PLAYER, others
            )
            if taker is None:
                break
            food = yield from _token_of(
                use, [food for food, n in self._held(use, use.player.food).items() if n]
            )
            effects.hand_over_food(use.state, use.player, taker, food)
            effects.gain_food(use.state, taker, food, "PLAYER")
            given += 1
        return given


def _token_of(use: Use, foods: list[Food]) -> Flow[Foods]:
    return ((yield from verbs.choose(use.player, prompts.A_FOOD, {food: food for food in foods})),)


@phrase("step", "steal 1 {kinds:foods} from another player {fate?}")
@phrase("step", "steal 1 {kinds} from another player {fate?}")
@phrase("step", "steal 1 {kinds:foods} from each neighbour {fate?}", neighbours=True)
class Steal(Deed):
    """From a supply, never from a cache (E7)."""

    gives = ("a number", "food", "a player")
    kinds: Kinds
    neighbours = False
    fate = Fate()

    def _loot(self, use: Use, victim: Player) -> list[Food]:
        return [food for food in dict.fromkeys(self.kinds.of(use)) if victim.food[food]]

    def _victims(self, use: Use) -> list[Player]:
        near = use.state.neighbours if self.neighbours else use.state.opponents
        return [player for player in near(use.player) if self._loot(use, player)]

    def usable(self, use: Use) -> bool:
        return bool(self._victims(use))

    def run(self, use: Use) -> Flow[int]:
        victims = self._victims(use)
        if victims and not self.neighbours:
            victims = [(yield from verbs.choose_player(use.player, victims))]
        use.chosen = tuple(victims)
        stolen: Foods = ()
        for victim in victims:
            food = yield from _token_of(use, self._loot(use, victim))
            effects.hand_over_food(use.state, victim, use.player, food)
            stolen += food
        yield from self.fate.settle(use, stolen, "PLAYER")
        return len(stolen)
