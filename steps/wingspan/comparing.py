"""Comparisons that several Then steps share."""

from collections import Counter
from collections.abc import Sequence

from wingsim.cards.facts import Card, Goal
from wingsim.gherkin.stage import Mistake
from wingsim.position import LeftOutError, Pile, Position
from wingsim.scenario.assertions import expect, require
from wingsim.scenario.scene import Scene
from wingsim.text import listing
from wingsim.wording.questions import QUESTIONS


def _named(pile: Pile) -> Pile:
    if None in pile:
        raise LeftOutError("names of the cards")
    return pile


def expect_among(what: str, cards: Sequence[Card], pile: Pile) -> None:
    holds = Counter(card.name for card in cards) <= Counter(pile)
    require(holds, what, listing(cards), listing(pile if holds else _named(pile)))


def expect_none_of(what: str, cards: Sequence[Card], pile: Pile) -> None:
    require(
        all(card.name not in _named(pile) for card in cards),
        what,
        f"no {listing(cards, 'or')}",
        listing(pile),
    )


def expect_feeder(dice: Sequence[str], position: Position) -> None:
    expect("The birdfeeder", listing(sorted(dice)), listing(sorted(position.feeder)))


def expect_goal(round_number: int, goal: Goal, position: Position) -> None:
    if not 1 <= round_number <= len(position.goals):
        raise Mistake(f"The game has no round {round_number}.")
    expect(f"The round {round_number} goal", goal.name, position.goals[round_number - 1])


def awaited(scene: Scene) -> str:
    if vars(scene.position).get("phase") == "over":
        return "the game is over"
    return scene.asked or f"{scene.position.active_player} is asked {QUESTIONS['turnAction']}"
