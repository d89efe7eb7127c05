"""Powers that lay eggs, or spend them."""

from dataclasses import dataclass

from wingsim.cards.facts import BirdCard, Foods
from wingsim.game import verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.game.verbs import Target
from wingsim.powers.registry import WHICH_BIRD, power, some_food
from wingsim.text import counted


def room_in_nests(birds: list[Bird], nest: str) -> dict[BirdCard, int]:
    return verbs.room_on(bird for bird in birds if nest in bird.card.nests)


@power("layEggsOnBird")
class LayEggsOnBird(Power):
    """Lay an egg on this bird, or on any bird."""

    eggs: int
    target: Target

    def describe(self) -> str:
        return f"Lay {counted(self.eggs, 'egg')} on {WHICH_BIRD[self.target]}."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(verbs.room_on(verbs.targets(player, bird, self.target)))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.lay_eggs(
            state, player, verbs.room_on(verbs.targets(player, bird, self.target)), self.eggs
        )


@power("layEggOnBirdsWithNestType")
class LayEggOnBirdsWithNestType(Power):
    """Lay an egg on each of your birds with a named nest."""

    nest: str
    eggs: int

    def describe(self) -> str:
        return f"Lay {counted(self.eggs, 'egg')} on each of your {self.nest}-nesting birds."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(room_in_nests(player.birds, self.nest))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        shares = {card: min(room, self.eggs) for card, room in room_in_nests(player.birds, self.nest).items()}
        yield from verbs.lay_eggs(state, player, shares, sum(shares.values()))


@dataclass(frozen=True)
class PaidWithEggs(Power):
    pay: int
    pay_from: Target

    def price(self) -> str:
        return f"Give up {counted(self.pay, 'egg')} from {WHICH_BIRD[self.pay_from]}"

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return sum(payer.eggs for payer in verbs.targets(player, bird, self.pay_from)) >= self.pay


@power("discardEggToGainFood")
class DiscardEggToGainFood(PaidWithEggs):
    """Give up another bird's egg for food from the supply."""

    foods: Foods
    amount: int

    def describe(self) -> str:
        return f"{self.price()} for {some_food(self.amount, self.foods)} from the supply."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.pay_eggs(state, player, verbs.targets(player, bird, self.pay_from), self.pay)
        yield from verbs.gain_from_supply(state, player, self.foods, self.amount)


@power("discardEggToDrawCards")
class DiscardEggToDrawCards(PaidWithEggs):
    """Give up an egg to draw cards."""

    draw: int

    def describe(self) -> str:
        return f"{self.price()} to draw {counted(self.draw, 'card')}."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return super().usable(state, player, bird) and verbs.can_draw(state)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.pay_eggs(state, player, verbs.targets(player, bird, self.pay_from), self.pay)
        yield from verbs.draw_cards(state, player, self.draw)
