"""What a power can count, what it can test, and what a pink one waits for."""

from collections.abc import Sequence

from wingsim.cards.facts import Food, Habitat
from wingsim.game.actions import ACTIONS, ROW_ACTIONS
from wingsim.game.memo import CueKind
from wingsim.powers.amounts import NamedFoods
from wingsim.powers.pieces import Piece, phrase
from wingsim.powers.selectors import BirdTest, Trait, passing, with_traits
from wingsim.powers.use import Use


class Tally(Piece):
    def of(self, use: Use) -> int:
        raise NotImplementedError


@phrase("tally", "each of your birds {tests:test*}")
@phrase("tally", "each of your other birds {tests:test*}", other=True)
@phrase("tally", "each of their birds {tests:trait*}", needs="a player")
class BirdTally(Tally):
    tests: tuple[BirdTest, ...]
    other = False

    def of(self, use: Use) -> int:
        players = use.chosen if self.needs else (use.player,)
        return sum(len(passing(self.tests, use, player, other=self.other)) for player in players)


@phrase("tally", "every {number} eggs {tests:test*}")
class EggTally(Tally):
    number: int
    tests: tuple[BirdTest, ...]

    def of(self, use: Use) -> int:
        return sum(bird.eggs for bird in passing(self.tests, use, use.player)) // self.number


@phrase("tally", "each empty slot in this row")
class SlotTally(Tally):
    def of(self, use: Use) -> int:
        return use.state.box.mat.row_length - len(use.player.slots[use.bird.habitat])


@phrase("tally", "each of their cubes on the {habitat}", needs="a player")
class CubeTally(Tally):
    reads_table = True
    habitat: Habitat

    def of(self, use: Use) -> int:
        (action,) = (name for name, action in ROW_ACTIONS.items() if action.habitat == self.habitat)
        return sum(player.actions.count(action) for player in use.chosen)


@phrase("tally", "each {food} rolled", needs="a roll")
class RollTally(Tally):
    food: Food

    def of(self, use: Use) -> int:
        return sum(self.food in face for face in use.dice)


@phrase("tally", "each {food} icon in their costs", needs="cards")
class IconTally(Tally):
    food: Food

    def of(self, use: Use) -> int:
        return sum(printed for card in use.seen for icon, printed in card.cost.needs if self.food in icon)


class Premise(Piece):
    def holds(self, use: Use) -> bool:
        raise NotImplementedError


@phrase("condition", "any shows {foods}", needs="a roll")
class RollShows(Premise):
    foods: NamedFoods

    def holds(self, use: Use) -> bool:
        return any(food in face for face in use.dice for food in self.foods.named)


@phrase("condition", "it is a bird {traits:trait*}", needs="cards")
@phrase("condition", "any of them is a bird {traits:trait*}", needs="cards")
class CardIs(Premise):
    traits: tuple[Trait, ...]

    def holds(self, use: Use) -> bool:
        return bool(with_traits(self.traits, use.seen))


@phrase("condition", "you have any {foods}")
@phrase("condition", "a neighbour has any {foods}", theirs=True)
@phrase("condition", "the player on your {side} has any {foods}", theirs=True)
class HasFood(Premise):
    foods: NamedFoods
    theirs = False
    side: str | None = None

    def holds(self, use: Use) -> bool:
        players = use.state.neighbours(use.player, self.side) if self.theirs else [use.player]
        return any(player.food[food] for player in players for food in self.foods.named)


@phrase("condition", "you have fewer than {number} eggs")
class HasFewEggs(Premise):
    number: int

    def holds(self, use: Use) -> bool:
        return use.player.eggs < self.number


@phrase("condition", "you have a cube on every action")
class UsedAllActions(Premise):
    reads_table = True

    def holds(self, use: Use) -> bool:
        return set(use.player.actions) == set(ACTIONS)


@phrase("condition", "an egg was laid on this bird this turn")
class LaidHere(Premise):
    def holds(self, use: Use) -> bool:
        return use.bird.card in use.state.memo.laid_on


@phrase("trigger", "an opponent chooses to lay eggs", cue="lays eggs")
@phrase("trigger", "an opponent plays a bird in the {habitat}", cue="plays a bird")
@phrase("trigger", "an opponent's hunt succeeds", cue="hunts successfully")
@phrase("trigger", "an opponent's forest action gains any {food}", cue="gains food")
@phrase("trigger", "a turn ends in which an opponent chose to gain food", cue="ends a forest turn")
@phrase("trigger", "an opponent tucks a card", cue="tucks a card")
@phrase("trigger", "an opponent gains nectar", cue="gains nectar")
class Trigger(Piece):
    cue: CueKind
    habitat = food = ""

    def fits(self, details: Sequence[str]) -> bool:
        wanted = self.habitat or self.food
        return not wanted or wanted in details
