"""The blocks that stand on the flat ground, and where among them a swarm settles."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from beehives.refusal import Refused

PERCH_REACH = 5


class Position(NamedTuple):
    east: int
    north: int
    up: int = 0
    """Blocks above the ground's layer."""

    def moved(self, by: "Position") -> "Position":
        return Position(self.east + by.east, self.north + by.north, self.up + by.up)

    def squared_distance(self, other: "Position") -> int:
        return (self.east - other.east) ** 2 + (self.north - other.north) ** 2 + (self.up - other.up) ** 2

    def around(self, reach: int) -> list["Position"]:
        """Every position at this height within a straight line of `reach` blocks, this one included."""
        steps = range(-reach, reach + 1)
        return [
            Position(self.east + east, self.north + north, self.up)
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
        self._blocks: dict[Position, Material] = {}
        self._beside: dict[Material, Counter[Position]] = {material: Counter() for material in Material}

    def occupy(self, position: Position, occupant: str) -> None:
        if position.up < 0:
            raise Refused(f"There is no room for {occupant}: that place is under the ground.")
        if position in self.occupants:
            raise Refused(f"There is no room for {occupant}: {self.occupants[position]} is in that place.")
        self.occupants[position] = occupant

    def vacate(self, position: Position) -> None:
        del self.occupants[position]

    def place_block(self, material: Material, position: Position) -> None:
        self.occupy(position, f"a {material} block")
        self._blocks[position] = material
        self._beside[material].update(position.around(1))

    def remove_block(self, material: Material, position: Position) -> None:
        if self._blocks.get(position) is not material:
            there = self.occupants.get(position, "nothing")
            raise Refused(f"There is no {material} block to remove: {there} is in that place.")
        del self._blocks[position]
        self._beside[material].subtract(position.around(1))
        self.vacate(position)

    def find_perch(self, source: Position) -> Perch | None:
        """The best free block nearby. Of equals, the lowest wins, then the westernmost, then southernmost."""
        heights = sorted({0, *(block.up for block in self._blocks)})
        near = (spot for up in heights for spot in source._replace(up=up).around(PERCH_REACH))
        free = [s for s in near if s not in self.occupants and source.squared_distance(s) <= PERCH_REACH**2]
        for support in (*SOLID_FACED, None):
            spots = [spot for spot in free if (self._beside[support][spot] if support else spot.up == 0)]
            if spots:
                return Perch(min(spots, key=source.squared_distance), support)
        return None
