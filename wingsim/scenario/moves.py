"""A step's move: whether it is about the pending question, and how it is given to the game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

from wingsim.game.chance import StatedLuckError
from wingsim.game.choices import Choice, Pass
from wingsim.game.engine import Game
from wingsim.game.playing import play_prompt
from wingsim.game.prompts import PlayBirdPrompt, Prompt, TurnActionPrompt
from wingsim.game.refusals import IllegalChoiceError, why_refused
from wingsim.scenario import script
from wingsim.scenario.agent import ScriptedAgent, only_answer
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import UnclearChoiceError
from wingsim.scenario.script import Scripted
from wingsim.scenario.spelling import bird_named
from wingsim.wording.questions import sentence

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
    return isinstance(move, Scripted) and move.fits(prompt)


def if_skipped(context: ScenarioContext, player: str, move: Move) -> str:
    """Why a power that the move is about was never offered, if it was skipped."""
    if isinstance(move, script.ActivatePower) and move.bird:
        bird = bird_named(context.state.box, move.bird, player)
        last = next((seen for seen in reversed(context.activations) if seen.bird is bird), None)
        if last and last.skip_reason and bird.power:
            return f" {bird} was skipped, because its power could do nothing: {bird.power.describe()}"
    return ""


def prompt_of_implied_play(game: Game) -> PlayBirdPrompt:
    return play_prompt(game.state, game.state.active, game.state.active.rows)


def takes_several_answers(game: Game, move: Scripted | None) -> bool:
    assert game.prompt is not None
    if move is None or not move.fits(game.prompt):
        return False
    try:
        return move.translate(game.prompt, game.state.box)[1] is not None
    except (IllegalChoiceError, UnclearChoiceError):
        return False


def give(game: Game, agent: ScriptedAgent, move: Scripted | None) -> None:
    assert game.prompt is not None
    move = move or _EMPTY_PAYMENTS[game.prompt.kind]()
    if isinstance(game.prompt, TurnActionPrompt) and isinstance(move, script.PlayBird):
        # Judge the play before choosing the action that it implies, which could not be taken back.
        prompt = prompt_of_implied_play(game)
        if not prompt.allows(play := move.answer(prompt, game.state.box)):
            raise IllegalChoiceError(why_refused(game.state, prompt, play))
        agent.extend([script.TurnAction(action="play_bird")])
    agent.extend([move])
    while not agent.is_script_fully_consumed():
        agent.play(game)


def legal_steps(game: Game) -> Iterator[str]:
    """Every When step that this game would take next. It plays on, past questions with one answer."""
    passed_over = set()
    waivers: list[Iterator[str]] = []
    with suppress(StatedLuckError):
        while prompt := game.prompt:
            if (prompt.player, prompt.kind) not in passed_over:  # a step answers the first one that it fits
                yield from (sentence(prompt, choice) for choice in _varied(prompt))
                waivers.append(map(partial(sentence, prompt), prompt.waivers()))
            if isinstance(prompt, TurnActionPrompt):
                yield from (sentence(prompt, play) for play in _varied(prompt_of_implied_play(game)))
            if not (forced := only_answer(prompt)):
                break
            passed_over.add((prompt.player, prompt.kind))
            game.answer(forced)
    yield from chain.from_iterable(waivers)


def _varied(prompt: Prompt) -> Iterator[Choice]:
    """Each bird comes once before any comes again, in another row or for another payment."""
    if not isinstance(prompt, PlayBirdPrompt):
        return iter(prompt.answers())
    birds = dict.fromkeys(bird for bird, _ in prompt.plays)
    ways = [
        replace(prompt, plays=[play for play in prompt.plays if play[0] is bird]).answers() for bird in birds
    ]
    return filter(None, chain.from_iterable(zip_longest(*ways)))
