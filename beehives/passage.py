"""The passing of time, from event to event.

Each home and swarm names the next minute at which it changes course, and is left alone until then. Its
numbers go stale meanwhile, but not what its neighbours ask of it: a hive stops at the minute in which it
becomes empty or stops being so, and an empty hive's frames do not change.
"""

from heapq import heappop, heappush
from operator import attrgetter

from beehives.area import Area, Count
from beehives.hive import Hive
from beehives.home import Home
from beehives.lifecycle import change_phase, start_swarm
from beehives.swarm import Phase, Swarm

_NUMBER = attrgetter("number")


class Passage:
    """One span of time in an area, in which the temperature and the settings stay as they are."""

    def __init__(self, area: Area, until: int) -> None:
        self._area = area
        self._until = until
        self._neighbourhood = area.neighbourhood()
        self._lived_until = {home: area.now for home in area.homes if not home.removed}
        self._minutes = [area.now]
        self._due: dict[int, set[Home | Swarm]] = {area.now: {*self._lived_until, *area.swarms_about()}}

    def run(self) -> None:
        area = self._area
        while self._minutes:
            area.now = heappop(self._minutes)
            homes, swarms = self._play_moment(self._due.pop(area.now))
            for home in homes:
                area.counts[home].append(Count(area.now, home.population))
                self._plan_visit(home)
            for swarm in swarms:
                area.counts[swarm].append(Count(area.now, swarm.population, swarm.phase))
                if not swarm.is_gone:
                    self._plan_visit(swarm)

    def _play_moment(self, due: set[Home | Swarm]) -> tuple[set[Home], set[Swarm]]:
        """Do what happens at this minute, in its order, and return everyone whom it touched."""
        area = self._area
        homes = {home for home in due if isinstance(home, Home)}
        swarms = {swarm for swarm in due if isinstance(swarm, Swarm)}
        for home in homes:
            self._bring_up_to_date(home)
            if home.is_empty:
                swarms.update(self._swarms_waiting_near(home))
        self._change_phases(swarms)
        for hive in sorted((home for home in homes if isinstance(home, Hive)), key=_NUMBER):
            if hive.next_swarm_start(area.now) == area.now:
                start_swarm(area, hive, self._neighbourhood)
            swarms.update(hive.swarms)
        # A swarm that has just settled may leave its target open to an older one. Passing time would
        # begin by noticing that, so it is noticed here, or the way a span is cut would matter.
        self._change_phases(swarms)
        for swarm in swarms:
            if swarm.target:
                self._bring_up_to_date(swarm.target)
                homes.add(swarm.target)
        return homes, swarms

    def _change_phases(self, swarms: set[Swarm]) -> None:
        for swarm in sorted(swarms, key=_NUMBER):
            change_phase(self._area, swarm, self._neighbourhood)

    def _bring_up_to_date(self, home: Home) -> None:
        home.live(self._lived_until[home], self._area.now)
        self._lived_until[home] = self._area.now

    def _swarms_waiting_near(self, home: Home) -> list[Swarm]:
        hives = (hive for hive in self._neighbourhood.around(home) if isinstance(hive, Hive))
        return [swarm for hive in hives for swarm in hive.swarms if swarm.phase is Phase.RETRYING]

    def _plan_visit(self, subject: Home | Swarm) -> None:
        if self._area.now == self._until:
            return
        minute = min(subject.next_change(self._area.now), self._until)
        if minute not in self._due:
            self._due[minute] = set()
            heappush(self._minutes, minute)
        self._due[minute].add(subject)
