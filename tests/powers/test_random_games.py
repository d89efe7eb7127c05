"""Whatever the language can say can be played, within the invariants."""

from random import Random

import pytest

from tests.powers.random_powers import write_box
from wingsim import catalog
from wingsim.simulation import Table, play


def failures(folder, seed, games):
    random = Random(seed)
    expansions = ("odd", *random.sample(catalog.EXPANSIONS, seed % 4))
    write_box(folder, random, catalog.box().including(expansions[1:]).foods)
    box = catalog.load(catalog.BUNDLED, [folder])
    for game in range(games):
        table = Table(("greedy", *["random"] * (1 + game % 4)), check=True, box=box, expansions=expansions)
        if failure := play(table, game).failure:
            yield game, failure


@pytest.mark.parametrize("seed", range(4))
def test_games_with_random_powers_end_well(tmp_path, seed):
    assert list(failures(tmp_path / "odd", seed, games=4)) == []
