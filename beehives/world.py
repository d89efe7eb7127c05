"""The world as the beekeeper meets it: a clock, the weather, one area of hives, and the chat."""

from decimal import Decimal
from fractions import Fraction

from beehives.area import Area
from beehives.clock import END_OF_TIME, LAST_DAY, describe_time
from beehives.hive import Hive
from beehives.home import Home, Skep, Straw
from beehives.lifecycle import await_retry
from beehives.passage import Passage
from beehives.refusal import Refused, require_within
from beehives.settings import COLDEST, HOTTEST, Settings
from beehives.surroundings import Cause, Surroundings
from beehives.swarm import Swarm
from beehives.terrain import Material, Position
from beehives.wording import counted, nearest

MOST_FLOWERS = 10_000
MOST_GRAMS = 1_000_000


class World:
    def __init__(self) -> None:
        self.now = 0
        self.temperature = Decimal(20)
        self.area = Area(Surroundings(Settings(), self.temperature))
        self.is_loaded = True
        self.absences: list[tuple[int, int]] = []
        """The spans that have been caught up on."""
        self.chat: list[str] = []
        self.debug_unload = False
        self.in_sight: Home | None = None
        self._homes: dict[str, Home] = {}
        self._missed: list[tuple[int, Decimal]] = []
        """The end and the temperature of each span that the area has yet to live through."""

    # What there is

    @property
    def settings(self) -> Settings:
        return self.area.surroundings.settings

    @property
    def homes(self) -> list[Home]:
        """The hives and skeps that stand, in the order placed."""
        return list(self._homes.values())

    @property
    def swarms(self) -> list[Swarm]:
        """The swarms that are about, by source hive and then by age."""
        return self.area.swarms_about()

    def home(self, name: str) -> Home:
        """Look up "hive A" or "skep S", in any letter case."""
        if name.casefold() not in self._homes:
            names = [home.name for home in self.homes]
            advice = f"Did you mean {nearest(name, names)}?" if names else "There are no hives or skeps."
            raise Refused(f"There is no {name}. {advice}")
        return self._homes[name.casefold()]

    # Time and weather

    def start_at(self, time: int) -> None:
        """Set the clock of a new world, without living through the time skipped."""
        if self.area.counts:
            raise Refused("The clock cannot be set once the bees have begun to live by it.")
        self.now = self.area.now = time

    def pass_until(self, time: int) -> None:
        if time < self.now:
            raise Refused(f"The clock cannot go back: it is already {describe_time(self.now)}.")
        if time >= END_OF_TIME:
            raise Refused(f"That is too much time: the clock stops at the end of day {LAST_DAY}.")
        self.now = time
        self._missed.append((time, self.temperature))
        self._update_area()

    def set_temperature(self, degrees: Decimal) -> None:
        require_within("the temperature", degrees, COLDEST, HOTTEST)
        self.temperature = degrees
        self._update_area()

    def unload(self) -> None:
        self.require_loaded()
        self.is_loaded = False

    def load(self) -> None:
        if self.is_loaded:
            raise Refused("The area is already loaded.")
        left_at, known_events = self.area.now, len(self.area.events)
        before = {home: home.population for home in self.homes}
        self.is_loaded = True
        self._update_area()
        self.absences.append((left_at, self.now))
        if self.debug_unload:
            events = self.area.events[known_events:]
            self.chat.append(f"Catch-up started: from {describe_time(left_at)} to {describe_time(self.now)}.")
            self.chat += map(str, events)
            self.chat += (
                f"Population of {home.name}: {bees} to {home.population} ({home.population - bees:+})."
                for home, bees in before.items()
            )
            self.chat.append(f"Catch-up finished: {counted(len(events), 'swarm event')}.")

    def _update_area(self) -> None:
        # Living and catching up are this one path, which is why they cannot disagree.
        if self.is_loaded:
            for until, temperature in self._missed:
                self.area.surroundings.temperature = temperature
                Passage(self.area, until).run()
            self._missed.clear()
            self.area.surroundings.temperature = self.temperature

    # Changing the area

    def configure(self, settings: Settings) -> None:
        self.require_loaded()
        self.area.surroundings.settings = settings

    def place_hive(self, name: str, population: int, position: Position) -> Hive:
        self._require_fits(population)
        hive = Hive(f"hive {name}", len(self.area.homes), position, self.area.surroundings)
        self._place(hive)
        hive.gain(population, Cause.PLACING)
        return hive

    def place_skep(self, name: str, material: Straw, position: Position, facing: str = "north") -> Skep:
        number, surroundings = len(self.area.homes), self.area.surroundings
        skep = Skep(f"skep {name}", number, position, surroundings, material=material, facing=facing)
        self._place(skep)
        return skep

    def place_block(self, material: Material, position: Position) -> None:
        self.require_loaded()
        self.area.terrain.place_block(material, position)

    def remove_block(self, material: Material, position: Position) -> None:
        self.require_loaded()
        self.area.terrain.remove_block(material, position)

    def move(self, home: Home, position: Position) -> None:
        self._require_within_reach(home)
        if position != home.position:
            self.area.terrain.occupy(position, home.name)
            self.area.terrain.vacate(home.position)
            home.position = position

    def remove(self, home: Home) -> None:
        """Take a hive or skep away, with the bees in it."""
        self._require_within_reach(home)
        del self._homes[home.name.casefold()]
        self.area.terrain.vacate(home.position)
        home.removed = True
        home.gain(-home.population, Cause.REMOVAL)
        if home is self.in_sight:
            self.in_sight = None
        if isinstance(home.incoming, Swarm):
            await_retry(self.area, home.incoming, f"lost {home.name}")

    def use_wrench(self, hive: Hive) -> None:
        self._require_within_reach(hive)
        hive.swarming_disabled = not hive.swarming_disabled

    def set_population(self, hive: Hive, population: int) -> None:
        self._require_within_reach(hive)
        self._require_fits(population)
        hive.gain(population - hive.population, Cause.COMMAND)

    def set_flowers(self, home: Home, flowers: int) -> None:
        self._require_within_reach(home)
        require_within("the number of flowers", flowers, 0, MOST_FLOWERS)
        home.flowers = flowers

    def set_feed(self, hive: Hive, grams: int) -> None:
        self._require_within_reach(hive)
        require_within("the grams of feed", grams, 0, MOST_GRAMS)
        hive.feed = grams

    def set_honey(self, hive: Hive, grams: int) -> None:
        self._require_within_reach(hive)
        require_within("the grams of honey", grams, 0, MOST_GRAMS)
        hive.honey = grams

    def set_prepared(self, hive: Hive, percent: int) -> None:
        self._require_within_reach(hive)
        require_within("the percentage", percent, 0, 100)
        hive.progress = Fraction(percent, 100)

    def _place(self, home: Home) -> None:
        self.require_loaded()
        if home.name.casefold() in self._homes:
            raise Refused(f"There is already a {home.name}.")
        self.area.terrain.occupy(home.position, home.name)
        self.area.homes.append(home)
        self._homes[home.name.casefold()] = home

    def require_loaded(self) -> None:
        if not self.is_loaded:
            raise Refused("The area is unloaded, and nothing in it can change until it is loaded again.")

    def _require_within_reach(self, home: Home) -> None:
        self.require_loaded()
        if home.removed:
            raise Refused(f"Nothing can be done to {home.name}: it has been removed.")

    def _require_fits(self, population: int) -> None:
        require_within("a hive's population", population, 0, self.settings.max_bee_population)
