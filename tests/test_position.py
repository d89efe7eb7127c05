"""Our own positions are built unchecked, so they are checked here."""

from random import Random

import pytest

from wingsim import catalog
from wingsim.game.engine import Game
from wingsim.position import Position, position_of
from wingsim.simulation import RandomAgent, Table


@pytest.mark.parametrize("expansions", [(), catalog.EXPANSIONS])
def test_each_position_of_a_game_is_valid_and_stays_as_it_was(expansions):
    table = Table(expansions=expansions)
    game, agent = Game(table.deal(table.cards, seed=1)), RandomAgent(Random(1))
    seen = []
    while True:
        position = position_of(game.state)
        seen.append((position, Position.model_validate_json(position.model_dump_json(), strict=True)))
        if not game.prompt:
            break
        game.answer(agent.choose(game.view(game.prompt.player), game.prompt))
    assert len(seen) > 52
    assert all(position == checked for position, checked in seen)
