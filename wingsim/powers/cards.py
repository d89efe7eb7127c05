"""Steps that draw, look at, keep, give and discard bird cards."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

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
    player: Player, cards: Iterable[BirdCard], purpose: CardPurpose, due: int, *others: choices.Choice
) -> Flow[Cards]:
    choice = yield prompts.SelectCardsPrompt(player.name, [*map(verbs.select, cards), *others], purpose, due)
    return () if isinstance(choice, verbs.NOTHING) else (choice.card,)


class CardPile(NamedTuple):
    source: Source
    cards: Callable[[Use], Sequence[BirdCard]]
    take: Callable[[Use, BirdCard], object]
    is_a_cost: bool = False
    """Its cards must then all be there."""


# No lambdas, since a box is sent to other processes with its powers.
def _from_hand(use: Use, card: BirdCard) -> None:
    effects.take_from_hand(use.player, card)


def _from_tray(use: Use, card: BirdCard) -> None:
    effects.take_from_tray(use.state, card)


def _from_those_looked_at(use: Use, card: BirdCard) -> None:
    use.release((card,))


HAND = CardPile("HAND", attrgetter("player.hand"), _from_hand, is_a_cost=True)
TRAY = CardPile("TRAY", attrgetter("state.tray"), _from_tray)
LOOKED_AT = CardPile("REVEALED", attrgetter("cards"), _from_those_looked_at)


class FromPile(Deed):
    """A step that takes cards from one place."""

    amount: Amount
    pile: CardPile
    traits: tuple[Trait, ...] = ()

    def _fitting(self, use: Use) -> Sequence[BirdCard]:
        return with_traits(self.traits, self.pile.cards(use))

    def usable(self, use: Use) -> bool:
        held = len(self._fitting(use))
        return self.amount.is_met(use, held) if self.pile.is_a_cost else bool(held)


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
@phrase("step", "take the middle card of the tray", middle=True, reads_table=True)
class TakeTray(Deed):
    middle = False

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


@phrase("step", "look at {number} cards from the deck")
class Look(Deed):
    gives = ("cards",)
    number: int

    def available(self, use: Use) -> int:
        return use.state.deck.available()

    def usable(self, use: Use) -> bool:
        return bool(self.available(use))

    def run(self, use: Use) -> Flow[int]:
        count = min(self.number * use.times, self.available(use))
        use.seen = (yield from self.pick(use, count)) if count else ()
        use.cards += use.seen
        return 0

    def pick(self, use: Use, count: int) -> Flow[Cards]:
        return self.take(use, count)
        yield

    def take(self, use: Use, count: int) -> Cards:
        """`pick`, where the player has no choice."""
        return effects.offer_cards(
            use.state, use.player, effects.take_top(use.state, use.state.deck, count), "DECK"
        )


@phrase("step", "show {number} cards from the deck")
class Show(Look):
    def take(self, use: Use, count: int) -> Cards:
        return effects.show_top_cards(use.state, use.player, count)


@phrase("step", "look at {number} cards from the shuffled discards")
class LookAtDiscards(Look):
    def available(self, use: Use) -> int:
        return len(use.state.deck.discards)

    def take(self, use: Use, count: int) -> Cards:
        cards = effects.take_from_discards(use.state, count)
        return effects.offer_cards(use.state, use.player, cards, "DISCARDS")


@phrase("step", "look at {number} cards from the tray or the deck")
class LookAtAny(Look):
    def available(self, use: Use) -> int:
        return _drawable(use)

    def pick(self, use: Use, count: int) -> Flow[Cards]:
        return _gather(use, count, binding=False)


def _drawable(use: Use) -> int:
    return len(use.state.tray) + use.state.deck.available()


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
        return bool(_drawable(use))

    def run(self, use: Use) -> Flow[int]:
        state, holder = use.state, use.player
        size = min(len(state.players) + self.number, _drawable(use))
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


class MoveCards(FromPile):
    """The player picks them one at a time."""

    purpose: CardPurpose

    def run(self, use: Use) -> Flow[int]:
        moved, stop = 0, [choices.Stop()] * self.amount.optional
        for due in range(min(self.amount.of(use), len(self._fitting(use))), 0, -1):
            if not (
                cards := (yield from ask_for_card(use.player, self._fitting(use), self.purpose, due, *stop))
            ):
                break
            yield from self.move(use, *cards) or ()
            moved += 1
        return moved

    def move(self, use: Use, card: BirdCard) -> Flow[None] | None:
        raise NotImplementedError


@phrase("step", "keep {amount} of them {traits:trait*}", needs="cards")
class KeepCards(MoveCards):
    pile, purpose = LOOKED_AT, "keep"

    def move(self, use: Use, card: BirdCard) -> None:
        self.pile.take(use, card)
        effects.add_to_hand(use.state, use.player, (card,), self.pile.source)


@phrase("step", "give {amount} of them to another player", pile=LOOKED_AT, needs="cards")
@phrase("step", "give {amount} cards from your hand to another player", pile=HAND)
class GiveCards(MoveCards):
    purpose = "give"

    def move(self, use: Use, card: BirdCard) -> Flow[None]:
        taker = yield from verbs.choose_player(use.player, use.state.opponents(use.player))
        self.pile.take(use, card)
        effects.add_to_hand(use.state, taker, (card,), "PLAYER")


@phrase("step", "discard {amount} cards from the tray")
class DiscardFromTray(MoveCards):
    pile, purpose, gives = TRAY, "discard", ("a number", "cards")

    def run(self, use: Use) -> Flow[int]:
        use.seen = ()
        return super().run(use)

    def move(self, use: Use, card: BirdCard) -> None:
        self.pile.take(use, card)
        effects.discard_cards(use.state, use.player, (card,), from_revealed=True)
        use.seen += (card,)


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
        return list(use.spare(dict.fromkeys(use.player.hand), effects.take_from_hand))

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
        gaps = state.free_tray_slots() and state.deck.available()
        return bool(gaps or (self.clears and state.tray))

    def apply(self, use: Use) -> int:
        (verbs.reset_tray if self.clears else effects.refill_tray)(use.state)
        return int(not use.hunting)
