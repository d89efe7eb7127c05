"""The settings, with their defaults and ranges. The chat spells their names in PascalCase."""

from decimal import Decimal

from pydantic import BaseModel, ConfigDict, Field

from beehives.clock import DAY, HOUR

COLDEST = -100
HOTTEST = 100


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    beehive_radius: int = Field(default=35, ge=0, le=10_000)
    max_bee_population: int = Field(default=50_000, ge=1, le=10_000_000)
    beehive_considered_empty_below_population: int = Field(default=500, ge=0, le=10_000_000)
    population_percent_requirement_for_swarm: Decimal = Field(default=Decimal(80), ge=0, le=100)
    swarm_population_percentage: Decimal = Field(default=Decimal("0.2"), ge=0, le=1)
    """A share, despite its name."""
    swarm_population_percentage_when_no_beehives_available: Decimal = Field(default=Decimal(5), ge=0, le=100)
    max_temperature_growth: Decimal = Field(default=Decimal(10), ge=COLDEST, le=HOTTEST)
    pre_swarm_duration_hours: Decimal = Field(default=Decimal(6), ge=Decimal("0.1"), le=10_000)
    migration_phase_duration_hours: Decimal = Field(default=Decimal(2), ge=Decimal("0.1"), le=10_000)
    swarm_cooldown_days: Decimal = Field(default=Decimal(3), ge=0, le=10_000)
    block_info_verbosity: int = Field(default=1, ge=1, le=100)
    bees_per_flower_per_hour: int = Field(default=2, ge=0, le=10_000)
    honey_grams_per_flower_per_hour: int = Field(default=1, ge=0, le=10_000)
    feed_grams_per_cold_hour: int = Field(default=10, ge=0, le=10_000)
    bees_lost_per_cold_hour: int = Field(default=20, ge=0, le=10_000)

    @property
    def fewest_to_swarm(self) -> int:
        """The smallest population that is strictly above the requirement."""
        return int(self.max_bee_population * self.population_percent_requirement_for_swarm / 100) + 1

    @property
    def preparing_minutes(self) -> int:
        return int(self.pre_swarm_duration_hours * HOUR)

    @property
    def migration_minutes(self) -> int:
        return int(self.migration_phase_duration_hours * HOUR)

    @property
    def cooldown_minutes(self) -> int:
        return int(self.swarm_cooldown_days * DAY)
