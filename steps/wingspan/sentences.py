"""The decorators that define Wingspan's sentences."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from wingsim.gherkin.language import Sentences, StepFunction
from wingsim.scenario.setup_checks import check_setup

from .stage import WingspanStage

SENTENCES = Sentences()
OWN_ENGINE = "Only wingsim's own engine can answer this."


def given(pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
    """The set-up is checked after each Given, so that an impossible one fails on its own line."""

    def register(step: StepFunction) -> StepFunction:
        @SENTENCES.given(pattern, example)
        @wraps(step)
        def checked(game: WingspanStage, **slots: object) -> None:
            step(game, **slots)
            check_setup(game.config, game.box)

        return step

    return register


def then(pattern: str, example: str, *, about_turns: bool = False) -> Callable[[StepFunction], StepFunction]:
    """A check that is handed a `Scene`, which is plain data. It may return what it proves, for coverage."""

    def register(check: StepFunction) -> StepFunction:
        @SENTENCES.then(pattern, example)
        @wraps(check)
        def judged(game: WingspanStage, **slots: object) -> None:
            call: Any = check
            game.judge(partial(call, **slots), about_turns=about_turns)

        return check

    return register


def own_engine_then(pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
    """A check of the log, the wording or the card tables. It is handed the stage."""

    def register(check: StepFunction) -> StepFunction:
        check.__doc__ = f"{check.__doc__ or ''} {OWN_ENGINE}"
        return SENTENCES.then(pattern, example)(check)

    return register
