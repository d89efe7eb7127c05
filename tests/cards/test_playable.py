"""Whatever loads can be played to the end, however far it is from the printed game."""

from random import Random

import pytest

from wingsim import catalog
from wingsim.game.engine import Game
from wingsim.game.setup import new_table
from wingsim.scenario.invariants import cards_in_play, check_invariants
from wingsim.sessions import open_session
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
            name: random.choice(words[name]) if name in words else count() for name in handler.parameters
        }
        if "keep" in values:
            values["keep"] = min(values["keep"], values["draw"])
        return " ".join(f"{key}={value}" for key, value in values.items())

    def bird(number, handler):
        cost = random.choice(["", "", "wild", some(foods, "/"), some(foods, "+"), "+".join(foods[:1] * 6)])
        colours = ["pink"] if handler.id.startswith("when") else ["brown", "white", "teal", "yellow"]
        nest, colour = random.choice([*NESTS, "star", "none"]), random.choice(colours)
        facts = [1, some(HABITATS, " "), cost, nest, count(0), random.choice([0, 999]), "", "", colour]
        return [f"Bird {number}", "", *facts, handler.id, parameters(handler)]

    foods = ["seed", "fish", "fruit", "rodent", "invertebrate", "nectar", "nut", "worm"][
        : random.choice([2, 5, 8])
    ]
    replace("die", enumerate([*foods, some(foods, "/")], 1))
    tray, dealt, bonus_dealt = count(), count(), count()
    replace("setup", [[count(2), tray, dealt, bonus_dealt, count(0)]])
    handlers = random.choices(list(catalog.box().powers), k=tray + 5 * dealt + random.choice([0, 40]))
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


@pytest.mark.parametrize(
    ("table", "old", "new"), [("die", "5,rodent", "5,rodent/fish"), ("goals", " in ", " + in ")]
)
def test_a_game_with_odd_names_or_faces_is_recorded_so_that_it_passes(
    tables, wingsim, monkeypatch, table, old, new
):
    tables.path(table).write_text(tables.path(table).read_text().replace(old, new))
    box = tables.load()
    monkeypatch.setattr(catalog, "box", lambda: box)
    status, text, _ = wingsim("record", "--seed", 1)
    assert (status, new.split(",")[-1] in text) == (0, True)
    assert open_session(text).diagnostics() == []


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("When Alice chooses to lay eggs\nThen Alice has 3 legal answers", "found more than 9999"),
        ("When Alice plays Brant in wetland\nThen Alice has 3 birds", "say what is paid"),
    ],
)
def test_a_question_with_countless_answers_is_not_counted_out(tables, steps, cause):
    costs = [[birds, 10, 10, 10, "no", 10 if birds < 10 else ""] for birds in range(11)]
    tables.write("mat", [tables.read("mat")[0], *costs])
    heading, *birds = tables.read("birds")
    for bird in birds:
        bird[heading.index("egg_limit")], bird[heading.index("habitats")] = 10, " ".join(HABITATS)
    tables.write("birds", [heading, *birds])
    rows = "".join(f"| {bird[0]} | {HABITATS[at % 2]} | 5 |\n" for at, bird in enumerate(birds[-20:]))
    setup = "Given Alice holds Brant\nAnd Alice has 1 seed and 1 fish\nAnd Alice has these birds:"
    text = f"Feature: F\nScenario: S\n{setup}\n| bird | habitat | eggs |\n{rows}{steps}"
    (failure,) = open_session(text, tables.load()).diagnostics()
    assert cause in failure.message
