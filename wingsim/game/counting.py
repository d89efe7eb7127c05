"""What a goal or a bonus card counts on a player's mat (R45, R49, E21, E22, O19, O20, A12)."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement, pairwise, zip_longest
from typing import Any

from wingsim.cards.facts import NEST_TYPES, NESTS, Condition, Goal, Objective
from wingsim.game.state import Bird, Player


def _colour(bird: Bird) -> str:
    """A bird without a power counts as white."""
    return bird.card.colour if bird.card.power else "white"


_FACTS: dict[str, Callable[[Bird], Any]] = {
    "points": lambda bird: bird.card.points,
    "wingspan": lambda bird: bird.card.wingspan_cm,
    "eggs": lambda bird: bird.eggs,
    "egg limit": lambda bird: bird.card.egg_limit,
    "room": lambda bird: bird.card.egg_limit - bird.eggs,
    "tucked cards": lambda bird: len(bird.tucked),
    "habitats": lambda bird: len(bird.card.habitats),
    "icons": lambda bird: bird.card.cost.icons,
    "nest": lambda bird: bird.card.nests,
    "cost": lambda bird: bird.card.cost.symbols,
    "trait": lambda bird: bird.card.traits,
    "habitat": lambda bird: bird.card.habitats,
    "row": lambda bird: (bird.habitat,),
    "colour": lambda bird: (_colour(bird),),
    "beak": lambda bird: bird.card.beak,
}
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "at least": lambda found, least: found is None or found >= least,
    "at most": lambda found, most: found is None or found <= most,
    "has": operator.contains,
    "only": lambda found, wanted: list(found) == [wanted],
}


def _matching(birds: Sequence[Bird], conditions: Sequence[Condition]) -> Sequence[Bird]:
    matching = []
    for bird in birds:
        for condition in conditions:
            if not _TESTS[condition.test](_FACTS[condition.fact](bird), condition.value):
                break
        else:
            matching.append(bird)
    return matching


def goal_count(goal: Goal, player: Player) -> int:
    """A bird that counts double does so only where birds are counted (E14)."""
    match goal.counts:
        case "birds":
            return _weight(_matching(player.birds, goal.where))
        case "birds in largest row":
            return max(map(_weight, player.rows.values()))
    return sum(items_counted(goal, player))


def _weight(birds: Sequence[Bird]) -> int:
    return len(birds) + sum([bird.card.standing.counts_double for bird in birds])


def counts_double(goal: Goal, player: Player, bird: Bird) -> bool:
    match goal.counts:
        case "birds":
            return bool(_matching([bird], goal.where))
        case "birds in largest row":
            return _weight(player.rows[bird.habitat]) == goal_count(goal, player)
    return False


def items_counted(objective: Objective, player: Player) -> list[int]:
    """One number, unless each column is scored by itself."""
    if objective.counts == "matching nests by column":
        return [_most_alike(column) for column in _columns(player)]
    return [_count(objective, player, _matching(player.birds, objective.where))]


def _count(objective: Objective, player: Player, birds: Sequence[Bird]) -> int:
    rows, foods = player.rows.values(), objective.foods
    match objective.counts:
        case "birds":
            return len(birds)
        case "eggs":
            return _eggs(birds)
        case "cached food":
            return sum(not foods or food in foods for bird in birds for food in bird.cached)
        case "cost icons" if foods:
            return sum(n for bird in birds for icon, n in bird.card.cost.needs if set(icon) & set(foods))
        case "cost icons":
            return sum(bird.card.cost.icons for bird in birds)
        case "nest types":
            nests = Counter(bird.card.nest for bird in birds)
            return min(len(NEST_TYPES), nests["star"] + sum(nest in nests for nest in NESTS))
        case "nest sets":
            nests = Counter(bird.card.nest for bird in birds)
            for _ in range(nests["star"]):  # each stands in for the scarcest kind
                nests[min(NESTS, key=nests.__getitem__)] += 1
            return min(nests[nest] for nest in NESTS)
        case "wingspans in order":
            return _longest_run(rows, birds, "wingspan", operator.le)
        case "points in order":
            return _longest_run(rows, birds, "points", operator.lt)
        case "cards in hand":
            return len(player.hand)
        case "food in supply":
            return sum(player.food.values())
        case "birds in smallest row":
            return min(map(len, rows))
        case "birds in largest row":
            return max(map(len, rows))
        case "colours in a row":
            return max(len(set(map(_colour, row))) for row in rows)
        case "egg sets":
            return min(map(_eggs, rows))
        case "filled columns":
            return min(map(len, player.slots.values()))
        case "columns of three colours":
            return sum(len(set(map(_colour, column))) == len(rows) for column in _columns(player))
        case "cubes on play a bird":
            return player.actions.count("play_bird")
    return 0


def _eggs(birds: Sequence[Bird]) -> int:
    return sum([bird.eggs for bird in birds])


def _columns(player: Player) -> list[list[Bird]]:
    return [list(filter(None, column)) for column in zip_longest(*player.slots.values())]


def _most_alike(column: Sequence[Bird]) -> int:
    return max(sum(nest in bird.card.nests for bird in column) for nest in NESTS)


def _longest_run(
    rows: Iterable[Sequence[Bird]], among: Sequence[Bird], fact: str, follows: Callable[[int, int], bool]
) -> int:
    """Neighbours whose values all rise or all fall. A flightless bird takes whatever value suits."""

    def is_ordered(run: Sequence[Bird]) -> bool:
        steps = list(pairwise(value for value in map(_FACTS[fact], run) if value is not None))
        return all(follows(a, b) for a, b in steps) or all(follows(b, a) for a, b in steps)

    runs = (
        row[start:end] for row in rows for start, end in combinations_with_replacement(range(len(row) + 1), 2)
    )
    return max(len(run) for run in runs if all(bird in among for bird in run) and is_ordered(run))
