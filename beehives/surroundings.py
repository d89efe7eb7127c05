"""What the hives of one area share."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from beehives.settings import Settings


class Cause(StrEnum):
    """The only ways in which the total number of bees changes."""

    PLACING = "placing"
    GROWTH = "growth"
    COLD = "cold"
    COMMAND = "setPopulation"
    REMOVAL = "removal"
    DISPERSAL = "dispersal"
    OVERFLOW = "overflow"


@dataclass
class Surroundings:
    settings: Settings
    temperature: Decimal
    tally: Counter[Cause] = field(default_factory=Counter)
    """Bees gained, or lost if negative. The sum is the number of bees alive."""

    @property
    def is_warm(self) -> bool:
        return self.temperature >= self.settings.max_temperature_growth
