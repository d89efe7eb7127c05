"""What is shown at the cursor, and the steps that a click writes."""

import random

import pytest

from tests.authoring.helpers import edited, scenario
from wingsim import home
from wingsim.authoring.cards import search_cards
from wingsim.authoring.editing import add_scenario, add_step
from wingsim.authoring.outlook import MOST_MOVES, outlook
from wingsim.authoring.review import review
from wingsim.gherkin.errors import BadInput

OWL = scenario(
    "Given Alice has Barn Owl in forest",
    "And the next roll is rodent",
    "And the round 1 goal is birds in forest",
    "When Alice chooses to gain food",
    "And Alice takes 1 fish from the birdfeeder",
    "And Alice activates Barn Owl",
    "Then Alice has 1 fish",
)
OCEANIA = "Given the game includes the Oceania expansion"
APIARY = scenario("Given a hive A with 45000 bees", "And an empty hive B, 10 blocks east of hive A")


def labels(groups):
    return {group.heading: [offer.label for offer in group.offers] for group in groups}


def panels(found):
    return {panel.title: panel.rows for panel in found.sight.panels}


def filled(form):
    return "".join(part if isinstance(part, str) else part.default or part.options[0] for part in form.parts)


def test_the_table_is_that_of_the_cursors_step(draft):
    asking, after = (outlook(draft(OWL), line) for line in (7, 8))
    assert "whether to activate Barn Owl" in asking.sight.situation
    assert labels(asking.sight.moves) == {"Alice": ["activates Barn Owl", "declines Barn Owl"]}
    # Barn Owl is worth 5, and its catch 1. Alone in the forest, Alice would take first place: 4 points.
    assert [panels(each)["Scores"][-1] for each in (asking, after)] == [
        ["Total", "5", "0"],
        ["Total", "6", "0"],
    ]
    assert panels(after)["Round goals"][0] == ["1. birds in forest", "1 (4 points)", "0 (0 points)"]


def test_checks_tell_what_changed_and_leave_out_those_already_written(draft):
    checks = labels(outlook(draft(OWL), 8).sight.checks)
    assert "Barn Owl has 1 cached rodent" in checks["What changed"]
    assert "Alice has 1 fish" not in checks["What changed"]
    missed = labels(outlook(draft(OWL.replace("is rodent", "is seed")), 8).sight.checks)
    assert ["Barn Owl has no cached food" in each["Powers"] for each in (checks, missed)] == [False, True]
    assert "Alice cannot reroll the birdfeeder" in labels(outlook(draft(OWL), 6).sight.checks)["Not allowed"]


def test_plays_are_grouped_by_bird(draft):
    moves = labels(
        outlook(draft(scenario("Given Alice holds Killdeer", "And Alice has 1 seed")), 4).sight.moves
    )
    assert moves["Alice plays Killdeer"] == ["in grassland paying 1 seed", "in wetland paying 1 seed"]


def test_too_many_moves_are_cut_off_and_that_is_told(draft):
    sight = outlook(
        draft(scenario("Given a game with A, B and C", "And the game starts at the deal")), 4
    ).sight
    assert sight.has_more_moves
    assert sum(len(group.offers) for group in sight.moves) == MOST_MOVES


def test_below_a_failing_step_the_table_stays_where_it_held(draft):
    found = outlook(draft(OWL.replace("1 fish from", "2 fish from")), 9)
    assert (found.line, found.stopped_at, found.next_after) == (6, 7, 6)


def test_an_apiary_offers_to_wait_for_what_is_due(draft):
    found = outlook(draft(APIARY + "    When time passes until day 1 at 08:00\n"), 5)
    waits = {offer.label: offer.note for offer in found.sight.moves[0].offers}
    # A swarm builds for three hours, and its hive then rests for three days from its start.
    assert waits == {
        "day 1 at 11:00": "the swarm of hive A starts hanging out",
        "day 4 at 08:00": "the cooldown of hive A ends",
    }
    assert "the swarm of hive A is building" in labels(found.sight.checks)["What changed"]
    assert [row[0] for row in panels(found)["Hives and swarms"]] == [
        "hive A",
        "hive B",
        "the swarm of hive A",
    ]


@pytest.mark.parametrize(
    "text",
    [scenario(OCEANIA, "And it is round 2", "And Alice has Barn Owl in forest"), APIARY],
)
def test_every_form_writes_a_step_that_holds(draft, text):
    last = text.count("\n")
    sight = outlook(draft(text), last).sight
    placings = [form for _, forms in search_cards(draft(text), last, "falcon").cards for form in forms]
    forms = [
        *(("given", form) for form in (*sight.setups, *placings)),
        *(("when", f) for f in sight.move_forms),
    ]
    assert len(forms) > 10
    for step_type, form in forms:
        if "the deal" not in filled(form):  # which has no birds on the mats
            change = add_step(draft(text), last, 0, step_type, filled(form), first=form.first, once=form.once)
            assert review(draft(edited(text, change.edits))).scenarios == {"unfinished": 1}, filled(form)


