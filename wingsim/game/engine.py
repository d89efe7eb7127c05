"""A running game: it shows its pending question and takes an answer."""

from collections.abc import Callable, Iterable

from wingsim.game import records
from wingsim.game.choices import Choice, Pass, TurnAction
from wingsim.game.handler import await_cues
from wingsim.game.prompts import Prompt, TurnActionPrompt
from wingsim.game.records import Observer
from wingsim.game.refusals import IllegalChoiceError, why_refused
from wingsim.game.state import State
from wingsim.game.turns import play_on
from wingsim.game.view import PlayerView


class Game:
    prompt: Prompt | None
    """The pending question, or None when the game is over."""
    fault: Exception | None
    """What a rule raised. It stopped half-way, so the game takes no more answers."""

    def __init__(
        self, state: State, observers: Iterable[Observer] = (), *, again: Callable[[], State] | None = None
    ) -> None:
        """Play on from `state`, a position at the deal or between two turns, which this game then owns.

        `again` makes that position anew, and so spares a game that is never copied its checkpoint.
        """
        self.state = state
        # A generator cannot be copied, so a copy replays the answers given since a checkpoint.
        self.opening = self._checkpoint = again or state.copy().copy
        """Gives the position before the first answer."""
        self._checkpoint_at = 0
        self.answers: list[Choice] = []
        for player in state.players:
            await_cues(state, player.birds)
        self.fault = None
        state.observers += observers
        if state.observers:
            self._announce()
        self._flow = play_on(state)
        self.prompt = next(self._flow)

    @property
    def _turn_start(self) -> int:
        """How many answers came before this turn's first."""
        if self.fault is None and isinstance(self.prompt, TurnActionPrompt | None):
            return len(self.answers)
        back = reversed(range(len(self.answers)))
        return next((at for at in back if isinstance(self.answers[at], TurnAction | Pass)), 0)

    def add_observer(self, observer: Observer) -> None:
        self.state.observers.append(observer)

    def view(self, player: str) -> PlayerView:
        return PlayerView(self.state, self.state.player(player))

    def answer(self, choice: Choice) -> None:
        """Raises IllegalChoiceError, and changes nothing, unless the pending question allows the choice."""
        prompt = self.prompt
        if prompt is None or not prompt.allows(choice):
            raise IllegalChoiceError(why_refused(self.state, prompt, choice))
        if self.fault is not None:
            raise IllegalChoiceError(f"The game broke off, and takes no more answers. {self.fault}")
        self.answers.append(choice)
        try:
            self.prompt = self._flow.send(choice)
        except Exception as error:
            self.fault = error
            raise

    def skip_turn(self) -> None:
        """Spend the active player's cube on nothing. This is a referee's tool, not a move of the game."""
        if not isinstance(self.prompt, TurnActionPrompt):
            raise IllegalChoiceError("Only a turn that has not begun can be skipped.")
        self.prompt = TurnActionPrompt(self.prompt.player, (Pass(),))  # no question of the game allows it
        self.answer(Pass())

    def copy(self) -> "Game":
        """An independent game at the same question, with the same luck to come and no observers."""
        twin = self.at_turn_start()
        twin._replay(self.answers[self._turn_start :])
        return twin

    def at_turn_start(self) -> "Game":
        """A copy of the game as it stood before this turn's first answer."""
        twin = Game(self._checkpoint(), again=self._checkpoint)
        start = self._turn_start
        if earlier := self.answers[self._checkpoint_at : start]:  # move it up, so that none is replayed twice
            twin._replay(earlier)
            self._checkpoint, self._checkpoint_at = twin.state.copy().copy, start
        return twin

    def _replay(self, answers: Iterable[Choice]) -> None:
        for choice in answers:
            if isinstance(choice, Pass):
                self.skip_turn()
            else:
                self.answer(choice)

    def _announce(self) -> None:
        """A position in which nobody has moved yet is the start of its round, and perhaps of the game."""
        state = self.state
        if all(player.cubes == state.cubes_for(state.round) for player in state.players):
            if state.round == 1:
                state.tell(records.GameStarted(tuple(player.name for player in state.players)))
            if state.phase == "play":
                state.tell(records.RoundStarted(state.round))
