"""What pays a bird's food cost (R10, R11), and the ways to choose tokens from a stock."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from wingsim.cards.facts import Cost, Food, Foods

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


def cheapest(cost: Cost, stock: Mapping[Food, int]) -> int:
    """The fewest tokens that pay the cost: each icon that the stock matches saves one."""
    tokens = dearest(cost)
    for foods, printed in cost.needs:
        held = 0
        for food in foods:
            held += stock[food]
        tokens -= held if held < printed else printed  # min() is slow, and this is the hottest line
    return tokens


def pays(tokens: Foods, cost: Cost) -> bool:
    held = {food: tokens.count(food) for foods, _ in cost.needs for food in foods}
    return cheapest(cost, held) <= len(tokens) <= dearest(cost)


def payments(cost: Cost, stock: Mapping[Food, int]) -> Iterator[Foods]:
    """Every legal payment, the smallest first."""
    for size in range(cheapest(cost, stock), dearest(cost) + 1):
        yield from (tokens for tokens in selections(stock, size) if pays(tokens, cost))
