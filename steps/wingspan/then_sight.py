"""Checking what a player can see."""

from collections.abc import Sequence

from wingsim.bounds import Count
from wingsim.cards.facts import BirdCard, BonusCard, Card, Goal
from wingsim.scenario.assertions import expect
from wingsim.scenario.scene import Scene

from .comparing import expect_feeder, expect_goal
from .sentences import then


def _names_in(seen: object) -> set[object]:
    parts = seen.values() if isinstance(seen, dict) else seen if isinstance(seen, list) else None
    return {seen} if parts is None else {name for part in parts for name in _names_in(part)}


def _check_sight(scene: Scene, player: str, can: bool, cards: Sequence[Card]) -> None:
    """Searches all of the view, so that a leak in any part of it is found."""
    seen = scene.seen_by(player).position.model_dump(exclude={"players": {"__all__": {"name"}}})
    visible = _names_in([part for name, part in seen.items() if not name.endswith(("player", "winners"))])
    for card in cards:
        found = "visible" if card.name in visible else "hidden"
        expect(f"{card}, to {scene.name(player)}", "visible" if can else "hidden", found)


@then("{player:Player} {can:Can} see {birds:Birds}", "Bob cannot see Mallard")
def sees_birds(scene: Scene, player: str, can: bool, birds: list[BirdCard]) -> None:
    """A card that was taken from the tray or hunted has been seen by all."""
    _check_sight(scene, player, can, birds)


@then(
    "{player:Player} {can:Can} see the bonus {:CardWord} {cards:Bonuses}",
    "Alice can see the bonus card Falconer",
)
def sees_bonus_cards(scene: Scene, player: str, can: bool, cards: list[BonusCard]) -> None:
    _check_sight(scene, player, can, cards)


@then(
    "{player:Player} can see that {other_player:Player} holds {count:Count} {:CardWord}",
    "Bob can see that Alice holds 3 cards",
)
def sees_hand_size(scene: Scene, player: str, other_player: str, count: Count) -> None:
    expect("The hand size in sight", count, len(scene.seen_by(player).player(other_player).hand))


@then(
    "{player:Player} can see that {other_player:Player} has {count:Count} bonus {:CardWord}",
    "Bob can see that Alice has 1 bonus card",
)
def sees_bonus_count(scene: Scene, player: str, other_player: str, count: Count) -> None:
    expect(
        "The number of bonus cards in sight",
        count,
        len(scene.seen_by(player).player(other_player).bonus_cards),
    )


@then(
    "{player:Player} can see that {other_player:Player} has {food:FoodCounts}",
    "Bob can see that Alice has 2 seeds",
)
def sees_food(scene: Scene, player: str, other_player: str, food: dict[str, Count]) -> None:
    for name, count in food.items():
        expect(f"The {name} in sight", count, scene.seen_by(player).player(other_player).food[name])


@then(
    "{player:Player} can see that {bird:Bird} has {count:Count} tucked {:CardWord}",
    "Bob can see that Wild Turkey has 2 tucked cards",
)
def sees_tucked_count(scene: Scene, player: str, bird: BirdCard, count: Count) -> None:
    expect("The tucked cards in sight", count, len(scene.seen_by(player).find(bird).bird.tucked))


@then(
    "{player:Player} can see that the {:Feeder} holds {dice:Faces}",
    "Bob can see that the birdfeeder holds seed, seed and seed/invertebrate",
)
def sees_feeder(scene: Scene, player: str, dice: list[str]) -> None:
    expect_feeder(dice, scene.seen_by(player).position)


@then(
    "{player:Player} can see that the round {round_number:Number} goal is {goal:Goal}",
    "Carol can see that the round 3 goal is birds in forest",
)
def sees_goal(scene: Scene, player: str, round_number: int, goal: Goal) -> None:
    expect_goal(round_number, goal, scene.seen_by(player).position)
