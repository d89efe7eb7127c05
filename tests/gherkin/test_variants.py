"""Variants mean their standard sentences exactly, or do not run. variants.tsv is model-written."""

from pathlib import Path

import pytest

from wingsim.gherkin.formatting import formatted
from wingsim.gherkin.interpreter import LONGEST_VARIANT, Interpreter, language_of
from wingsim.sessions import open_session

OPENINGS = {"Wingspan": "Given Alice has Wild Turkey in forest", "Beehives": "Given a hive A with 45000 bees"}
TURKEY = OPENINGS["Wingspan"]
TABLE = [
    line.split("\t") for line in Path(__file__).with_name("variants.tsv").read_text("utf-8").splitlines()
]
POSITIONS = {
    "Wingspan": [
        [TURKEY, "When Alice chooses to lay eggs"],
        [
            TURKEY,
            "And Alice has Osprey in wetland",
            "And Wild Turkey has 1 cached seed",
            "And Alice holds 4 cards",
            "And Alice has 5 fish",
            "When the round ends",
            "And Bob passes",
            "And Alice chooses to gain food",
        ],
    ],
    "Beehives": [[OPENINGS["Beehives"]]],
}


def session(*steps):
    return open_session("Feature: F\nScenario: S\n" + "\n".join(steps))


def meaning(*steps):
    """The last step's standard sentences."""
    opened = session(*steps)
    written = opened.scenarios[0].steps
    interpreter = Interpreter(opened.phrasebook, language_of(written, opened.phrasebook), written)
    return " ; ".join(wording.text for wording in [interpreter.read(step) for step in written][-1])


def failure(*steps):
    opened = session(*steps)
    return opened.trial(opened.scenarios[0]).run().failure


def test_each_variant_means_its_standard_sentences():
    assert [[game, typed, meaning(OPENINGS[game], typed)] for game, typed, _ in TABLE] == TABLE


def test_each_variant_is_checked_as_its_standard_sentences_are():
    """Each standard sentence is shown false in a test of its own, so each variant can fail too."""
    failed = 0
    claims = [row for row in TABLE if row[1].startswith("Then")]
    for game, typed, standard in claims:
        verdicts = [
            [
                failure(*position, *steps)
                for steps in ([typed], [f"Then {each}" for each in standard.split(" ; ")])
            ]
            for position in POSITIONS[game]
        ]
        for ours, theirs in verdicts:
            assert (ours and ours.why) == (theirs and theirs.why), typed
        failed += any(ours and ours.step.text in typed for ours, _ in verdicts)
    assert failed > len(claims) * 0.8


def test_each_example_in_the_reference_is_a_variant(phrasebook):
    for language in phrasebook.languages:
        for example in (each for _, examples in language.variants.kinds() for each in examples):
            assert meaning(example) not in ("", example.partition(" ")[2]), example


@pytest.mark.parametrize(
    "step",
    [
        "Then Alice has about 2 fish",
        "Then Alice does not have 2 fish",
        "Then Alice never has Mallard in hand",
        "Then Alice has Mallard in Bob's hand",
        "Then Alice does not hold Mallard and 1 fish",
        "Then Alice has 2 eggs and seeds",
        "Then Dave has Mallard in hand",
        "Then the move is rejected because Alice is hungry",
        "Given Bob's Wild Turkey has 2 eggs",
        "Given Alice should have at least 2 fish",
        "When Alice plays Barn Owl",
        "Then Alice cannot put only 1 egg on Wild Turkey and Osprey",
        "Then Bob should see 2 eggs on Wild Turkey",
        "Then Bob is not allowed to",
        "Then Wild Turkey gains 1 egg",
        "When round 3 ends",
        "Then Alice is told that she is hungry",
        "Then Bob is told that it is not his turn",
        "Given the three face-up cards are Osprey and Brant",
        "Given the next two bonus cards are Historian",
        "Then Alice has 2 eggs in the birdfeeder",
        "Then Alice has " + "still " * LONGEST_VARIANT + "2 fish",
    ],
    ids=lambda step: step[:50],
)
def test_what_would_take_a_guess_is_not_run(step):
    assert meaning(TURKEY, step) == ""


def test_a_gain_is_not_a_holding():
    assert (
        "expected 1, but found 0"
        in failure("Given Bob has 1 fish", "Then Bob should have received 1 fish").why
    )


def test_only_is_kept():
    assert "in total" in failure("Given Bob has 1 fish and 1 seed", "Then Bob has only 1 fish").why


