"""The few ways in which food, eggs and cards change places. None of them asks or checks anything."""

from typing import TypeVar

from wingsim.cards.facts import BirdCard, BonusCard, Card, Face, Foods, Habitat
from wingsim.game import records
from wingsim.game.chance import Deck
from wingsim.game.records import Cards, Source
from wingsim.game.state import Bird, Player, State

AnyCard = TypeVar("AnyCard", bound=Card)


def gain_food(state: State, player: Player, food: Foods, source: Source) -> None:
    for token in food:
        player.food[token] += 1
    if state.observers:
        state.tell(records.GainFoodEffect(player.name, food, source))


def discard_food(state: State, player: Player, food: Foods) -> None:
    for token in food:
        player.food[token] -= 1
    if state.observers and food:
        state.tell(records.DiscardFoodEffect(player.name, food))


def cache_food(state: State, player: Player, bird: Bird, food: Foods, source: Source) -> None:
    bird.cached += food
    if state.observers:
        state.tell(records.CacheFoodEffect(player.name, bird.card, food, source))


def lay_eggs(state: State, player: Player, birds: Cards) -> None:
    for bird in player.birds:
        bird.eggs += birds.count(bird.card)
    if state.observers:
        state.tell(records.LayEggsEffect(player.name, birds))


def discard_eggs(state: State, player: Player, birds: Cards) -> None:
    for card in birds:
        player.bird(card).eggs -= 1
    if state.observers and birds:
        state.tell(records.DiscardEggsEffect(player.name, birds))


def reroll_feeder(state: State, player: Player) -> None:
    state.feeder = state.dice.roll(state.box.dice)
    if state.observers:
        state.tell(records.RerollBirdfeederEffect(player.name, state.feeder))


def remove_dice(state: State, faces: tuple[Face, ...]) -> None:
    """An empty feeder is refilled at once (R14)."""
    left = list(state.feeder)
    for face in faces:
        left.remove(face)
    state.feeder = tuple(left) or state.dice.roll(state.box.dice)
    if state.observers and not left:
        state.tell(records.RefillBirdfeederEffect(state.feeder))


def take_top(state: State, deck: Deck[AnyCard], count: int) -> tuple[AnyCard, ...]:
    """Up to `count` cards, which the caller must put somewhere (R21)."""
    cards: tuple[AnyCard, ...] = ()
    while len(cards) < count and deck.available():
        if not deck.cards:
            _reshuffle(state, deck)
        cards += (deck.cards.pop(),)
        if not deck.cards and deck.discards:
            _reshuffle(state, deck)
    return cards


def _reshuffle(state: State, deck: Deck[AnyCard]) -> None:
    deck.reshuffle()
    state.shown = [card for card in state.shown if card not in deck.cards]
    if state.observers:
        order = tuple(reversed(deck.cards))
        state.tell(records.ReshuffleDeckEffect("bird" if deck is state.deck else "bonus", order))


def take_from_tray(state: State, card: BirdCard) -> None:
    state.tray.remove(card)
    state.shown.append(card)


def add_to_hand(state: State, player: Player, cards: Cards, source: Source) -> None:
    player.hand += cards
    if state.observers and cards:
        state.tell(records.DrawCardsEffect(player.name, cards, source))


def tuck(state: State, player: Player, bird: Bird, cards: Cards, source: Source) -> None:
    bird.tucked += cards
    if state.observers:
        state.tell(records.TuckCardsEffect(player.name, bird.card, cards, source))


def discard_cards(state: State, player: Player, cards: Cards, *, from_revealed: bool) -> None:
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.DiscardCardsEffect(player.name, cards, from_revealed))


def owe_discards(player: Player, count: int) -> None:
    player.owed_discards += count


def offer_cards(state: State, player: Player, cards: Cards, source: Source) -> None:
    player.offered += cards
    if state.observers:
        state.tell(records.RevealCardsEffect(player.name, cards, source))


def pass_offer(giver: Player, taker: Player) -> None:
    """Each player sees only the cards that reach them."""
    giver.offered, taker.offered = [], giver.offered


def withdraw_offer(player: Player) -> Cards:
    cards, player.offered = tuple(player.offered), []
    return cards


def show_top_card(state: State, player: Player) -> BirdCard:
    """The caller must put it somewhere."""
    (card,) = take_top(state, state.deck, 1)
    state.shown.append(card)
    if state.observers:
        state.tell(records.RevealCardsEffect(player.name, (card,), "DECK"))
    return card


def roll_outside_dice(state: State, player: Player) -> tuple[Face, ...]:
    faces = state.dice.roll(state.box.dice - len(state.feeder))
    if state.observers:
        state.tell(records.RollDiceEffect(player.name, faces))
    return faces


def offer_bonus_cards(state: State, player: Player, count: int) -> tuple[BonusCard, ...]:
    cards = take_top(state, state.bonus_deck, count)
    player.offered_bonus += cards
    if state.observers:
        state.tell(records.DrawBonusCardsEffect(player.name, cards))
    return cards


def keep_bonus_cards(state: State, player: Player, kept: tuple[BonusCard, ...]) -> None:
    """The rest of the offer is discarded."""
    rest = tuple(card for card in player.offered_bonus if card not in kept)
    player.offered_bonus = []
    player.bonus_cards += kept
    state.bonus_deck.discards += rest
    if state.observers:
        state.tell(records.KeepBonusCardsEffect(player.name, kept, rest))


def place_bird(state: State, player: Player, card: BirdCard, habitat: Habitat) -> Bird:
    bird = Bird(card, habitat)
    player.hand.remove(card)
    player.rows[habitat].append(bird)
    if state.observers:
        state.tell(records.PlayBirdEffect(player.name, card, habitat))
    return bird


def move_bird(state: State, player: Player, bird: Bird, habitat: Habitat) -> None:
    origin, bird.habitat = bird.habitat, habitat
    player.rows[origin].remove(bird)
    player.rows[habitat].append(bird)
    if state.observers:
        state.tell(records.MoveBirdEffect(player.name, bird.card, origin, habitat))


def refill_tray(state: State) -> None:
    cards = take_top(state, state.deck, state.box.tray_cards - len(state.tray))
    state.tray += cards
    if state.observers and cards:
        state.tell(records.RefillTrayEffect(cards))


def clear_tray(state: State) -> None:
    cards, state.tray = tuple(state.tray), []
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.ClearTrayEffect(cards))
