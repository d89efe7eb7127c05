"""The reusable hive: its upkeep, and its preparing to swarm.

Between two of its changes a hive does one steady thing, so `live` covers any such span in one step.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from beehives.clock import END_OF_TIME, HOUR, first_in_window, full_hour_after
from beehives.home import Home, Traffic
from beehives.surroundings import Cause
from beehives.swarm import Phase, Swarm

FILLED_FRAME_GRAMS = 1000
UNPREPARED, READY = Fraction(0), Fraction(1)


@dataclass(eq=False)
class Hive(Home):
    honey: int = 0
    feed: int = 0
    progress: Fraction = UNPREPARED
    swarming_disabled: bool = False
    next_swarm_allowed: int = 0
    swarms: list[Swarm] = field(default_factory=list)
    """Those of its swarms that are still about, oldest first."""

    @property
    def is_empty(self) -> bool:
        return self.population < self.surroundings.settings.beehive_considered_empty_below_population

    @property
    def has_frame(self) -> bool:
        return self.feed > 0 or self.honey >= FILLED_FRAME_GRAMS

    @property
    def percent_prepared(self) -> int:
        return int(self.progress * 100)

    def is_preparing(self, now: int) -> bool:
        return (
            now >= self.next_swarm_allowed
            and not self.swarming_disabled
            and self.surroundings.is_warm
            and self.population >= self.surroundings.settings.fewest_to_swarm
        )

    def next_swarm_start(self, now: int) -> int:
        """When it will swarm if its conditions stay as they are."""
        if not self.is_preparing(now):
            return END_OF_TIME
        return first_in_window(
            now + ceil((READY - self.progress) * self.surroundings.settings.preparing_minutes)
        )

    def live(self, since: int, now: int) -> None:
        step = Fraction(now - since, self.surroundings.settings.preparing_minutes)
        if self.is_preparing(since):
            self.progress = min(self.progress + step, READY)
        else:
            self.progress = max(self.progress - step, UNPREPARED)
        for swarm in self._traffic():
            spilt = max(swarm.flow(now) - self._room(), 0)
            self.exchange_bees(swarm, now)
            self.gain(-spilt, Cause.OVERFLOW)
        if not self.is_empty:
            self._keep_up(hours=now // HOUR - since // HOUR)

    def next_change(self, now: int) -> int:
        preparing = self.next_swarm_allowed if now < self.next_swarm_allowed else self.next_swarm_start(now)
        match self._traffic():
            case []:
                return min(preparing, self._next_change_by_upkeep(now))
            case [swarm]:
                return min(preparing, self._next_change_by_traffic(now, swarm))
            case _:
                # Which of several flows runs short or spills depends on each minute's order.
                return now + 1

    def _traffic(self) -> list[Traffic]:
        leaving: list[Traffic] = [swarm for swarm in self.swarms if swarm.phase is Phase.BUILDING]
        return [self.incoming, *leaving] if self.incoming else leaving

    def _room(self) -> int:
        # A maximum that is lowered kills no bees, so a hive may be above it.
        return max(self.surroundings.settings.max_bee_population - self.population, 0)

    def _keep_up(self, hours: int) -> None:
        settings = self.surroundings.settings
        if self.surroundings.is_warm:
            born = hours * self.flowers * settings.bees_per_flower_per_hour
            self.gain(min(born, self._room()), Cause.GROWTH)
            self.honey += hours * self.flowers * settings.honey_grams_per_flower_per_hour
        elif self.feed:
            self.feed -= min(hours * settings.feed_grams_per_cold_hour, self.feed)
        else:
            self.gain(-min(hours * settings.bees_lost_per_cold_hour, self.population), Cause.COLD)

    def _next_change_by_upkeep(self, now: int) -> int:
        """When it will be big enough to swarm, be full, have eaten its feed or have become empty."""
        settings = self.surroundings.settings
        if self.surroundings.is_warm:
            short = settings.fewest_to_swarm - self.population
            amount = short if 0 < short < self._room() else self._room()
            rate = self.flowers * settings.bees_per_flower_per_hour
        elif self.feed:
            amount, rate = self.feed, settings.feed_grams_per_cold_hour
        else:
            spare = self.population - settings.beehive_considered_empty_below_population
            amount, rate = min(spare + 1, self.population), settings.bees_lost_per_cold_hour
        if self.is_empty or not amount or not rate:
            return END_OF_TIME
        return full_hour_after(now, ceil(amount / rate))

    def _next_change_by_traffic(self, now: int, swarm: Traffic) -> int:
        """When the flow ends, meets an upkeep, or takes the population across a threshold."""
        settings = self.surroundings.settings
        thresholds = settings.beehive_considered_empty_below_population, settings.fewest_to_swarm

        def has_crossed(time: int) -> bool:
            population = self.population + swarm.flow(time)
            return any((population < level) != (self.population < level) for level in thresholds)

        latest = min(swarm.until, full_hour_after(now, 1))
        return bisect_left(range(latest), True, lo=now + 1, key=has_crossed)
