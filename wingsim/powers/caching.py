"""What becomes of food: it is kept, or cached on birds."""

from collections import Counter
from collections.abc import Mapping

from wingsim.cards.facts import Food, Foods
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.prompts import Flow
from wingsim.game.records import Source
from wingsim.powers.amounts import Amount
from wingsim.powers.pieces import Piece, phrase
from wingsim.powers.selectors import Spot
from wingsim.powers.use import Use


def cache_tokens(
    use: Use, stock: Mapping[Food, int], spot: Spot, count: int, source: Source, *, optional: bool
) -> Flow[Foods]:
    """One at a time, the player saying which food and which bird."""
    shares, left = spot.shares(use, count), Counter(stock)
    cached: Foods = ()
    for due in range(min(shares.total, left.total()), 0, -1):
        options: list[choices.Choice] = [choices.CacheFood(food, card) for food in +left for card in shares]
        options += [choices.Stop()] * optional
        choice = yield prompts.CacheFoodPrompt(
            use.player.name, options, due, source == "SUPPLY" and not optional
        )
        if isinstance(choice, verbs.NOTHING):
            break
        shares.take(choice.bird)
        left -= Counter([choice.food])
        effects.cache_food(use.state, use.player, use.player.bird(choice.bird), (choice.food,), source)
        cached += (choice.food,)
    return cached


@phrase("fate", ", if a die shows it")
class Fate(Piece):
    """Food is kept unless a power says otherwise."""

    keeps = True

    def settle(self, use: Use, food: Foods, source: Source) -> Flow[None]:
        cached = (yield from self.cache(use, food, source)) if food and use.here() else ()
        use.food = tuple((Counter(food) - Counter(cached)).elements()) if cached else food
        if use.food:
            effects.gain_food(use.state, use.player, use.food, source)

    def cache(self, use: Use, food: Foods, source: Source) -> Flow[Foods]:
        return ()
        yield


@phrase("fate", "and cache it here")
@phrase("fate", "; keep it or cache it here", asks=True)
class CacheAll(Fate):
    keeps = asks = False

    def cache(self, use: Use, food: Foods, source: Source) -> Flow[Foods]:
        options = (choices.FoodDestination(cache=True), choices.FoodDestination(cache=False))
        if self.asks and not (yield prompts.FoodDestinationPrompt(use.player.name, options)).cache:
            return ()
        effects.cache_food(use.state, use.player, use.bird, food, source)
        return food


@phrase("fate", "; cache {amount} of it here and keep the rest")
@phrase("fate", "; cache any of it here and keep the rest")
class CacheSome(Fate):
    keeps = False
    amount: Amount | None = None

    def cache(self, use: Use, food: Foods, source: Source) -> Flow[Foods]:
        count = (self.amount and self.amount.number) or len(food)
        optional = self.amount is None or self.amount.optional
        return cache_tokens(use, Counter(food), Spot(), count, source, optional=optional)
