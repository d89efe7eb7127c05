"""Checking the dice, the tray and the decks."""

from steps.wingspan.comparing import expect_among, expect_feeder, expect_goal, expect_none_of
from steps.wingspan.language import then
from steps.wingspan.stage import Game
from wingsim.cards.facts import BirdCard, BonusCard, Goal
from wingsim.scenario.assertions import expect
from wingsim.text import listing


@then("the {:Feeder} holds {dice:Faces}", "the birdfeeder holds seed, seed and seed/invertebrate")
def feeder(game: Game, dice: list[str]) -> None:
    """All of it, in any order."""
    expect_feeder(dice, game.state.feeder)


@then("the {:Feeder} holds {count:Number} {:Dice}", "the birdfeeder holds 3 dice")
def feeder_size(game: Game, count: int) -> None:
    expect("Dice in the birdfeeder", count, len(game.state.feeder))


@then("the tray shows {birds:Birds}", "the tray shows Willet, Anhinga and Brant")
def tray(game: Game, birds: list[BirdCard]) -> None:
    """All of it, in any order."""
    expect("The tray", listing(sorted(map(str, birds))), listing(sorted(map(str, game.state.tray))))


@then("the tray {:DoesNot} show {birds:Birds}", "the tray does not show Mallard")
def tray_lacks(game: Game, birds: list[BirdCard]) -> None:
    expect_none_of("The tray", birds, game.state.tray)


@then("the tray shows {count:Number} {:CardWord}", "the tray shows 3 cards")
def tray_size(game: Game, count: int) -> None:
    expect("Cards in the tray", count, len(game.state.tray))


@then("the tray is empty", "the tray is empty")
def tray_is_empty(game: Game) -> None:
    tray(game, [])


@then("the deck starts with {birds:Birds}", "the deck starts with Blue Jay and Wood Duck")
def deck_top(game: Game, birds: list[BirdCard]) -> None:
    expect("The top of the deck", listing(birds), listing(game.state.deck.cards[::-1][: len(birds)]))


@then("the deck holds {count:Number} {:CardWord}", "the deck holds 1 card")
def deck_size(game: Game, count: int) -> None:
    expect("Cards in the deck", count, len(game.state.deck.cards))


@then("the deck is empty", "the deck is empty")
def deck_is_empty(game: Game) -> None:
    deck_size(game, 0)


@then("the discard pile holds {birds:Birds}", "the discard pile holds Inca Dove")
def discards(game: Game, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among("The discard pile", birds, game.state.deck.discards)


@then("the discard pile holds {count:Number} {:CardWord}", "the discard pile holds 1 card")
def discard_count(game: Game, count: int) -> None:
    expect("Cards in the discard pile", count, len(game.state.deck.discards))


@then("the discard pile is empty", "the discard pile is empty")
def discards_are_empty(game: Game) -> None:
    discard_count(game, 0)


@then("the bonus deck holds {count:Number} {:CardWord}", "the bonus deck holds 1 card")
def bonus_deck_size(game: Game, count: int) -> None:
    expect("Cards in the bonus deck", count, len(game.state.bonus_deck.cards))


@then("the bonus discard pile holds {cards:Bonuses}", "the bonus discard pile holds Historian")
def bonus_discards(game: Game, cards: list[BonusCard]) -> None:
    """Among others."""
    expect_among("The bonus discard pile", cards, game.state.bonus_deck.discards)


@then("the bonus discard pile holds {count:Number} {:CardWord}", "the bonus discard pile holds 1 card")
def bonus_discard_count(game: Game, count: int) -> None:
    expect("Cards in the bonus discard pile", count, len(game.state.bonus_deck.discards))


@then("the round {round_number:Number} goal is {goal:Goal}", "the round 3 goal is birds in forest")
def round_goal(game: Game, round_number: int, goal: Goal) -> None:
    expect_goal(round_number, goal, game.state.goals)


@then(
    "the goal {goal:Goal} shares its tile with {other_goal:Goal}",
    "the goal birds in forest shares its tile with eggs in forest",
)
def same_tile(game: Game, goal: Goal, other_goal: Goal) -> None:
    backs = [back for back in game.state.box.goals if back.tile == goal.tile and back is not goal]
    expect(f'The other face of "{goal}"', other_goal.name, listing(backs))


@then("the goals come from {count:Number} different tiles", "the goals come from 4 different tiles")
def goal_tiles(game: Game, count: int) -> None:
    expect("Tiles that the goals come from", count, len({goal.tile for goal in game.state.goals}))


@then("the goal board is {side:Board}", "the goal board is blue")
def goal_board(game: Game, side: str) -> None:
    expect("The goal board", side, game.state.goal_board)
