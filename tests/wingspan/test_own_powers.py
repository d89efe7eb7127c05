"""A power that one scenario lends to a bird."""

import pytest

from wingsim.scenario import SetupError, assertions, run_scenario
from wingsim.sessions import open_session

LENT = 'Given Mallard has the brown power "gain 1 fruit from the supply"'
USED = (
    "Given Alice has Mallard in wetland; When Alice chooses to draw cards; And Alice takes no more"
    "; And Alice activates Mallard"
)


def trials(*scenarios):
    text = "".join(f"; Scenario: S{n}; {steps}" for n, steps in enumerate(scenarios)).replace("; ", "\n")
    session = open_session(f"Feature: F{text}")
    return [session.trial(scenario).run() for scenario in session.scenarios]


def test_it_lasts_for_one_scenario_and_covers_neither_the_bird_nor_its_handler():
    lent, printed = trials(
        f"{LENT}; {USED}; Then Alice has 1 fruit",
        f"{USED}; And Alice draws 1 card from the deck; Then Alice has no fruit",
    )
    assert (lent.failure, printed.failure) == (None, None)
    assert lent.exercised == [("handlers", "drawCardsHandler", "resolved")]
    assert ("birds", "mallard") in printed.exercised


def test_its_points_do_not_cover_the_bird():
    steps = (
        "Given Alice holds Hooded Warbler; And Alice has 2 invertebrates"
        "; When Alice plays Hooded Warbler in forest; Then Alice scores 7 points from birds"
    )
    lent, printed = trials(f'Given Hooded Warbler has the brown power "draw 1 card"; {steps}', steps)
    assert lent.failure is None
    assert [("birds", "hooded_warbler") in trial.exercised for trial in (lent, printed)] == [False, True]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ('Given Mallard has the brown power "drwa 1 card"', 'The power of Mallard, character 1: "drwa"'),
        ('Given Mallard has the pink power "draw 1 card"', "is brown, white, teal or yellow, not pink"),
        (
            'Given Mallard has the brown power "when an opponent tucks a card, draw 1 card"',
            "is pink, not brown",
        ),
        ('Given Mallard has the brown power "draw {draw} cards"', '"{draw}" does not fit here'),
        (f"{LENT}; {LENT}", "Mallard is given two powers"),
        ('Given Emu has the brown power "draw 1 card"', "comes with the Oceania expansion"),
    ],
)
def test_a_faulty_one_is_a_mistake_on_its_own_line(play, steps, cause):
    outcome = play(f"{steps}; Then Alice has no food")
    assert outcome.status == 1
    assert "Mistake in the scenario" in outcome.out
    assert f"my.feature:{4 + steps.count(';')}  Given" in outcome.out
    assert cause in outcome.out


def test_a_python_scenario_lends_one_too():
    choices = [
        {"kind": "turnAction", "action": "draw_cards"},
        {"kind": "takeNoMore"},
        {"kind": "activatePower", "activate": True},
    ]
    config = {
        "own_powers": [{"bird": "mallard", "colour": "brown", "power": "gain 2 fruit from the supply"}],
        "players": [{"id": "alice", "board": {"wetland": [{"card_id": "mallard"}]}}, {"id": "bob"}],
        "turns": [{"player": "alice", "choices": choices}],
    }
    run_scenario(config, [assertions.player_has_food("alice", {"fruit": 2})])
    with pytest.raises(SetupError, match="Did you mean Mallard"):
        run_scenario(config | {"own_powers": [("Malard", "brown", "draw 1 card")]})
