"""The adapter to behave, and the two calls by which a team's own steps reach a scenario's world."""

from typing import Any, cast

from wingsim.scenario import ScenarioContext

__all__ = ["apiary", "game"]


def game(context: Any) -> ScenarioContext:
    """The scenario's game of Wingspan, at its next real question."""
    return cast(ScenarioContext, _subject(context, "Wingspan"))


def apiary(context: Any) -> Any:
    """The scenario's `beehives.World`."""
    return _subject(context, "Beehives")


def _subject(context: Any, name: str) -> object:
    runner = context._runner
    language = next(each for each in runner.phrasebook.languages if each.name == name)
    return runner.trial.stage_of(language).subject()
