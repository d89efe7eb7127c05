"""Steps that lay eggs, or spend them."""

from typing import Any

from wingsim.cards.facts import BirdCard
from wingsim.game import effects, prompts, spending, verbs
from wingsim.game.prompts import Flow
from wingsim.powers.amounts import Amount
from wingsim.powers.pieces import Deed, Price, phrase
from wingsim.powers.selectors import Birds, BirdTest, passing
from wingsim.powers.use import Use


@phrase("step", "lay {amount} eggs", birds=Birds())
@phrase("step", "lay {amount} eggs on {birds}")
@phrase("step", "lay {amount} eggs on {birds}, even up to {over:number} over its limit")
class Lay(Deed):
    amount: Amount
    birds: Birds
    over = 0

    def standing(self) -> dict[str, Any]:
        return {"eggs_over_limit": self.over} if self.over else {}

    def _room(self, use: Use) -> dict[BirdCard, int]:
        birds = self.birds.of(use)
        if not self.over:
            return verbs.room_on(birds)
        rooms = {bird.card: bird.card.egg_limit + self.over - bird.eggs for bird in birds if bird.card.nests}
        return {card: room for card, room in rooms.items() if room > 0}  # A5

    def usable(self, use: Use) -> bool:
        return bool(self._room(use))

    def run(self, use: Use) -> Flow[int]:
        room, count = self.birds.shares(self.amount.of(use), self._room(use))
        if not count:
            return 0
        laid = yield from verbs.lay_eggs(use.state, use.player, room, count, or_fewer=self.amount.optional)
        use.laid_on += laid
        return len(laid)


@phrase("step", "give up {amount} eggs from {birds}")
class GiveUpEggs(Price):
    amount: Amount
    birds: Birds

    def _due(self, use: Use) -> tuple[dict[BirdCard, int], int]:
        eggs = verbs.eggs_on(self.birds.of(use))
        spare = use.spare(eggs, lambda player, bird: effects.take_eggs(player, (bird,)))
        return self.birds.shares(self.amount.of(use), spare)

    def usable(self, use: Use) -> bool:
        return self.amount.is_met(use, self._due(use)[1])

    def run(self, use: Use) -> Flow[int]:
        stock, count = self._due(use)
        if not count:
            return 0
        return len(
            (yield from spending.pay_eggs(use.state, use.player, stock, count, or_fewer=self.amount.optional))
        )


@phrase("step", "give up every egg from one of your birds {tests:test*}")
class GiveUpClutch(Price):
    tests: tuple[BirdTest, ...]

    def _clutches(self, use: Use) -> dict[BirdCard, int]:
        return verbs.eggs_on(passing(self.tests, use, use.player))

    def usable(self, use: Use) -> bool:
        return bool(self._clutches(use))

    def run(self, use: Use) -> Flow[int]:
        if not (clutches := self._clutches(use)):
            return 0
        card = yield from verbs.choose(use.player, prompts.A_BIRD, {card.name: card for card in clutches})
        effects.discard_eggs(use.state, use.player, (card,) * clutches[card])
        return clutches[card]


@phrase("step", "give up any {number} of your food, eggs and cards")
class GiveUpAnything(Price):
    number: int
    _prices = ("food", "egg", "card")

    def _held(self, use: Use) -> int:
        return sum(spending.held(use.state, use.player, price) for price in self._prices)

    def usable(self, use: Use) -> bool:
        return self._held(use) >= self.number

    def run(self, use: Use) -> Flow[int]:
        count = min(self.number, self._held(use))
        for _ in range(count):
            yield from spending.pay_one(use.state, use.player, self._prices, use.bird.habitat, trade=False)
        return count
