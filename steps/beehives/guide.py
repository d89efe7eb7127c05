"""What an author is shown of an apiary, and offered next."""

from collections.abc import Iterator
from itertools import chain, count
from string import ascii_uppercase

from pydantic.alias_generators import to_pascal

from beehives import Hive, Material, Settings, Swarm, World, chart, counted, describe_time, hive_info
from beehives.swarm import ORDINALS
from wingsim.gherkin.guide import Blank, Form, Guide, Panel
from wingsim.gherkin.stage import Stage

from .apiary import Apiary, doing
from .placeholders import DIRECTIONS
from .prospects import waits

_MOST_LISTED = 30
_HEADINGS = ("time passes until", "the temperature is", "the area is", "the beekeeper")


class ApiaryGuide(Guide):
    stage: Apiary
    opening = ("a hive A with 45000 bees",)

    def heading(self, move: str) -> str:
        return next((words for words in _HEADINGS if move.startswith(words)), "Wait a while")

    def note(self, move: str) -> str:
        return waits(self.stage.world).get(move, "") if move.startswith("time") else ""

    def move_forms(self) -> Iterator[Form]:
        yield Form([Blank("time", default="2"), " ", Blank("unit", ["hours", "days", "minutes"]), " pass"])
        if self.stage.world.is_loaded:
            yield from self._at_any_time()

    def setups(self) -> Iterator[Form]:
        world = self.stage.world
        if not world.homes:
            yield Form(["a hive A with ", Blank("bees", default="45000"), " bees"])
        yield from self._at_any_time()
        if hives := [home.name for home in world.homes if isinstance(home, Hive)]:
            hive, grams = Blank("hive", hives), Blank("grams", default="100")
            yield Form([hive, " has ", Blank("flowers", default="6"), " flowers nearby"])
            yield Form([hive, " has ", grams, " grams of ", Blank("store", ["feed", "honey"])])
            yield Form([hive, " is ", Blank("percent", default="100"), "% prepared to swarm"])
        hour = Blank("hour", [f"{hour:02}:00" for hour in range(24)], "07:00")
        yield Form(["it is day ", Blank("day", default="1"), " at ", hour], first=True, once=True)

    def _at_any_time(self) -> Iterator[Form]:
        world = self.stage.world
        if names := [home.name for home in world.homes]:
            taken = {home.name.partition(" ")[2].upper() for home in world.area.homes}
            new = next(name for name in chain(ascii_uppercase, map(str, count(1))) if name not in taken)
            way, landmark = Blank("direction", list(DIRECTIONS), "east"), Blank("home", names)

            def place(blocks: int) -> list[str | Blank]:
                return [", ", Blank("distance", default=str(blocks)), " blocks ", way, " of ", landmark]

            apart = place(5 + 5 * len(taken))
            yield Form(["an empty ", Blank("kind", ["hive", "skep"]), f" {new}", *apart])
            yield Form([f"a hive {new} with ", Blank("bees", default="45000"), " bees", *apart])
            yield Form(["a ", Blank("material", list(Material)), " block", *place(3)])
        yield Form(["the temperature is ", Blank("degrees", default="5"), " degrees"])
        setting = Blank("setting", list(map(to_pascal, Settings.model_fields)))
        yield Form(['the beekeeper types "/beehives ', setting, " ", Blank("value", default="10"), '"'])

    def checks(self, before: Stage) -> Iterator[tuple[str, str]]:
        assert isinstance(before, Apiary)
        earlier, now = set(_facts(before.world)), list(_facts(self.stage.world))
        yield from (("What changed", fact) for fact in now if fact not in earlier)
        for line in self.stage.world.chat[len(before.world.chat) :][:_MOST_LISTED]:
            yield "The chat", f'the chat shows "{line}"'
        yield from (("What stayed the same", fact) for fact in now if fact in earlier)

    def picture(self, before: Stage) -> str:
        return chart(self.stage.world)

    def panels(self) -> Iterator[Panel]:
        world = self.stage.world
        rows = []
        for home in world.homes[:_MOST_LISTED]:
            state = hive_info(world.area, home)[1:] if isinstance(home, Hive) else []
            stores = [f"{home.honey} g", f"{home.feed} g"] if isinstance(home, Hive) else ["", ""]
            doings = " ".join(state) or ("Open to swarms" if home.is_empty else "")
            rows.append([home.name, str(home.population), str(home.flowers), *stores, doings])
        for swarm in world.swarms[:_MOST_LISTED]:
            rows.append([swarm.name, str(swarm.population), "", "", "", f"Is {doing(swarm)}"])
        yield Panel("Hives and swarms", rows, ["", "Bees", "Flowers", "Honey", "Feed", "State"])
        yield Panel("Chat", [[line] for line in world.chat[-_MOST_LISTED:] or ["The chat is empty."]])


def _facts(world: World) -> Iterator[str]:
    about = len(world.swarms)
    yield f"there are {about} swarms" if about > 1 else f"there is {about or 'no'} swarm"
    for swarm in world.area.swarms[-_MOST_LISTED:]:
        if name := _name(world, swarm):
            state = doing(swarm).partition(",")[0]
            yield f"{name} {'has' if swarm.is_gone else 'is'} {state}"
            if not swarm.is_gone:
                yield f"{name} has {counted(swarm.population, 'bee')}"
                yield f"{name} plans to take {counted(swarm.planned, 'bee')}"
    for home in world.homes[:_MOST_LISTED]:
        yield f"{home.name} has {counted(home.population, 'bee')}"
        yield f"{home.name} is {'' if home.is_empty else 'not '}open to swarms"
        if isinstance(home, Hive) and home.population:
            yield f"{home.name} is {home.percent_prepared}% prepared to swarm"
            if home.next_swarm_allowed:
                yield f"{home.name} may next swarm on {describe_time(home.next_swarm_allowed)}"
            if home.flowers or home.honey:
                yield f"{home.name} has {counted(home.honey, 'gram')} of honey"
            yield f"{home.name} has {counted(home.feed, 'gram')} of feed"
            yield f"swarming is {'' if home.swarming_disabled else 'not '}disabled on {home.name}"
    yield f"it is {describe_time(world.now)}"


def _name(world: World, swarm: Swarm) -> str:
    """Sentences can name only a hive's first few swarms, and the one that is about."""
    siblings = [each for each in world.area.swarms if each.source is swarm.source]
    if len(siblings) > 1 and (at := siblings.index(swarm)) < len(ORDINALS):
        return f"the {ORDINALS[at]} swarm of {swarm.source.name}"
    return swarm.name if swarm is siblings[-1] else ""
