"""Which homes a swarm may move into, and which of them it likes best."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from math import sqrt

from beehives.home import Home

FRAME_FACTOR = 2


class Neighbourhood:
    """Homes sorted into squares as wide as the radius, so that a search reads only nine squares."""

    def __init__(self, homes: Iterable[Home], radius: int) -> None:
        self._radius = radius
        self._squares: defaultdict[tuple[int, int], list[Home]] = defaultdict(list)
        for home in homes:
            self._squares[self._square_of(home)].append(home)

    def around(self, centre: Home) -> list[Home]:
        """The other homes within the radius, removed ones too."""
        east, north = self._square_of(centre)
        return [
            home
            for square in product((east - 1, east, east + 1), (north - 1, north, north + 1))
            for home in self._squares[square]
            if home is not centre and home.position.squared_distance(centre.position) <= self._radius**2
        ]

    def targets(self, source: Home) -> list[Home]:
        return [home for home in self.around(source) if home.is_empty and not (home.incoming or home.removed)]

    def best_target(self, source: Home) -> Home | None:
        def rank(home: Home) -> tuple[float, float, int]:
            distance = sqrt(home.position.squared_distance(source.position))
            # The score times (radius + 1): with no division, scores that tie are exactly equal.
            score = (
                (self._radius + 1 - distance) * (1 + home.flowers) * (FRAME_FACTOR if home.has_frame else 1)
            )
            return -score, distance, home.number

        return min(self.targets(source), key=rank, default=None)

    def _square_of(self, home: Home) -> tuple[int, int]:
        width = self._radius or 1
        return home.position.east // width, home.position.north // width
