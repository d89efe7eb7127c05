"""The few ways in which food, eggs and cards change places. None of them asks or checks anything."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from wingsim.cards.facts import NECTAR, BirdCard, BonusCard, Card, Face, Food, Foods, Habitat
from wingsim.game import records
from wingsim.game.chance import Deck
from wingsim.game.memo import Cue, CueKind, Later, Promise
from wingsim.game.records import Cards, HuntMethod, Source
from wingsim.game.state import Bird, Player, State

T = TypeVar("T")
AnyCard = TypeVar("AnyCard", bound=Card)


def without(thing: T, things: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(other for other in things if other is not thing)


def cue(state: State, player: Player, deed: CueKind | None, details: Sequence[str] = ()) -> None:
    """Note a deed for the pink powers. They answer nothing at a round's end (E2)."""
    if deed in state.awaited and not state.closing:
        state.memo.cues += (Cue(player.name, deed, details),)


def gain_food(state: State, player: Player, food: Foods, source: Source) -> None:
    for token in food:
        player.food[token] += 1
    state.memo.gains += ((player.name, food, source),)
    if NECTAR in food:
        cue(state, player, "gains nectar")
    if state.observers:
        state.tell(records.GainFoodEffect(player.name, food, source))


def take_food(player: Player, food: Foods) -> None:
    for token in food:
        player.food[token] -= 1


def discard_food(state: State, player: Player, food: Foods) -> None:
    take_food(player, food)
    if state.observers and food:
        state.tell(records.DiscardFoodEffect(player.name, food))


def spend_food(state: State, player: Player, food: Foods, habitat: Habitat) -> None:
    """Nectar stays on the mat, in the row that it was spent for (O6)."""
    discard_food(state, player, food)
    if state.box.nectar and (count := food.count(NECTAR)):
        player.spent_nectar[habitat] = player.spent_nectar.get(habitat, 0) + count
        if state.observers:
            state.tell(records.SpendNectarEffect(player.name, habitat, count))


def hand_over_food(state: State, giver: Player, taker: Player, food: Foods) -> None:
    """The caller must put it somewhere."""
    take_food(giver, food)
    if state.observers:
        state.tell(records.HandOverFoodEffect(giver.name, taker.name, food))


def uncache_food(state: State, player: Player, bird: Bird, food: Foods) -> None:
    for token in food:
        bird.cached.remove(token)
    if state.observers and food:
        state.tell(records.UncacheFoodEffect(player.name, bird.card, food))


def cache_food(state: State, player: Player, bird: Bird, food: Foods, source: Source) -> None:
    bird.cached += food
    if source == "OWN_SUPPLY":
        take_food(player, food)
    if state.observers:
        state.tell(records.CacheFoodEffect(player.name, bird.card, food, source))


def lay_eggs(state: State, player: Player, birds: Cards) -> None:
    for bird in player.birds:
        bird.eggs += birds.count(bird.card)
    state.memo.laid_on += birds
    if state.observers:
        state.tell(records.LayEggsEffect(player.name, birds))


def take_eggs(player: Player, birds: Cards) -> None:
    for card in birds:
        player.bird(card).eggs -= 1


def discard_eggs(state: State, player: Player, birds: Cards) -> None:
    take_eggs(player, birds)
    if state.observers and birds:
        state.tell(records.DiscardEggsEffect(player.name, birds))


def reroll_feeder(state: State, player: Player) -> None:
    state.feeder = state.dice.roll(state.box.dice)
    if state.observers:
        state.tell(records.RerollBirdfeederEffect(player.name, state.feeder))


def remove_dice(state: State, faces: tuple[Face, ...]) -> None:
    """An empty feeder is refilled at once (R14)."""
    left = [*state.feeder]
    for face in faces:
        left.remove(face)
    state.feeder = tuple(left) or state.dice.roll(state.box.dice)
    if state.observers and not left:
        state.tell(records.RefillBirdfeederEffect(state.feeder))


def drop_die(state: State, player: Player, face: Face) -> None:
    if state.observers:
        state.tell(records.RemoveDieEffect(player.name, (face,)))
    remove_dice(state, (face,))


