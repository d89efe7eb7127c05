"""Steps that draw, look at, keep, give and discard bird cards."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from wingsim.cards.facts import BirdCard
from wingsim.game import choices, effects, prompts, spending, verbs
from wingsim.game.prompts import CardPurpose, Flow
from wingsim.game.records import Cards, Source
from wingsim.game.state import Player
from wingsim.powers.amounts import Amount
from wingsim.powers.pieces import Deed, Price, phrase
from wingsim.powers.selectors import Trait, with_traits
from wingsim.powers.use import Use


def ask_for_card(
    player: Player, cards: Iterable[BirdCard], purpose: CardPurpose, due: int, *, optional: bool = False
) -> Flow[Cards]:
    options = [*map(verbs.select, cards), *[choices.Stop()] * optional]
    choice = yield prompts.SelectCardsPrompt(player.name, options, purpose, due)
    return () if isinstance(choice, verbs.NOTHING) else (choice.card,)


class FromPile(Deed):
    """A step that takes cards from one place."""

    amount: Amount
    source: Source
    traits: tuple[Trait, ...] = ()

    def _pile(self, use: Use) -> Sequence[BirdCard]:
        pile = (
            use.player.hand
            if self.source == "HAND"
            else use.state.tray
            if self.source == "TRAY"
            else use.cards
        )
        return with_traits(self.traits, pile)

    def _remove(self, use: Use, card: BirdCard) -> None:
        if self.source == "HAND":
            effects.take_from_hand(use.player, card)
        elif self.source == "TRAY":
            effects.take_from_tray(use.state, card)
        else:
            use.release((card,))

    def usable(self, use: Use) -> bool:
        """Cards from the hand are a cost, and must all be there."""
        held = len(self._pile(use))
        return self.amount.is_met(use, held) if self.source == "HAND" else bool(held)


@phrase("step", "draw {amount} cards")
@phrase("step", "draw {amount} cards from the deck", tray=False)
@phrase("step", "draw {amount} cards from the tray {traits:trait*}", deck=False)
class Draw(Deed):
    amount: Amount
    traits: tuple[Trait, ...] = ()
    tray = deck = True

    def _face_up(self, use: Use) -> Sequence[BirdCard]:
        return with_traits(self.traits, use.state.tray) if self.tray else ()

    def usable(self, use: Use) -> bool:
        return bool(self._face_up(use) or (self.deck and use.state.deck.available()))

    def run(self, use: Use) -> Flow[int]:
        count, tray = self.amount.of(use), self._face_up(use)
        return len(
            (
                yield from verbs.draw_cards(
                    use.state, use.player, count, tray, deck=self.deck, may_stop=self.amount.optional
                )
            )
        )


@phrase("step", "take every card in the tray")
@phrase("step", "take the middle card of the tray", middle=True)
class TakeTray(Deed):
    middle = False

    def standing(self) -> dict[str, Any]:
        return {"reads_table": True} if self.middle else {}

    def _cards(self, use: Use) -> Cards:
        slots = use.state.tray_slots()
        return tuple(filter(None, [slots[len(slots) // 2]] if self.middle else slots))

    def usable(self, use: Use) -> bool:
        return bool(self._cards(use))

    def apply(self, use: Use) -> int:
        cards = self._cards(use)
        for card in cards:
            effects.take_from_tray(use.state, card)
        effects.add_to_hand(use.state, use.player, cards, "TRAY")
        return len(cards)


@phrase("step", "look at {number} cards from the tray or the deck", source="TRAY")
@phrase("step", "look at {number} cards from the deck", source="DECK")
@phrase("step", "look at {number} cards from the shuffled discards", source="DISCARDS")
@phrase("step", "show {number} cards from the deck", source="DECK", openly=True)
class Look(Deed):
    gives = ("cards",)
    number: int
    source: Source
    openly = False

    def _available(self, use: Use) -> int:
        deck = use.state.deck
        if self.source == "DISCARDS":
            return len(deck.discards)
        return deck.available() + len(use.state.tray) * (self.source == "TRAY")

    def usable(self, use: Use) -> bool:
        return bool(self._available(use))

    def run(self, use: Use) -> Flow[int]:
        state, count = use.state, min(self.number * use.times, self._available(use))
        if self.source == "TRAY" or not count:
            use.seen = yield from _gather(use, count, binding=False)
        elif self.openly:
            use.seen = effects.show_top_cards(state, use.player, count)
        else:
            deck = self.source == "DECK"
            use.seen = (
                effects.take_top(state, state.deck, count)
                if deck
                else effects.take_from_discards(state, count)
            )
            effects.offer_cards(state, use.player, use.seen, self.source)
        use.cards += use.seen
        return 0


def _gather(use: Use, count: int, *, binding: bool) -> Flow[Cards]:
    return verbs.draw_cards(
        use.state, use.player, count, use.state.tray, binding=binding, put=effects.offer_cards
    )


@phrase(
    "step", "draw a card for each player and {number} more, let each pick one, you first, and keep the rest"
)
class HandRound(Deed):
    number: int

    def usable(self, use: Use) -> bool:
        return bool(use.state.tray or use.state.deck.available())

    def run(self, use: Use) -> Flow[int]:
        state, holder = use.state, use.player
        size = min(len(state.players) + self.number, len(state.tray) + state.deck.available())
        cards = yield from _gather(use, size, binding=True)
        for taker in state.clockwise_from(use.player)[:size]:
            effects.pass_offer(holder, taker, cards)
            holder = taker
            picked = yield from ask_for_card(taker, cards, "pick", 1)
            effects.withdraw_offer(taker, picked)
            effects.add_to_hand(state, taker, picked, "REVEALED")
            cards = tuple(card for card in cards if card not in picked)
        effects.withdraw_offer(holder, cards)
        effects.add_to_hand(state, use.player, cards, "REVEALED")
        return size


@phrase("step", "keep {amount} of them {traits:trait*}", source="REVEALED", purpose="keep", needs="cards")
@phrase("step", "give {amount} of them to another player", source="REVEALED", purpose="give", needs="cards")
@phrase("step", "give {amount} cards from your hand to another player", source="HAND", purpose="give")
@phrase(
    "step",
    "discard {amount} cards from the tray",
    source="TRAY",
    purpose="discard",
    gives=("a number", "cards"),
)
class MoveCards(FromPile):
    purpose: CardPurpose

    def run(self, use: Use) -> Flow[int]:
        state, player = use.state, use.player
        moved: Cards = ()
        for due in range(min(self.amount.of(use), len(self._pile(use))), 0, -1):
            cards = yield from ask_for_card(
                player, self._pile(use), self.purpose, due, optional=self.amount.optional
            )
            if not cards:
                break
            taker = (
                (yield from verbs.choose_player(player, state.opponents(player)))
                if self.purpose == "give"
                else player
            )
            self._remove(use, cards[0])
            if self.purpose == "discard":
                effects.discard_cards(state, player, cards, from_revealed=True)
            else:
                effects.add_to_hand(state, taker, cards, "REVEALED" if taker is player else "PLAYER")
            moved += cards
        if self.purpose == "discard":
            use.seen = moved
        return len(moved)


@phrase("step", "keep it", needs="cards")
@phrase("step", "keep the rest", needs="cards")
@phrase("step", "otherwise discard it", needs="cards", keeps=False)
@phrase("step", "discard them", needs="cards", keeps=False)
@phrase("step", "discard the rest", needs="cards", keeps=False)
class SettleRest(Deed):
    keeps = True

    def usable(self, use: Use) -> bool:
        return self.keeps and bool(use.cards)

    def apply(self, use: Use) -> int:
        cards = use.release(use.cards)
        if not self.keeps:
            effects.discard_cards(use.state, use.player, cards, from_revealed=True)
            return 0
        effects.add_to_hand(use.state, use.player, cards, "REVEALED")
        return len(cards)


@phrase("step", "give up {amount} cards from your hand")
class GiveUpCards(Price):
    amount: Amount

    def _spare(self, use: Use) -> list[BirdCard]:
        return [card for card in use.player.hand if use.may_pay(partial(effects.take_from_hand, card=card))]

    def usable(self, use: Use) -> bool:
        return self.amount.is_met(use, len(self._spare(use)))

    def run(self, use: Use) -> Flow[int]:
        count, refusal = (
            min(self.amount.of(use), len(use.player.hand)),
            choices.Stop() if self.amount.optional else None,
        )
        for paid in range(count):
            spare = self._spare(use) or use.player.hand
            if not (yield from spending.pay_card(use.state, use.player, spare, count - paid, refusal)):
                return paid
        return count


@phrase("step", "discard {number} cards when the turn ends")
class OweDiscards(Deed):
    """R44."""

    number: int

    def apply(self, use: Use) -> int:
        effects.owe_discards(use.state, use.player, self.number)
        return self.number


@phrase("step", "reset the tray", clears=True)
@phrase("step", "refill the tray")
class RenewTray(Deed):
    clears = False

    def usable(self, use: Use) -> bool:
        state = use.state
        gaps = len(state.tray) < state.box.tray_cards and state.deck.available()
        return bool(gaps or (self.clears and state.tray))

    def apply(self, use: Use) -> int:
        (verbs.reset_tray if self.clears else effects.refill_tray)(use.state)
        return int(not use.hunting)
