"""Plays chunks on a Dask cluster, which runs a lost worker's chunks again elsewhere."""

import asyncio
import hashlib
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import cache, partial
from typing import Any

from wingsim import catalog
from wingsim.simulation.chunks import play_chunk, share_out
from wingsim.simulation.errors import SimulationError, describe
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult

CONNECT_SECONDS = 4
WORKER_WAIT_SECONDS = 20


def play_on_cluster(table: Table, seeds: range, scheduler: str) -> Iterator[MatchResult]:
    client = _connect(scheduler)
    try:
        with client:
            _wait_for_a_worker(client, scheduler)
            threads = max(1, sum(client.nthreads().values()))
            submit = partial(client.submit, _play_chunk_remotely, _cards_digest(), table, pure=False)
            yield from share_out(seeds, threads, submit, partial(_collect, client, scheduler))
    except SimulationError:
        raise
    except (Exception, CancelledError) as error:  # a lost scheduler, a worker without wingsim, ...
        raise SimulationError(f"The cluster at {scheduler} failed: {describe(error)}") from error


def _connect(scheduler: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise SimulationError("A scheduler needs Dask: pip install 'wingsim[cluster]'") from None
    dask: Any = distributed  # its calls are untyped
    try:
        with ThreadPoolExecutor(1) as thread:  # the caller's thread may have an event loop already
            thread.submit(asyncio.run, _greet(dask, scheduler)).result()
        return dask.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise SimulationError(f"No Dask scheduler answers at {scheduler} ({describe(error)}).") from error


async def _greet(dask: Any, scheduler: str) -> None:
    """Dask's own timeout misses a port that takes the call and then says nothing, as a web server does."""
    security = dask.Security().get_connection_args("client")
    async with asyncio.timeout(CONNECT_SECONDS):
        line = await dask.comm.connect(scheduler, timeout=CONNECT_SECONDS * 0.75, **security)
        await line.close()


def _wait_for_a_worker(client: Any, scheduler: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
    except TimeoutError:
        raise SimulationError(
            f"The Dask scheduler at {scheduler} has had no worker for {WORKER_WAIT_SECONDS} seconds."
        ) from None


def _collect(client: Any, scheduler: str, future: Any) -> list[MatchResult]:
    while True:
        try:
            results: list[MatchResult] = future.result(timeout=CONNECT_SECONDS)
        except TimeoutError:
            _wait_for_a_worker(client, scheduler)
        else:
            return results


def _play_chunk_remotely(cards_digest: str, table: Table, seeds: range) -> list[MatchResult]:
    if cards_digest != _cards_digest():
        raise SimulationError(
            "A Dask worker has other card tables than this machine, so its games would differ."
        )
    return play_chunk(table, seeds)


@cache
def _cards_digest() -> str:
    tables = sorted(catalog.data_folder().glob("*.csv"))
    return hashlib.sha256(
        b"\n".join(line for path in tables for line in path.read_bytes().splitlines())
    ).hexdigest()
