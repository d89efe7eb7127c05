"""A batch's statistics, kept as whole-number totals whose size does not grow with the batch."""

from collections import Counter
from statistics import NormalDist
from typing import Any, get_args

from wingsim import catalog
from wingsim.game.scoring import categories
from wingsim.game.state import Outcome
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult

FAILURES_LISTED = 20
_Z = NormalDist().inv_cdf(0.975)


class Summary:
    """A failed game counts in `games` and `failures`, and in no rate or mean."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.games = 0
        self.failures = 0
        self._first_failures: list[dict[str, Any]] = []
        self._choices = 0
        self._shared_wins = 0
        self._wins_by_seat: Counter[int] = Counter()
        self._wins_by_order: Counter[int] = Counter()
        self._wins_by_agent: Counter[str] = Counter()
        self._points: Counter[tuple[int, str]] = Counter()
        self._handlers: Counter[tuple[str, Outcome]] = Counter()
        self._played: Counter[str] = Counter()
        self._played_by_winner: Counter[str] = Counter()

    def add(self, result: MatchResult) -> None:
        self.games += 1
        if failure := result.failure:
            self.failures += 1
            if self.failures <= FAILURES_LISTED:
                self._first_failures.append(
                    {"seed": result.seed, "turn": failure.turn, "message": failure.message}
                )
            return
        self._choices += result.choices
        self._handlers.update(result.handlers)
        self._shared_wins += sum(seat.won for seat in result.seats) > 1
        self._wins_by_agent.update({seat.agent for seat in result.seats if seat.won})
        for index, seat in enumerate(result.seats):
            self._played.update(seat.birds)
            for category, points in seat.score._asdict().items():
                self._points[index, category] += points
            if seat.won:
                self._wins_by_seat[index] += 1
                self._wins_by_order[seat.turn_order] += 1
                self._played_by_winner.update(seat.birds)

    def as_dict(self) -> dict[str, Any]:
        """Ready for JSON. A rate or mean over no games is None."""
        agents = self._table.agents
        seats = range(len(agents))
        finished = self.games - self.failures
        return {
            "games": self.games,
            "failures": self.failures,
            **self._scores(list(seats)),
            "mean_choices": _ratio(self._choices, finished),
            "wins": [self._wins_by_seat[seat] for seat in seats],
            "shared_wins": self._shared_wins,
            "seats": [
                {"agent": agents[seat], **_wins(self._wins_by_seat[seat], finished), **self._scores([seat])}
                for seat in seats
            ],
            "agents": {
                agent: {
                    **_wins(self._wins_by_agent[agent], finished),
                    **self._scores([seat for seat in seats if agents[seat] == agent]),
                }
                for agent in agents
            },
            "turn_order": [_wins(self._wins_by_order[seat + 1], finished) for seat in seats],
            "handlers": {
                handler: {outcome: self._handlers[handler, outcome] for outcome in get_args(Outcome)}
                for handler in catalog.handlers(self._table.cards)
            },
            "birds": {
                bird.id: {
                    "played": self._played[bird.id],
                    "play_rate": _ratio(self._played[bird.id], finished),
                    **_wins(self._played_by_winner[bird.id], self._played[bird.id]),
                }
                for bird in self._table.cards.birds
            },
            "first_failures": self._first_failures,
        }

    def _scores(self, seats: list[int]) -> dict[str, Any]:
        scores = (self.games - self.failures) * len(seats)
        points = {
            category: sum(self._points[seat, category] for seat in seats)
            for category in categories(self._table.cards)
        }
        return {
            "mean_score": _ratio(sum(points.values()), scores),
            "mean_by_category": {category: _ratio(total, scores) for category, total in points.items()},
        }


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _wins(wins: int, games: int) -> dict[str, Any]:
    return {"wins": wins, "win_rate": _ratio(wins, games), "interval": wilson_interval(wins, games)}


def wilson_interval(wins: int, games: int) -> list[float] | None:
    """The 95% confidence interval of a rate. Unlike the normal approximation, it holds near 0 and 1."""
    if not games:
        return None
    centre = wins + _Z**2 / 2
    spread = _Z * (wins * (games - wins) / games + _Z**2 / 4) ** 0.5
    return [abs(round((centre + side * spread) / (games + _Z**2), 4)) for side in (-1, 1)]
