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
        state.tell(records.GainFood(player.name, food, source))


def discard_food(state: State, player: Player, food: Foods) -> None:
    for token in food:
        player.food[token] -= 1
    if state.observers and food:
        state.tell(records.DiscardFood(player.name, food))


def cache_food(state: State, player: Player, bird: Bird, food: Foods, source: Source) -> None:
    bird.cached += food
    if state.observers:
        state.tell(records.CacheFood(player.name, bird.card, food, source))


def lay_eggs(state: State, player: Player, birds: Cards) -> None:
    for bird in player.birds:
        bird.eggs += birds.count(bird.card)
    if state.observers:
        state.tell(records.LayEggs(player.name, birds))


def discard_eggs(state: State, player: Player, birds: Cards) -> None:
    for card in birds:
        player.bird(card).eggs -= 1
    if state.observers and birds:
        state.tell(records.DiscardEggs(player.name, birds))


def reroll_feeder(state: State, player: Player) -> None:
    state.feeder = state.dice.roll(state.box.dice)
    if state.observers:
        state.tell(records.RerollBirdfeeder(player.name, state.feeder))


def remove_dice(state: State, faces: tuple[Face, ...]) -> None:
    """An empty feeder is refilled at once (R14)."""
    left = list(state.feeder)
    for face in faces:
        left.remove(face)
    state.feeder = tuple(left) or state.dice.roll(state.box.dice)
    if state.observers and not left:
        state.tell(records.RefillBirdfeeder(state.feeder))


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
        state.tell(records.ReshuffleDeck("bird" if deck is state.deck else "bonus", order))


def take_from_tray(state: State, card: BirdCard) -> None:
    state.tray.remove(card)
    state.shown.append(card)


def add_to_hand(state: State, player: Player, cards: Cards, source: Source) -> None:
    player.hand += cards
    if state.observers and cards:
        state.tell(records.DrawCards(player.name, cards, source))


def tuck(state: State, player: Player, bird: Bird, cards: Cards, source: Source) -> None:
    bird.tucked += cards
    if state.observers:
        state.tell(records.TuckCards(player.name, bird.card, cards, source))


def discard_cards(state: State, player: Player, cards: Cards, *, from_revealed: bool) -> None:
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.DiscardCards(player.name, cards, from_revealed))


def keep_bonus_cards(state: State, player: Player, kept: tuple[BonusCard, ...]) -> None:
    """The rest of the offer is discarded."""
    rest = tuple(card for card in player.offered_bonus if card not in kept)
    player.offered_bonus = []
    player.bonus_cards += kept
    state.bonus_deck.discards += rest
    if state.observers:
        state.tell(records.KeepBonusCards(player.name, kept, rest))


def place_bird(state: State, player: Player, card: BirdCard, habitat: Habitat) -> Bird:
    bird = Bird(card, habitat)
    player.hand.remove(card)
    player.rows[habitat].append(bird)
    if state.observers:
        state.tell(records.PlayBird(player.name, card, habitat))
    return bird


def move_bird(state: State, player: Player, bird: Bird, habitat: Habitat) -> None:
    origin, bird.habitat = bird.habitat, habitat
    player.rows[origin].remove(bird)
    player.rows[habitat].append(bird)
    if state.observers:
        state.tell(records.MoveBird(player.name, bird.card, origin, habitat))


def refill_tray(state: State) -> None:
    cards = take_top(state, state.deck, state.box.tray_cards - len(state.tray))
    state.tray += cards
    if state.observers and cards:
        state.tell(records.RefillTray(cards))


def clear_tray(state: State) -> None:
    cards, state.tray = tuple(state.tray), []
    state.deck.discards += cards
    if state.observers and cards:
        state.tell(records.ClearTray(cards))
