"""The blocks that stand on the flat ground, and where among them a swarm settles."""

from enum import StrEnum
from typing import NamedTuple

from beehives.refusal import Refused

PERCH_REACH = 5


class Position(NamedTuple):
    east: int
    north: int

    def moved(self, by: "Position") -> "Position":
        return Position(self.east + by.east, self.north + by.north)

    def squared_distance(self, other: "Position") -> int:
        return (self.east - other.east) ** 2 + (self.north - other.north) ** 2

    def around(self, reach: int) -> list["Position"]:
        """Every position within a straight line of `reach` blocks, this one included."""
        steps = range(-reach, reach + 1)
        return [
            Position(self.east + east, self.north + north)
            for east in steps
            for north in steps
            if east * east + north * north <= reach * reach
        ]


class Material(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    LEAVES = "leaves"
    FENCE = "fence"


SOLID_FACED = (Material.WOOD, Material.STONE)
"""In the order in which swarms prefer them."""


class Perch(NamedTuple):
    position: Position
    support: Material | None
    """The block that the swarm hangs on, or None for the ground."""


class Terrain:
    def __init__(self) -> None:
        self.occupants: dict[Position, str] = {}
        self._beside: dict[Material, set[Position]] = {material: set() for material in Material}

    def occupy(self, position: Position, occupant: str) -> None:
        if position in self.occupants:
            raise Refused(f"There is no room for {occupant}: {self.occupants[position]} is in that place.")
        self.occupants[position] = occupant

    def vacate(self, position: Position) -> None:
        del self.occupants[position]

    def place_block(self, material: Material, position: Position) -> None:
        self.occupy(position, f"a {material} block")
        self._beside[material].update(position.around(1))

    def find_perch(self, source: Position) -> Perch | None:
        """The best free block near a hive. Of equals, the westernmost wins, then the southernmost."""
        free = [spot for spot in source.around(PERCH_REACH) if spot not in self.occupants]
        for support in (*SOLID_FACED, None):
            spots = [spot for spot in free if spot in self._beside[support]] if support else free
            if spots:
                return Perch(min(spots, key=source.squared_distance), support)
        return None
