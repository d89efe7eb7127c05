"""What a swarm can move into. The reusable hive has a module of its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal, Protocol

from beehives.clock import END_OF_TIME
from beehives.surroundings import Cause, Surroundings
from beehives.terrain import Position

Straw = Literal["reed", "papyrus"]


class Traffic(Protocol):
    """A swarm, as a home meets it: bees that come or go until a set time."""

    population: int
    until: int

    def flow(self, time: int) -> int: ...


@dataclass(eq=False)
class Home(ABC):
    name: str
    """With its kind: "hive A"."""
    number: int
    """Its place among all homes, in the order placed."""
    position: Position
    surroundings: Surroundings = field(repr=False)
    population: int = 0
    flowers: int = 0
    removed: bool = False
    incoming: Traffic | None = None

    @property
    @abstractmethod
    def is_empty(self) -> bool:
        """Whether it is open to swarms."""

    @property
    def has_frame(self) -> bool:
        return False

    @abstractmethod
    def live(self, since: int, now: int) -> None:
        """Move on from `since` to `now`, which is no later than `next_change(since)`."""

    @abstractmethod
    def next_change(self, now: int) -> int:
        """The next minute that `live` must not skip over."""

    def gain(self, bees: int, cause: Cause) -> None:
        self.population += bees
        self.surroundings.tally[cause] += bees

    def exchange_bees(self, swarm: Traffic, now: int) -> None:
        bees = max(swarm.flow(now), -self.population)
        self.population += bees
        swarm.population -= bees

    def welcome(self, swarm: Traffic) -> None:
        self.incoming = swarm


@dataclass(eq=False, kw_only=True)
class Skep(Home):
    """The unmodded game's straw hive: it takes in one swarm, counts its bees, and does nothing else."""

    material: Straw
    facing: str
    populated: bool = False

    @property
    def code(self) -> str:
        return f"game:skep-{self.material}-{'populated' if self.populated else 'empty'}-{self.facing}"

    @property
    def is_empty(self) -> bool:
        return not self.populated

    def live(self, since: int, now: int) -> None:
        if self.incoming:
            self.exchange_bees(self.incoming, now)

    def next_change(self, now: int) -> int:
        return self.incoming.until if self.incoming else END_OF_TIME

    def welcome(self, swarm: Traffic) -> None:
        super().welcome(swarm)
        self.populated = True
