"""Checking what has changed since the Given steps."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from wingsim.bounds import Count
from wingsim.gherkin.language import StepFunction
from wingsim.position import Position
from wingsim.scenario.assertions import expect
from wingsim.scenario.scene import Scene
from wingsim.text import listing

from .sentences import SENTENCES
from .stage import WingspanStage


def since_opening(pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
    """A check that is handed the opening position, and then a `Scene`."""

    def register(check: StepFunction) -> StepFunction:
        @SENTENCES.then(pattern, example)
        @wraps(check)
        def judged(game: WingspanStage, **slots: object) -> None:
            call: Any = check
            game.playthrough.look()
            game.judge(partial(call, game.playthrough.opening, **slots))

        return check

    return register


@since_opening("{player:Player} has gained {food:FoodCountsOrNone}", "Alice has gained 1 fish")
def food_gained(opening: Position, scene: Scene, player: str, food: dict[str, Count]) -> None:
    """How much more of each named food the player has now."""
    seat = scene.player(player)
    before = next(each.food for each in opening.players if each.name == seat.name)
    for name, count in (food or dict.fromkeys(scene.box.foods, 0)).items():
        gained = max(0, seat.food.get(name, 0) - before.get(name, 0))
        expect(f"The {name} that {seat.name} has gained", count, gained)


@since_opening("the {part:FeederOrTray} is unchanged", "the tray is unchanged")
def unchanged(opening: Position, scene: Scene, part: str) -> None:
    before, now = (listing(sorted(map(str, getattr(each, part)))) for each in (opening, scene.position))
    expect(f"The {part}", before, now)
