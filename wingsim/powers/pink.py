"""Powers that answer an opponent's move (R28 to R35)."""

from collections.abc import Sequence

from wingsim.cards.facts import Food, Foods, Habitat
from wingsim.game import verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.game.verbs import Target
from wingsim.powers.eggs import room_in_nests
from wingsim.powers.registry import WHICH_BIRD, power, some_food
from wingsim.text import counted


class Pink(Power):
    colours = ("pink",)


@power("whenOpponentLaysEggsLayEggOnNestType")
class WhenOpponentLaysEggsLayEggOnNestType(Pink):
    """When an opponent lays eggs, lay one in a named nest."""

    cue = "lays eggs"
    nest: str
    eggs: int
    target: Target

    def describe(self) -> str:
        return (
            f"When an opponent chooses to lay eggs, lay {counted(self.eggs, 'egg')} "
            f"on {WHICH_BIRD[self.target]} with a {self.nest} nest."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(room_in_nests(verbs.targets(player, bird, self.target), self.nest))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        room = room_in_nests(verbs.targets(player, bird, self.target), self.nest)
        yield from verbs.lay_eggs(state, player, room, self.eggs)


@power("whenOpponentPlaysBirdInHabitatGainFood")
class WhenOpponentPlaysBirdInHabitatGainFood(Pink):
    """When an opponent plays a bird in a named row, gain food."""

    cue = "plays a bird"
    habitat: Habitat
    food: Food
    amount: int

    def describe(self) -> str:
        return f"When an opponent plays a bird in the {self.habitat}, gain {counted(self.amount, self.food)}."

    def triggered_by(self, details: Sequence[str]) -> bool:
        return self.habitat in details

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return verbs.gain_from_supply(state, player, [self.food], self.amount)


@power("whenOpponentPlaysBirdInHabitatTuckCard")
class WhenOpponentPlaysBirdInHabitatTuckCard(Pink):
    """When an opponent plays a bird in a named row, tuck a card."""

    cue = "plays a bird"
    habitat: Habitat
    tuck: int

    def describe(self) -> str:
        return (
            f"When an opponent plays a bird in the {self.habitat}, tuck "
            f"{counted(self.tuck, 'hand card')} here."
        )

    def triggered_by(self, details: Sequence[str]) -> bool:
        return self.habitat in details

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return len(player.hand) >= self.tuck

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return verbs.tuck_from_hand(state, player, bird, self.tuck)


@power("whenOpponentPredatorSucceedsGainFood")
class WhenOpponentPredatorSucceedsGainFood(Pink):
    """When an opponent's hunt succeeds, take a die."""

    cue = "hunts successfully"
    foods: Foods
    amount: int

    def describe(self) -> str:
        return (
            "When an opponent's hunt succeeds, take "
            f"{some_food(self.amount, self.foods)} from the birdfeeder."
        )

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.take_dice(state, player, self.amount, self.foods)


@power("whenOpponentGainsFoodCacheIfMatch")
class WhenOpponentGainsFoodCacheIfMatch(Pink):
    """When an opponent's forest action gains a named food, cache one."""

    cue = "gains food"
    food: Food
    amount: int

    def describe(self) -> str:
        return (
            f"When an opponent's forest action gains any {self.food}, cache "
            f"{counted(self.amount, self.food)} here."
        )

    def triggered_by(self, details: Sequence[str]) -> bool:
        return self.food in details

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return verbs.cache_from_supply(state, player, bird, self.food, self.amount)
