"""A scenario as data: the position, the luck to come, and the script."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wingsim.cards.errors import CardTableError, UnknownNameError
from wingsim.cards.facts import Box, OwnPower
from wingsim.cards.own_powers import with_powers
from wingsim.game.choices import ActionName
from wingsim.game.state import GoalBoard
from wingsim.scenario.errors import SetupError
from wingsim.scenario.script import ScriptedChoice
from wingsim.scenario.spelling import (
    BirdId,
    BonusId,
    ExpansionName,
    FaceName,
    FoodCounts,
    GoalId,
    HabitatName,
    HandlerId,
    Model,
    Number,
    lower_case,
)

DEFAULT_SEED = 12345


def _empty(kind: type) -> Any:
    """pydantic reads each factory's signature at start-up, which for a built-in type is slow."""
    return Field(default_factory=lambda: kind())


class ScenarioBirdPlacement(Model):
    card_id: BirdId
    eggs: Number = 0
    cached_food: FoodCounts = _empty(dict)
    tucked_cards: list[BirdId] = _empty(list)
    tucked_count: Number | None = None
    """The named tucked cards are made up to this number from the shuffled deck."""
    power_used: bool = False
    """A pink power that has been used since its owner's last turn."""
    sideways: bool = False


class ScenarioPlayerConfig(Model):
    id: Annotated[str, Field(min_length=1)]
    hand: list[BirdId] = _empty(list)
    hand_size: Number | None = None
    """The named cards are made up to this number from the shuffled deck."""
    bonus_cards: list[BonusId] = _empty(list)
    food: FoodCounts = _empty(dict)
    board: dict[HabitatName, list[ScenarioBirdPlacement]] = _empty(dict)
    row_sizes: dict[HabitatName, Number] = _empty(dict)
    """A row is made up to this number with birds from the deck that do nothing once they are played."""
    row_eggs: dict[HabitatName, Number] = _empty(dict)
    """A row's eggs are made up to this number. If it has no stated birds, it gets idle ones to hold them."""
    egg_count: Number | None = None
    """The eggs on the mat are made up to this number, on the first birds that have room."""
    cubes: Number | None = None
    """Overrides the scenario's `cubes`."""
    cubes_on: dict[Annotated[ActionName, BeforeValidator(lower_case)], Number] = _empty(dict)
    """The cubes already placed this round, by action. By default the rest are left."""
    spent_nectar: dict[HabitatName, Number] = _empty(dict)
    goal_points: dict[int, Number] = _empty(dict)
    """By round, for the rounds before the starting one."""
    dealt_birds: list[BirdId] = _empty(list)
    dealt_bonus_cards: list[BonusId] = _empty(list)

    def placements(self) -> Iterator[ScenarioBirdPlacement]:
        for row in self.board.values():
            yield from row


class ScenarioTurn(Model):
    """A block of one player's choices. Each player's blocks are joined into one script."""

    player: str
    label: str | None = None
    choices: list[ScriptedChoice]


def _by_round(goals: object) -> object:
    return dict(enumerate(goals, 1)) if isinstance(goals, list | tuple) else goals


class ScenarioConfig(Model):
    name: str = ""
    description: str = ""
    target_handlers: list[HandlerId] = _empty(list)
    """Documentation only: coverage counts what runs."""
    expansions: list[ExpansionName] = _empty(list)
    own_powers: list[OwnPower] = _empty(list)
    """Powers to try in place of the printed ones, each with `bird`, `colour` and `power`."""
    players: list[ScenarioPlayerConfig]
    turns: list[ScenarioTurn] = _empty(list)

    birdfeeder: list[FaceName] | None = None
    """By default one die of each food; rolled if the game starts at the deal."""
    bird_tray: list[BirdId | None] | None = None
    deck_top_cards: list[BirdId] = _empty(list)
    bonus_deck_top_cards: list[BonusId] = _empty(list)
    deck_is_exact: bool = False
    """The cards that the scenario does not name leave the game, once hands and tray are filled."""
    empty_bird_deck: bool = False
    """Like `deck_is_exact`, and the tray too holds only the cards that are named."""
    bonus_deck_is_exact: bool = False
    discards: list[BirdId] = _empty(list)
    bonus_discards: list[BonusId] = _empty(list)
    left_out: list[BirdId] = _empty(list)
    """The birds that the game is played without."""

    rolls: list[list[FaceName]] = _empty(list)
    reshuffles: list[list[BirdId]] = _empty(list)
    """The top cards after each coming reshuffle. One that is placed nowhere else starts in the discards."""
    bonus_reshuffles: list[list[BonusId]] = _empty(list)
    seed: int = DEFAULT_SEED

    goals: Annotated[dict[int, GoalId], BeforeValidator(_by_round)] = _empty(dict)
    """By round, or as a list from round 1."""
    goal_board: Annotated[GoalBoard, BeforeValidator(lower_case)] = "green"
    start_at_deal: bool = False
    start_round: int = 1
    start_turn: Annotated[int, Field(ge=1)] = 1
    """The number that the events give to the first turn played."""
    cubes: Number | None = None
    """Each player's action cubes; by default the round's full number."""
    starting_player_index: int | None = None
    """By default the first seat with a cube; drawn with the seed if the game starts at the deal."""
    first_player_index: int | None = None
    """Who has the first-player token; by default the starting player."""
    turns_to_run: Number = 1

    def cards(self, base: Box) -> Box:
        """The box that this scenario is played with."""
        try:
            return with_powers(base.including(self.expansions), *self.own_powers)
        except (CardTableError, UnknownNameError) as error:
            raise SetupError(str(error)) from None
