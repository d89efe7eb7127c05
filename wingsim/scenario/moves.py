"""A step's move: whether it is about the pending question, and how it is given to the game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, zip_longest

from wingsim.game.chance import StatedLuckError
from wingsim.game.choices import Choice, Choose, Pass
from wingsim.game.engine import Game
from wingsim.game.placing import play_prompt
from wingsim.game.prompts import (
    A_DEED,
    A_PRICE,
    ActivatePowerPrompt,
    ChoosePrompt,
    PlayBirdPrompt,
    Prompt,
    TurnActionPrompt,
)
from wingsim.game.refusals import IllegalChoiceError, why_refused
from wingsim.scenario import script
from wingsim.scenario.agent import ScriptedAgent, only_answer
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import ScriptRefusedError, UnclearChoiceError
from wingsim.scenario.script import Scripted
from wingsim.scenario.spelling import bird_named
from wingsim.wording.questions import QUESTIONS, question, sentence

Move = Scripted | Pass | None
"""None declines the trade, whatever it is paid with."""

_EMPTY_PAYMENTS: dict[str, Callable[[], Scripted]] = {
    "selectCards": lambda: script.SelectCards(cards=[]),
    "discardFood": lambda: script.DiscardFood(food={}),
    "discardEggs": lambda: script.DiscardEggs(sources={}),
    "choose": script.Stop,
}


def fits(prompt: Prompt | None, player: str, move: Move) -> bool:
    if prompt is None or prompt.player != player:
        return False
    if move is None:
        return prompt.kind in _EMPTY_PAYMENTS and getattr(prompt, "about", A_PRICE) == A_PRICE
    if isinstance(prompt, TurnActionPrompt) and isinstance(move, Pass | script.PlayBird):
        return True
    return isinstance(move, Scripted) and move.fits(prompt)


def branches(game: Game, player: str, move: Move) -> Iterator[tuple[list[Choice], Game]]:
    """The options of an "either" or a "may" that begin with a question which the move would answer."""
    prompt = game.prompt
    if isinstance(prompt, ChoosePrompt) and prompt.player == player and prompt.about in (A_DEED, A_PRICE):
        for option in (option for option in prompt.options if isinstance(option, Choose)):
            trial = game.copy()
            with suppress(StatedLuckError):
                trial.answer(option)
                if trial.state != game.state:
                    continue
                if fits(trial.prompt, player, move):
                    yield [option], trial
                else:
                    yield from (([option, *more], end) for more, end in branches(trial, player, move))


def implied_options(game: Game, player: str, move: Move) -> list[Choice]:
    """A player who lays an egg has chosen the option to lay one, and need not say so."""
    taken: list[list[Choice]] = []
    refusals = []
    for options, trial in branches(game, player, move) if isinstance(move, Scripted) else ():
        try:
            assert isinstance(move, Scripted)
            give(trial, ScriptedAgent(player, box=game.state.box), move)
            taken.append(options)
        except ScriptRefusedError as refusal:
            refusals.append(refusal)
    if refusals and not taken:
        raise refusals[-1]
    return taken[0] if len(taken) == 1 else []


def implies_activation(game: Game, player: str, move: Move) -> bool:
    """A player who tucks a card behind the one bird whose power is on offer has activated it."""
    prompt = game.prompt
    if not (isinstance(move, script.SelectCards) and move.behind and isinstance(prompt, ActivatePowerPrompt)):
        return False
    return prompt.player == player and [bird.id for bird in prompt.birds] == [move.behind]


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
            asked = prompt.player, prompt.kind, getattr(prompt, "about", "")
            if asked not in passed_over:  # a step answers the first one that it fits
                yield from (sentence(prompt, choice) for choice in _varied(prompt))
                waivers.append(map(partial(sentence, prompt), prompt.waivers()))
            if isinstance(prompt, TurnActionPrompt):
                yield from (sentence(prompt, play) for play in _varied(prompt_of_implied_play(game)))
            if not (forced := only_answer(prompt)):
                break
            passed_over.add(asked)
            game.answer(forced)
    yield from chain.from_iterable(waivers)


def _varied(prompt: Prompt) -> Iterator[Choice]:
    """Each bird comes once before any comes again, in another row or for another payment."""
    if not isinstance(prompt, PlayBirdPrompt):
        return iter(prompt.answers())
    birds = dict.fromkeys(way.bird for way in prompt.ways())
    plays = [prompt.answers_for([way for way in prompt.ways() if way.bird is bird]) for bird in birds]
    return filter(None, chain.from_iterable(zip_longest(*plays)))


def wordings(prompt: Prompt) -> list[str]:
    """All that a step may call this question."""
    birds = prompt.birds if isinstance(prompt, ActivatePowerPrompt) else ()
    return [question(prompt), QUESTIONS[prompt.kind], *(f"whether to activate {bird}" for bird in birds)]
