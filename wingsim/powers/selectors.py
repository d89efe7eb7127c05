"""Which cards, and which birds on a mat."""

from collections.abc import Iterable, Iterator, Sequence

from wingsim.cards.facts import BirdCard, Habitat
from wingsim.game.state import Bird, Player
from wingsim.powers.amounts import NamedFoods
from wingsim.powers.pieces import Piece, phrase
from wingsim.powers.use import Use


@phrase("row", "this row")
@phrase("row", "that row", needs="a row")
@phrase("row", "your {habitat}")
class WhichRow(Piece):
    habitat: Habitat = ""

    def of(self, use: Use) -> Habitat:
        return self.habitat or (use.row if self.needs else use.bird.habitat)


class BirdTest(Piece):
    def picks(self, use: Use, birds: Sequence[Bird]) -> list[Bird]:
        return [bird for bird in birds if self.holds(use, bird)]

    def holds(self, use: Use, bird: Bird) -> bool:
        raise NotImplementedError


class Trait(BirdTest):
    """A test of what is printed on a card."""

    def fits(self, card: BirdCard) -> bool:
        raise NotImplementedError

    def among(self, cards: Sequence[BirdCard]) -> list[BirdCard]:
        return [card for card in cards if self.fits(card)]

    def picks(self, use: Use, birds: Sequence[Bird]) -> list[Bird]:
        cards = self.among([bird.card for bird in birds])
        return [bird for bird in birds if bird.card in cards]


def with_traits(traits: Iterable[Trait], cards: Sequence[BirdCard]) -> Sequence[BirdCard]:
    for trait in traits:
        cards = trait.among(cards)
    return cards


@phrase("trait", "with a {nest} nest")
@phrase("trait", "with a {nest} or {other:nest} nest")
class HasNest(Trait):
    nest: str
    other = ""

    def fits(self, card: BirdCard) -> bool:
        return self.nest in card.nests or self.other in card.nests or card.nest in (self.nest, self.other)


@phrase("trait", "with a wingspan under {cm} cm", under=True)
@phrase("trait", "with a wingspan over {cm} cm", under=False)
class HasWingspan(Trait):
    cm: int
    under: bool

    def fits(self, card: BirdCard) -> bool:
        span = card.wingspan_cm
        return span is None or (span < self.cm if self.under else span > self.cm)


@phrase("trait", "with the smallest wingspan")
class IsSmallest(Trait):
    def among(self, cards: Sequence[BirdCard]) -> list[BirdCard]:
        least = min((card.wingspan_cm for card in cards if card.wingspan_cm is not None), default=None)
        return [card for card in cards if card.wingspan_cm in (None, least)]


@phrase("trait", "with the predator icon")
class IsPredator(Trait):
    def fits(self, card: BirdCard) -> bool:
        return "predator" in card.traits


@phrase("trait", "with {foods} in its cost")
class Eats(Trait):
    foods: NamedFoods

    def fits(self, card: BirdCard) -> bool:
        return not card.cost.symbols.isdisjoint(self.foods.named)


@phrase("trait", "that can live in the {habitat}")
class LivesIn(Trait):
    habitat: Habitat

    def fits(self, card: BirdCard) -> bool:
        return self.habitat in card.habitats


@phrase("test", "in {row}")
class InRow(BirdTest):
    row: WhichRow

    def holds(self, use: Use, bird: Bird) -> bool:
        return bird.habitat == self.row.of(use)


@phrase("test", "in this column")
@phrase("test", "in this row or column", or_row=True)
class InColumn(BirdTest):
    or_row = False

    def holds(self, use: Use, bird: Bird) -> bool:
        shared = set(use.player.columns(bird)) & set(use.owner.columns(use.bird))
        return bool(shared) or (self.or_row and bird.habitat == use.bird.habitat)


@phrase("test", "touching this bird")
class Touches(BirdTest):
    def holds(self, use: Use, bird: Bird) -> bool:
        return bird in use.player.touching(use.bird)


@phrase("test", "left of this bird")
class IsLeft(BirdTest):
    def holds(self, use: Use, bird: Bird) -> bool:
        return bird.habitat == use.bird.habitat and use.player.columns(bird) < use.player.columns(use.bird)


@phrase("test", "with eggs")
class HasEggs(BirdTest):
    def holds(self, use: Use, bird: Bird) -> bool:
        return bool(bird.eggs)


@phrase("test", "that this power has not laid on")
class IsFresh(BirdTest):
    def holds(self, use: Use, bird: Bird) -> bool:
        return bird.card not in use.laid_on


def passing(tests: Iterable[BirdTest], use: Use, player: Player, *, other: bool = False) -> Sequence[Bird]:
    birds = [bird for bird in player.birds if bird is not use.bird] if other else player.birds
    for test in tests:
        birds = test.picks(use, birds)
    return birds


@phrase("birds", "this bird {tests:test*}", this=True)
@phrase("birds", "any of your birds {tests:test*}")
@phrase("birds", "any bird {tests:test*}")
@phrase("birds", "another of your birds {tests:test*}", other=True)
@phrase("birds", "each of your birds {tests:test*}", each=True)
@phrase("birds", "each of your other birds {tests:test*}", each=True, other=True)
@phrase("birds", "different birds {tests:test*}", different=True)
class Birds(Piece):
    this = other = each = different = False
    tests: tuple[BirdTest, ...] = ()

    def of(self, use: Use) -> Sequence[Bird]:
        if self.this and not self.tests:
            return use.here()
        birds = passing(self.tests, use, use.player, other=self.other)
        return [bird for bird in use.here() if bird in birds] if self.this else birds

    def shares(self, count: int, room: dict[BirdCard, int]) -> tuple[dict[BirdCard, int], int]:
        """The most for each bird that has room, and the most in all."""
        if self.each or self.different:
            room = {card: min(free, count if self.each else 1) for card, free in room.items()}
        total = sum(room.values())
        return room, total if self.each else min(count, total)


@phrase("spot", "here")
@phrase("spot", "on {birds}")
@phrase("spot", "behind {birds}")
class Spot(Piece):
    """Where cards or food go. A bird has room for any number of them."""

    birds = Birds(this=True)

    def shares(self, use: Use, count: int) -> "Shares":
        room, total = self.birds.shares(count, {bird.card: count for bird in self.birds.of(use)})
        return Shares(room, total)


class Shares:
    """What is still to be put on each bird, one thing at a time."""

    def __init__(self, room: dict[BirdCard, int], total: int) -> None:
        self._room, self.total = room, total

    def __iter__(self) -> Iterator[BirdCard]:
        return (card for card, free in self._room.items() if free)

    def take(self, card: BirdCard) -> None:
        self._room[card] -= 1
