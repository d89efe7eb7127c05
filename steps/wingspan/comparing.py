"""Comparisons of piles of cards, for the Then steps."""

from collections.abc import Sequence

from wingsim.cards.facts import Card
from wingsim.scenario.assertions import require
from wingsim.text import listing


def expect_among(what: str, cards: Sequence[Card], pile: Sequence[Card]) -> None:
    require(set(cards) <= set(pile), what, listing(cards), listing(pile))


def expect_none_of(what: str, cards: Sequence[Card], pile: Sequence[Card]) -> None:
    require(set(cards).isdisjoint(pile), what, f"no {listing(cards, 'or')}", listing(pile))
