"""Steps that play and move birds or use other birds' powers, and the rules that hold without being used."""

from collections.abc import Iterable
from typing import Any

from wingsim.cards.facts import HABITATS, BirdCard, Colour, Food, Habitat
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.handler import offer_each, power_of, run
from wingsim.game.placing import Discount, can_play
from wingsim.game.playing import play_bird
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, coloured
from wingsim.powers.amounts import MOST
from wingsim.powers.pieces import Deed, Piece, phrase
from wingsim.powers.selectors import WhichRow
from wingsim.powers.use import Use

# The printed cards stay far below this. It keeps a designer's cards from copying one another for long.
MOST_LINKS = 8


@phrase("price", "at its full cost")
@phrase("price", "for {eggs:number} eggs less")
@phrase("price", "for no eggs", eggs=MOST)
@phrase("price", "for 1 {food} or 1 egg less")
class PlayPrice(Piece):
    eggs = 0
    food: Food | None = None


@phrase("step", "play another bird, {price}")
@phrase("step", "play another bird in {row}, {price}")
class Play(Deed):
    row: WhichRow | None = None
    price: PlayPrice

    def _terms(self, use: Use) -> tuple[list[Habitat], Discount]:
        habitats = [self.row.of(use)] if self.row else HABITATS
        return list(filter(None, habitats)), Discount(self.price.eggs, self.price.food)

    def usable_by(self, use: Use, player: Player) -> bool:
        return bool(use.state.memo.plays_left) and can_play(use.state, player, *self._terms(use))

    def usable(self, use: Use) -> bool:
        return self.usable_by(use, use.player)

    def run(self, use: Use) -> Flow[int]:
        if not self.usable(use):
            return 0
        yield from play_bird(use.state, use.player, *self._terms(use))
        return 1


@phrase("step", "while this bird is last in its row, move it to another row")
@phrase(
    "step", "while this bird is last in its row, empty it and put it in any row of the player on your {side}"
)
class MoveBird(Deed):
    side: str | None = None

    def _taker(self, use: Use) -> Player:
        return use.state.neighbour(use.player, self.side) if self.side else use.player

    def _rows(self, use: Use) -> list[Habitat]:
        """A copied move is not bound by the copier's habitats (O14)."""
        bird, taker = use.bird, self._taker(use)
        habitats = bird.card.habitats if use.power is bird.card.power else HABITATS
        return [
            row for row in habitats if (self.side or row != bird.habitat) and use.state.free_slots(taker, row)
        ]

    def usable(self, use: Use) -> bool:
        return use.player.rows[use.bird.habitat][-1:] == (use.bird,) and bool(self._rows(use))

    def run(self, use: Use) -> Flow[int]:
        if not self.usable(use):
            return 0
        options = list(map(choices.SelectHabitat, self._rows(use)))
        choice = yield prompts.SelectHabitatPrompt(use.player.name, options, use.bird.card)
        if self.side:
            effects.pass_bird(use.state, use.player, use.bird, self._taker(use), choice.habitat)
        else:
            effects.move_bird(use.state, use.player, use.bird, choice.habitat)
        return 1


class Borrow(Deed):
    """It uses another bird's power. No card's power comes twice in one chain (O15)."""

    def lenders(self, use: Use) -> Iterable[Bird]:
        raise NotImplementedError

    def actor(self, use: Use, lender: Bird) -> Bird:
        """The bird that is "this bird" for the borrowed power."""
        return lender

    def ask(self, use: Use, ready: dict[BirdCard, Bird]) -> Flow[Bird]:
        return verbs.choose(use.player, prompts.A_COPY, {card.name: bird for card, bird in ready.items()})

    def _is_free(self, use: Use, lender: Bird) -> bool:
        chain = use.state.memo.chain
        return lender is not use.bird and lender.card not in chain and len(chain) < 2 * MOST_LINKS

    def _is_ready(self, use: Use, lender: Bird) -> bool:
        if not self._is_free(use, lender):
            return False
        with effects.chained(use.state, use.bird, lender):
            return power_of(lender).usable(use.state, use.player, self.actor(use, lender))

    def usable(self, use: Use) -> bool:
        return bool(use.here()) and any(self._is_ready(use, lender) for lender in self.lenders(use))

    def run(self, use: Use) -> Flow[int]:
        if not self.usable(use):
            return 0
        lender = yield from self.ask(
            use, {each.card: each for each in self.lenders(use) if self._is_ready(use, each)}
        )
        with effects.chained(use.state, use.bird, lender):
            yield from run(use.state, use.player, self.actor(use, lender), power_of(lender))
        return 1


