"""What pays a bird's food cost (R10, R11, O4), and the ways to choose tokens from a stock."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from wingsim.cards.facts import Box, Cost, Food, Foods
from wingsim.game.remembering import remembered, remembered_briefly

T = TypeVar("T")


def selections(stock: Mapping[T, int], count: int) -> Iterator[tuple[T, ...]]:
    """Every way to choose `count` tokens, each way once."""
    if not count:
        yield ()
    elif sum(stock.values()) >= count:
        (first, held), *others = stock.items()
        for taken in reversed(range(min(held, count) + 1)):
            for rest in selections(dict(others), count - taken):
                yield (first,) * taken + rest


def within(tokens: Sequence[T], stock: Mapping[T, int]) -> bool:
    for token in tokens:  # noqa: SIM110 - twice as fast as all(), and every answer passes through here
        if tokens.count(token) > stock.get(token, 0):
            return False
    return True


def dearest(cost: Cost) -> int:
    """The tokens paid when two stand in for every icon that is not wild."""
    return 2 * cost.specific + cost.wild


def cheapest(cost: Cost, count: Callable[[Food], int]) -> int:
    """The fewest tokens that pay the cost: each icon that a counted token matches saves one."""
    tokens = dearest(cost)
    for foods, printed in cost.needs:
        held = 0
        for food in foods:
            held += count(food)
        tokens -= held if held < printed else printed
    return tokens


def without_icon(cost: Cost, food: Food | None, *, or_wild: bool = True) -> Iterator[Cost]:
    """The cost less one icon that this food pays, in each way. With None, less any icon."""
    if cost.wild and or_wild:
        yield replace(cost, wild=cost.wild - 1)
    for icon, _ in cost.needs:
        if food is None or food in icon:
            needs = ((foods, printed - (foods == icon)) for foods, printed in cost.needs)
            yield replace(cost, needs=tuple(need for need in needs if need[1]), specific=cost.specific - 1)


@cache
def _less_icons(cost: Cost, count: int) -> frozenset[Cost]:
    if not count:
        return frozenset([cost])
    return frozenset(rest for less in without_icon(cost, None) for rest in _less_icons(less, count - 1))


def affords(cost: Cost, stock: Mapping[Food, int], wild: Food | None = None) -> bool:
    """A `wild` token pays any one icon, and is never one of the two that stand in for one."""
    if not (wild and stock[wild]):
        return cheapest(cost, stock.__getitem__) <= sum(stock.values())
    others = {**stock, wild: 0}
    return any(affords(rest, others) for rest in _less_icons(cost, min(stock[wild], cost.icons)))


def pays(tokens: Foods, cost: Cost, wild: Food | None = None) -> bool:
    if wild in tokens:
        others = tuple(token for token in tokens if token != wild)
        return any(pays(others, rest) for rest in _less_icons(cost, len(tokens) - len(others)))
    return cheapest(cost, tokens.count) <= len(tokens) <= dearest(cost)


def payments(cost: Cost, stock: Mapping[Food, int], wild: Food | None = None) -> Iterator[Foods]:
    """Every legal payment, the smallest first."""
    for size in range(cost.icons if wild else cheapest(cost, stock.__getitem__), dearest(cost) + 1):
        yield from (tokens for tokens in selections(stock, size) if pays(tokens, cost, wild))


class PriceList:
    """Which of a box's printed costs a stock of food pays. Every turn asks this, and stocks repeat."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._costs = {bird.cost.text: bird.cost for bird in box.birds}
        self._plenty = max(map(dearest, self._costs.values()))
        self._paid = remembered(self._work_out)

    def paid_by(self, stock: Mapping[Food, int]) -> Container[str]:
        """Each cost by its text. The stock lists the box's foods in order."""
        counts = stock.values()
        return self._costs if sum(counts) >= self._plenty else self._paid(*counts)

    def _work_out(self, *counts: int) -> Container[str]:
        stock, wild = dict(zip(self._box.foods, counts, strict=True)), self._box.wild_food
        return {text: cost for text, cost in self._costs.items() if affords(cost, stock, wild)}


price_list = remembered_briefly(PriceList)
