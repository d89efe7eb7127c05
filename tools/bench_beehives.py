"""Times the catch-up of an unloaded apiary, and how it grows with the days and the hives."""

import time
from decimal import Decimal
from math import isqrt

from beehives import DAY, HOUR, Position, World

SPACING = 12
REPEATS = 3
BASE = (100, 365)
SIZES = (BASE, (100, 3650), (1000, 365))


def unloaded_apiary(hives: int, days: int) -> World:
    """A square of hives, every third one empty, left alone through warm days and cold nights."""
    world = World()
    for number in range(hives):
        row, column = divmod(number, isqrt(hives))
        bees = 45_000 if number % 3 else 0
        hive = world.place_hive(str(number), bees, Position(column * SPACING, row * SPACING))
        world.set_flowers(hive, 10 + number % 20)
    world.unload()
    for day in range(days):
        for degrees, until in ((5, 4 * HOUR), (20, DAY)):
            world.set_temperature(Decimal(degrees))
            world.pass_until(day * DAY + until)
    return world


def catch_up(hives: int, days: int) -> tuple[float, int]:
    """The processor seconds that loading takes, and the swarms that it lives through."""
    world = unloaded_apiary(hives, days)
    started = time.process_time()
    world.load()
    return time.process_time() - started, len(world.area.swarms)


def main() -> None:
    print(f"{'hives':>6} {'days':>6} {'swarms':>8} {'seconds':>8} {'ratio':>6}")
    base_seconds, base_swarms = min(catch_up(*BASE) for _ in range(REPEATS))
    for hives, days in SIZES:
        seconds, swarms = (base_seconds, base_swarms) if (hives, days) == BASE else catch_up(hives, days)
        print(f"{hives:>6} {days:>6} {swarms:>8} {seconds:>8.2f} {seconds / base_seconds:>6.1f}", flush=True)


if __name__ == "__main__":
    main()
