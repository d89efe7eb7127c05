"""The lines that the game shows to a beekeeper who looks at a block."""

from beehives.area import Area
from beehives.clock import HOUR
from beehives.hive import READY, Hive
from beehives.swarm import HANGING_MINUTES, Phase, Swarm


def hive_info(area: Area, hive: Hive) -> list[str]:
    lines = [f"Population: {hive.population}"]
    if hive.swarming_disabled:
        lines.append("Swarming is disabled on this beehive.")
    elif hive.progress == READY:
        lines.append("Ready to swarm")
    elif hive.progress or hive.is_preparing(area.now):
        is_verbose = area.surroundings.settings.block_info_verbosity > 1
        lines.append("Bees are preparing to swarm" + (f" ({hive.percent_prepared}%)" if is_verbose else ""))
    return lines


def swarm_info(area: Area, swarm: Swarm) -> list[str]:
    picks_at = {Phase.BUILDING: swarm.until + HANGING_MINUTES, Phase.HANGING: swarm.until}
    minutes = max(picks_at.get(swarm.phase, swarm.since) - area.now, 0)
    targets = set(area.neighbourhood().targets(swarm.source))
    if swarm.target:
        targets.add(swarm.target)
    return [
        f"State: {swarm.phase.value}",
        f"Population: {swarm.population}",
        f"Eligible targets: {len(targets)}",
        f"Hours until it picks: {round(minutes / HOUR, 2):g}",
    ]
