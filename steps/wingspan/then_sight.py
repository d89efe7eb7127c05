"""Checking what a player can see."""

from steps.wingspan.comparing import expect_feeder, expect_goal
from steps.wingspan.language import then
from steps.wingspan.stage import Game
from steps.wingspan.words import PLACEHOLDERS
from wingsim.cards.facts import BirdCard, BonusCard, Card, Goal
from wingsim.game.view import PlayerView, SeatView
from wingsim.scenario.assertions import expect
from wingsim.suite.language import Placeholder

PLACEHOLDERS["Can"] = Placeholder(
    "can|cannot|can't|can not", lambda text: text.lower() == "can", "can|cannot"
)


def _view(game: Game, player: str) -> PlayerView:
    return game.table.look().engine.view(game.name(player))


def _seat(game: Game, player: str, other_player: str) -> SeatView:
    return _view(game, player).seats[game.seat(other_player)]


def _cards_in(seen: object) -> set[Card]:
    if isinstance(seen, Card):
        return {seen}
    parts = seen.values() if isinstance(seen, dict) else seen if isinstance(seen, tuple | list) else ()
    return {card for part in parts for card in _cards_in(part)}


def _check_sight(game: Game, player: str, can: bool, cards: list[BirdCard] | list[BonusCard]) -> None:
    """Searches all that the view offers, so that a leak in any part of it is found."""
    view = _view(game, player)
    visible = _cards_in([getattr(view, name) for name in dir(view) if not name.startswith("_")])
    for card in cards:
        expect(
            f"{card}, to {game.name(player)}",
            "visible" if can else "hidden",
            "visible" if card in visible else "hidden",
        )


@then("{player:Player} {can:Can} see {birds:Birds}", "Bob cannot see Mallard")
def sees_birds(game: Game, player: str, can: bool, birds: list[BirdCard]) -> None:
    """A card that was taken from the tray or hunted has been seen by all."""
    _check_sight(game, player, can, birds)


@then(
    "{player:Player} {can:Can} see the bonus {:CardWord} {cards:Bonuses}",
    "Alice can see the bonus card Falconer",
)
def sees_bonus_cards(game: Game, player: str, can: bool, cards: list[BonusCard]) -> None:
    _check_sight(game, player, can, cards)


@then(
    "{player:Player} can see that {other_player:Player} holds {count:Number} {:CardWord}",
    "Bob can see that Alice holds 3 cards",
)
def sees_hand_size(game: Game, player: str, other_player: str, count: int) -> None:
    expect("The hand size in sight", count, _seat(game, player, other_player).hand_size)


@then(
    "{player:Player} can see that {other_player:Player} has {count:Number} bonus {:CardWord}",
    "Bob can see that Alice has 1 bonus card",
)
def sees_bonus_count(game: Game, player: str, other_player: str, count: int) -> None:
    expect("The number of bonus cards in sight", count, _seat(game, player, other_player).bonus_card_count)


@then(
    "{player:Player} can see that {other_player:Player} has {food:Foods}",
    "Bob can see that Alice has 2 seeds",
)
def sees_food(game: Game, player: str, other_player: str, food: dict[str, int]) -> None:
    for name, count in food.items():
        expect(f"The {name} in sight", count, _seat(game, player, other_player).food[name])


@then(
    "{player:Player} can see that {bird:Bird} has {count:Number} tucked {:CardWord}",
    "Bob can see that Wild Turkey has 2 tucked cards",
)
def sees_tucked_count(game: Game, player: str, bird: BirdCard, count: int) -> None:
    owner, placed = game.find(bird)
    row = _seat(game, player, owner).rows[placed.habitat]
    expect("The tucked cards in sight", count, next(seen.tucked_cards for seen in row if seen.card is bird))


@then(
    "{player:Player} can see that the {:Feeder} holds {dice:Faces}",
    "Bob can see that the birdfeeder holds seed, seed and seed/invertebrate",
)
def sees_feeder(game: Game, player: str, dice: list[str]) -> None:
    expect_feeder(dice, _view(game, player).table.feeder)


@then(
    "{player:Player} can see that the round {round_number:Number} goal is {goal:Goal}",
    "Carol can see that the round 3 goal is birds in forest",
)
def sees_goal(game: Game, player: str, round_number: int, goal: Goal) -> None:
    expect_goal(round_number, goal, _view(game, player).table.goals)
