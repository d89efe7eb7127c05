"""Plays chunks in a pool of local processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

from wingsim.simulation.chunks import play_chunk, share_out
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.match import Table
from wingsim.simulation.results import MatchResult


def play_in_pool(table: Table, seeds: range, workers: int) -> Iterator[MatchResult]:
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from share_out(
            seeds, workers, lambda chunk: pool.submit(play_chunk, table, chunk), Future.result
        )
    except BrokenProcessPool as error:
        raise SimulationError("A worker process was killed, or an agent ended it.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    sys.stdout = sys.stderr  # what an agent prints is no part of the results
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed batch would otherwise wait for chunks forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
