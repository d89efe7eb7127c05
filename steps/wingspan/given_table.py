"""Setting up the round, the dice and the decks."""

from collections.abc import Sequence

from wingsim.cards.facts import BirdCard, BonusCard, Card, Goal
from wingsim.game.state import GoalBoard
from wingsim.gherkin.stage import Mistake

from .sentences import given
from .stage import WingspanStage


def _ids(cards: Sequence[Card]) -> list[str]:
    return [card.id for card in cards]


def _stack(top: list[str], cards: Sequence[Card]) -> None:
    if top and cards:
        raise Mistake(
            'An earlier step has said how this deck starts. "the deck continues with" adds birds to it.'
        )
    top += _ids(cards)


@given("it is round {round_number:Number}", "it is round 3")
def set_round(game: WingspanStage, round_number: int) -> None:
    if game.has_unnumbered_goal and round_number != game.config.start_round:
        raise Mistake('Move this step above "the round goal is ...", which is about the starting round.')
    game.config.start_round = round_number


@given(
    "the game is played without {birds:Birds}", "the game is played without Common Raven and Chihuahuan Raven"
)
def leave_out(game: WingspanStage, birds: list[BirdCard]) -> None:
    game.config.left_out += _ids(birds)


@given("the random seed is {number:Seed}", "the random seed is 7")
def set_seed(game: WingspanStage, number: int) -> None:
    """It settles whatever the scenario does not state. The default is 12345."""
    game.config.seed = number


@given("the round{round_number:Round} goal is {goal:Goal}", "the round 3 goal is birds in forest")
def set_goal(game: WingspanStage, round_number: int | None, goal: Goal) -> None:
    """Without a number, the goal of the round that the scenario starts in."""
    game.has_unnumbered_goal |= round_number is None
    game.config.goals[game.config.start_round if round_number is None else round_number] = goal.id


@given("the goal board is {side:Board}", "the goal board is blue")
def set_goal_board(game: WingspanStage, side: GoalBoard) -> None:
    game.config.goal_board = side


@given("the {:Feeder} holds {dice:Faces}", "the birdfeeder holds seed, seed and seed/invertebrate")
def fill_feeder(game: WingspanStage, dice: list[str]) -> None:
    """Without this step it holds one die of each food; with Oceania, seed and fruit are split with nectar."""
    game.config.birdfeeder = dice


@given("the next roll is {dice:Faces}", "the next roll is fish, fish and rodent")
def state_roll(game: WingspanStage, dice: list[str]) -> None:
    """As many faces as dice are rolled. Repeat the step for later rolls; each must be used."""
    game.config.rolls.append(dice)


@given("the tray shows {birds:Birds}", "the tray shows Willet, Anhinga and Brant")
def fill_tray(game: WingspanStage, birds: list[BirdCard]) -> None:
    game.config.bird_tray = [card.id for card in birds]


@given("the tray is empty", "the tray is empty")
def empty_tray(game: WingspanStage) -> None:
    game.config.bird_tray = []


@given("the deck starts with {birds:Birds}", "the deck starts with Blue Jay and Wood Duck")
def stack_deck(game: WingspanStage, birds: list[BirdCard]) -> None:
    """Top card first. Filling the tray or a hand at set-up never takes these."""
    _stack(game.config.deck_top_cards, birds)


@given("the deck holds only {birds:Birds}", "the deck holds only Blue Jay")
def shorten_deck(game: WingspanStage, birds: list[BirdCard]) -> None:
    """The cards that no step names leave the game, once the tray and the hands are filled."""
    stack_deck(game, birds)
    game.config.deck_is_exact = True


@given("the deck continues with {birds:Birds}", "the deck continues with Green Heron")
def extend_deck(game: WingspanStage, birds: list[BirdCard]) -> None:
    """Under the cards already named."""
    game.config.deck_top_cards += _ids(birds)


@given("the deck is empty", "the deck is empty")
def empty_deck(game: WingspanStage) -> None:
    """Apart from any cards that it is said to start with."""
    shorten_deck(game, [])


@given("the discard pile holds {birds:Birds}", "the discard pile holds Inca Dove")
def fill_discards(game: WingspanStage, birds: list[BirdCard]) -> None:
    game.config.discards += _ids(birds)


@given("the next reshuffle starts with {birds:Birds}", "the next reshuffle starts with Wood Duck")
def state_reshuffle(game: WingspanStage, birds: list[BirdCard]) -> None:
    """A card that is named nowhere else starts in the discard pile. Each stated reshuffle must happen."""
    game.config.reshuffles.append(_ids(birds))


@given("the bonus deck starts with {cards:Bonuses}", "the bonus deck starts with Forester and Oologist")
def stack_bonus_deck(game: WingspanStage, cards: list[BonusCard]) -> None:
    _stack(game.config.bonus_deck_top_cards, cards)


@given("the bonus deck holds only {cards:Bonuses}", "the bonus deck holds only Forester")
def shorten_bonus_deck(game: WingspanStage, cards: list[BonusCard]) -> None:
    stack_bonus_deck(game, cards)
    game.config.bonus_deck_is_exact = True


@given("the bonus deck is empty", "the bonus deck is empty")
def empty_bonus_deck(game: WingspanStage) -> None:
    shorten_bonus_deck(game, [])


@given("the bonus discard pile holds {cards:Bonuses}", "the bonus discard pile holds Historian")
def fill_bonus_discards(game: WingspanStage, cards: list[BonusCard]) -> None:
    game.config.bonus_discards += _ids(cards)


@given(
    "the next bonus reshuffle starts with {cards:Bonuses}", "the next bonus reshuffle starts with Falconer"
)
def state_bonus_reshuffle(game: WingspanStage, cards: list[BonusCard]) -> None:
    game.config.bonus_reshuffles.append(_ids(cards))
