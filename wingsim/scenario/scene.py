"""What a check may read: plain data, whichever engine it came from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from wingsim.cards.facts import BirdCard, Box
from wingsim.cards.names import Names
from wingsim.position import PlayedBird, Position, Seat
from wingsim.scenario.errors import ScenarioAssertionError


class Activation(NamedTuple):
    player: str
    bird: str
    outcome: Literal["activated", "declined", "skipped", "offered"]
    """A power is "offered" while its question is open."""


class Whereabouts(NamedTuple):
    owner: Seat
    habitat: str
    column: int
    bird: PlayedBird


@dataclass(frozen=True)
class Scene:
    box: Box
    position: Position
    asked: str | None
    """Who is asked what, in words. None between two turns, and when the game is over."""
    trace: Callable[[], Sequence[Activation]]
    """The powers that have come up so far."""
    view: Callable[[str], Position]

    def player(self, typed: str) -> Seat:
        seats = {seat.name: seat for seat in self.position.players}
        return seats.get(typed) or seats[Names("player", seats)[typed]]

    def name(self, typed: str) -> str:
        return self.player(typed).name

    def seen_by(self, typed: str) -> "Scene":
        return replace(self, position=self.view(self.name(typed)))

    def find(self, card: BirdCard) -> Whereabouts:
        for seat in self.position.players:
            for habitat, row in seat.rows.items():
                column = 1
                for bird in row:
                    if bird.name == card.name:
                        return Whereabouts(seat, habitat, column, bird)
                    column += 1 + getattr(bird, "sideways", False)
        raise ScenarioAssertionError(f"Expected {card} to be on a mat, but it is on none.")

    def check(self, assertion: Callable[["Scene"], object]) -> None:
        assertion(self)