def test_offered_steps_hold_wherever_the_cursor_is_in_the_rulebook(draft):
    luck, tried = random.Random(15), 0
    for file in luck.sample(sorted(home.FEATURES.rglob("*.feature")), 7):
        text = file.read_text(encoding="utf-8")
        line = luck.randint(1, text.count("\n"))
        found = outlook(draft(text), line)
        assert found.sight.picture, found.sight.situation
        for step_type, groups in (("when", found.sight.moves), ("then", found.sight.checks)):
            for offer in (luck.choice(group.offers) for group in groups):
                change = add_step(draft(text), line, found.row, step_type, offer.text)
                after = outlook(draft(edited(text, change.edits)), change.line, found.row)
                assert (after.line, after.stopped_at) == (change.line, 0), f"{file}:{line} {offer.text}"
                tried += 1
    assert tried > 20


@pytest.mark.parametrize(
    ("before", "line", "step", "after"),
    [
        ("", 2, "When x", "When x"),
        ("Prose.", 2, "Given x", "Prose.; Given x"),
        ("Given A; And B; Then C", 3, "When x", "Given A; And B; When x; Then C"),
        ("Given A; When P; Then C", 5, "Given x", "Given A; And x; When P; Then C"),
        ("When P; And Q", 3, "Then x", "When P; Then x; When Q"),
        ("Given A; When P", 3, "When x", "Given A; When x; And P"),
        (
            "Given T; | bird | habitat |; | Osprey | wetland |",
            3,
            "Then x",
            "Given T; | bird | habitat |; | Osprey | wetland |; Then x",
        ),
    ],
)
def test_a_step_is_written_in_its_place_with_the_right_keywords(draft, before, line, step, after):
    words = {" A": " Alice has 1 fish", " B": " Bob has 1 fish", " C": " Alice has 1 fish"}
    words |= {" P": " Alice passes", " Q": " Bob passes", " T": " Bob has these birds"}

    def text(steps):
        return scenario(*(each[:-2] + words.get(each[-2:], each[-2:]) for each in steps.split("; ") if each))

    keyword, _, new = step.partition(" ")
    change = add_step(draft(text(before)), line, 0, keyword.lower(), new)
    assert edited(text(before), change.edits) == text(after)


def test_a_form_may_go_first_or_replace_its_like(draft):
    text = scenario("Given it is round 2")
    first = add_step(draft(text), 3, 0, "given", "a game with Zoë and Bob", first=True)
    again = add_step(draft(text), 3, 0, "given", "it is round 3", once=True)
    assert edited(text, first.edits) == scenario("Given a game with Zoë and Bob", "And it is round 2")
    assert edited(text, again.edits) == scenario("Given it is round 3")


def test_no_move_is_written_below_a_set_up_that_fails(draft):
    with pytest.raises(BadInput, match="set-up has a mistake"):
        add_step(draft(scenario("Given Alice has Mallard in forest")), 3, 0, "when", "Alice passes")


def test_a_new_scenario_is_about_the_same_game(draft):
    added = edited(APIARY, add_scenario(draft(APIARY), 3).edits).removeprefix(APIARY)
    assert added == "\n  Scenario: Scenario 2\n    Given a hive A with 45000 bees\n"


@pytest.mark.parametrize(
    ("query", "first"),
    [("barn ow", "Barn Owl"), ("owl 107", "Barn Owl"), ("Malard", "Mallard"), ("tui nectar", "Tūī")],
)
def test_cards_are_found_by_name_by_fact_and_despite_a_typo(draft, query, first):
    assert search_cards(draft(scenario()), 2, query).cards[0][0].name == first


def test_a_card_of_an_expansion_brings_its_box_with_its_food_and_its_score(draft):
    text = scenario("Given Bob has 1 fish")
    for _ in range(2):
        _, (form, *_) = search_cards(draft(text), 3, "emu").cards[0]
        text = edited(text, add_step(draft(text), 3, 0, "given", filled(form), first=form.first).edits)
    assert text == scenario(OCEANIA, "And Bob has 1 fish", "And Alice has Emu in forest")
    found = outlook(draft(text), 5)
    assert "1 nectar" in found.sight.setups[0].parts[2].options
    assert ["Nectar", "0", "0"] in panels(found)["Scores"]


@pytest.mark.parametrize(("number", "last"), [(3, "the round ends"), (4, "the game ends")])
def test_no_skip_is_offered_past_a_round_that_has_a_teal_power_to_use(draft, number, last):
    text = scenario(
        "Given the game includes the European expansion",
        f"And it is round {number}",
        "And Alice has Carrion Crow in wetland",
    )
    assert labels(outlook(draft(text), 5).sight.moves)["Skip ahead"][-1] == last


def test_the_rounds_goals_do_not_bury_the_winner(draft):
    text = scenario("Given Alice has Barn Owl in forest", "When the game ends")
    checks = labels(outlook(draft(text), 4).sight.checks)
    assert "Alice wins" in checks["What changed"][:8]
    assert len(checks["Round goals"]) == 2 * 4


def test_a_card_in_the_scenario_cannot_be_placed_again(draft):
    assert search_cards(draft(OWL), 3, "barn owl").cards[0][1] == []
