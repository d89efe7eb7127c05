"""Random worlds and timelines. The model jumps from event to event; these show that it may."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import dist

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from beehives import DAY, HOUR, Cause, Hive, Phase, Position, Settings, World

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
one_of = st.sampled_from

# Small hives, short waits and values beside the thresholds, so that a day or two is eventful.
rules = st.builds(
    Settings,
    beehive_radius=one_of([35, 12]),
    max_bee_population=st.just(5000),
    beehive_considered_empty_below_population=one_of([500, 4500, 0]),
    population_percent_requirement_for_swarm=one_of([80, 10]),
    swarm_population_percentage=one_of(["0.2", "0.03", "1"]),
    swarm_population_percentage_when_no_beehives_available=one_of([5, 0, 95]),
    pre_swarm_duration_hours=one_of(["6", "1.3"]),
    migration_phase_duration_hours=one_of(["2", "0.1", "19"]),
    swarm_cooldown_days=one_of(["0.5", "0", "3"]),
)
populations = one_of([5000, 4500, 4001, 3990, 560, 500, 499, 0])
homes = st.lists(
    st.tuples(
        st.builds(Position, st.integers(-15, 15), st.integers(-15, 15), st.just(0)),
        populations | st.none(),
        one_of([0, 1, 30]),
        one_of([0, 25, 1000]),
    ),
    min_size=2,
    max_size=5,
    unique_by=lambda home: home[0],
)
worlds = st.tuples(rules, homes)
waits = st.tuples(one_of([600, 480, 181, 60, 1, DAY]) | st.integers(0, 900), one_of([20, 10, 20, 5]))
deeds = st.none() | st.tuples(one_of(["populate", "wrench", "remove"]), st.integers(0, 4), populations)
timelines = st.lists(st.tuples(waits, deeds), min_size=3, max_size=7)


def build(plan):
    rules, homes = plan
    world = World()
    world.configure(rules)
    world.start_at(7 * HOUR)
    for number, (position, bees, flowers, feed) in enumerate(homes):
        if bees is None:
            home = world.place_skep(str(number), "reed", position)
        else:
            home = world.place_hive(str(number), bees, position)
            world.set_feed(home, feed)
            world.set_prepared(home, 100)
        world.set_flowers(home, flowers)
    return world


def do(world, deed):
    verb, number, bees = deed
    if number >= len(world.homes):
        return
    home = world.homes[number]
    if verb == "remove":
        world.remove(home)
    elif isinstance(home, Hive) and verb == "wrench":
        world.use_wrench(home)
    elif isinstance(home, Hive):
        world.set_population(home, bees)


def live(plan, timeline, wait=World.pass_until):
    world = build(plan)
    for (minutes, degrees), deed in timeline:
        world.set_temperature(Decimal(degrees))
        wait(world, world.now + minutes)
        if deed:
            if not world.is_loaded:
                world.load()
            do(world, deed)
    if not world.is_loaded:
        world.load()
    return world


def state(world):
    area = world.area
    tally = {cause: area.surroundings.tally[cause] for cause in Cause}
    return repr(area.homes), repr(area.swarms), area.events, area.terrain.occupants, tally


@settings(seeded, max_examples=80)
@given(worlds, timelines, st.randoms(use_true_random=False))
def test_any_pattern_of_unloading_ends_like_staying_loaded(plan, timeline, random):
    def come_and_go(world, until):
        for time in (random.randint(world.now, until), until):
            if random.random() < 0.6:
                world.unload() if world.is_loaded else world.load()
            before = state(world)
            world.pass_until(time)
            assert world.is_loaded or state(world) == before

    assert state(live(plan, timeline, come_and_go)) == state(live(plan, timeline))


@settings(seeded, max_examples=60)
@given(worlds, timelines, one_of([7, 59, 60, 333]))
def test_any_way_of_cutting_time_gives_the_same_state(plan, timeline, stride):
    def in_strides(world, until):
        for time in (*range(world.now, until, stride), until):
            world.pass_until(time)

    assert state(live(plan, timeline, in_strides)) == state(live(plan, timeline))


@settings(seeded, max_examples=80)
@given(worlds, timelines)
def test_bees_are_conserved(plan, timeline):
    world = live(plan, timeline)
    populations = [each.population for each in (*world.homes, *world.swarms)]
    tally = world.area.surroundings.tally
    assert min(populations, default=0) >= 0
    assert sum(populations) == tally.total()
    assert tally[Cause.PLACING] == sum(bees or 0 for _, bees, _, _ in plan[1])
    assert tally[Cause.GROWTH] >= 0
    assert all(tally[loss] <= 0 for loss in (Cause.COLD, Cause.REMOVAL, Cause.DISPERSAL, Cause.OVERFLOW))


@dataclass(eq=False)
class PlainSwarm:
    source: Hive
    size: int
    since: int
    phase: Phase = Phase.BUILDING
    bees: int = 0
    target: object = None


class PlainWorld:
    """The rules once more, a minute at a time and with no cleverness. It borrows only the homes' fields."""

    def __init__(self, plan):
        world = build(plan)
        self.rules, self.homes, self.now, self.swarms, self.warm = plan[0], world.homes, world.now, [], True
        self.hives = [home for home in self.homes if isinstance(home, Hive)]

    def is_empty(self, home):
        threshold = self.rules.beehive_considered_empty_below_population
        return home.population < threshold if home in self.hives else not home.populated

    def is_preparing(self, hive):
        needed = self.rules.max_bee_population * self.rules.population_percent_requirement_for_swarm
        return self.warm and hive.population * 100 > needed and self.now >= hive.next_swarm_allowed

    def best_target(self, source):
        radius, taken = self.rules.beehive_radius, [source, *(swarm.target for swarm in self.swarms)]
        ranked = []
        for number, home in enumerate(self.homes):
            distance = dist(home.position, source.position)
            if home not in taken and self.is_empty(home) and distance <= radius:
                framed = home in self.hives and (home.feed > 0 or home.honey >= 1000)
                score = (1 - distance / (radius + 1)) * (1 + home.flowers) * (2 if framed else 1)
                ranked.append((-round(score, 9), distance, number, home))
        return min(ranked)[-1] if ranked else None

    def wait(self, minutes):
        self.decide()
        step = Fraction(1, int(self.rules.pre_swarm_duration_hours * 60))
        for _ in range(minutes):
            for hive in self.hives:
                if self.is_preparing(hive):
                    hive.progress = min(hive.progress + step, 1)
                elif hive.progress:
                    hive.progress = max(hive.progress - step, 0)
            self.now += 1
            self.fly()
            if self.now % 60 == 0:
                self.keep_up()
            self.decide()
            self.decide()

    def fly(self):
        duration = int(self.rules.migration_phase_duration_hours * 60)
        for swarm in self.swarms:
            if swarm.target:
                staying = swarm.size - swarm.size * (self.now - swarm.since) // duration
                swarm.target.population = min(swarm.target.population + swarm.bees - staying, 5000)
                swarm.bees = staying
        for swarm in self.swarms:
            if swarm.phase is Phase.BUILDING:
                leaving = min(
                    swarm.size * (self.now - swarm.since) // 180 - swarm.bees, swarm.source.population
                )
                swarm.source.population -= leaving
                swarm.bees += leaving

    def keep_up(self):
        for hive in self.hives:
            if self.is_empty(hive):
                continue
            if self.warm:
                hive.population = min(hive.population + 2 * hive.flowers, 5000)
                hive.honey += hive.flowers
            elif hive.feed:
                hive.feed = max(hive.feed - 10, 0)
            else:
                hive.population = max(hive.population - 20, 0)

    def decide(self):
        for swarm in list(self.swarms):
            self.change_phase(swarm)
        for hive in self.hives:
            if 480 <= self.now % DAY < 720 and hive.progress == 1 and self.is_preparing(hive):
                small = self.rules.swarm_population_percentage_when_no_beehives_available / 100
                share = self.rules.swarm_population_percentage if self.best_target(hive) else small
                hive.progress, hive.next_swarm_allowed = 0, self.now + self.rules.swarm_cooldown_days * DAY
                if size := int(hive.population * share):
                    self.swarms.append(PlainSwarm(hive, size, self.now))

    def change_phase(self, swarm):
        age, next_day = self.now - swarm.since, (swarm.since // DAY + 1) * DAY
        if swarm.target:
            if age == int(self.rules.migration_phase_duration_hours * 60):
                self.swarms.remove(swarm)
        elif age == 180:
            swarm.phase = Phase.HANGING
        elif self.now == next_day + 720:
            self.swarms.remove(swarm)
        elif age == 480 or self.now >= next_day + 480:
            swarm.phase, swarm.target = Phase.RETRYING, self.best_target(swarm.source)
            if swarm.target:
                swarm.phase, swarm.since, swarm.size = Phase.MIGRATING, self.now, swarm.bees
                swarm.target.populated = True


@settings(seeded, max_examples=40)
@given(worlds, st.lists(waits, min_size=3, max_size=5))
def test_it_agrees_with_the_rules_applied_minute_by_minute(plan, timeline):
    def summary(home):
        stores = (
            (home.honey, home.feed, home.progress, home.next_swarm_allowed) if isinstance(home, Hive) else ()
        )
        return home.population, *stores

    world, plain = build(plan), PlainWorld(plan)
    for minutes, degrees in timeline:
        world.set_temperature(Decimal(degrees))
        world.pass_until(world.now + minutes)
        plain.warm = degrees >= 10
        plain.wait(minutes)
        assert list(map(summary, world.homes)) == list(map(summary, plain.homes))
        swarms = sorted(world.swarms, key=lambda swarm: swarm.number)
        assert [(s.source.name, s.phase, s.population) for s in swarms] == [
            (s.source.name, s.phase, s.bees) for s in plain.swarms
        ]
