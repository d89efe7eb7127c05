"""Steps that tuck cards behind birds."""

from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird
from wingsim.powers.amounts import Amount
from wingsim.powers.cards import HAND, LOOKED_AT, TRAY, FromPile
from wingsim.powers.pieces import Deed, phrase
from wingsim.powers.selectors import Spot
from wingsim.powers.use import Use


@phrase("step", "tuck {amount} cards from your hand {spot}", pile=HAND)
@phrase("step", "tuck {spot} {amount} cards from the tray {traits:trait*}", pile=TRAY)
@phrase("step", "tuck {amount} cards from the tray {traits:trait*} {spot}", pile=TRAY)
@phrase("step", "tuck {amount} of them {traits:trait*} {spot}", pile=LOOKED_AT, needs="cards")
class Tuck(FromPile):
    spot: Spot

    def usable(self, use: Use) -> bool:
        return super().usable(use) and bool(self.spot.birds.of(use))

    def run(self, use: Use) -> Flow[int]:
        shares = self.spot.shares(use, self.amount.of(use))
        count = min(shares.total, len(self._fitting(use)))
        for tucked in range(count):
            cards, (only, *others) = self._fitting(use), shares
            options: list[choices.Choice] = (
                [choices.SelectCard(card, bird) for card in cards for bird in shares]
                if others
                else [*map(verbs.select, cards)]
            )
            if self.amount.optional:
                options += [choices.Stop()]
            choice = yield prompts.SelectCardsPrompt(
                use.player.name, options, "tuck", count - tucked, None if others else only
            )
            if isinstance(choice, choices.Stop):
                return tucked
            shares.take(behind := choice.behind or only)
            self.pile.take(use, choice.card)
            effects.tuck(use.state, use.player, use.player.bird(behind), (choice.card,), self.pile.source)
        return count


@phrase("step", "tuck {amount} cards from the deck {spot}")
class TuckFromDeck(Deed):
    amount: Amount
    spot: Spot

    def usable(self, use: Use) -> bool:
        return bool(use.state.deck.available() and self.spot.birds.of(use))

    def run(self, use: Use) -> Flow[int]:
        """Cards are unseen, so the player is asked only where there is a choice of bird or of number."""
        state, birds, count = use.state, self.spot.birds, self.amount.of(use)
        before = state.deck.available()
        if (birds.this or birds.each) and not self.amount.optional:
            for bird in birds.of(use):
                self._tuck(use, bird, count)
        else:
            shares = self.spot.shares(use, count)
            ask = verbs.choose_or_stop if self.amount.optional else verbs.choose
            for _ in range(min(shares.total, before)):
                if not (card := (yield from ask(use.player, prompts.A_BIRD, {c.name: c for c in shares}))):
                    break
                shares.take(card)
                self._tuck(use, use.player.bird(card), 1)
        return before - state.deck.available()

    def _tuck(self, use: Use, bird: Bird, count: int) -> None:
        if cards := effects.take_top(use.state, use.state.deck, count):
            effects.tuck(use.state, use.player, bird, cards, "DECK")


@phrase("step", "tuck it here", needs="cards")
class TuckSeen(Deed):
    def usable(self, use: Use) -> bool:
        return bool(use.cards and use.here())

    def apply(self, use: Use) -> int:
        if not self.usable(use):
            return 0
        cards = use.release(use.cards)
        effects.tuck(use.state, use.player, use.bird, cards, "REVEALED")
        return len(cards)