@pytest.mark.parametrize(
    ("players", "last", "meant"),
    [
        ("Alice and Bob", "Bob", "Alice"),
        ("Dan and Eve", "Eve", "Eve"),
        ("Alice, Bob and Carol", "Carol", "Carol"),
        ("Alice, Bob and Carol", "Bob", "she"),
        ("She and Alice", "Alice", "she"),
    ],
)
def test_a_pronoun_stands_for_one_player_or_for_none(players, last, meant):
    steps = (f"Given a game with {players}", f"And {last} has 1 fish", "Then she has 2 seeds")
    assert meaning(*steps) == f"{meant} has 2 seeds"


@pytest.mark.parametrize(
    ("steps", "players"),
    [
        (["Given Zoë has 1 fish"], "Zoë Bob"),
        (["Given it is Tom's turn", "And Maggie has Osprey in her hand"], "Tom Maggie"),
        (["Given Ann has 1 fish", "And Bob has 1 fish", "When Cy gains food"], "Ann Bob Cy"),
        (["Given Ann has 1 fish", "And I have 2 fish"], "Ann Alice"),
        (["Given P1 has Barn Owl in forest", "And P2 has 1 fish", "When P1 uses Barn Owl's power"], "P1 P2"),
        (["Given a 3-player game", "And Ann has 1 fish"], "Ann Bob Carol"),
        (["Given a 3-player game", "And Carol has 1 fish"], "Alice Bob Carol"),
        (["Given Bob has 1 fish"], "Alice Bob"),
        (["Given the game includes the European and Asia expansions", "And Ann has 1 fish"], "Ann Bob"),
        (["Given Ann and Ben each have 1 fish"], "Ann Ben"),
        (["Given Ann has 1 fish and Ben has 1 seed"], "Ann Ben"),
        (["Given a game with Ben and Ann", "And Ann has 1 fish"], "Ben Ann"),
    ],
)
def test_those_who_are_named_are_seated_in_order(steps, players):
    opened = session(*steps)
    assert opened.trial(opened.scenarios[0]).run().stage.names() == players.split()


@pytest.mark.parametrize(
    "steps",
    [
        ["Given Maggie has 1 fish", "Then Magie has no fish"],
        ["Given Maggie has 1 fish", "Then Tom has no fish"],
        ["Given Maggie has 1 fish", "Then Tom should have no fish"],
        ["Given Maggie has 1 fish", "And Magie has 1 seed", "Then Maggie has no seeds"],
        ["Given Alcie has 1 fish", "Then Bob has no fish"],
        ["Given Bbo has 1 fish", "Then Bob has no fish"],
        ["Given Ann has Mallard in wetland", "Then Malard has no eggs"],
        ["Given Ann has Mallard in wetland", "And Mlrd has no eggs", "Then Mlrd has no eggs"],
        ["Given Ann has Mallard in wetland", "And Malard has 1 seed", "Then Mallard has no cached food"],
        ["Given Ann has Barn Owl in forest", "And Owl has 1 rodent", "Then Barn Owl has no cached food"],
        ["Given a game with Ann and Ben", "And Tom has 1 fish", "Then Ann has no fish"],
    ],
    ids=lambda steps: steps[-2] + steps[-1],
)
def test_a_slip_is_never_seated(steps):
    assert "There is no player" in failure(*steps).why


def test_formatting_keeps_the_seats():
    opened = session(
        "Given a two-player game between Ann and Ben", "And I have 1 fish", "Then Ann has 1 fish"
    )
    text = formatted("\n".join(opened.document.lines), opened.phrasebook)
    assert "Given a game with Ann and Ben\n    And Ann has 1 fish" in text


def test_a_table_can_be_a_list():
    table = ("| food | count |", "| seed | 2 |", "| fish | 1 |")
    assert meaning("Given Alice has the following food:", *table) == "Alice has 2 seed, 1 fish"


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        ("Then Bob clutches 3 cards", "Then Bob holds 3 cards"),
        ("When Bob deposits 2 eggs on Osprey", "When Bob lays 2 eggs on Osprey"),
        ("Then Bob is capable: play Osprey in wetland", "Then Bob can play Osprey in wetland"),
        ("Then Bob should have Malard in hand", "Then Bob holds Mallard"),
    ],
)
def test_a_suggestion_uses_the_steps_own_words(step, meant):
    offers = [line.strip() for line in failure(TURKEY, step).why.splitlines() if line.startswith("  ")]
    assert meant in offers


def test_a_suggestion_never_reverses_a_claim_or_leaves_the_game():
    why = failure(TURKEY, "Then Bob is never able to play Osprey in wetland").why
    assert "Bob cannot play Osprey" in why
    assert " can " not in why
    assert "hive" not in failure(TURKEY, "When the day passes by").why


