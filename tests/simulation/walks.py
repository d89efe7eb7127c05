"""Seeded games, stopped at each question."""

from random import Random

from wingsim.catalog import EXPANSIONS, box
from wingsim.game.engine import Game
from wingsim.simulation import Table, play


def table(seed, **options):
    """Two to five players by turns. Greedy ones fill their mats, and random ones do the odd things."""
    return Table((("greedy", "random") * 3)[seed // 4 % 2 :][: 2 + seed % 4], **options)


def mixed(seed):
    return table(seed, expansions=EXPANSIONS)


def walk(seed, table=table):
    """The game before each of its choices, with that choice."""
    match = play(table(seed), seed)
    game = Game(match.table.deal(match.state.box, seed))
    for choice in match.choices:
        yield game, choice
        game.answer(choice)


def stopped(seed, fraction):
    """The game that far through its choices, and the choices that remain."""
    match = play(table(seed), seed)
    game = Game(match.table.deal(box(), seed))
    made = int(fraction * (len(match.choices) - 1))
    for choice in match.choices[:made]:
        game.answer(choice)
    return game, match.choices[made:]


def sample_prompts(each):
    """Up to that many different questions of every kind."""
    by_kind = {}
    for seed in range(60):
        for game, _ in walk(seed, mixed if seed % 3 == 2 else table):
            by_kind.setdefault(game.prompt.kind, {})[repr(game.prompt)] = game.prompt
    random = Random(0)
    return {kind: random.sample(list(seen.values()), min(each, len(seen))) for kind, seen in by_kind.items()}
