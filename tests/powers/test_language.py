"""Reading a power, and printing it back."""

import re
from random import Random

import pytest

from tests.powers.random_powers import any_power
from wingsim import catalog, home
from wingsim.powers import WrittenPower
from wingsim.powers.amounts import NamedFoods, Portion
from wingsim.powers.grammar import PowerTextError, read
from wingsim.powers.pieces import PHRASES, Piece, Slot

WHOLE = catalog.box().whole
MANUAL = (home.HOME / "docs" / "powers.md").read_text(encoding="utf-8")


def tree_of(text):
    return read(text, {}, WHOLE.foods)


def shape(piece):
    """What a piece means, whatever words it was said in."""
    if isinstance(piece, tuple):
        return tuple(map(shape, piece))
    if not isinstance(piece, Piece):
        return piece
    if isinstance(piece, Portion) and isinstance(piece.kinds, NamedFoods):
        return shape(piece.amount), piece.named
    return type(piece), {name: shape(it) for name, it in vars(piece).items() if name not in ("said", "at")}


def test_every_printed_birds_description_reads_back_as_its_power():
    written = [bird.power for bird in WHOLE.birds if isinstance(bird.power, WrittenPower)]
    assert len(written) + sum(bird.power is None for bird in WHOLE.birds) == len(WHOLE.birds) - 9
    for power in written:
        assert shape(tree_of(power.describe())) == shape(power.tree), power.describe()


def test_a_random_powers_description_reads_back_as_itself():
    random = Random(1)
    for _ in range(300):
        _, tree = any_power(random, WHOLE.foods)
        assert str(tree_of(str(tree))) == str(tree)


def test_damaged_text_is_read_or_refused_at_a_place():
    random, outcomes = Random(2), set()
    strays = [
        "0",
        "-1",
        "9" * 5000,
        "٣",
        "²",
        "{",
        "{draw}",
        "__import__('os')",
        "\0",
        "é",
        "and",
        ";",
        ":",
        ".",
    ]
    for _ in range(600):
        words = any_power(random, WHOLE.foods)[0].split()
        at = random.randrange(len(words))
        words[at : at + random.choice((0, 1, 2))] = random.choice(([], [random.choice(strays)], words[:at]))
        text = " ".join(words)
        try:
            outcomes.add(bool(str(tree_of(text))))
        except PowerTextError as error:
            assert 0 <= error.at <= len(text)
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize(
    ("text", "at", "cause"),
    [
        ("drwa 1 card", 0, "Did you mean draw"),
        ("gain 1 sead from the supply", 7, "Did you mean seed"),
        ("gain 1 seed", 11, "stops too soon"),
        ("", 0, "stops too soon"),
        ("draw 21 cards", 5, "from 1 to 20"),
        ("if any shows fish, draw 1 card", 3, "needs a roll from an earlier step"),
        ("that player: draw 1 card", 0, "needs a player"),
        ("gain 1 seed or 2 fish from the supply", 5, "one amount for all"),
        ("you may " * 7 + "draw 1 card", 48, "6 deep at most"),
        ("draw 1 card; " * 31, 390, "at most 120 words"),
    ],
)
def test_a_fault_has_its_place_and_cause(text, at, cause):
    with pytest.raises(PowerTextError, match=cause) as caught:
        tree_of(text)
    assert caught.value.at == at


def test_numbers_may_be_words():
    assert (
        str(tree_of("Draw a card, then lay TWO eggs on any bird."))
        == "draw 1 card, then lay 2 eggs on any bird"
    )


def test_the_manuals_examples_are_powers():
    examples = re.findall(r"^\| `(.+)` \|", MANUAL.partition("## Joining")[0], re.MULTILINE)
    assert examples
    assert [str(tree_of(text)).lower() for text in examples] == [text.lower() for text in examples]


def test_the_manual_has_every_phrase():
    def skeleton(words):
        return " ".join(word for word in words if word.islower() and word.replace("'", "").isalpha())

    listed = {skeleton(re.findall(r"[\w']+", text)) for text in re.findall("`(.+?)`", MANUAL)}
    defined = (
        skeleton(part for part in each.parts if not isinstance(part, Slot))
        for kind, phrases in PHRASES.items()
        for each in phrases
        if kind not in ("branch", "purchase")  # these are listed within the phrase that they continue
    )
    assert {words for words in defined if words} - listed == {"either", "for"} - listed
