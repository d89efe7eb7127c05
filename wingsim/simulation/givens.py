"""A position, and the luck that followed it, in the words of Given steps."""

from collections.abc import Iterator, Sequence
from typing import Any

from wingsim.cards.facts import Card, Face
from wingsim.game import records
from wingsim.game.chance import Deck
from wingsim.game.state import Player, State
from wingsim.scenario.phrasing import dice
from wingsim.text import counted, listing, tallied

_CARDS_ON_A_LINE = 5


class Luck:
    """An observer that notes every roll and reshuffle."""

    def __init__(self) -> None:
        self.rolls: list[tuple[Face, ...]] = []
        self.reshuffles: dict[str, list[tuple[Card, ...]]] = {"bird": [], "bonus": []}

    def on_event_processing(self, event: records.Event) -> None:
        """Luck shows only in effects."""

    def on_effect_applied(self, effect: records.Effect) -> None:
        if isinstance(
            effect, records.RerollBirdfeederEffect | records.RefillBirdfeederEffect | records.RollDiceEffect
        ):
            self.rolls.append(effect.faces)
        elif isinstance(effect, records.ReshuffleDeckEffect):
            self.reshuffles[effect.deck].append(effect.cards)


def position(state: State) -> Iterator[str]:
    """All but the decks, for a state at the deal or between two turns."""
    yield f"a game with {listing(player.name for player in state.players)}"
    yield "the game starts at the deal" if state.phase == "deal" else f"it is round {state.round}"
    yield f"{state.players[state.first_seat].name} has the first-player token"
    yield f"it is {state.active.name}'s turn"
    yield f"the goal board is {state.goal_board}"
    for number, goal in enumerate(state.goals, 1):
        yield f"the round {number} goal is {goal}"
    for player in state.players:
        yield from _dealt(player) if state.phase == "deal" else _belongings(player)
    yield feeder(state)
    yield tray(state)


def luck_to_come(before: State, after: State, luck: Luck) -> Iterator[str]:
    yield from _deck("", before.deck, after.deck, luck.reshuffles["bird"])
    yield from _deck("bonus ", before.bonus_deck, after.bonus_deck, luck.reshuffles["bonus"])
    for roll in luck.rolls:
        yield f"the next roll is {dice(roll)}"


def feeder(state: State) -> str:
    return f"the birdfeeder holds {dice(state.feeder)}"


def tray(state: State) -> str:
    return f"the tray shows {listing(state.tray)}" if state.tray else "the tray is empty"


def cubes(player: Player) -> str:
    return f"{player.name} has {counted(player.cubes, 'action cube')} left"


def bonus_cards(cards: Sequence[Card]) -> str:
    return f"the bonus card{'s' if len(cards) > 1 else ''} {listing(cards)}"


def _dealt(player: Player) -> Iterator[str]:
    yield f"{player.name} is dealt {listing(player.offered)}"
    yield f"{player.name} is dealt {bonus_cards(player.offered_bonus)}"


def _belongings(player: Player) -> Iterator[str]:
    name = player.name
    yield cubes(player)
    for number, points in player.goal_points.items():
        yield f"{name} scored {counted(points, 'point')} from the round {number} goal"
    if food := [counted(held, food) for food, held in player.food.items() if held]:
        yield f"{name} has {listing(food)}"
    if player.hand:
        yield f"{name} holds {listing(player.hand)}"
    if player.bonus_cards:
        yield f"{name} has {bonus_cards(player.bonus_cards)}"
    for habitat, row in player.rows.items():
        if row:
            yield f"{name} has {listing(bird.card for bird in row)} in {habitat}"
    for bird in player.birds:
        if bird.eggs:
            yield f"{bird.card} has {counted(bird.eggs, 'egg')}"
        if bird.cached:
            yield f"{bird.card} has {tallied(f'cached {food}' for food in bird.cached)}"
        if bird.tucked:
            yield f"{bird.card} has {listing(bird.tucked)} tucked behind it"
        if bird.card in player.spent:
            yield f"{bird.card} has used its power"


def _deck(
    kind: str, before: Deck[Any], after: Deck[Any], reshuffles: list[tuple[Card, ...]]
) -> Iterator[str]:
    """Only the cards that were drawn matter, unless the deck ran out."""
    cards = before.cards[::-1]
    if after.cards and not reshuffles:
        yield from _from_the_top(kind, "starts with", cards[: -len(after.cards)])
        return
    yield from _from_the_top(kind, "holds only", cards) if cards else [f"the {kind}deck is empty"]
    if before.discards:
        yield f"the {kind}discard pile holds {listing(before.discards)}"
    for order in reshuffles:
        if drawn := order[: len(order) - len(after.cards)] if order is reshuffles[-1] else order:
            yield f"the next {kind}reshuffle starts with {listing(drawn)}"


def _from_the_top(kind: str, verb: str, cards: list[Card]) -> Iterator[str]:
    per_line = max(len(cards), 1) if kind else _CARDS_ON_A_LINE  # only the bird deck can be continued
    for start in range(0, len(cards), per_line):
        names = listing(cards[start : start + per_line])
        yield f"the {kind}deck {'continues with' if start else verb} {names}"
