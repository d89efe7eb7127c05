"""Our own positions are built unchecked, so they are checked here."""

import pytest

from tests.simulation.walks import walk
from wingsim import catalog
from wingsim.position import Position, position_of
from wingsim.simulation import Table


def with_checked_copy(game):
    position = position_of(game.state)
    return position, Position.model_validate_json(position.model_dump_json(), strict=True)


@pytest.mark.parametrize("expansions", [(), catalog.EXPANSIONS])
def test_each_position_of_a_game_is_valid_and_stays_as_it_was(expansions):
    seen = []
    for game, _ in walk(1, lambda seed: Table(expansions=expansions)):
        seen.append(with_checked_copy(game))
    assert game.prompt is None
    seen.append(with_checked_copy(game))
    assert len(seen) > 52
    assert all(position == checked for position, checked in seen)