def take_top(state: State, deck: Deck[AnyCard], count: int) -> tuple[AnyCard, ...]:
    """Up to `count` cards, which the caller must put somewhere (R21)."""
    cards: tuple[AnyCard, ...] = ()
    while count > 0 and (deck.cards or _reshuffle(state, deck)):
        cards += (deck.cards.pop(),)
        count -= 1
        if not deck.cards:
            _reshuffle(state, deck)
    return cards


def _reshuffle(state: State, deck: Deck[AnyCard]) -> list[AnyCard]:
    """The new deck, if there are discards to make one."""
    if deck.discards:
        deck.reshuffle()
        state.shown = [card for card in state.shown if card not in deck.cards]
        if state.observers:
            order = tuple(reversed(deck.cards))
            state.tell(records.ReshuffleDeckEffect("bird" if deck is state.deck else "bonus", order))
    return deck.cards


def take_from_discards(state: State, count: int) -> Cards:
    """At random. The caller must put them somewhere."""
    cards = tuple(state.deck.shuffled_discards()[::-1][:count])
    state.deck.discards = [card for card in state.deck.discards if card not in cards]
    if state.observers:
        state.tell(records.ShuffleDiscardsEffect(cards))
    return cards


def take_from_tray(state: State, card: BirdCard) -> None:
    if not state.box.is_plain:  # the base game closes the gap, and its seeded games rest on that order
        state.gaps += (state.tray_slots().index(card),)
    state.tray.remove(card)
    state.shown.append(card)


def take_from_hand(player: Player, card: BirdCard) -> None:
    player.hand.remove(card)


def add_to_hand(state: State, player: Player, cards: Cards, source: Source) -> None:
    player.hand += cards
    if state.observers and cards:
        state.tell(records.DrawCardsEffect(player.name, cards, source))


def tuck(state: State, player: Player, bird: Bird, cards: Cards, source: Source) -> None:
    bird.tucked += cards
    cue(state, player, "tucks a card")
    if state.observers:
        state.tell(records.TuckCardsEffect(player.name, bird.card, cards, source))


def discard_cards(state: State, player: Player, cards: Cards, *, from_revealed: bool) -> None:
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.DiscardCardsEffect(player.name, cards, from_revealed))


def owe_discards(state: State, player: Player, count: int) -> None:
    player.owed_discards += count
    state.memo.debts = True


def promise(state: State, matter: Promise) -> None:
    state.memo.promises += (matter,)


def reveal_bonus_cards(state: State, player: Player, cards: tuple[BonusCard, ...]) -> None:
    state.memo.revealed = player.name, cards


def put_off(state: State, matter: Later) -> None:
    state.memo.later += (matter,)


def open_cache(state: State, bird: Bird, food: Food) -> None:
    state.memo.spendable += ((bird.card, food),)


def use_up(state: State, bird: Bird) -> None:
    state.memo.used_once += (bird.card,)


@contextmanager
def chained(state: State, *birds: Bird) -> Iterator[None]:
    """While one of these birds uses the other's power."""
    memo, before = state.memo, state.memo.chain
    memo.chain += tuple(bird.card for bird in birds)
    try:
        yield
    finally:
        memo.chain = before


def offer_cards(state: State, player: Player, cards: Cards, source: Source) -> Cards:
    player.offered += cards
    if state.observers:
        state.tell(records.RevealCardsEffect(player.name, cards, source))
    return cards


def pass_offer(giver: Player, taker: Player, cards: Cards) -> None:
    """Each player sees only the cards that reach them."""
    withdraw_offer(giver, cards)
    taker.offered += cards


def withdraw_offer(player: Player, cards: Cards) -> None:
    """The caller must put them somewhere."""
    player.offered = [card for card in player.offered if card not in cards]


def show_top_cards(state: State, player: Player, count: int) -> Cards:
    cards = take_top(state, state.deck, count)
    state.shown += cards
    return offer_cards(state, player, cards, "DECK")


def roll_dice(state: State, player: Player, count: int) -> tuple[Face, ...]:
    """The birdfeeder stays as it is (R37, A2)."""
    faces = state.dice.roll(count)
    if state.observers:
        state.tell(records.RollDiceEffect(player.name, faces))
    return faces


