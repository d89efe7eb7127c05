"""What a beekeeper could do next, and the moments that are worth waiting for."""

from collections.abc import Iterator

from beehives import DAY, HOUR, Hive, Phase, World, describe_time
from beehives.clock import END_OF_TIME
from beehives.settings import COLDEST, HOTTEST

_MOST_MOMENTS = 4
_MOST_HOMES = 8
_ENDINGS = {
    Phase.BUILDING: "starts hanging out",
    Phase.HANGING: "looks for a home",
    Phase.RETRYING: "disperses, unless it has found a home",
    Phase.MIGRATING: "settles",
}


def waits(world: World) -> dict[str, str]:
    """The steps that lead to the next few changes, each with what is due then if nothing else happens."""
    due: dict[int, str] = {}
    for time, what in sorted(_due(world)):
        if world.now < time < END_OF_TIME:
            due.setdefault(time, what)
    return {f"time passes until {describe_time(time)}": due[time] for time in list(due)[:_MOST_MOMENTS]}


def _due(world: World) -> Iterator[tuple[int, str]]:
    for hive in (home for home in world.homes if isinstance(home, Hive)):
        yield hive.next_swarm_start(world.area.now), f"{hive.name} swarms"
        yield hive.next_swarm_allowed, f"the cooldown of {hive.name} ends"
    for swarm in world.swarms:
        yield swarm.since, f"{swarm.name} tries again"
        yield swarm.until, f"{swarm.name} {_ENDINGS[swarm.phase]}"


def next_steps(world: World) -> Iterator[str]:
    """Times and temperatures are endless, so these are the telling ones."""
    if not world.is_loaded:
        yield "the area is loaded again"
    yield from waits(world)
    for minutes, span in ((1, "1 minute"), (HOUR, "1 hour"), (DAY, "1 day")):
        if world.now + minutes < END_OF_TIME:
            yield f"{span} passes"
    threshold = int(world.settings.max_temperature_growth)
    for degrees in (max(threshold - 5, COLDEST), min(threshold + 10, HOTTEST)):
        if degrees != world.temperature:
            yield f"the temperature is {degrees} degrees"
    if world.is_loaded:
        yield "the area is unloaded"
        homes = world.homes[:_MOST_HOMES]
        yield from (f"the beekeeper uses a wrench on {home.name}" for home in homes if isinstance(home, Hive))
        yield from (f"the beekeeper removes {home.name}" for home in homes)
