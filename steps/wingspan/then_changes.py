"""Checking what has changed since the Given steps."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial, wraps
from itertools import product
from typing import Any

from wingsim.bounds import Count
from wingsim.gherkin.language import StepFunction
from wingsim.position import Position, Seat
from wingsim.scenario.assertions import expect
from wingsim.scenario.scene import Scene
from wingsim.text import listing, tallied

from .placeholders import owner
from .sentences import SENTENCES
from .stage import WingspanStage

_BELONGINGS: dict[str, Callable[[Seat], str]] = {
    "food": lambda seat: tallied(sorted(Counter(seat.food).elements())),
    "hand": lambda seat: _sorted(seat.hand),
    "mat": lambda seat: _sorted(
        f"{bird.name} in {habitat} "
        f"({bird.eggs} laid, {sum(bird.cached.values())} cached, {len(bird.tucked)} tucked)"
        for habitat, row in seat.rows.items()
        for bird in row
    ),
}


def _sorted(things: Iterable[object]) -> str:
    return listing(sorted(map(str, things)))


def _seat(position: Position, name: str) -> Seat:
    return next(seat for seat in position.players if seat.name == name)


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
    before = _seat(opening, seat.name).food
    for name, count in (food or dict.fromkeys(scene.box.foods, 0)).items():
        gained = max(0, seat.food.get(name, 0) - before.get(name, 0))
        expect(f"The {name} that {seat.name} has gained", count, gained)


@since_opening("{player:Player} has gained {count:Count} {:CardWord}", "Alice has gained no cards")
def cards_gained(opening: Position, scene: Scene, player: str, count: Count) -> None:
    """How many more the player holds now."""
    seat = scene.player(player)
    gained = len(seat.hand) - len(_seat(opening, seat.name).hand)
    expect(f"The cards that {seat.name} has gained", count, max(0, gained))


@since_opening("{player:Whose} {part:Belongings} is unchanged", "Bob's hand is unchanged")
def belongings_unchanged(opening: Position, scene: Scene, player: str, part: str) -> None:
    seat = scene.player(owner(player, (seat.name for seat in opening.players)))
    expect(f"{seat.name}'s {part}", _BELONGINGS[part](_seat(opening, seat.name)), _BELONGINGS[part](seat))


@since_opening("the {part:TablePart} is unchanged", "the tray is unchanged")
def unchanged(opening: Position, scene: Scene, part: str) -> None:
    """The position is the birdfeeder, the tray, and each player's food, hand and mat."""
    for pile in ("feeder", "tray") if part == "position" else (part,):
        expect(f"The {pile}", _sorted(getattr(opening, pile)), _sorted(getattr(scene.position, pile)))
    for seat, belongings in product(opening.players, _BELONGINGS) if part == "position" else ():
        belongings_unchanged(opening, scene, seat.name, belongings)
