"""Everything that stands still while the beekeeper is away."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from beehives.clock import describe_time
from beehives.hive import Hive
from beehives.home import Home
from beehives.surroundings import Surroundings
from beehives.swarm import Phase, Swarm
from beehives.targets import Neighbourhood
from beehives.terrain import Terrain


class Event(NamedTuple):
    time: int
    text: str

    def __str__(self) -> str:
        return f"On {describe_time(self.time)} {self.text}."


class Count(NamedTuple):
    time: int
    bees: int
    phase: Phase | None = None


@dataclass
class Area:
    surroundings: Surroundings
    now: int = 0
    """Behind the world's clock while the area is unloaded."""
    terrain: Terrain = field(default_factory=Terrain)
    homes: list[Home] = field(default_factory=list)
    """In the order placed, removed ones too."""
    swarms: list[Swarm] = field(default_factory=list)
    """Oldest first, gone ones too."""
    events: list[Event] = field(default_factory=list)
    counts: defaultdict[Home | Swarm, list[Count]] = field(default_factory=lambda: defaultdict(list))
    """Each population at the moments when it changed course."""

    def swarms_about(self) -> list[Swarm]:
        # Asking the hives keeps the cost from growing with every swarm that there has ever been.
        return [swarm for home in self.homes if isinstance(home, Hive) for swarm in home.swarms]

    def neighbourhood(self) -> Neighbourhood:
        return Neighbourhood(self.homes, self.surroundings.settings.beehive_radius)

    def report(self, text: str) -> None:
        self.events.append(Event(self.now, text))
