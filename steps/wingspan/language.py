"""Plugs Wingspan into the suite: its words, tags, report groups and coverage measures."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from steps.wingspan.stage import Game
from steps.wingspan.words import PLACEHOLDERS, prepare
from wingsim.cards import UnknownNameError
from wingsim.cards.facts import HABITATS
from wingsim.catalog import HANDLERS, box
from wingsim.game.chance import StatedLuckError
from wingsim.game.refusals import IllegalChoiceError
from wingsim.scenario import ScenarioAssertionError, ScenarioError
from wingsim.scenario.setup_checks import check_setup
from wingsim.suite.language import Group, Language, Measure
from wingsim.text import listing, plural

Slots = ParamSpec("Slots")
Step = Callable[Concatenate[Game, Slots], None]

RULES = range(1, 52)


def _group(handler_id: str) -> Group:
    title = f"{handler_id}: {HANDLERS[handler_id].__doc__}"
    birds = [bird for bird in box().birds if bird.power and bird.power.id == handler_id]
    if not birds:
        return Group("Turn actions", title)
    variants: dict[str, list[str]] = {}
    for bird in birds:
        assert bird.power is not None
        variants.setdefault(bird.power.describe(), []).append(bird.name)
    about = "\n".join(f"{listing(names)}: {description}" for description, names in variants.items())
    colour = min(bird.colour for bird in birds)
    return Group(f"{colour.title()} powers", f"{title} ({listing(birds)})", about)


WINGSPAN = Language(
    name="Wingspan",
    stage=Game,
    placeholders=PLACEHOLDERS,
    mistakes=(ScenarioError, UnknownNameError, IllegalChoiceError, StatedLuckError),
    broken_rules=(ScenarioAssertionError,),
    vocabulary={
        "bird": [card.name for card in box().birds],
        "bonus card": [card.name for card in box().bonus_cards],
        "food": [*box().foods, *(plural(food) for food in box().foods)],
        "habitat": list(HABITATS),
    },
    prepare=prepare,
    tags={
        **{f"handler.{handler_id}": _group(handler_id) for handler_id in HANDLERS},
        **{f"rule.R{number}": None for number in RULES},
    },
    measures=(
        Measure("handlers", "handlers", list(HANDLERS), ("resolved", "declined", "skipped")),
        Measure("birds", "birds", [card.id for card in box().birds]),
        Measure("bonus_cards", "bonus cards", [card.id for card in box().bonus_cards]),
        Measure("goals", "goals", [goal.id for goal in box().goals]),
    ),
)
then = WINGSPAN.then


def given(pattern: str, example: str) -> Callable[[Step[Slots]], Step[Slots]]:
    """The set-up is checked after each Given, so that an impossible one fails on its own line."""

    def register(step: Step[Slots]) -> Step[Slots]:
        @wraps(step)
        def checked(game: Game, /, *args: Slots.args, **slots: Slots.kwargs) -> None:
            step(game, *args, **slots)
            check_setup(game.config)

        WINGSPAN.given(pattern, example)(checked)
        return step

    return register
