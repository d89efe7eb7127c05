"""Steps with bonus cards."""

from collections.abc import Iterable

from wingsim.cards.facts import BonusCard
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.prompts import Flow
from wingsim.game.state import Player
from wingsim.powers.amounts import Amount
from wingsim.powers.pieces import Deed, Price, phrase
from wingsim.powers.use import Use


def choose_bonus_card(player: Player, cards: Iterable[BonusCard]) -> Flow[BonusCard]:
    return verbs.choose(player, prompts.A_BONUS_CARD, {card.name: card for card in cards})


def keep_offered(use: Use, count: int) -> Flow[int]:
    """The rest are discarded."""
    player = use.player
    kept: tuple[BonusCard, ...] = ()
    for due in range(min(count, len(player.offered_bonus)), 0, -1):
        options = [choices.KeepBonusCard(card) for card in player.offered_bonus if card not in kept]
        kept += ((yield prompts.BonusCardsPrompt(player.name, options, due)).card,)
    if kept:
        effects.keep_bonus_cards(use.state, player, kept)
    return len(kept)


class WithBonusDeck(Deed):
    amount: Amount

    def fault(self) -> str | None:
        return "Bonus cards come in a fixed number." if self.amount.optional else None

    def usable(self, use: Use) -> bool:
        return bool(use.state.bonus_deck.available())


@phrase("step", "look at {amount} bonus cards", gives=("bonus cards",))
@phrase("step", "draw {amount} bonus cards", keeps=True)
class DrawBonusCards(WithBonusDeck):
    keeps = False

    def apply(self, use: Use) -> int:
        if not self.usable(use):
            return 0
        cards = effects.offer_bonus_cards(use.state, use.player, self.amount.of(use))
        if self.keeps:
            effects.keep_bonus_cards(use.state, use.player, cards)
        return len(cards)


@phrase("step", "look at every discarded bonus card")
class SearchBonusDiscards(Deed):
    gives = ("bonus cards",)

    def usable(self, use: Use) -> bool:
        return bool(use.state.bonus_deck.discards)

    def apply(self, use: Use) -> int:
        return len(effects.offer_bonus_cards(use.state, use.player, None)) if self.usable(use) else 0


@phrase("step", "keep {number} of those", needs="bonus cards")
class KeepBonusCards(Deed):
    number: int

    def usable(self, use: Use) -> bool:
        return bool(use.player.offered_bonus)

    def run(self, use: Use) -> Flow[int]:
        return keep_offered(use, self.number)


@phrase("step", "give up {number} of your bonus cards")
class GiveUpBonusCards(Price):
    number: int

    def usable(self, use: Use) -> bool:
        return len(use.player.bonus_cards) >= self.number

    def run(self, use: Use) -> Flow[int]:
        count = min(self.number, len(use.player.bonus_cards))
        for _ in range(count):
            card = yield from choose_bonus_card(use.player, use.player.bonus_cards)
            effects.discard_bonus_card(use.state, use.player, card)
        return count
