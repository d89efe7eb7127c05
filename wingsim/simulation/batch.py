"""Many games, wherever they are played."""

from collections.abc import Generator

from wingsim.simulation.chunks import game_seeds
from wingsim.simulation.cluster import play_on_cluster
from wingsim.simulation.match import Table, play
from wingsim.simulation.pool import play_in_pool
from wingsim.simulation.results import MatchResult, result_of


def play_batch(
    table: Table, games: int, seed: int, *, workers: int = 1, scheduler: str | None = None
) -> Generator[MatchResult, None, None]:
    """The same results in the same order, in this process, on `workers` processes or on a Dask cluster."""
    seeds = game_seeds(games, seed)
    if scheduler is not None:
        yield from play_on_cluster(table, seeds, scheduler)
    elif workers > 1:
        yield from play_in_pool(table, seeds, min(workers, games))
    else:
        yield from (result_of(play(table, game_seed)) for game_seed in seeds)
