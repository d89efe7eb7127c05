"""Random games per CPU-second on one core, and per run of a reference loop that is timed alongside them."""

import argparse
import time
from collections.abc import Callable
from functools import partial

from wingsim.simulation import Table, play_batch

PLAYER_COUNTS = (2, 4)


def reference_loop() -> None:
    s = 0
    for i in range(10_000_000):
        s += i & 3


def random_games(players: int, games: int) -> None:
    """Dealt, played with validation and scored, just as `wingsim simulate` does it."""
    for result in play_batch(Table(("random",) * players), games, seed=1):
        if result.failure:
            raise SystemExit(f"The game with seed {result.seed} failed: {result.failure.message}")


def cpu_seconds(job: Callable[[], None]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games in each run (default 200)")
    parser.add_argument("--runs", type=int, default=7, help="runs, of which the best counts (default 7)")
    args = parser.parse_args()
    if min(args.games, args.runs) < 1:
        parser.error("--games and --runs must be at least 1")

    random_games(2, 1)  # loads the cards
    jobs: list[Callable[[], None]] = [reference_loop]
    jobs += (partial(random_games, players, args.games) for players in PLAYER_COUNTS)
    # The jobs take turns, so that a busy spell on the machine slows them alike.
    runs = [[cpu_seconds(job) for job in jobs] for _ in range(args.runs)]
    loop, *batches = map(min, zip(*runs, strict=True))

    print(f"Reference loop: {loop:.3f} CPU-seconds (best of {args.runs})")
    for players, seconds in zip(PLAYER_COUNTS, batches, strict=True):
        rate = args.games / seconds
        print(f"{players} players: {rate:.0f} games per CPU-second, {rate * loop:.0f} per reference loop")


if __name__ == "__main__":
    main()
