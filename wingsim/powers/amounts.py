"""How many, and of which foods."""

from collections.abc import Iterator

from wingsim.cards.facts import Food, Foods
from wingsim.powers.pieces import Piece, phrase
from wingsim.powers.use import Use
from wingsim.text import counted, listing, plural

MOST = 99
"""No amount comes to more, however it is multiplied."""


@phrase("amount", "{number}")
@phrase("amount", "up to {number}", optional=True)
@phrase("amount", "at most {number}", optional=True)
@phrase("amount", "any number of", optional=True, number=MOST)
@phrase("amount", "any amount of", optional=True, number=MOST)
@phrase("amount", "that many more", factor=1, needs="a number")
@phrase("amount", "that many", factor=1, needs="a number")
@phrase("amount", "twice that many", factor=2, needs="a number")
class Amount(Piece):
    number = 0
    factor = 0
    optional = False

    def of(self, use: Use) -> int:
        count = self.factor * use.last or self.number * use.times
        return count if count < MOST else MOST

    def is_met(self, use: Use, available: int) -> bool:
        return bool(available) and (self.optional or available >= self.of(use))


class Kinds(Piece):
    def of(self, use: Use) -> Foods:
        raise NotImplementedError


@phrase("foods", "{food}")
@phrase("foods", "{food} or {rest:foods}")
@phrase("foods", "{food}, {rest:foods}")
class NamedFoods(Kinds):
    food: Food
    rest: "NamedFoods | None" = None

    @property
    def named(self) -> Foods:
        return (self.food, *self.rest.named) if self.rest else (self.food,)

    def of(self, use: Use) -> Foods:
        return self.named

    def words(self) -> Iterator[str]:
        yield listing(self.named, "or")


@phrase("kinds", "food of any kind")
class AnyFood(Kinds):
    def of(self, use: Use) -> Foods:
        return tuple(use.player.food)


@phrase("kinds", "food of another kind", needs="food")
class OtherFood(Kinds):
    def of(self, use: Use) -> Foods:
        return tuple(food for food in use.player.food if food not in use.food)


@phrase("kinds", "that food", needs="food")
@phrase("kinds", "of that food", needs="food")
class ThatFood(Kinds):
    def of(self, use: Use) -> Foods:
        return tuple(dict.fromkeys(use.food))


@phrase("kinds", "food of a kind rolled", needs="a roll")
class RolledFood(Kinds):
    def of(self, use: Use) -> Foods:
        return tuple(food for food in use.player.food if any(food in face for face in use.dice))


@phrase("kinds", "food of a kind you have gained this turn")
class GainedFood(Kinds):
    def of(self, use: Use) -> Foods:
        gained = [food for name, food, _ in use.state.memo.gains if name == use.player.name]
        return tuple(food for food in use.player.food if any(food in each for each in gained))


@phrase("portion", "{amount} {kinds}")
@phrase("portion", "{amount} {kinds:foods}")
@phrase("portion", "{amount} {kinds:foods} or {also:portion}")
@phrase("portion", "{amount} {kinds:foods}, {also:portion}")
class Portion(Piece):
    amount: Amount
    kinds: Kinds
    also: "Portion | None" = None

    def fault(self) -> str | None:
        if self.also and not (
            isinstance(self.also.kinds, NamedFoods) and str(self.also.amount) == str(self.amount)
        ):
            return 'A choice of foods has one amount for all. For different amounts, use "either".'
        return None

    def foods(self, use: Use) -> Foods:
        foods = self.kinds.of(use)
        return tuple(dict.fromkeys(foods + self.also.foods(use))) if self.also else foods

    @property
    def named(self) -> Foods:
        assert isinstance(self.kinds, NamedFoods)
        return self.kinds.named + (self.also.named if self.also else ())

    def words(self) -> Iterator[str]:
        if not isinstance(self.kinds, NamedFoods):
            yield from super().words()
        elif self.amount.optional or self.amount.factor:
            nouns = self.named if self.amount.number == 1 else map(plural, self.named)
            yield f"{self.amount} {listing(nouns, 'or')}"
        else:
            yield listing((counted(self.amount.number, food) for food in self.named), "or")
