"""Plays chunks on a Dask cluster, which runs a lost worker's chunks again elsewhere."""

import asyncio
import hashlib
import os
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import wingsim
from wingsim import catalog
from wingsim.simulation.chunks import play_chunk, share_out
from wingsim.simulation.errors import SimulationError, describe
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult
from wingsim.text import listing

CONNECT_SECONDS = 4
WORKER_WAIT_SECONDS = 20


def play_on_cluster(table: Table, seeds: range, scheduler: str) -> Iterator[MatchResult]:
    client = _connect(scheduler)
    try:
        with client:
            _wait_for_a_worker(client, scheduler)
            for worker, versions in client.get_versions()["workers"].items():
                _check_dask_version(f"The worker at {worker}", versions)
            threads = max(1, sum(client.nthreads().values()))
            submit = partial(client.submit, _play_chunk_remotely, _installation(), table, pure=False)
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
    except SimulationError:
        raise
    except Exception as error:
        raise SimulationError(f"No Dask scheduler answers at {scheduler} ({describe(error)}).") from error


async def _greet(dask: Any, scheduler: str) -> None:
    """Dask's own timeout misses a port that takes the call and then says nothing, as a web server does."""
    security = dask.Security().get_connection_args("client")
    async with asyncio.timeout(CONNECT_SECONDS):
        line = await dask.comm.connect(scheduler, timeout=CONNECT_SECONDS * 0.75, **security)
        try:
            versions = await dask.core.send_recv(line, op="versions")
        finally:
            line.abort()
    _check_dask_version(f"The scheduler at {scheduler}", versions)


def _check_dask_version(peer: str, versions: Any) -> None:
    """Dask itself only warns, and then fails on the first message that the two read differently."""
    theirs, ours = versions["packages"]["distributed"], version("distributed")
    if theirs != ours:
        raise SimulationError(
            f"{peer} has Dask {theirs} and this machine has {ours}. "
            "Install the same version on every machine."
        )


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


def _play_chunk_remotely(wanted: dict[str, str], table: Table, seeds: range) -> list[MatchResult]:
    """Every chunk is checked, since a worker may join at any time."""
    if others := [part for part, mark in wanted.items() if mark != _installation().get(part)]:
        raise SimulationError(
            f"A Dask worker has {listing(others)} than this machine, so its games could differ. "
            "Install the same on every machine, and restart the workers."
        )
    return play_chunk(table, seeds)


@cache
def _installation() -> dict[str, str]:
    """What every worker must share with this machine, keyed by the words for a difference in it."""
    return {
        "other wingsim code": _CODE_DIGEST,
        "other card tables": _digest(catalog.box().shelf.tables()),
    }


def _code_digest(package: Path) -> str:
    def is_module(path: Path) -> bool:
        """Neither an editor's stray copy, nor one of the steps that only a wheel holds."""
        parts = path.relative_to(package).with_suffix("").parts
        return parts[0] != "bundled" and all(map(str.isidentifier, parts))

    return _digest(
        {path.relative_to(package).as_posix(): path for path in package.rglob("*.py") if is_module(path)}
    )


def _digest(files: dict[str, Path]) -> str:
    """The same wherever the folder lies, and whatever its line ends."""
    texts = {name: path.read_bytes().splitlines() for name, path in files.items()}
    lines = (line for name in sorted(texts) for line in (os.fsencode(name), *texts[name]))
    return hashlib.sha256(b"\n".join(lines)).hexdigest()


# Taken on import, since a process keeps the code that it has loaded when the files change.
_CODE_DIGEST = _code_digest(Path(wingsim.__file__).parent)
