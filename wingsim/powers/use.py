"""One use of a power by one player: who and where, and what its steps have found so far."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from wingsim.cards.facts import Face, Foods, Habitat
from wingsim.game import effects
from wingsim.game.handler import Power
from wingsim.game.records import Cards
from wingsim.game.state import Bird, Player, State

T = TypeVar("T")
N = TypeVar("N")


@dataclass(slots=True)
class Use:
    state: State
    player: Player
    """Whom "you" and "your" mean."""
    bird: Bird
    power: Power
    owner: Player
    times: int = 1
    """What "for each" multiplies amounts by."""
    last: int = 0
    """What "that many" means."""
    food: Foods = ()
    """What was last chosen, gained or paid."""
    seen: Cards = ()
    dice: tuple[Face, ...] = ()
    chosen: tuple[Player, ...] = ()
    row: Habitat = ""
    hunting: bool = False
    cards: Cards = ()
    """Those that are being looked at, and have not been put anywhere yet."""
    laid_on: Cards = ()
    must_leave: Callable[[Player], bool] | None = None
    """What has to hold of the player once a cost is paid (E5)."""

    def by(self, player: Player) -> "Use":
        """Another player's share of this use, who knows what was chosen, rolled and counted."""
        if player is self.player:
            return self
        known = self.times, self.last, self.food, self.seen, self.dice, self.chosen, self.row, self.hunting
        return Use(self.state, player, self.bird, self.power, self.owner, *known)

    def here(self) -> list[Bird]:
        """This bird, unless it is someone else's or has left the mat."""
        return [self.bird] if self.bird in self.player.rows[self.bird.habitat] else []

    def release(self, cards: Cards) -> Cards:
        """Take cards out of those being looked at. The caller must put them somewhere."""
        self.cards = tuple(card for card in self.cards if card not in cards)
        effects.withdraw_offer(self.player, cards)
        return cards

    def finish(self) -> None:
        """Whatever is still being looked at is discarded."""
        if self.cards:
            effects.discard_cards(self.state, self.player, self.release(self.cards), from_revealed=True)
        if self.player.offered_bonus:
            effects.keep_bonus_cards(self.state, self.player, ())

    def spare(self, stock: dict[T, N], take: Callable[[Player, T], object]) -> dict[T, N]:
        """Without the kinds that the player cannot give up one of."""
        if not (must_leave := self.must_leave):
            return stock

        def is_spare(kind: T) -> bool:
            take(twin := self.player.copy(), kind)
            return must_leave(twin)

        return {kind: count for kind, count in stock.items() if is_spare(kind)}
