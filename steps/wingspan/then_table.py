"""Checking the dice, the tray and the decks."""

from wingsim.bounds import Count
from wingsim.cards.facts import BirdCard, BonusCard, Goal
from wingsim.scenario.assertions import expect
from wingsim.scenario.scene import Scene
from wingsim.text import listing

from .comparing import expect_among, expect_feeder, expect_goal, expect_none_of
from .sentences import then


@then("the {:Feeder} holds {dice:Faces}", "the birdfeeder holds seed, seed and seed/invertebrate")
def feeder(scene: Scene, dice: list[str]) -> None:
    """All of it, in any order."""
    expect_feeder(dice, scene.position)


@then("the {:Feeder} holds {count:Count} {:Dice}", "the birdfeeder holds 3 dice")
def feeder_size(scene: Scene, count: Count) -> None:
    expect("Dice in the birdfeeder", count, len(scene.position.feeder))


@then("{count:Count} {:Dice} in the {:Feeder} {:Show} {food:Food}", "2 dice in the birdfeeder show fish")
def dice_showing(scene: Scene, count: Count, food: str) -> None:
    """Split faces count too."""
    expect(f"Dice that show {food}", count, sum(food in face.split("/") for face in scene.position.feeder))


@then("the tray shows {birds:Birds}", "the tray shows Willet, Anhinga and Brant")
def tray(scene: Scene, birds: list[BirdCard]) -> None:
    """All of it, in any order."""
    expect("The tray", listing(sorted(map(str, birds))), listing(sorted(map(str, scene.position.tray))))


@then("the tray includes {birds:Birds}", "the tray includes Brant")
def tray_includes(scene: Scene, birds: list[BirdCard]) -> None:
    expect_among("The tray", birds, scene.position.tray)


@then("the tray {:DoesNot} show {birds:Birds}", "the tray does not show Mallard")
def tray_lacks(scene: Scene, birds: list[BirdCard]) -> None:
    expect_none_of("The tray", birds, scene.position.tray)


@then("the tray shows {count:Count} {:CardWord}", "the tray shows 3 cards")
def tray_size(scene: Scene, count: Count) -> None:
    expect("Cards in the tray", count, len(scene.position.tray))


@then("the tray is empty", "the tray is empty")
def tray_is_empty(scene: Scene) -> None:
    tray(scene, [])


@then("the deck starts with {birds:Birds}", "the deck starts with Blue Jay and Wood Duck")
def deck_top(scene: Scene, birds: list[BirdCard]) -> None:
    expect("The top of the deck", listing(birds), listing(scene.position.deck[: len(birds)]))


@then("the {pile:Pile} holds {count:Count} {:CardWord}", "the deck holds 1 card")
def pile_size(scene: Scene, pile: str, count: Count) -> None:
    cards = getattr(scene.position, pile.replace(" pile", "s").replace(" ", "_"))
    expect(f"Cards in the {pile}", count, len(cards))


@then("the {pile:Pile} is empty", "the deck is empty")
def pile_is_empty(scene: Scene, pile: str) -> None:
    pile_size(scene, pile, 0)


@then("the discard pile holds {birds:Birds}", "the discard pile holds Inca Dove")
def discards(scene: Scene, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among("The discard pile", birds, scene.position.discards)


@then("the bonus discard pile holds {cards:Bonuses}", "the bonus discard pile holds Historian")
def bonus_discards(scene: Scene, cards: list[BonusCard]) -> None:
    """Among others."""
    expect_among("The bonus discard pile", cards, scene.position.bonus_discards)


@then("the round {round_number:Number} goal is {goal:Goal}", "the round 3 goal is birds in forest")
def round_goal(scene: Scene, round_number: int, goal: Goal) -> None:
    expect_goal(round_number, goal, scene.position)


@then("the goals come from {count:Count} different tiles", "the goals come from 4 different tiles")
def goal_tiles(scene: Scene, count: Count) -> None:
    expect(
        "Tiles that the goals come from",
        count,
        len({scene.box.goals[goal].tile for goal in scene.position.goals}),
    )


@then("the goal board is {side:Board}", "the goal board is blue")
def goal_board(scene: Scene, side: str) -> None:
    expect("The goal board", side, scene.position.goal_board)
