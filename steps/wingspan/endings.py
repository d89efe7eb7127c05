"""Ending a turn, a round or the game."""

from wingsim.gherkin.stage import Mistake
from wingsim.wording.questions import asked

from .sentences import SENTENCES
from .stage import WingspanStage


@SENTENCES.when("the round ends", "the round ends")
def end_round(game: WingspanStage) -> None:
    """The turns that are left are spent on nothing. Straight after a round's last move, none are left."""
    game.playthrough.end_round()


@SENTENCES.when("the game ends", "the game ends")
def end_game(game: WingspanStage) -> None:
    """Likewise for every round that is left. Each round's goal is scored."""
    game.playthrough.skip_turns(through_round=len(game.box.rounds))


@SENTENCES.when("{player:Player} ends the turn", "Alice ends the turn")
def end_turn(game: WingspanStage, player: str) -> None:
    """Never needed, as a turn ends by itself. It fails if a question of that turn is still open."""
    name = game.name(player)
    if game.playthrough.last_mover() != name:
        raise Mistake(
            f"{name} has begun no turn that could end here. To spend one on nothing: {name} passes."
        )
    if not game.playthrough.is_between_turns():
        raise Mistake(f"The turn cannot end yet: {asked(game.subject().engine.prompt)}.")


@SENTENCES.when("the scores are counted", "the scores are counted")
def count_scores(game: WingspanStage) -> None:
    """Never needed, as scores can be checked at any time. It scores no round's goal."""
