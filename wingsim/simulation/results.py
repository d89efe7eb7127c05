"""What a batch keeps of one game. It holds names, not cards, so that it can pass between processes."""

from dataclasses import dataclass, field

from wingsim.game.scoring import AnyScore, full_score, winners
from wingsim.game.state import Outcome
from wingsim.simulation.match import Breakdown, Match
from wingsim.simulation.recording import record_failure


@dataclass(frozen=True)
class SeatResult:
    agent: str
    turn_order: int
    """1 for the game's first player."""
    won: bool
    """Alone or shared."""
    score: AnyScore
    birds: tuple[str, ...]
    """The ids of the birds played."""


@dataclass(frozen=True)
class MatchResult:
    seed: int
    choices: int
    seats: tuple[SeatResult, ...] = ()
    """Empty if the game failed."""
    handlers: dict[tuple[str, Outcome], int] = field(default_factory=dict)
    failure: Breakdown | None = None
    feature: str = ""
    """The turn that failed, as a feature file."""


def result_of(match: Match) -> MatchResult:
    if match.failure:
        return MatchResult(
            match.seed, len(match.choices), failure=match.failure, feature=record_failure(match)
        )
    state = match.state
    first_seat = state.first_seat - len(state.box.rounds)  # the token has moved on after every round
    scores = [full_score(state, player) for player in state.players]
    best = winners(state, scores)
    seats = tuple(
        SeatResult(
            agent=agent,
            turn_order=(player.seat - first_seat) % len(state.players) + 1,
            won=player.name in best,
            score=scores[player.seat],
            birds=tuple([bird.card.id for bird in player.birds]),
        )
        for agent, player in zip(match.table.agents, state.players, strict=True)
    )
    return MatchResult(match.seed, len(match.choices), seats, state.tally)
