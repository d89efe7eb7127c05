"""One scenario's world of bees, and what the suite asks about it."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import contextmanager

from beehives import DAY, HOUR, Hive, Position, Swarm, World, chart, counted, describe_time, run_command
from beehives.swarm import DOING, ORDINALS
from wingsim.gherkin.stage import Attachment, BrokenRule, Mistake, Stage, expect

from . import prospects
from .placeholders import Place, SwarmName
from .swarm_checks import CHECK_TAGS, CHECKS

_MOST_LISTED = 6
_LONGEST_WAIT_DAYS = 30


def doing(swarm: Swarm) -> str:
    return f"{DOING[swarm.phase]} {swarm.target.name}" if swarm.target else DOING[swarm.phase]


class Apiary(Stage):
    def __init__(self) -> None:
        self.world = World()
        self._is_under_way = False
        self._unnoticed_refusals: list[str] = []
        self._history: list[str] = []
        self._events_told = 0

    # What the steps name

    def hive(self, name: str) -> Hive:
        home = self.world.home(name)
        assert isinstance(home, Hive), "the placeholder lets only hives through"
        return home

    def locate(self, place: Place) -> Position:
        return self.world.home(place.landmark).position.moved(place.offset)

    def swarms_of(self, source: str | None) -> list[Swarm]:
        """Every swarm that there has been, oldest first. The source may have been removed since."""
        swarms = self.world.area.swarms
        if source is None:
            return swarms
        swarms = [swarm for swarm in swarms if swarm.source.name.casefold() == source.casefold()]
        if not swarms:
            self.world.home(source)  # A misspelt name is a mistake, not a hive that never swarmed.
        return swarms

    def swarm(self, name: SwarmName, *, may_be_gone: bool = False) -> Swarm:
        swarms = self.swarms_of(name.source)
        if name.ordinal is not None:
            swarms = swarms[name.ordinal : name.ordinal + 1]
        if not swarms:
            which = "" if name.ordinal is None else f"{ORDINALS[name.ordinal]} "
            raise BrokenRule(f"There has been no {which}swarm{f' of {name.source}' if name.source else ''}.")
        about = [swarm for swarm in swarms if not swarm.is_gone]
        if not about and not may_be_gone:
            raise BrokenRule(f"There is no such swarm any more: {swarms[-1].name} has {doing(swarms[-1])}.")
        if len(about) > 1 or (not about and len({swarm.source for swarm in swarms}) > 1):
            first = (about or swarms)[0]
            raise Mistake(
                f'There are several swarms. Say which, as in "{first.name}" '
                f'or "the first swarm of {first.source.name}".'
            )
        return (about or swarms)[-1]

    # What the steps do

    def require_setting_up(self) -> None:
        if self._is_under_way:
            raise Mistake(
                "This Given would rewrite a world that is already under way. "
                "Move it above the first step in which time passes or the area is unloaded."
            )

    @contextmanager
    def setting_up(self) -> Iterator[None]:
        """Lets any Given through to the model, whose own refusal is being checked."""
        was_under_way, self._is_under_way = self._is_under_way, False
        try:
            yield
        finally:
            self._is_under_way |= was_under_way

    def pass_until(self, time: int) -> None:
        before = self._populations()
        self.world.pass_until(time)
        self._is_under_way = True
        self._tell_changes(before, f"Time passed until {describe_time(time)}")

    def pass_until_swarm(self, hive: Hive) -> None:
        world, before, earlier = self.world, self._populations(), len(self.swarms_of(hive.name))
        world.require_loaded()
        deadline = world.now + _LONGEST_WAIT_DAYS * DAY
        world.pass_until(world.now)  # one may be due at this very minute
        while (is_waiting := len(self.swarms_of(hive.name)) == earlier) and world.now < deadline:
            world.pass_until(max(world.now + 1, min(hive.next_change(world.now), world.now + HOUR)))
        self._is_under_way = True
        self._tell_changes(before, f"Time passed until {describe_time(world.now)}")
        if is_waiting:
            raise BrokenRule(f"No swarm left {hive.name} in {_LONGEST_WAIT_DAYS} days.")

    def unload(self) -> None:
        self.world.unload()
        self._is_under_way = True
        self.tell("the area was unloaded")

    def load(self) -> None:
        before = self._populations()
        self.world.load()
        self._tell_changes(before, f"On {describe_time(self.world.now)} the area was loaded again")

    def type_command(self, command: str) -> None:
        if not run_command(self.world, command):
            self._unnoticed_refusals.append(f'The command "{command:.80}" was refused: {self.world.chat[-1]}')
        self.tell(f'the beekeeper typed "{command:.80}"')

    def notice(self, lines: Sequence[str]) -> None:
        """A Then has expected these chat lines, so a refusal among them was meant."""
        self._unnoticed_refusals = [
            refusal for refusal in self._unnoticed_refusals if not refusal.endswith(tuple(lines))
        ]

    def tell(self, happening: str) -> None:
        self._history.append(f"On {describe_time(self.world.now)} {happening}.")
        self._tell_events()

    def _populations(self) -> dict[str, int]:
        return {home.name: home.population for home in self.world.homes}

    def _tell_events(self) -> None:
        events = self.world.area.events
        self._history += map(str, events[self._events_told :])
        self._events_told = len(events)

    def _tell_changes(self, before: dict[str, int], opening: str) -> None:
        self._tell_events()
        changes = [
            f"{name} went from {before[name]} to {counted(bees, 'bee')}"
            for name, bees in self._populations().items()
            if bees != before[name]
        ]
        self._history.append(f"{opening}: {_listed(changes)}." if changes else f"{opening}.")

    # What the suite asks

    def finish(self, tags: Set[str]) -> None:
        if self._unnoticed_refusals:
            refusal = self._unnoticed_refusals.pop(0)
            raise Mistake(f'{refusal} If that is meant, check it afterwards with: Then the chat shows "...".')
        area = self.world.area
        # Removed homes and gone swarms count too, since they must hold none.
        alive = sum(home.population for home in area.homes) + sum(swarm.population for swarm in area.swarms)
        expect("The bees accounted for", area.surroundings.tally.total(), alive)

    def situation(self) -> str:
        world = self.world
        unloaded = (
            "" if world.is_loaded else f", and the area is unloaded since {describe_time(world.area.now)}"
        )
        facts = [f"{home.name} has {counted(home.population, 'bee')}" for home in world.homes]
        facts += [f"{s.name} has {counted(s.population, 'bee')} and is {doing(s)}" for s in world.swarms]
        state = f"It is {describe_time(world.now)}, at {world.temperature} degrees{unloaded}"
        return " ".join(
            [f"{state}: {_listed(facts)}." if facts else f"{state}.", *self._unnoticed_refusals[:3]]
        )

    def history(self) -> Sequence[str]:
        return self._history

    def subject(self) -> World:
        return self.world

    def next_steps(self) -> Iterable[str]:
        return prospects.next_steps(self.world)

    def names(self) -> Iterable[str]:
        return [home.name.partition(" ")[2] for home in self.world.homes]

    def attachments(self, *, failed: bool) -> Iterator[Attachment]:
        yield Attachment("Populations over time", chart(self.world), "html")
        if self.world.chat:
            yield Attachment("Chat", "\n".join(self.world.chat), "txt")

    def exercised(self, tags: Set[str]) -> Iterable[tuple[str, ...]]:
        return [(CHECKS.key, tag.removeprefix("check.")) for tag in CHECK_TAGS if tag in tags]


def _listed(facts: Sequence[str]) -> str:
    more = [f"and {len(facts) - _MOST_LISTED} more"] if len(facts) > _MOST_LISTED else []
    return "; ".join([*facts[:_MOST_LISTED], *more])