@phrase("step", "use another brown power in this row again")
@phrase("step", "let a predator in this row hunt again", hunts_only=True)
class Repeat(Borrow):
    """The other bird acts (R39). A repeat cannot repeat its like (R40)."""

    hunts_only = False

    def lenders(self, use: Use) -> Iterable[Bird]:
        brown = coloured("brown", use.player.rows[use.bird.habitat])
        return (
            bird
            for bird in brown
            if (power_of(bird).hunts if self.hunts_only else not power_of(bird).repeats)
        )

    def ask(self, use: Use, ready: dict[BirdCard, Bird]) -> Flow[Bird]:
        choice = yield prompts.RepeatPowerPrompt(use.player.name, list(map(choices.RepeatPower, ready)))
        return ready[choice.bird]


@phrase("step", "copy a brown power from the {habitat} of the player on your {side}", colour="brown")
@phrase("step", "copy a white power from a neighbour's mat", colour="white")
class Copy(Borrow):
    """This bird acts, as if the power were printed on it (O14, A7)."""

    colour: Colour
    habitat: Habitat | None = None
    side: str | None = None

    def standing(self) -> dict[str, Any]:
        return {"copies": self.colour}

    def lenders(self, use: Use) -> Iterable[Bird]:
        birds = (bird for player in use.state.neighbours(use.player, self.side) for bird in player.birds)
        replacing = use.state.memo.replacer is use.bird.card  # then it has chosen that power already
        named = (bird for bird in coloured(self.colour, birds) if self.habitat in (None, bird.habitat))
        return (bird for bird in named if bird.card.standing.replaces_in or not replacing)

    def actor(self, use: Use, lender: Bird) -> Bird:
        return use.bird


@phrase("step", "let each of your other brown predators hunt")
class RousePredators(Borrow):
    def lenders(self, use: Use) -> Iterable[Bird]:
        return (bird for bird in coloured("brown", use.player.birds) if power_of(bird).hunts)

    def run(self, use: Use) -> Flow[int]:
        hunters = [bird.card for bird in self.lenders(use) if self._is_free(use, bird)]
        with effects.chained(use.state, use.bird, use.bird):
            yield from offer_each(use.state, use.player, lambda bird: bird.card in hunters)
        return len(hunters)


@phrase("step", "play this bird in place of another in your {habitat}, for no eggs,")
class Replace(Deed):
    """The place is chosen when paying. As a step, it only tells whether that was done."""

    habitat: Habitat

    def standing(self) -> dict[str, Any]:
        return {"replaces_in": self.habitat}

    def usable(self, use: Use) -> bool:
        return use.state.memo.replacer is use.bird.card

    def apply(self, use: Use) -> int:
        return int(self.usable(use))


@phrase(
    "step",
    "this bird may lie sideways across two slots of your {habitat}, for the first one's eggs",
    field="sideways_in",
)
@phrase(
    "step",
    "this bird may be played for free on top of one of yours, which is emptied and tucked here",
    field="on_top",
)
@phrase(
    "step",
    "hand cards may pay for this bird's {food} icons, one for each, and are tucked here",
    field="cards_pay_for",
)
@phrase("step", "a round goal that counts this bird counts it as two", field="counts_double")
class Rule(Deed):
    """It holds by being printed. The engine finds it in the card's `Standing`."""

    field: str
    habitat = food = ""

    def standing(self) -> dict[str, Any]:
        return {self.field: self.habitat or self.food or True}

    def usable(self, use: Use) -> bool:
        return False

    def apply(self, use: Use) -> int:
        return 0


@phrase("step", "any {food} cached here may be spent", field="spendable")
class OpenCache(Rule):
    def apply(self, use: Use) -> int:
        effects.open_cache(use.state, use.bird, self.food)  # for a copier, until the turn ends (O14)
        return super().apply(use)
