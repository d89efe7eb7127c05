"""A swarm's state. `lifecycle` moves it from phase to phase."""

from dataclasses import dataclass
from enum import Enum

from beehives.clock import HOUR
from beehives.home import Home
from beehives.terrain import Perch

BUILDING_MINUTES = 3 * HOUR
HANGING_MINUTES = 5 * HOUR


class Phase(Enum):
    BUILDING = "BuildingSwarm"
    HANGING = "HangingOut"
    RETRYING = "HangingOut, waiting to retry"
    MIGRATING = "MigratingToNewHive"
    SETTLED = "Settled"
    DISPERSED = "Dispersed"


DOING = {
    Phase.BUILDING: "building",
    Phase.HANGING: "hanging out",
    Phase.RETRYING: "hanging out, waiting to retry",
    Phase.MIGRATING: "migrating to",
    Phase.SETTLED: "settled in",
    Phase.DISPERSED: "dispersed",
}
"""The words for each phase, in steps, failures and the chart."""
ORDINALS = ("first", "second", "third")


@dataclass(eq=False)
class Swarm:
    number: int
    """Its place among all swarms, oldest first."""
    source: Home
    perch: Perch
    planned: int
    since: int
    """When the phase began. For a retry, when the window opens."""
    until: int
    phase: Phase = Phase.BUILDING
    population: int = 0
    target: Home | None = None
    size: int = 0
    """The population at the start of the migration."""

    @property
    def name(self) -> str:
        return f"the swarm of {self.source.name}"

    @property
    def is_gone(self) -> bool:
        return self.phase in (Phase.SETTLED, Phase.DISPERSED)

    def flow(self, time: int) -> int:
        """The bees due to enter the target by `time`, or, negative, due to leave the source."""
        elapsed, duration = time - self.since, self.until - self.since
        if self.phase is Phase.BUILDING:
            return self.population - self.planned * elapsed // duration
        return self.population - (self.size - self.size * elapsed // duration)

    def next_change(self, now: int) -> int:
        return self.since if now < self.since else self.until