def end_hunt(state: State, player: Player, bird: Bird, method: HuntMethod, *, success: bool) -> None:
    if state.observers:
        state.tell(records.PredatorPowerResolved(player.name, bird.card, method, success))
    if success:
        cue(state, player, "hunts successfully")


def offer_bonus_cards(state: State, player: Player, count: int | None) -> tuple[BonusCard, ...]:
    """From the top of the deck, or with None all the discards."""
    if count is None:
        cards, state.bonus_deck.discards = tuple(state.bonus_deck.discards), []
    else:
        cards = take_top(state, state.bonus_deck, count)
    player.offered_bonus += cards
    if state.observers:
        state.tell(records.DrawBonusCardsEffect(player.name, cards))
    return cards


def discard_bonus_card(state: State, player: Player, card: BonusCard) -> None:
    player.bonus_cards.remove(card)
    state.bonus_deck.discards.append(card)
    if state.observers:
        state.tell(records.DiscardBonusCardsEffect(player.name, (card,)))


def copy_bonus_card(state: State, player: Player, card: BonusCard) -> None:
    player.copied_bonus += (card,)
    if state.observers:
        state.tell(records.CopyBonusCardEffect(player.name, card))


def keep_bonus_cards(state: State, player: Player, kept: tuple[BonusCard, ...]) -> None:
    """The rest of the offer is discarded."""
    rest = tuple(card for card in player.offered_bonus if card not in kept)
    player.offered_bonus = []
    player.bonus_cards += kept
    state.bonus_deck.discards += rest
    if state.observers:
        state.tell(records.KeepBonusCardsEffect(player.name, kept, rest))


def place_bird(
    state: State, player: Player, card: BirdCard, habitat: Habitat, *, sideways: bool, over: Bird | None
) -> Bird:
    """The caller must put the bird that it goes `over`, and that bird's tucked cards, somewhere."""
    bird, row = Bird(card, habitat), player.rows[habitat]
    player.hand.remove(card)
    if sideways or (over and over.card in player.sideways):
        player.sideways += (card,)
    at = row.index(over) if over else len(row)
    player.set_row(habitat, (*row[:at], bird, *row[at:]))
    if over:
        _remove_bird(state, player, over)
    state.memo.plays_left -= 1
    if state.observers:
        state.tell(records.PlayBirdEffect(player.name, card, habitat))
    return bird


def _lift(player: Player, bird: Bird) -> None:
    player.sideways = without(bird.card, player.sideways)
    player.set_row(bird.habitat, without(bird, player.rows[bird.habitat]))


def _remove_bird(state: State, player: Player, bird: Bird) -> None:
    _lift(player, bird)
    if state.observers:
        state.tell(records.RemoveBirdEffect(player.name, bird.card))


def pass_bird(state: State, player: Player, bird: Bird, taker: Player, habitat: Habitat) -> None:
    _remove_bird(state, player, bird)
    discard_cards(state, player, tuple(bird.tucked), from_revealed=False)
    taker.add_bird(Bird(bird.card, habitat))
    if state.observers:
        state.tell(records.PassBirdEffect(player.name, bird.card, taker.name, habitat))


def move_bird(state: State, player: Player, bird: Bird, habitat: Habitat) -> None:
    _lift(player, bird)
    origin, bird.habitat = bird.habitat, habitat
    player.add_bird(bird)
    if state.observers:
        state.tell(records.MoveBirdEffect(player.name, bird.card, origin, habitat))


def refill_tray(state: State) -> None:
    cards = take_top(state, state.deck, state.free_tray_slots())
    if state.gaps:
        new = iter(cards)
        slots = [card or next(new, None) for card in state.tray_slots()]
        state.tray[:] = filter(None, slots)
        state.gaps = tuple(slot for slot, card in enumerate(slots) if card is None)
    else:
        state.tray += cards
    if state.observers and cards:
        state.tell(records.RefillTrayEffect(cards))


def clear_tray(state: State) -> None:
    cards, state.tray, state.gaps = tuple(state.tray), [], ()
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.ClearTrayEffect(cards))
