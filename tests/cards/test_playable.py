"""Whatever loads can be played to the end, however far it is from the printed game."""

from dataclasses import fields
from random import Random

import pytest

from wingsim.game.engine import Game
from wingsim.game.setup import new_table
from wingsim.powers import POWERS
from wingsim.scenario.invariants import cards_in_play, check_invariants
from wingsim.simulation.random_agent import RandomAgent

HABITATS = ["forest", "grassland", "wetland"]
NESTS = ["bowl", "cavity", "ground", "platform"]


def write_odd_tables(tables, random):
    """Every number is at one of its limits, or near the printed value."""

    def count(least=1):
        return random.choice([least, least, 2, 10])

    def some(words, joint):
        return joint.join(random.sample(words, random.randint(1, min(3, len(words)))))

    def replace(table, rows):
        tables.write(table, [tables.read(table)[0], *rows])

    def parameters(handler):
        words = {"food": foods, "foods": ["any", some(foods, "/")], "habitat": HABITATS, "nest": NESTS}
        words |= {"row": [*HABITATS, "this"], "under_cm": [0, 50, 999]}
        words |= dict.fromkeys(["target", "pay_from"], ("this", "other", "any"))
        values = {
            f.name: random.choice(words[f.name]) if f.name in words else count() for f in fields(handler)
        }
        if "keep" in values:
            values["keep"] = min(values["keep"], values["draw"])
        if handler.id == "tradeFoodType":
            values["pay"] = len(foods) - 1
        return " ".join(f"{key}={value}" for key, value in values.items())

    def bird(number, handler):
        cost = random.choice(["", "", "wild", some(foods, "/"), some(foods, "+"), "+".join(foods[:1] * 6)])
        nest, colour = random.choice([*NESTS, "star", "none"]), random.choice(handler.colours)
        facts = [1, some(HABITATS, " "), cost, nest, count(0), random.choice([0, 999]), "", colour]
        return [f"Bird {number}", "", *facts, handler.id, parameters(handler)]

    foods = ["seed", "fish", "fruit", "rodent", "invertebrate", "nectar", "nut", "worm"][
        : random.choice([2, 5, 8])
    ]
    replace("die", enumerate([*foods, some(foods, "/")], 1))
    tray, dealt, bonus_dealt = count(), count(), count()
    replace("setup", [[count(2), tray, dealt, bonus_dealt, count(0)]])
    handlers = random.choices(list(POWERS.values()), k=tray + 5 * dealt + random.choice([0, 40]))
    replace("birds", [bird(number, handler) for number, handler in enumerate(handlers)])
    replace("bonus_cards", [[f"Bonus {number}", "birds", "", 1] for number in range(5 * bonus_dealt)])
    slots = count()
    costs = [*random.choices([0, 0, 0, 1, 10], k=slots), ""]
    replace(
        "mat", [[n, count(), count(), count(), random.choice("01"), cost] for n, cost in enumerate(costs)]
    )
    replace("rounds", [[1, 1, 0, 0, 0, 0], [2, 20, 99, 99, 99, 99]])


@pytest.mark.parametrize("seed", range(12))
def test_odd_tables_give_a_game_that_ends(tables, seed):
    random = Random(seed)
    write_odd_tables(tables, random)
    game = Game(new_table(tables.load(), "ABCDE"[: random.choice([2, 5])], seed))
    cards, agent = set(cards_in_play(game.state)), RandomAgent(random)
    for _ in range(20_000):
        if game.prompt is None:
            break
        check_invariants(game, cards)
        game.answer(agent.choose(game.view(game.prompt.player), game.prompt))
    assert game.state.phase == "over"