def test_suggestions_keep_to_the_scenarios_own_players_and_game():
    assert (
        "  Then Maggie holds 3 cards"
        in failure("Given Maggie has 1 fish", "Then Maggie clutches 3 cards").why
    )
    assert "hive A" in failure("Given a thriving beehive", "Then the bees are content").why


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_one_run_shows_every_unknown_step(run_feature, options):
    text = (
        "Feature: F\nScenario: S\nGiven Bob has 2 sedes\nWhen Bob gains food\nAnd Bob juggles\nThen Bob glows"
    )
    status, out, _ = run_feature(text, *options)
    assert status == 1
    assert [line for line in range(3, 7) if f"my.feature:{line}  " in out] == [3, 5, 6]


HIVE = OPENINGS["Beehives"]


@pytest.mark.parametrize(
    ("opening", "step", "meant"),
    [
        (TURKEY, "When Alice forgoes the trade", "When Alice declines the trade"),
        (TURKEY, "Given Bob has 2 birds", "Given Bob has 2 birds in forest"),
        (TURKEY, "Then Alice gets 8 points", "Then Alice scores 8 points"),
        (HIVE, "Given hive C boasts a filled frame", "Given hive C has a filled frame"),
        (TURKEY, "When Alice tosses the egg", "When Alice discards 1 egg from Wild Turkey"),
        (TURKEY, "Then Bob is never able to play Osprey", "Then Bob cannot play Osprey in wetland"),
        (HIVE, "Given BeehiveRadius drops to 0", 'Given the beekeeper types "/beehives BeehiveRadius 0"'),
        (HIVE, "When a couple of days go by", "When 2 days pass"),
        (HIVE, "When hive A looks around", "When 1 day passes"),
        (HIVE, "Given a meadow of 12 flowers by hive A", "Given hive A has 12 flowers nearby"),
    ],
)
def test_the_meant_sentence_comes_first_and_the_guess_does_not_run(opening, step, meant):
    assert meaning(opening, step) == ""
    assert failure(opening, step).why.splitlines()[2].strip() == meant


@pytest.mark.parametrize(
    ("step", "reversed_claim"),
    [
        ("Then the swarm is not building", "no swarm"),
        ("Given there is no empty skep to be seen", "an empty"),
        ("Then hive A took in 1 swarm", "sent out"),
    ],
)
def test_a_suggestion_denies_what_the_step_denies(step, reversed_claim):
    assert reversed_claim not in failure(HIVE, step).why


def test_a_word_in_guillemets_is_no_bird_to_a_suggestion():
    assert "When Alice discards Osprey" in failure(TURKEY, "When Alice throws away «that» Osprey").why


@pytest.mark.parametrize("step", ["Given 2 dice outside feeder", "Then no die is a fish to be had"])
def test_a_suggestion_keeps_the_keyword_and_brings_no_message_of_its_own(step):
    offers = [line.strip() for line in failure(TURKEY, step).why.splitlines() if line.startswith("  ")]
    assert all(offer.startswith(step.split()[0]) and '"' not in offer for offer in offers)


@pytest.mark.parametrize("verb", ["plays", "tries to play"])
@pytest.mark.parametrize(
    ("food", "because", "holds"),
    [
        ("no food", "she cannot pay the food cost", True),
        ("no food", "Bob cannot pay the food cost", False),
        ("no food", "the row is full", False),
        ("no food", "she does not have enough eggs", False),
        ("1 rodent", "she does not have enough eggs", True),
        ("1 rodent", "of insufficient food", False),
        ("1 rodent and 1 egg", "she does not have enough eggs", False),
    ],
)
def test_a_refusal_holds_only_for_its_own_reason(verb, food, because, holds):
    steps = (TURKEY, "And Alice holds Barred Owl", f"And Alice has {food}")
    found = failure(
        *steps, f"When Alice {verb} Barred Owl in forest", f"Then it is refused because {because}"
    )
    assert (found is None) == holds
    assert holds or "not one of the sentences" not in found.why


