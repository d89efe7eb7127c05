"""A scenario as data: the position, the luck to come, and the script."""

from collections.abc import Iterator
from typing import Annotated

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


class ScenarioBirdPlacement(Model):
    card_id: BirdId
    eggs: Number = 0
    cached_food: FoodCounts = Field(default_factory=dict)
    tucked_cards: list[BirdId] = Field(default_factory=list)
    tucked_count: Number | None = None
    """The named tucked cards are made up to this number from the shuffled deck."""
    power_used: bool = False
    """A pink power that has been used since its owner's last turn."""
    sideways: bool = False


class ScenarioPlayerConfig(Model):
    id: Annotated[str, Field(min_length=1)]
    hand: list[BirdId] = Field(default_factory=list)
    hand_size: Number | None = None
    """The named cards are made up to this number from the shuffled deck."""
    bonus_cards: list[BonusId] = Field(default_factory=list)
    food: FoodCounts = Field(default_factory=dict)
    board: dict[HabitatName, list[ScenarioBirdPlacement]] = Field(default_factory=dict)
    row_sizes: dict[HabitatName, Number] = Field(default_factory=dict)
    """A row is made up to this number with birds from the deck that do nothing once they are played."""
    row_eggs: dict[HabitatName, Number] = Field(default_factory=dict)
    """A row's eggs are made up to this number. If it has no stated birds, it gets idle ones to hold them."""
    egg_count: Number | None = None
    """The eggs on the mat are made up to this number, on the first birds that have room."""
    cubes: Number | None = None
    """Overrides the scenario's `cubes`."""
    cubes_on: dict[Annotated[ActionName, BeforeValidator(lower_case)], Number] = Field(default_factory=dict)
    """The cubes already placed this round, by action. By default the rest are left."""
    spent_nectar: dict[HabitatName, Number] = Field(default_factory=dict)
    goal_points: dict[int, Number] = Field(default_factory=dict)
    """By round, for the rounds before the starting one."""
    dealt_birds: list[BirdId] = Field(default_factory=list)
    dealt_bonus_cards: list[BonusId] = Field(default_factory=list)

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
    target_handlers: list[HandlerId] = Field(default_factory=list)
    """Documentation only: coverage counts what runs."""
    expansions: list[ExpansionName] = Field(default_factory=list)
    own_powers: list[OwnPower] = Field(default_factory=list)
    """Powers to try in place of the printed ones, each with `bird`, `colour` and `power`."""
    players: list[ScenarioPlayerConfig]
    turns: list[ScenarioTurn] = Field(default_factory=list)

    birdfeeder: list[FaceName] | None = None
    """By default one die of each food; rolled if the game starts at the deal."""
    bird_tray: list[BirdId | None] | None = None
    deck_top_cards: list[BirdId] = Field(default_factory=list)
    bonus_deck_top_cards: list[BonusId] = Field(default_factory=list)
    deck_is_exact: bool = False
    """The cards that the scenario does not name leave the game, once hands and tray are filled."""
    empty_bird_deck: bool = False
    """Like `deck_is_exact`, and the tray too holds only the cards that are named."""
    bonus_deck_is_exact: bool = False
    discards: list[BirdId] = Field(default_factory=list)
    bonus_discards: list[BonusId] = Field(default_factory=list)
    left_out: list[BirdId] = Field(default_factory=list)
    """The birds that the game is played without."""

    rolls: list[list[FaceName]] = Field(default_factory=list)
    reshuffles: list[list[BirdId]] = Field(default_factory=list)
    """The top cards after each coming reshuffle. One that is placed nowhere else starts in the discards."""
    bonus_reshuffles: list[list[BonusId]] = Field(default_factory=list)
    seed: int = DEFAULT_SEED

    goals: Annotated[dict[int, GoalId], BeforeValidator(_by_round)] = Field(default_factory=dict)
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
