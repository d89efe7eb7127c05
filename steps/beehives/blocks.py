"""Placing and removing hives, skeps and blocks"""

from beehives import Material, Position, Straw, counted
from wingsim.gherkin.stage import Mistake

from .apiary import Apiary
from .placeholders import Place
from .sentences import given, given_or_when, when

WIDEST_FILL = 20


@given("a hive {name:Name} with {number:Number} {:Bees}", "a hive A with 45000 bees")
def place_first_hive(apiary: Apiary, name: str, number: int) -> None:
    """The first hive. The others are placed by their distance from one that stands."""
    apiary.require_setting_up()
    if homes := apiary.world.homes:
        raise Mistake(f'Say where hive {name} stands, by adding ", 10 blocks east of {homes[0].name}".')
    apiary.world.place_hive(name, number, Position(0, 0))


@given_or_when(
    "a hive {name:Name} with {number:Number} {:Bees}{:Comma} {place:Place}",
    "a hive B with 100 bees, 10 blocks east of hive A",
)
def place_hive(apiary: Apiary, name: str, number: int, place: Place) -> None:
    """A place may have two directions: `3 blocks east and 4 blocks north of hive A`;
    and a height: `3 blocks east and 2 blocks above hive A`, or `below`."""
    hive = apiary.world.place_hive(name, number, apiary.locate(place))
    apiary.tell(f"{hive.name} was placed with {counted(number, 'bee')}")


@given_or_when("an empty hive {name:Name}{:Comma} {place:Place}", "an empty hive B, 10 blocks east of hive A")
def place_empty_hive(apiary: Apiary, name: str, place: Place) -> None:
    place_hive(apiary, name, 0, place)


@given_or_when(
    "an empty{straw:Straw} skep {name:Name}{:Comma} {place:Place}",
    "an empty reed skep S, 5 blocks north of hive A",
)
@given_or_when(
    "an empty{straw:Straw} skep {name:Name} facing {direction:Direction}{:Comma} {place:Place}",
    "an empty papyrus skep T facing west, 6 blocks south of hive A",
)
def place_skep(apiary: Apiary, straw: Straw, name: str, place: Place, direction: str = "north") -> None:
    """A skep is of reed and faces north, unless the sentence says otherwise."""
    skep = apiary.world.place_skep(name, straw, apiary.locate(place), direction)
    apiary.tell(f"{skep.name} was placed")


@given("{home:Home} stands {place:Place}", "hive B stands 12 blocks east of hive A")
def move(apiary: Apiary, home: str, place: Place) -> None:
    """In place of where an earlier step put it. What was placed by its distance from it stays put."""
    apiary.require_setting_up()
    if home.casefold() == place.landmark.casefold():
        raise Mistake(f"Say where {home} stands by its distance from another hive or skep.")
    apiary.world.move(apiary.world.home(home), apiary.locate(place))


@given_or_when("a {material:Material} block{:Comma} {place:Place}", "a wood block 3 blocks east of hive A")
def place_block(apiary: Apiary, material: Material, place: Place) -> None:
    apiary.world.place_block(material, apiary.locate(place))


@given(
    "leaves fill every free block within {number:Number} {:Blocks} of {home:Home}",
    "leaves fill every free block within 2 blocks of hive A",
)
def fill_with_leaves(apiary: Apiary, number: int, home: str) -> None:
    apiary.require_setting_up()
    if number > WIDEST_FILL:
        raise Mistake(f"Leaves can fill at most {WIDEST_FILL} blocks around a hive.")
    for position in apiary.world.home(home).position.around(number):
        if position not in apiary.world.area.terrain.occupants:
            apiary.world.place_block(Material.LEAVES, position)


@when("the beekeeper removes {home:Home}", "the beekeeper removes hive B")
def remove(apiary: Apiary, home: str) -> None:
    """The bees inside go with it."""
    removed = apiary.world.home(home)
    apiary.world.remove(removed)
    apiary.tell(f"{removed.name} was removed")


@when(
    "the beekeeper removes the {material:Material} block{:Comma} {place:Place}",
    "the beekeeper removes the wood block 3 blocks east of hive A",
)
def remove_block(apiary: Apiary, material: Material, place: Place) -> None:
    """A swarm that already hangs on it stays where it is."""
    apiary.world.remove_block(material, apiary.locate(place))
    apiary.tell(f"a {material} block was removed")
