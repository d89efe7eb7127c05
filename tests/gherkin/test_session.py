"""A session, on text that is whole or half typed."""

import csv
import shutil
import subprocess
import sys
from itertools import islice

import pytest

from wingsim import catalog, home
from wingsim.scenario import SetupError, assertions, run_scenario
from wingsim.sessions import open_session
from wingsim.simulation import Table, play_batch

OWL = """\
Feature: Hunting
  Background:
    Given Alice has Barn Owl in forest
  Scenario: A catch
    Given the next roll is rodent
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice activates Barn Owl
    Then Barn Owl has 1 cached rodent
  Scenario Outline: Stocks of <count>
    Given Alice has <count> seeds
    Then Alice has <count> seeds
    Examples:
      | count |
      | 2     |
      | 3     |
"""


def steps(*lines):
    return "Feature: F\nScenario: S\n" + "\n".join(lines)


def test_a_sound_text_has_no_diagnostics():
    assert open_session(OWL).diagnostics() == []


def test_every_diagnostic_comes_with_its_line_and_column():
    text = (
        OWL.replace("    When Alice", "   Wehn Alice").replace("1 fish", "1 fsh").replace("| 3     |", "| 3")
    )
    found = open_session(
        text.replace("1 cached rodent", "1 cach") + '  Scenario: Half\n Then a\n  """'
    ).diagnostics()
    assert [each[:2] for each in found] == [(6, 4), (7, 5), (8, 5), (9, 5), (16, 7), (18, 2), (19, 3)]
    assert 'Did you mean "When"?' in found[0].message
    assert "Alice takes 1 fish from the birdfeeder" in found[1].message
    assert (found[-1].severity, found[-1].message) == ("fatal", 'This doc string is never closed with """.')


def test_a_broken_rule_is_a_diagnostic():
    (found,) = open_session(OWL.replace("1 cached", "2 cached")).diagnostics()
    assert found[:2] == (9, 5)
    assert "expected 2 rodents, but found 1 rodent" in found.message


def test_text_can_be_asked_about_wherever_typing_stops():
    for length in range(0, len(OWL), 3):
        session = open_session(OWL[:length])
        last = len(session.document.lines)
        found = session.diagnostics()
        assert all(1 <= each.line <= last and each.column >= 1 for each in found)
        assert not any("wingsim's own code" in each.message for each in found)
        session.position_after(last)
        assert all(step.startswith(("Alice", "Bob")) for step in islice(session.next_steps(last), 3))


@pytest.mark.parametrize(
    ("line", "fish", "cached"), [(3, 0, {}), (6, 0, {}), (7, 1, {}), (8, 1, {"rodent": 1})]
)
def test_the_position_after_any_step(line, fish, cached):
    alice = open_session(OWL).position_after(line).players[0]
    assert (alice.food["fish"], alice.rows["forest"][0].cached) == (fish, cached)


def test_an_outlines_row_is_chosen_by_number_or_by_its_line():
    session = open_session(OWL)
    positions = [session.position_after(11), session.position_after(11, row=1), session.position_after(16)]
    assert [position.players[0].food["seed"] for position in positions] == [2, 3, 3]


def test_a_beehive_scenarios_position_is_its_world():
    session = open_session(steps("Given a hive A with 100 bees", "When 2 hours pass"))
    assert (session.position_after(3).now, session.position_after(4).now) == (0, 120)


def test_the_next_steps_are_the_legal_answers():
    assert list(open_session(OWL).next_steps(7)) == ["Alice activates Barn Owl", "Alice declines Barn Owl"]


def test_the_next_steps_look_past_a_question_with_one_answer():
    session = open_session(steps("Given Alice has Wild Turkey in forest", "When Alice chooses to lay eggs"))
    assert list(session.next_steps(4)) == [
        "Alice lays 2 eggs on Wild Turkey",
        *(f"Bob chooses to {action}" for action in ("gain food", "lay eggs", "draw cards")),
        "Alice takes no more",
        "Alice lays only 1 egg on Wild Turkey",
    ]


def test_all_the_next_steps_come_one_by_one():
    session = open_session(steps("Given the game starts at the deal", "And it is Alice's turn"))
    lazy = session.next_steps(4)
    assert iter(lazy) is lazy
    assert len(set(lazy)) == 2 * (
        1 + 25 + 100 + 100 + 25 + 1
    )  # bonus cards, times birds and food for each count


def test_a_session_does_not_need_behave():
    program = (
        "import sys, wingsim.sessions as s; s.open_session(sys.argv[1]).diagnostics(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program, OWL], capture_output=True, text=True, check=True)
    assert {"behave", "steps"}.isdisjoint(loaded.stdout.split())


def test_two_boxes_serve_side_by_side_and_one_is_reloaded(tmp_path):
    folder = shutil.copytree(home.HOME / "data", tmp_path / "cards")

    def with_dodo(points):
        for table in folder.glob("*.csv"):
            text = (home.HOME / "data" / table.name).read_text(encoding="utf-8")
            table.write_text(text.replace("fruit", "berry"), encoding="utf-8")
        with (folder / "birds.csv").open("a", newline="") as file:
            csv.writer(file).writerow(["Dodo", "", points, "forest", "berry", "ground", 1, 1, "", "", "none"])
        return catalog.load(folder)

    text = steps("Given Alice holds Dodo", "And Alice has 1 berry", "When Alice plays Dodo in forest")
    seven, usual, nine = (open_session(text, box) for box in (with_dodo(7), None, with_dodo(9)))
    assert [session.position_after(5).players[0].score["birds"] for session in (seven, nine, seven)] == [
        7,
        9,
        7,
    ]
    assert "not one of the sentences" in usual.diagnostics()[0].message

    box, config = with_dodo(7), {"players": [{"id": "a", "hand": ["dodo"]}, {"id": "b"}], "turns_to_run": 0}
    run_scenario(config, [assertions.player_has_card_in_hand("a", "Dodo")], box=box)
    with pytest.raises(SetupError, match="dodo"):
        run_scenario(config)
    assert list(play_batch(Table(box=box), 4, 1, workers=2)) == list(play_batch(Table(box=box), 4, 1))
