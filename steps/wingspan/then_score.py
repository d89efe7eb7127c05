"""Checking scores and the winner."""

from collections.abc import Iterator

from wingsim.bounds import Count
from wingsim.gherkin.stage import BrokenRule
from wingsim.scenario.assertions import expect, require
from wingsim.scenario.scene import Scene
from wingsim.text import listing

from .comparing import awaited
from .sentences import then


def _behind(scene: Scene, player: str, category: str, *rounds: int) -> Iterator[tuple[str, str]]:
    """Cards without a power are covered by a check of the points that they bring."""
    box, seat = scene.box, scene.player(player)
    if category == "birds":
        cards = (box.birds[bird.name] for bird in seat.birds())
        yield from (("birds", card.id) for card in cards if not card.power)
    elif category == "bonus_cards":
        yield from (("bonus_cards", box.bonus_cards[str(name)].id) for name in seat.bonus_cards)
    elif category == "round_goals":
        yield from (
            ("goals", box.goals[scene.position.goals[number - 1]].id) for number in rounds or seat.goal_points
        )


@then("{player:Player} scores {points:Count} {:PointWord}", "Alice scores 12 points")
def total(scene: Scene, player: str, points: Count) -> Iterator[tuple[str, str]]:
    """At any time. A round's goal counts once it has been scored."""
    score = scene.player(player).score
    found = sum(score.values())
    parts = listing(f"{part} from {name.replace('_', ' ')}" for name, part in score.items() if part)
    require(points == found, f"{scene.name(player)}'s points", points, f"{found} ({parts})")
    return (proof for category in score for proof in _behind(scene, player, category))


@then(
    "{player:Player} scores {points:Count} {:PointWord} from {category:Category}",
    "Alice scores 2 points from bonus cards",
)
def by_category(scene: Scene, player: str, points: Count, category: str) -> Iterator[tuple[str, str]]:
    seat = scene.player(player)
    expect(f"{seat.name}'s points from {category.replace('_', ' ')}", points, seat.score[category])
    return _behind(scene, player, category)


@then(
    "{player:Player} scores {points:Count} {:PointWord} from the round{round_number:Round} goal",
    "Alice scores 4 points from the round 1 goal",
)
def from_goal(
    scene: Scene, player: str, points: Count, round_number: int | None
) -> Iterator[tuple[str, str]]:
    """Without a number, the goal that was scored last."""
    seat, position = scene.player(player), scene.position
    if round_number is None:
        is_scored = position.phase == "over" or position.round in seat.goal_points
        round_number = position.round if is_scored else max(1, position.round - 1)
    found: object = seat.goal_points.get(round_number)
    if found is None:
        found = 0 if 1 <= round_number < position.round else "that it has not been scored"
    expect(f"{seat.name}'s points from the round {round_number} goal", points, found)
    return _behind(scene, player, "round_goals", round_number)


def _winners(scene: Scene) -> list[str]:
    if scene.position.phase != "over":
        raise BrokenRule(f"Expected the game to be over, but {awaited(scene)}.")
    return sorted(scene.position.winners)


@then("{player:Player} wins", "Alice wins")
def wins(scene: Scene, player: str) -> None:
    """Alone."""
    share_the_win(scene, [player])


@then("{players:Players} share the win", "Alice and Bob share the win")
def share_the_win(scene: Scene, players: list[str]) -> None:
    expect("The winner", listing(sorted(map(scene.name, players))), listing(_winners(scene)))


@then("{player:Player} {:DoesNot} win", "Bob does not win")
def does_not_win(scene: Scene, player: str) -> None:
    name, winners = scene.name(player), _winners(scene)
    require(name not in winners, "The winner", f"someone other than {name}", listing(winners))
