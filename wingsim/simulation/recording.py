"""A played game, or one turn of it, as a feature file.

The match's choices are replayed without its agents, so an agent need not be repeatable to be recorded.
"""

from collections import deque
from contextlib import suppress

from wingsim.game.engine import Game
from wingsim.position import position_of
from wingsim.scenario import ScenarioObserver
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Breakdown, Match, turn_in_play
from wingsim.text import listing
from wingsim.wording.givens import goal_board, luck_to_come, setting
from wingsim.wording.layout import comment, steps
from wingsim.wording.questions import asked, sentence
from wingsim.wording.thens import changes

_CHOICES_OF_AN_ENDLESS_TURN = 100


def record_game(match: Match) -> str:
    """Every turn of a game that has ended."""
    if match.failure:
        raise SimulationError(f"The game with seed {match.seed} failed in turn {match.failure.turn}.")
    replay = _Replay(match, 0)
    while replay.game.prompt:
        replay.whole_turn()
    return replay.feature("The whole game")


def record_turn(match: Match, turn: int) -> str:
    """Turns count from 1 through the whole game, all players together."""
    last = (match.failure.turn if match.failure else match.state.turn) - 1
    if not 1 <= turn <= last:
        raise SimulationError(f"This game has the turns 1 to {last}, so there is no turn {turn}.")
    replay = _Replay(match, turn)
    replay.whole_turn()
    return replay.feature(f"Turn {turn}")


def record_failure(match: Match) -> str:
    """The turn that failed. An engine's fault fails it again; for an agent's, it shows the open question."""
    assert match.failure is not None
    replay = _Replay(match, match.failure.turn)
    replay.failed_turn(match.failure)
    return replay.feature(f"Turn {match.failure.turn}, which failed", match.failure.message)


class _Replay:
    def __init__(self, match: Match, first_turn: int) -> None:
        self._match = match
        self._choices = deque(match.choices)
        self.game = Game(match.table.deal(match.state.box, match.seed))
        while turn_in_play(self.game.state) < first_turn:
            self.game.answer(self._choices.popleft())
        self._start = self._latest = position_of(self.game.state)
        self._observer = ScenarioObserver()
        self.game.add_observer(self._observer)
        self._lines: list[str] = []

    def whole_turn(self) -> None:
        state = self.game.state
        before, turn = self._latest, turn_in_play(state)
        self._begin_turn()
        deeds: list[str] = []
        while turn_in_play(state) == turn:
            self._answer(deeds)
        self._latest = position_of(state)
        self._lines += steps("When", deeds) + steps("Then", changes(before, self._latest))

    def failed_turn(self, failure: Breakdown) -> None:
        self._begin_turn()
        deeds: list[str] = []
        with suppress(Exception):  # the engine's fault strikes again at the last choice
            while self._choices and (failure.cause != "endless" or len(deeds) < _CHOICES_OF_AN_ENDLESS_TURN):
                self._answer(deeds)
        self._lines += steps("When", deeds)
        if failure.cause == "engine":  # what it would say of the outcome is worthless
            self._lines.append("    # Add what the rules say should follow.")
            self._lines += steps("Then", [goal_board(self._start)])
        else:
            self._lines += steps("Then", [asked(self.game.prompt)])

    def feature(self, title: str, remark: str = "") -> str:
        table = self._match.table
        luck = luck_to_come(self._start, position_of(self.game.state), self._observer.effects)
        seats = listing(f"{name} ({agent})" for name, agent in zip(table.names, table.agents, strict=True))
        lines = [
            "@recorded",
            f"Feature: Recorded game {self._match.seed} for {len(table.names)} players",
            "  The expectations here come from the engine, not from the rulebook.",
            "",
            *comment(f"Played by {seats}."),
            *comment(remark),
            f"  Scenario: {title}",
            *steps("Given", [*setting(self._start), *luck]),
            *self._lines,
        ]
        return "\n".join(lines) + "\n"

    def _begin_turn(self) -> None:
        state = self.game.state
        title = "The starting hands" if state.phase == "deal" else f"Round {state.round}, turn {state.turn}"
        self._lines += ("", f"    # {title}")

    def _answer(self, deeds: list[str]) -> None:
        choice = self._choices.popleft()
        assert self.game.prompt is not None
        deeds.append(sentence(self.game.prompt, choice))
        self.game.answer(choice)
