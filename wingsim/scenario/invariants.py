"""What holds in every position, at every question."""

from collections import Counter
from collections.abc import Iterator, Set

from wingsim.cards.facts import BirdCard, Box, Card
from wingsim.game.engine import Game
from wingsim.game.prompts import TurnActionPrompt
from wingsim.game.state import State
from wingsim.text import listing


class InvariantError(Exception):
    """The engine has reached an impossible position: a fault in the code, not in a scenario."""


def may_stand_in(card: BirdCard, habitat: str) -> bool:
    """A copied move can take a bird anywhere (O14)."""
    return habitat in card.habitats or bool(card.standing.copies)


def most_eggs(box: Box, card: BirdCard) -> int:
    """Some powers lay over the limit (A5)."""
    return card.egg_limit + max(bird.standing.eggs_over_limit for bird in box.birds) * bool(card.nests)


def cards_in_play(state: State) -> list[Card]:
    cards: list[Card] = [*state.tray, *state.deck.cards, *state.deck.discards]
    cards += (*state.bonus_deck.cards, *state.bonus_deck.discards)
    for player in state.players:
        cards += (*player.hand, *player.offered, *player.bonus_cards, *player.offered_bonus)
        for bird in player.birds:
            cards += (bird.card, *bird.tucked)
    return cards


def check_invariants(game: Game, cards: Set[Card]) -> None:
    """`cards` are those that the game began with."""
    for fault in _faults(game, cards):
        raise InvariantError(fault)


def _faults(game: Game, cards: Set[Card]) -> Iterator[str]:
    state = game.state
    found = cards_in_play(state)
    if len(found) != len(cards) or set(found) != cards:
        lost, extra = Counter(cards) - Counter(found), Counter(found) - Counter(cards)
        yield f"Each card must be in one place. Lost: {listing(lost)}. Doubled: {listing(extra)}."
    if not 1 <= len(state.feeder) <= state.box.dice:
        yield f"The birdfeeder holds {len(state.feeder)} dice."
    if len(state.tray) > state.box.tray_cards:
        yield f"The tray shows {len(state.tray)} cards."
    if state.memo.chain and isinstance(game.prompt, TurnActionPrompt):
        yield "A copy or a repeat has outlasted its turn."
    for player in state.players:
        if min(player.cubes, player.owed_discards, *player.food.values()) < 0:
            yield f"{player.name} has a negative count: {player.cubes} cubes, food {player.food}."
        if player.cubes + len(player.actions) > state.cubes_for(state.round):
            yield f"{player.name} has more action cubes than the round gives."
        if any(card not in (bird.card for bird in player.birds) for card in player.sideways):
            yield f"A bird that lies sideways is not on {player.name}'s mat."
        if isinstance(game.prompt, TurnActionPrompt) and (
            player.offered or player.offered_bonus or player.owed_discards
        ):
            yield f"{player.name} still has cards to choose among or to discard, between two turns."
        for habitat, row in player.rows.items():
            if len(player.slots[habitat]) > state.box.mat.row_length:
                yield f"{player.name} has {len(row)} birds in the {habitat}."
            for bird in row:
                if not 0 <= bird.eggs <= bird.card.egg_limit and not 0 < bird.eggs <= most_eggs(
                    state.box, bird.card
                ):
                    yield f"{bird.card} has {bird.eggs} eggs, and a limit of {bird.card.egg_limit}."
                if bird.habitat != habitat or not may_stand_in(bird.card, habitat):
                    yield f"{bird.card} does not belong in the {habitat}."
    if game.prompt is not None:
        answer = next(iter(game.prompt.answers()), None)
        if answer is None or not game.prompt.allows(answer):
            yield f"{game.prompt.player}'s {game.prompt.kind} question has no legal answer."
