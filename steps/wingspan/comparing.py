"""Comparisons that several Then steps share."""

from collections.abc import Sequence

from wingsim.cards.facts import Card, Face, Goal
from wingsim.scenario.assertions import expect, require
from wingsim.suite.stage import Mistake
from wingsim.text import listing


def expect_among(what: str, cards: Sequence[Card], pile: Sequence[Card]) -> None:
    require(set(cards) <= set(pile), what, listing(cards), listing(pile))


def expect_none_of(what: str, cards: Sequence[Card], pile: Sequence[Card]) -> None:
    require(set(cards).isdisjoint(pile), what, f"no {listing(cards, 'or')}", listing(pile))


def expect_feeder(dice: Sequence[str], feeder: Sequence[Face]) -> None:
    expect("The birdfeeder", listing(sorted(dice)), listing(sorted(map("/".join, feeder))))


def expect_goal(round_number: int, goal: Goal, goals: Sequence[Goal]) -> None:
    if not 1 <= round_number <= len(goals):
        raise Mistake(f"The game has no round {round_number}.")
    expect(f"The round {round_number} goal", goal, goals[round_number - 1])
