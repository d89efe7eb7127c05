"""Powers drawn at random from the grammar's own phrases."""

from contextlib import suppress

from wingsim.cards.facts import HABITATS
from wingsim.cards.rows import BirdRow
from wingsim.powers.control import Answer
from wingsim.powers.grammar import CLOSED_KINDS, TIGHTER, PowerTextError, read
from wingsim.powers.pieces import PHRASES


def words(kind, random, foods, depth=0):
    plain = {"number": (1, 1, 2, 3, 20), "cm": (0, 50, 100), "food": list(foods), **CLOSED_KINDS}
    if kind in plain:
        yield str(random.choice(plain[kind]))
    elif kind in TIGHTER and (depth > 3 or random.random() < 0.7):
        yield from words(TIGHTER[kind], random, foods, depth)
    else:
        for part in random.choice(PHRASES[kind]).parts:
            if isinstance(part, str):
                yield part
            else:
                for _ in range(random.choice((0, 0, 1)) if part.repeat else 1):
                    yield from words(part.kind, random, foods, depth + 1)


def any_power(random, foods):
    """One that the reader accepts, as text and as a tree."""
    while True:
        text = " ".join(words("power", random, foods))
        if len(text) <= 500:  # the most that a cell holds
            with suppress(PowerTextError):
                return text, read(text, {}, foods)


def write_box(folder, random, foods, birds=150):
    """Free birds, so that mats fill and the powers meet."""
    folder.mkdir(parents=True)
    powers, rows = ["handler,power"], []
    for number in range(birds):
        text, tree = any_power(random, foods)
        pink = isinstance(tree, Answer)
        colour = "pink" if pink else random.choice(["brown", "brown", "white", "teal", "yellow"])
        nest = random.choice([*CLOSED_KINDS["nest"], "none"])
        habitats = " ".join(random.sample(list(HABITATS), random.randint(1, 3)))
        facts = f"1,{habitats},,{nest},{0 if nest == 'none' else 4},{random.choice([20, 70, '*'])}"
        powers.append(f'odd{number},"{text}"')
        rows.append(f"Odd {number},,{facts},{random.choice(['', 'predator'])},{colour},odd{number},")
    heading = ",".join(name for name in BirdRow.model_fields if name != "beak")
    for name, lines in {"box": ["name", "Odd"], "powers": powers, "birds": [heading, *rows]}.items():
        (folder / f"{name}.csv").write_text("\n".join(lines), encoding="utf-8")
