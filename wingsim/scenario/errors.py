"""The ways in which a scenario can be wrong."""

from itertools import islice

from wingsim.game.prompts import Prompt
from wingsim.wording.questions import asked, sentence

_MOST_ANSWERS_SHOWN = 8


class ScenarioError(Exception):
    """The scenario is written wrongly. The engine is not at fault."""


class SetupError(ScenarioError):
    """The position could not occur in a game."""


class UnclearChoiceError(ScenarioError):
    """A legal move is meant, but the choice leaves open how it is paid."""


class UnusedScriptError(ScenarioError):
    """A scripted choice, stated roll or stated reshuffle was never needed."""


class ScenarioAssertionError(AssertionError):
    """What the scenario expects does not hold."""


class ScriptError(ScenarioError):
    """A script does not answer the question that was asked."""

    def __init__(self, cause: str, prompt: Prompt, label: str | None) -> None:
        self.cause = cause
        self.prompt = prompt
        self.label = label
        answers = [sentence(prompt, choice) for choice in islice(prompt.answers(), _MOST_ANSWERS_SHOWN + 1)]
        self.legal_answers = answers[:_MOST_ANSWERS_SHOWN]
        more = "; and more" if len(answers) > _MOST_ANSWERS_SHOWN else ""
        where = f'Turn block "{label}": ' if label else ""
        super().__init__(f"{where}{cause} Legal answers: {'; '.join(self.legal_answers)}{more}.")


class ScriptExhaustedError(ScriptError):
    def __init__(self, prompt: Prompt, label: str | None, choices_consumed: int) -> None:
        self.prompt_kind = prompt.kind
        self.choices_consumed = choices_consumed
        cause = f"{asked(prompt)} ({prompt.kind}), but the script ended after {choices_consumed} choice(s)."
        super().__init__(cause, prompt, label)


class ScriptMismatchError(ScriptError):
    def __init__(self, prompt: Prompt, label: str | None, expected_kind: str, script_index: int) -> None:
        self.expected_kind = expected_kind
        self.received_kind = prompt.kind
        self.script_index = script_index
        cause = (
            f"{asked(prompt)} ({prompt.kind}), but the script has {expected_kind} at index {script_index}."
        )
        super().__init__(cause, prompt, label)


class ScriptRefusedError(ScriptError):
    """The choice is of the right kind, but the rules refuse it."""