@pytest.mark.parametrize("trade", ["pays 1 egg for 1 more card", "discards 1 egg\nAnd Alice draws 1 card"])
@pytest.mark.parametrize(
    ("bird", "holds"), [("Trumpeter Swan in wetland", True), ("Wild Turkey in forest", False)]
)
def test_a_trade_that_is_made_needs_no_announcing_but_must_be_on_offer(trade, bird, holds):
    steps = (f"Given Alice has {bird} with 1 egg", "When Alice chooses to draw cards")
    found = failure(*steps, "And Alice draws 1 card", f"And Alice {trade}", "Then Alice holds 2 cards")
    assert (found is None) == holds


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        (["And an empty skep S nearby", "And there is no eligible target in range"], "But skep S"),
        (["And swarming is disabled on hive A", "When hive A swarms"], "No swarm left hive A"),
        (["When hive A swarms", "Then hive A is not on cooldown"], "but found on cooldown"),
        (["When 4 hours pass", "Then hive A is on cooldown"], "but found not on cooldown"),
        (["When 2 days pass", "Then the swarm has not dispersed"], "but it has"),
        (["And an empty hive B nearby", "When 1 day passes", "Then hive B has received no swarm"], "found 1"),
    ],
)
def test_what_is_said_of_swarming_can_fail(steps, why):
    assert why in failure(HIVE, *steps, "Then hive A is populated").why


@pytest.mark.parametrize(
    "steps",
    [
        [TURKEY, "And Wild Turkey has 1 egg", "And has 1 seed"],
        [TURKEY, "Then Wild Turkey is in Alice's forest", "And has no eggs"],
        ["Given Alice and Bob each have 1 fish", "And has 1 seed"],
        ["Given Alice has Barn Owl and Barred Owl in forest", "Then the owl has no eggs"],
        [TURKEY, "Then the owl has no eggs"],
        [TURKEY, "And Alice has Mallard in wetland, 2 eggs"],
        ["Given Alice has Wild Turkey with 2 eggs"],
        [HIVE, "And an empty hive B 9 blocks away", "And hive B is 60 blocks from hive A"],
    ],
    ids=lambda steps: steps[-1],
)
def test_what_is_left_out_is_put_back_only_if_one_thing_fits(steps):
    assert meaning(*steps) == ""


LAYS = "And Alice lays 1 egg on Wild Turkey"
LAYING = (TURKEY, "When Alice chooses to lay eggs")
TRADING = (
    "Given Alice has Wild Turkey in grassland",
    "And Alice has 1 fish",
    "When Alice lays 2 eggs on Wild Turkey",
)
LARK = ("Given Bob has Horned Lark in grassland", "And Bob holds Mallard", "And Alice holds Turkey Vulture")
LARK += ("And Bob has Osprey in wetland", "When Alice plays Turkey Vulture in grassland")


@pytest.mark.parametrize(
    ("steps", "holds"),
    [
        ([*LAYING, LAYS, LAYS, "Then Wild Turkey has 2 eggs"], True),
        ([*LAYING, LAYS, LAYS, LAYS], False),
        ([*LAYING, LAYS], False),
        ([*LAYING, f"{LAYS}, with more to come"], False),
        ([*LAYING, f"{LAYS}, with more to come", "Then Wild Turkey has 2 eggs"], False),
        ([*TRADING, "And Alice discards 1 fish", LAYS, "Then Wild Turkey has 3 eggs"], True),
        ([*TRADING, "And Alice discards 1 seed", LAYS], False),
        ([TURKEY, "And Wild Turkey has 5 eggs", "Then Alice cannot lay an egg on Wild Turkey"], True),
        ([TURKEY, "And Wild Turkey has 4 eggs", "Then Alice cannot lay an egg on Wild Turkey"], False),
        ([*LARK, "And Bob tucks Mallard behind Horned Lark", "Then Horned Lark was activated"], True),
        ([*LARK, "And Bob tucks Mallard behind Osprey"], False),
        (
            [
                HIVE,
                "And a hive B with 9 bees",
                "And hive B is 10 blocks from hive A",
                "Then hive B has 9 bees",
            ],
            True,
        ),
        ([HIVE, "And a hive B with 9 bees", "Then hive B has 9 bees"], False),
        (["Given Bob has 7 eggs in forest", "Then Bob has 7 eggs"], True),
        ([TURKEY, "And Alice has 7 eggs in forest", "Then Alice has 7 eggs"], False),
        (
            [
                HIVE,
                "And an empty hive B",
                "And hive B is 600 blocks from hive A",
                "When 2 days pass",
                "Then hive B is empty",
            ],
            True,
        ),
    ],
)
def test_what_a_move_implies_is_allowed_only_where_the_rules_allow_it(steps, holds):
    assert (failure(*steps) is None) == holds


GOAL = (TURKEY, "And Wild Turkey has 1 egg", "And the round goal is eggs in forest", "When the round ends")
LAID = (TURKEY, "And Wild Turkey has 1 egg", "When Alice lays 2 eggs on Wild Turkey")
FOOD = "When Alice takes 1 seed from the birdfeeder"
CACHE = (FOOD, "And Alice activates Carolina Chickadee")
CHICKADEE = "Given Alice has Carolina Chickadee in forest"


