"""One whole game between agents."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wingsim import catalog
from wingsim.cards import UnknownNameError
from wingsim.cards.facts import Box
from wingsim.game.chance import stream
from wingsim.game.choices import Choice
from wingsim.game.engine import Game
from wingsim.game.prompts import Prompt
from wingsim.game.setup import PLAYER_COUNTS, new_table
from wingsim.game.state import GoalBoard, State
from wingsim.game.view import PlayerView
from wingsim.scenario.invariants import check_invariants
from wingsim.simulation.agents import find_agent
from wingsim.simulation.errors import SimulationError, describe

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin")
MOST_CHOICES_PER_BIRD_SPACE = 500
"""In one turn. The busiest bird that the tables allow takes ten dice, with some ten rerolls before each."""


@dataclass(frozen=True)
class Table:
    """What all the games of a batch share."""

    agents: tuple[str, ...] = ("random", "random")
    """By seat: `random`, `greedy` or `module:Class`."""
    goal_board: GoalBoard = "green"
    check: bool = False
    """Whether to verify the invariants after every choice."""
    box: Box | None = None
    """None stands for the default box of whichever process plays."""
    expansions: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.agents) not in PLAYER_COUNTS:
            raise SimulationError(f"Wingspan is for 2 to 5 players, not {len(self.agents)}.")
        for name in self.agents:
            find_agent(name)
        if self.expansions:
            try:
                (self.box or catalog.box()).including(self.expansions)
            except UnknownNameError as error:
                raise SimulationError(str(error)) from None

    @property
    def names(self) -> tuple[str, ...]:
        return NAMES[: len(self.agents)]

    @property
    def cards(self) -> Box:
        return (self.box or catalog.box()).including(self.expansions)

    def deal(self, box: Box, seed: int) -> State:
        return new_table(box, self.names, seed, self.goal_board)


@dataclass(frozen=True)
class Breakdown:
    cause: Literal["agent", "engine", "endless"]
    turn: int
    """0 for the choice of starting hands."""
    message: str


@dataclass(frozen=True)
class Match:
    """A game that has ended or failed."""

    table: Table
    seed: int
    state: State
    choices: list[Choice]
    """Every answer that the rules accepted."""
    failure: Breakdown | None


def play(table: Table, seed: int) -> Match:
    """Whatever the agents or the engine raise becomes the match's failure."""
    deal = partial(table.deal, table.cards, seed)
    game = Game(deal(), again=deal)
    return Match(table, seed, game.state, game.answers, _play_out(table, seed, game))


def turn_in_play(state: State) -> int:
    return 0 if state.phase == "deal" else state.turn


def _play_out(table: Table, seed: int, game: Game) -> Breakdown | None:
    state = game.state
    cards = frozenset((*state.box.birds, *state.box.bonus_cards)) if table.check else None

    def blame_agent(player: str, deed: str) -> Breakdown:
        agent = table.agents[table.names.index(player)]
        return Breakdown("agent", turn_in_play(state), f"{player}'s agent ({agent}) {deed}")

    seats: dict[str, tuple[Callable[[PlayerView, Prompt], Choice], PlayerView]] = {}
    for player, make_agent in zip(table.names, map(find_agent, table.agents), strict=True):
        try:
            seats[player] = make_agent(stream(seed, f"agent {player}")).choose, game.view(player)
        except (Exception, SystemExit) as error:
            return blame_agent(player, f"could not be made: {describe(error)}")

    last_turn, most_choices = _limits(state)
    turn = choices = 0
    while (prompt := game.prompt) is not None:
        if state.turn != turn and state.phase != "deal":
            turn, choices = state.turn, 0
            if turn > last_turn:
                return Breakdown("endless", turn, f"The game has not ended after its {last_turn:,} turns.")
        elif choices == most_choices:
            return Breakdown("endless", turn, f"The turn has not ended after {most_choices:,} choices.")
        choices += 1
        choose, view = seats[prompt.player]
        try:
            choice = choose(view, prompt)
        except (Exception, SystemExit) as error:
            return blame_agent(prompt.player, f"raised {describe(error)}")
        try:
            game.answer(choice)
            if cards:
                check_invariants(game, cards)
        except Exception as error:
            if game.prompt is prompt and not _allowed(prompt, choice):
                return blame_agent(prompt.player, f"answered illegally. {describe(error)}")
            return Breakdown("engine", turn, f"The engine failed. {describe(error)}")
    return None


def _limits(state: State) -> tuple[int, int]:
    """The turns of a game, and the choices of one turn, beyond which it is taken to be endless."""
    turns = len(state.players) * sum(map(state.cubes_for, range(1, len(state.box.rounds) + 1)))
    bird_spaces = sum(len(player.rows) for player in state.players) * state.box.mat.row_length
    return turns, MOST_CHOICES_PER_BIRD_SPACE * bird_spaces


def _allowed(prompt: Prompt, choice: Choice) -> bool:
    try:
        return prompt.allows(choice)
    except Exception:  # a choice with nonsense in its fields
        return False
