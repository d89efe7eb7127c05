"""A scenario that is played one choice at a time, as the sentences play it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from wingsim.cards.facts import Box
from wingsim.game.choices import Pass
from wingsim.game.engine import Game
from wingsim.game.prompts import Prompt, TurnActionPrompt
from wingsim.game.records import HandlerResolved, TurnStarted
from wingsim.game.refusals import IllegalChoiceError
from wingsim.position import Position, position_of
from wingsim.scenario.agent import ScriptedAgent, only_answer
from wingsim.scenario.assertions import require
from wingsim.scenario.builder import build_scenario
from wingsim.scenario.config import ScenarioConfig
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import (
    ScenarioAssertionError,
    ScenarioError,
    ScriptRefusedError,
    UnclearChoiceError,
)
from wingsim.scenario.invariants import InvariantError, check_invariants
from wingsim.scenario.moves import (
    Move,
    branches,
    fits,
    give,
    if_skipped,
    implied_options,
    implies_activation,
    legal_steps,
    takes_several_answers,
    wordings,
)
from wingsim.scenario.script import ActivatePower
from wingsim.wording import questions


class Playthrough:
    """The game rests on a question with one legal answer until the next step shows whether it is meant."""

    def __init__(self, config: ScenarioConfig, box: Box) -> None:
        self._base = box
        self.config = config
        self.context: ScenarioContext | None = None
        self.last_refusal: str | None = None
        self._starter_is_open = True
        self._mentioned: Prompt | None = None
        self._round_of_move: int | None = None
        self._round_ended = 0

    @property
    def box(self) -> Box:
        return self.config.cards(self._base)

    @property
    def opening(self) -> Position | None:
        """The position before the first answer."""
        return position_of(self.context.engine.opening()) if self.context else None

    def look(self) -> ScenarioContext:
        """The game at its next real question."""
        self._round_of_move = None
        return self._advance(lambda prompt: False)

    def look_at_turn_order(self) -> ScenarioContext:
        """Once a step has checked whose turn it is, a later first move cannot change it."""
        self._starter_is_open = False
        return self.look()

    def play(self, player: str, move: Move) -> None:
        context = self._reach(player, move)
        game = context.engine
        if implies_activation(game, player, move):
            self.play(player, ActivatePower(activate=True))
            self._reach(player, move)
        self._round_of_move = game.state.round
        try:
            for option in () if fits(game.prompt, player, move) else implied_options(game, player, move):
                game.answer(option)
            if not fits(game.prompt, player, move):
                skipped = if_skipped(context, player, move)
                raise ScenarioError(f"{player} cannot do that now: {questions.asked(game.prompt)}.{skipped}")
            if isinstance(move, Pass):
                game.skip_turn()
                return
            if takes_several_answers(game, move):  # try it first, so that a refusal changes nothing
                give(game.copy(), ScriptedAgent(player, box=self.box), move)
            give(game, context.agent(player), move)
        except ScriptRefusedError as refusal:
            raise ScenarioError(refusal.cause) from None

    def check_move(self, player: str, move: Move, *, allowed: bool) -> None:
        """Try the move on a copy of the game. `can`, `cannot` and `tries to` all come here."""
        game = self._reach(player, move).engine
        ways = [game] if fits(game.prompt, player, move) else [way for _, way in branches(game, player, move)]
        question = "a question that this would answer"
        require(ways, f"What {player} is asked", question, self._open_question(game))
        self._mentioned = game.prompt
        refusals = [self._refusal(way, player, move) for way in ways]
        if all(refusals):
            self.last_refusal = refusals[-1]
            if allowed:
                raise ScenarioAssertionError(f"Expected the rules to allow this. {self.last_refusal}")
        elif not allowed:
            raise ScenarioAssertionError("Expected the rules to refuse this, but they allow it.")

    def allows(self, player: str, move: Move) -> bool:
        game = self._reach(player, move).engine
        return fits(game.prompt, player, move) and not self._refusal(game, player, move)

    def _refusal(self, game: Game, player: str, move: Move) -> str | None:
        trial = game.copy()
        try:
            if isinstance(move, Pass):
                trial.answer(move)
            else:
                give(trial, ScriptedAgent(player, box=self.box), move)
        except (ScriptRefusedError, IllegalChoiceError, UnclearChoiceError) as refusal:
            if not isinstance(refusal.__cause__ or refusal, UnclearChoiceError):
                if trial.prompt == game.prompt and trial.state != game.state:
                    raise InvariantError("A refused answer changed the game.") from refusal
                return str(refusal.__cause__ or refusal)
        return None

    def end_round(self) -> None:
        """The round of the move just made, which that move may have ended, or else the present one.

        A round's end is stated once, so after its teal powers this means the next round.
        """
        number = self._round_of_move if self._round_of_move != self._round_ended else None
        state = self.look().state
        if state.phase == "over" and not number:
            raise ScenarioError("The game is over, so no round is left to end.")
        self._round_ended = number or state.round
        self.skip_turns(through_round=self._round_ended)

    def skip_turns(self, *, through_round: int) -> None:
        game = self.look_at_turn_order().engine
        while isinstance(game.prompt, TurnActionPrompt) and game.state.round <= through_round:
            game.skip_turn()
            self.look()
        # The powers of that round's end are for the steps that follow.
        if not (self.is_between_turns() or (game.state.closing and game.state.round == through_round)):
            when = f" at the end of round {game.state.round}" if game.state.closing else ""
            raise ScenarioError(f"A question must be answered first{when}: {questions.asked(game.prompt)}.")

    def is_between_turns(self) -> bool:
        return isinstance(self._advance(lambda prompt: False).engine.prompt, TurnActionPrompt | None)

    def is_before_first_turn(self) -> bool:
        return not (self.config.start_at_deal or self.last_mover())

    def last_mover(self) -> str | None:
        events = reversed(self.context.events) if self.context else ()
        return next((event.player for event in events if isinstance(event, TurnStarted)), None)

    def check_asked(self, player: str, wording: str) -> None:
        def matches(prompt: Prompt | None) -> bool:
            return prompt is not None and prompt.player == player and wording in wordings(prompt)

        self._let_start(player)
        game = self._advance(matches).engine
        require(
            matches(game.prompt),
            "The question",
            f"that {player} is asked {wording}",
            self._open_question(game),
        )
        self._mentioned = game.prompt

    def mention_question(self, player: str) -> Prompt:
        """The question just mentioned, or else the next real one. It must be this player's."""
        self._let_start(player)
        game = self._advance(lambda prompt: prompt is self._mentioned).engine
        prompt = self._mentioned = game.prompt
        require(
            prompt and prompt.player == player, "The question", f"one for {player}", self._open_question(game)
        )
        assert prompt is not None
        return prompt

    def finish(self) -> ScenarioContext:
        # Asked before looking, which plays on past a mentioned question that has one answer.
        mentioned = self.context is not None and self.context.engine.prompt is self._mentioned
        context = self.look()
        prompt = context.engine.prompt
        if prompt and not isinstance(prompt, TurnActionPrompt) and not mentioned and self._begun():
            raise ScenarioError(
                f"The scenario ends in the middle of a turn: {questions.asked(prompt)}. "
                f'Answer it, or end with "Then {questions.asked(prompt)}".'
            )
        context.check_nothing_is_left()
        check_invariants(context.engine, context.cards)
        _check_tally(context)
        return context

    def next_steps(self) -> Iterator[str]:
        """Until someone has moved, anyone may."""
        with suppress(ScenarioError):
            if self._anyone_may_start():
                for seat in range(len(self.config.players)):
                    with suppress(ScenarioError):
                        config = self.config.model_copy(update={"starting_player_index": seat})
                        yield from legal_steps(build_scenario(config, self._base).engine)
            elif (game := self._advance(lambda prompt: True).engine).fault is None:
                yield from legal_steps(game.copy())

    def _begun(self) -> bool:
        """A scenario may look at the deal without anyone choosing."""
        assert self.context is not None
        return any(agent.choices_consumed for agent in self.context.agents)

    def _open_question(self, game: Game) -> str:
        return f"that {questions.asked(game.prompt)}"

    def _anyone_may_start(self) -> bool:
        return self._starter_is_open and self.config.starting_player_index is None and not self.has_moved()

    def has_moved(self) -> bool:
        return bool(self.context and self.context.effects)

    def _let_start(self, player: str) -> None:
        """Whoever acts first has the turn, unless the scenario has said otherwise."""
        if self._anyone_may_start():
            self.config.starting_player_index = [seat.id for seat in self.config.players].index(player)
            self.context = None

    def _reach(self, player: str, move: Move) -> ScenarioContext:
        self._let_start(player)
        return self._advance(lambda prompt: fits(prompt, player, move))

    def _advance(self, is_meant: Callable[[Prompt], bool]) -> ScenarioContext:
        if self.context is None:
            self.context = build_scenario(self.config, self._base)
        game = self.context.engine
        while game.prompt and not is_meant(game.prompt) and (answer := only_answer(game.prompt)):
            game.answer(answer)
        return self.context


def _check_tally(context: ScenarioContext) -> None:
    """Coverage reads the engine's tally and Then steps read its records, so the two must agree."""
    ended = Counter((seen.handler, seen.outcome) for seen in context.activations if not seen.activated)
    ended.update(
        (event.handler, "resolved") for event in context.events if isinstance(event, HandlerResolved)
    )
    if dict(ended) != context.state.tally:
        raise InvariantError(f"The engine counted {context.state.tally}, but reported {ended}.")
