"""Points from goals, bonus cards and nectar, and the final score (R46 to R50, O9)."""

from collections.abc import Sequence
from typing import NamedTuple

from wingsim.cards.facts import BonusCard, Box
from wingsim.game.counting import items_counted
from wingsim.game.state import Player, State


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


class NectarScore(NamedTuple):
    """A type of its own, since programs unpack a base game's score into six."""

    birds: int
    bonus_cards: int
    round_goals: int
    eggs: int
    cached_food: int
    tucked_cards: int
    nectar: int

    @property
    def total(self) -> int:
        return sum(self)


AnyScore = Score | NectarScore


def categories(box: Box) -> tuple[str, ...]:
    return NectarScore._fields if box.nectar else Score._fields


def _share(places: Sequence[int], count: int, everyones_counts: Sequence[int]) -> int:
    """Tied players share the places they fill, and a count of none gets nothing (R46)."""
    if not count:
        return 0
    ahead = sorted(everyones_counts)[::-1].index(count)
    tied = everyones_counts.count(count)
    return sum(places[ahead : ahead + tied]) // tied


def goal_points(state: State, count: int, everyones_counts: Sequence[int]) -> int:
    """What a count earns at the end of the present round."""
    scale = state.box.rounds[state.round - 1]
    if state.goal_board == "blue":
        return min(count, scale.blue_limit)
    return _share(scale.green, count, everyones_counts)


def bonus_points(card: BonusCard, player: Player) -> int:
    def points(count: int) -> int:
        reached = [points for least, points in card.tiers if count >= least]
        return reached[-1] if reached else count * card.points_each

    return sum(map(points, items_counted(card, player)))


def score(player: Player) -> Score:
    """All that does not depend on the other players' mats."""
    birds = eggs = cached_food = tucked_cards = 0
    for bird in player.birds:
        birds += bird.card.points
        eggs += bird.eggs
        cached_food += len(bird.cached)
        tucked_cards += len(bird.tucked)
    bonus_cards = sum(bonus_points(card, player) for card in (*player.bonus_cards, *player.copied_bonus))
    return Score(birds, bonus_cards, sum(player.goal_points.values()), eggs, cached_food, tucked_cards)


def full_score(state: State, player: Player) -> AnyScore:
    if not (rules := state.box.nectar):
        return score(player)
    nectar = sum(
        _share(rules.places, spent, [anyone.spent_nectar.get(row, 0) for anyone in state.players])
        for row, spent in player.spent_nectar.items()
    )
    return NectarScore(*score(player), nectar)


def winners(state: State, scores: Sequence[AnyScore] = ()) -> tuple[str, ...]:
    """The most points, then the most unspent food; beyond that the win is shared (R50)."""
    scored = zip(
        state.players, scores or [full_score(state, player) for player in state.players], strict=True
    )
    ranks = {player.name: (score.total, sum(player.food.values())) for player, score in scored}
    best = max(ranks.values())
    return tuple(name for name, rank in ranks.items() if rank == best)
