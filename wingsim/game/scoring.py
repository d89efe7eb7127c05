"""Round goals, bonus cards and the final score (R45 to R50)."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wingsim.cards.facts import BonusCard, Condition, Objective
from wingsim.game.state import Bird, Player, State

_FACTS: dict[str, Callable[[Bird], Any]] = {
    "points": lambda bird: bird.card.points,
    "wingspan": lambda bird: bird.card.wingspan_cm,
    "eggs": lambda bird: bird.eggs,
    "nest": lambda bird: bird.card.nests,
    "cost": lambda bird: bird.card.cost.symbols,
    "trait": lambda bird: bird.card.traits,
    "habitat": lambda bird: bird.card.habitats,
    "row": lambda bird: (bird.habitat,),
}
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "at least": operator.ge,
    "at most": operator.le,
    "has": operator.contains,
    "only": lambda found, wanted: list(found) == [wanted],
}


class Score(NamedTuple):
    birds: int
    bonus_cards: int
    round_goals: int
    eggs: int
    cached_food: int
    tucked_cards: int

    @property
    def total(self) -> int:
        return sum(self)


def _matching(birds: list[Bird], conditions: Sequence[Condition]) -> list[Bird]:
    for condition in conditions:
        fact, test = _FACTS[condition.fact], _TESTS[condition.test]
        birds = [bird for bird in birds if test(fact(bird), condition.value)]
    return birds


def _eggs(birds: list[Bird]) -> int:
    return sum(bird.eggs for bird in birds)


def items_counted(objective: Objective, player: Player) -> int:
    match objective.counts:
        case "birds":
            return len(_matching(player.birds, objective.where))
        case "eggs":
            return _eggs(_matching(player.birds, objective.where))
        case "cards in hand":
            return len(player.hand)
        case "birds in smallest row":
            return min(map(len, player.rows.values()))
        case "egg sets":
            return min(map(_eggs, player.rows.values()))


def goal_points(state: State, count: int, everyones_counts: Sequence[int]) -> int:
    """What a count earns at the end of the present round. Tied players share the places they fill (R46)."""
    scale = state.box.rounds[state.round - 1]
    if state.goal_board == "blue":
        return min(count, scale.blue_limit)
    ahead = sum(other > count for other in everyones_counts)
    tied = everyones_counts.count(count)
    return sum(scale.green[ahead : ahead + tied]) // tied if count else 0


def bonus_points(card: BonusCard, player: Player) -> int:
    count = items_counted(card, player)
    reached = [points for least, points in card.tiers if count >= least]
    return reached[-1] if reached else count * card.points_each


def score(player: Player) -> Score:
    birds = player.birds
    return Score(
        birds=sum(bird.card.points for bird in birds),
        bonus_cards=sum(bonus_points(card, player) for card in player.bonus_cards),
        round_goals=sum(player.goal_points.values()),
        eggs=_eggs(birds),
        cached_food=sum(len(bird.cached) for bird in birds),
        tucked_cards=sum(len(bird.tucked) for bird in birds),
    )


def winners(state: State) -> tuple[str, ...]:
    """The most points, then the most unspent food; beyond that the win is shared (R50)."""
    ranks = {player.name: (score(player).total, sum(player.food.values())) for player in state.players}
    best = max(ranks.values())
    return tuple(name for name, rank in ranks.items() if rank == best)
