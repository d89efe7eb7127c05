"""Random games per CPU-second on one core, dealt, validated and scored as `wingsim simulate` does it."""

import argparse
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from wingsim import catalog, home

GAMES_IN_A_SPELL = 40
# It uses only what every release has, since another checkout may run it.
PLAYER = f"""
import sys, time
from wingsim.simulation import Table, play_batch
players, *boxes = sys.argv[1:]
table = Table(("random",) * int(players), **({{"expansions": tuple(boxes)}} if boxes else {{}}))
for seed in sys.stdin:
    start = time.process_time()
    assert not any(result.failure for result in play_batch(table, {GAMES_IN_A_SPELL}, seed=int(seed)))
    print(time.process_time() - start, flush=True)
"""


def spells(checkouts: list[Path], arguments: list[str], count: int) -> Iterator[list[float]]:
    """Each checkout's games a second on the same seeds. They take turns, so any load slows all alike."""
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", PLAYER, *arguments],
                    cwd=checkout,
                    env=os.environ | {"PYTHONPATH": str(checkout)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for checkout in checkouts
        ]
        for seed in range(count):
            yield [_rate(player, seed) for player in players]


def _rate(player: "subprocess.Popen[str]", seed: int) -> float:
    assert player.stdin
    assert player.stdout
    print(seed, file=player.stdin, flush=True)
    if not (seconds := player.stdout.readline()):
        raise SystemExit("A game failed, so its time would mean nothing.")
    return GAMES_IN_A_SPELL / float(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spells", type=int, default=60, help=f"of {GAMES_IN_A_SPELL} games (default 60)")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="run another version in turn")
    args = parser.parse_args()
    for players, boxes in ((2, ()), (4, ()), (2, catalog.EXPANSIONS), (4, catalog.EXPANSIONS)):
        checkouts = [home.HOME, *([args.against.resolve()] if args.against and not boxes else [])]
        rates = list(spells(checkouts, [str(players), *boxes], max(1, args.spells)))
        ours, *theirs = map(statistics.median, zip(*rates, strict=True))
        line = f"{players} players, {'every box' if boxes else 'base game'}: {ours:.0f} games per CPU-second"
        if theirs:
            line += (
                f", against {theirs[0]:.0f}; median ratio {statistics.median(a / b for a, b in rates):.2f}"
            )
        print(line)


if __name__ == "__main__":
    main()
