"""An agent that answers from a script."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice

from pydantic import TypeAdapter

from wingsim import catalog
from wingsim.cards.errors import UnknownNameError
from wingsim.cards.facts import Box
from wingsim.game.choices import Choice
from wingsim.game.engine import Game
from wingsim.game.prompts import Prompt
from wingsim.game.refusals import IllegalChoiceError
from wingsim.game.view import PlayerView
from wingsim.scenario.errors import (
    ScriptExhaustedError,
    ScriptMismatchError,
    ScriptRefusedError,
    UnclearChoiceError,
)
from wingsim.scenario.script import Scripted, ScriptedChoice

_Script = Iterable[Scripted | Mapping[str, object]]


def only_answer(prompt: Prompt) -> Choice | None:
    """The answer to a question that has exactly one."""
    answers = list(islice(prompt.answers(), 2))
    return answers[0] if len(answers) == 1 else None


@cache
def _plain_data() -> TypeAdapter[ScriptedChoice]:
    return TypeAdapter(ScriptedChoice)


class ScriptedAgent:
    """Gives its choices in order, and fails at once where they do not fit.

    A question with one legal answer takes the next choice if that is of its kind, and needs none otherwise.
    """

    def __init__(self, player_id: str, script: _Script = (), box: Box | None = None) -> None:
        self._box = box or catalog.box()
        self.player_id = player_id
        self.choices_consumed = 0
        self._script: deque[tuple[Scripted, str | None]] = deque()
        self._label: str | None = None
        self.extend(script)

    def extend(self, script: _Script, label: str | None = None) -> None:
        """Add a turn block. Errors name its label."""
        choices = [
            c if isinstance(c, Scripted) else _plain_data().validate_python(c, context=self._box)
            for c in script
        ]
        self._script += ((choice, label) for choice in choices)

    @property
    def remaining(self) -> list[tuple[Scripted, str | None]]:
        """What is left of the script, each choice with the label of its turn block."""
        return list(self._script)

    def remaining_choice_count(self) -> int:
        return len(self._script)

    def is_script_fully_consumed(self) -> bool:
        return not self._script

    def choose(self, view: PlayerView, prompt: Prompt) -> Choice:
        if not self._script or not self._script[0][0].fits(prompt):
            if forced := only_answer(prompt):
                return forced
            if not self._script:
                raise ScriptExhaustedError(prompt, self._label, self.choices_consumed)
            scripted, label = self._script[0]
            raise ScriptMismatchError(prompt, label, scripted.kind, self.choices_consumed)
        scripted, self._label = self._script[0]
        choice, rest = scripted.translate(prompt, view.box if view else self._box)
        if rest is None:
            self._script.popleft()
            self.choices_consumed += 1
        else:
            self._script[0] = (rest, self._label)
        return choice

    def play(self, game: Game) -> None:
        """Answer the game's pending question, which must be this player's."""
        prompt = game.prompt
        assert prompt is not None
        try:
            game.answer(self.choose(game.view(self.player_id), prompt))
        except (IllegalChoiceError, UnclearChoiceError, UnknownNameError) as refusal:
            raise ScriptRefusedError(str(refusal), prompt, self._label) from refusal
