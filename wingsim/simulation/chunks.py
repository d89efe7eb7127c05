"""A batch's seeds, and their division into chunks of work for other processes."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeVar

from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Table, play
from wingsim.simulation.results import MatchResult, result_of

Ticket = TypeVar("Ticket")

MOST_GAMES = 1_000_000_000
_LARGEST_CHUNK = 50
_CHUNKS_AHEAD_PER_WORKER = 4


def game_seeds(games: int, batch_seed: int) -> range:
    """No two games share a seed, within a batch or across batches."""
    if not 1 <= games <= MOST_GAMES:
        raise SimulationError(f"A batch has 1 to {MOST_GAMES:,} games, not {games:,}.")
    first = batch_seed * MOST_GAMES
    return range(first, first + games)


def play_chunk(table: Table, seeds: range) -> list[MatchResult]:
    return [result_of(play(table, seed)) for seed in seeds]


def share_out(
    seeds: range,
    workers: int,
    submit: Callable[[range], Ticket],
    collect: Callable[[Ticket], list[MatchResult]],
) -> Iterator[MatchResult]:
    """The results in the order of the seeds. Only a few chunks are under way, so memory stays flat."""
    ahead = workers * _CHUNKS_AHEAD_PER_WORKER
    size = max(1, min(_LARGEST_CHUNK, len(seeds) // ahead))
    pending: deque[Ticket] = deque()
    for start in range(0, len(seeds), size):
        pending.append(submit(seeds[start : start + size]))
        if len(pending) == ahead:
            yield from collect(pending.popleft())
    while pending:
        yield from collect(pending.popleft())