@pytest.mark.parametrize("verb", ["receives", "gets", "earns", "gains", "is awarded", "should have received"])
def test_the_points_gained_at_a_rounds_end_are_the_goals(verb):
    assert failure(*GOAL, "Then Alice scores 13 points", f"And Alice {verb} 4 points") is None
    assert "expected 13, but found 4" in failure(*GOAL, f"Then Alice {verb} 13 points").why


@pytest.mark.parametrize(
    ("steps", "total", "gain"),
    [
        (LAID, "Alice scores 11 points", "Alice gains 11 points"),
        (LAID, "Alice scores 3 points from eggs", "Alice gains 3 points from eggs"),
        (LAID, "Wild Turkey has 3 eggs", "3 eggs are laid on Wild Turkey"),
        (LAID, "Wild Turkey has 3 eggs", "3 eggs are placed on Wild Turkey"),
        (LAID, "Alice has 3 eggs in forest", "3 eggs are added to Alice's forest"),
        (LAID, "Alice has 7 action cubes left", "Alice gets 7 action cubes"),
        (LAID, "Alice has the first-player token", "Alice receives the first-player token"),
        (GOAL, "Alice scores 4 points from the round goal", "Alice gets 4 points in total"),
        (("Given Alice has 1 seed", FOOD), "Alice has 2 seeds", "2 seeds are added to Alice's supply"),
        (
            (f"{CHICKADEE} with 1 cached seed", *CACHE),
            "Carolina Chickadee has 2 cached seeds",
            "Carolina Chickadee caches 2 seeds",
        ),
        (
            ("When Alice chooses to draw cards", "And Alice draws 1 card from the deck"),
            "the deck holds at least 1 card",
            "at least 1 card is added to the deck",
        ),
    ],
)
def test_a_gain_is_never_read_as_a_total_that_differs(steps, total, gain):
    assert failure(*steps, f"Then {total}") is None
    assert failure(*steps, f"Then {gain}") is not None


def test_a_gain_is_the_total_where_there_was_nothing():
    assert failure(CHICKADEE, *CACHE, "Then Carolina Chickadee caches 1 seed") is None


PELICAN = ("Given Alice has American White Pelican in wetland",)
DRAWS = ("When Alice chooses to draw cards", "And Alice draws 1 card from the deck")
NO_PELICAN = "Then Alice cannot activate American White Pelican"


@pytest.mark.parametrize(
    ("steps", "holds"),
    [
        ([*PELICAN, *DRAWS, NO_PELICAN], True),
        ([*PELICAN, "And Alice has 1 fish", *DRAWS, NO_PELICAN], False),
        ([*PELICAN, "And Alice has 1 fish", DRAWS[0], NO_PELICAN], False),
        ([*PELICAN, "And Alice has 1 fish", NO_PELICAN], False),
        ([*PELICAN, *DRAWS, NO_PELICAN.replace("Alice", "Bob")], False),
        ([*DRAWS, NO_PELICAN], False),
        (
            [TURKEY, "And Alice has no other birds", "And Alice has Osprey in wetland", "Then it is round 1"],
            False,
        ),
        (["Given Bob has 2 birds in forest", "And Bob has no other birds", "Then Bob has 2 birds"], True),
        (
            ["Given Bob has the bonus card Falconer", "And Bob has no bonus cards", "Then it is round 1"],
            False,
        ),
        (["Given Bob went first in round 1", "And it is round 2", "Then it is round 2"], False),
        ([HIVE, "When 1 hour passes", "Then hive A is preparing to swarm"], True),
        ([HIVE, "When 1 hour passes", "Then hive A is not preparing to swarm"], False),
        (["Given a hive A with 9 bees", "When 1 hour passes", "Then hive A is preparing to swarm"], False),
    ],
)
def test_a_denial_holds_only_where_it_is_true(steps, holds):
    assert (failure(*steps) is None) == holds


def test_points_that_are_got_from_a_source_at_the_final_count_are_all_of_its_points():
    assert failure(*LAID, "And the game ends", "Then Alice gets 3 points for eggs") is None
    assert "found 0" in failure(*LAID, "And the game ends", "Then Alice gets 2 bonus points").why


def test_the_cubes_that_a_new_round_brings_are_all_that_a_player_has():
    assert failure(*GOAL, "Then each player gets 7 action cubes") is None
    assert "found 7" in failure(*GOAL, "Then each player gets 8 action cubes").why
