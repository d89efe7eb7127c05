"""Plays chunks in a pool of local processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any

from wingsim.simulation.chunks import play_chunk, share_out
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult

_MOST_WORKERS_ON_WINDOWS = 61  # Python's pool refuses more


def play_in_pool(table: Table, seeds: range, workers: int) -> Iterator[MatchResult]:
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from share_out(
            seeds, workers, lambda chunk: pool.submit(play_chunk, table, chunk), Future.result
        )
        pool.shutdown()  # lets the workers end in good order, and flush what their agents wrote
    except BrokenProcessPool as error:
        raise SimulationError("A worker process was killed, or an agent ended it.") from error
    finally:
        _kill_workers(pool)
        pool.shutdown(cancel_futures=True)


def _kill_workers(pool: Any) -> None:
    """A shutdown waits for the chunks under way, and before Python 3.14 no public call cuts them short."""
    if pool._processes:
        for process in list(pool._processes.values()):
            process.kill()
        pool._result_queue._writer.close()  # or the pool would wait for the rest of a half-sent result


def _start_worker() -> None:
    sys.stdout = sys.stderr  # what an agent prints is no part of the results
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed batch would otherwise wait for chunks forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
