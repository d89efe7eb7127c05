"""A draft gets the result that `wingsim run` gives its file, with the team's steps, hooks and cards."""

import shutil
from pathlib import Path

import pytest

from tests.authoring.helpers import scenario
from wingsim import home
from wingsim.authoring.completion import complete
from wingsim.authoring.lookup import definitions
from wingsim.authoring.outlook import outlook
from wingsim.authoring.review import review
from wingsim.gherkin.errors import BadInput

FISHING = scenario("When Alice goes fishing", "Then Alice is better fed than Bob")


@pytest.fixture
def team(wingsim, desk):
    wingsim("init")
    file = Path("features/mine.feature").absolute()

    def opened(text, **code):
        for name, source in code.items():
            (file.parent / f"{name}.py").write_text(source)
        file.write_text(text)
        return desk.open(text, file)

    return opened


@pytest.mark.parametrize(
    ("text", "hooks", "problem"),
    [
        (FISHING, "", None),
        (FISHING.replace("Alice is", "Bob is").replace("than Bob", "than Alice"), "", "Bob has 0 food"),
        (scenario("When Alice goes fishing", "And Bob passes"), "", "Nothing has been checked"),
        (FISHING, "def after_scenario(context, scenario): assert False, 'Untidy'", "Untidy"),
        (FISHING, "def after_feature(context, feature): raise SystemExit(0)", "after_feature failed"),
        (
            FISHING,
            "def before_scenario(context, scenario): context.execute_steps('Given Bob has 2 fish')",
            "Bob has 2",
        ),
    ],
)
def test_the_verdict_is_that_of_a_run(team, wingsim, text, hooks, problem):
    found = review(team(text, environment=hooks))
    run = wingsim("run", "features/mine.feature")
    assert (run.status == 0) == (found.scenarios == {"passed": 1}) == (problem is None)
    if problem:
        assert problem in run.out
        assert problem in found.problems[0].message


def test_a_skipped_scenario_is_not_shown_as_passing(team):
    hooks = "def before_scenario(context, scenario): scenario.skip('Not today')"
    assert review(team(FISHING, environment=hooks)).scenarios == {"skipped": 1}


def test_the_table_completion_and_definitions_know_the_teams_steps(team):
    assert "It is Bob's turn" in outlook(team(FISHING), 3).sight.situation
    ((file, line),) = definitions(team(FISHING), 3)
    assert "goes fishing" in file.read_text().splitlines()[line - 1]
    offers = complete(team(scenario("When Bob go")), 3, len("    When Bob go"))
    assert offers[0].text == "Bob goes fishing"


def test_changed_code_is_loaded_anew_with_what_it_imports(team):
    hooks = "import house_rules\ndef before_scenario(context, scenario): assert house_rules.ALLOWED"
    assert review(team(FISHING, environment=hooks, house_rules="ALLOWED = True")).scenarios == {"passed": 1}
    assert review(team(FISHING, house_rules="ALLOWED = False")).scenarios == {"failed": 1}
    with pytest.raises(BadInput, match="SyntaxError") as raised:
        team(FISHING, house_rules="ALLOWED =")
    assert "house_rules.py" in str(raised.value)
    assert "runner" not in str(raised.value)
    assert review(team(FISHING, house_rules="ALLOWED = 1.0")).scenarios == {"passed": 1}


def test_before_all_runs_once_and_after_all_at_the_end(team, desk):
    hooks = "".join(
        f"def {name}(context): print('{name}', file=open('log', 'a'), flush=True)\n"
        for name in ("before_all", "after_all")
    )
    review(team(FISHING, environment=hooks))
    review(team(FISHING + "    And Bob has no food\n"))
    desk.__exit__()
    assert Path("log").read_text().split() == ["before_all", "after_all"]


def test_changed_card_tables_are_loaded_anew(draft, tmp_path, monkeypatch):
    text = scenario("Then Barn Owl has a wingspan of 107 cm")
    assert review(draft(text)).scenarios == {"passed": 1}
    birds = shutil.copytree(home.HOME / "data", tmp_path / "cards") / "birds.csv"
    birds.write_text(birds.read_text(encoding="utf-8").replace(",107,", ",108,"), encoding="utf-8")
    monkeypatch.setenv("WINGSIM_DATA", str(birds.parent))
    assert "found 108" in review(draft(text)).problems[0].message
