"""A swarm's life: its start, and each change of phase."""

from beehives.area import Area
from beehives.clock import WINDOW_CLOSES, WINDOW_OPENS, describe_time, next_midnight
from beehives.hive import UNPREPARED, Hive
from beehives.home import Home
from beehives.surroundings import Cause
from beehives.swarm import BUILDING_MINUTES, HANGING_MINUTES, Phase, Swarm
from beehives.targets import Neighbourhood
from beehives.wording import counted


def start_swarm(area: Area, hive: Hive, neighbourhood: Neighbourhood) -> None:
    settings = area.surroundings.settings
    hive.progress = UNPREPARED
    hive.next_swarm_allowed = area.now + settings.cooldown_minutes
    if neighbourhood.targets(hive):
        planned = int(hive.population * settings.swarm_population_percentage)
    else:
        planned = int(hive.population * settings.swarm_population_percentage_when_no_beehives_available / 100)
    if not planned:
        area.report(f"{hive.name} skipped a swarm that would have had no bees")
    elif perch := area.terrain.find_perch(hive.position):
        swarm = Swarm(len(area.swarms), hive, perch, planned, area.now, area.now + BUILDING_MINUTES)
        area.terrain.occupy(perch.position, swarm.name)
        area.swarms.append(swarm)
        hive.swarms.append(swarm)
        area.report(f"{swarm.name} started building, to take {counted(planned, 'bee')}")
    else:
        area.report(f"{hive.name} skipped a swarm for want of a free block")


def change_phase(area: Area, swarm: Swarm, neighbourhood: Neighbourhood) -> None:
    """Make the change that is due now, if one is."""
    time_is_up = area.now == swarm.until
    match swarm.phase:
        case Phase.BUILDING if time_is_up:
            _enter(swarm, Phase.HANGING, area.now, area.now + HANGING_MINUTES)
            area.report(f"{swarm.name} started hanging out with {counted(swarm.population, 'bee')}")
        case Phase.HANGING if time_is_up:
            if target := neighbourhood.best_target(swarm.source):
                _migrate(area, swarm, target)
            else:
                await_retry(area, swarm, "found no target")
        case Phase.RETRYING if time_is_up:
            area.report(f"{swarm.name} dispersed with {counted(swarm.population, 'bee')}")
            area.surroundings.tally[Cause.DISPERSAL] -= swarm.population
            swarm.population = 0
            _end(area, swarm, Phase.DISPERSED)
        case Phase.RETRYING if area.now >= swarm.since:
            if target := neighbourhood.best_target(swarm.source):
                _migrate(area, swarm, target)
        case Phase.MIGRATING if time_is_up and swarm.target:
            area.report(f"{swarm.name} settled in {swarm.target.name}")
            swarm.target.incoming = None
            _end(area, swarm, Phase.SETTLED)


def await_retry(area: Area, swarm: Swarm, reason: str) -> None:
    midnight = next_midnight(area.now)
    _enter(swarm, Phase.RETRYING, midnight + WINDOW_OPENS, midnight + WINDOW_CLOSES)
    swarm.target = None
    area.report(f"{swarm.name} {reason}, and will retry on {describe_time(swarm.since)}")


def _migrate(area: Area, swarm: Swarm, target: Home) -> None:
    _enter(swarm, Phase.MIGRATING, area.now, area.now + area.surroundings.settings.migration_minutes)
    swarm.target, swarm.size = target, swarm.population
    target.welcome(swarm)
    area.report(f"{swarm.name} started migrating to {target.name}")


def _enter(swarm: Swarm, phase: Phase, since: int, until: int) -> None:
    swarm.phase, swarm.since, swarm.until = phase, since, until


def _end(area: Area, swarm: Swarm, phase: Phase) -> None:
    swarm.phase = phase
    assert isinstance(swarm.source, Hive)
    swarm.source.swarms.remove(swarm)
    area.terrain.vacate(swarm.perch.position)
