"""A step's move: whether it is about the pending question, and how it is given to the game."""

from collections.abc import Callable

from wingsim.game.choices import Pass
from wingsim.game.engine import Game
from wingsim.game.playing import play_prompt
from wingsim.game.prompts import Prompt, TurnActionPrompt
from wingsim.game.refusals import IllegalChoiceError, why_refused
from wingsim.scenario import script
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.assertions import activations
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import UnclearChoiceError
from wingsim.scenario.script import Scripted
from wingsim.scenario.spelling import bird_named

Move = Scripted | Pass | None
"""None declines the trade, whatever it is paid with."""

_EMPTY_PAYMENTS: dict[str, Callable[[], Scripted]] = {
    "selectCards": lambda: script.SelectCards(cards=[]),
    "discardFood": lambda: script.DiscardFood(food={}),
    "discardEggs": lambda: script.DiscardEggs(sources={}),
}


def fits(prompt: Prompt | None, player: str, move: Move) -> bool:
    if prompt is None or prompt.player != player:
        return False
    if move is None:
        return prompt.kind in _EMPTY_PAYMENTS
    if isinstance(prompt, TurnActionPrompt) and isinstance(move, Pass | script.PlayBird):
        return True
    return isinstance(move, Scripted) and move.kind == prompt.kind


def if_skipped(context: ScenarioContext, player: str, move: Move) -> str:
    """Why a power that the move is about was never offered, if it was skipped."""
    if isinstance(move, script.ActivatePower) and move.bird:
        bird = bird_named(move.bird, player)
        last = next((seen for seen in reversed(activations(context)) if seen.bird is bird), None)
        if last and last.skip_reason and bird.power:
            return f" {bird} was skipped, because its power could do nothing: {bird.power.describe()}"
    return ""


def prompt_of_implied_play(game: Game) -> Prompt:
    return play_prompt(game.state, game.state.active, game.state.active.rows)


def takes_several_answers(game: Game, move: Scripted | None) -> bool:
    assert game.prompt is not None
    if move is None or move.kind != game.prompt.kind:
        return False
    try:
        return move.translate(game.prompt)[1] is not None
    except (IllegalChoiceError, UnclearChoiceError):
        return False


def give(game: Game, agent: ScriptedAgent, move: Scripted | None) -> None:
    assert game.prompt is not None
    move = move or _EMPTY_PAYMENTS[game.prompt.kind]()
    if isinstance(game.prompt, TurnActionPrompt) and isinstance(move, script.PlayBird):
        # Judge the play before choosing the action that it implies, which could not be taken back.
        prompt = prompt_of_implied_play(game)
        if not prompt.allows(play := move.answer(prompt)):
            raise IllegalChoiceError(why_refused(game.state, prompt, play))
        agent.extend([script.TurnAction(action="play_bird")])
    agent.extend([move])
    while not agent.is_script_fully_consumed():
        agent.play(game)
