"""What a failing scenario prints."""

import pytest

pytestmark = pytest.mark.usefixtures("jars")

CHECK = "Then the jar holds 2 things"


def test_a_green_run_prints_only_its_totals_and_writes_nothing(run_steps, tmp_path):
    status, out, err = run_steps("When I add 2 pebbles", CHECK)
    assert (status, err) == (0, "")
    assert "1 scenario passed, 0 failed" in out
    assert len(out.splitlines()) <= 4
    assert [file.name for file in tmp_path.iterdir()] == ["my.feature"]


def test_a_failed_then_gives_both_values_and_what_led_there(run_steps):
    status, out, _ = run_steps("When I add 3 buttons", CHECK)
    assert status == 1
    assert out.startswith(
        "Broken rule: S\n"
        "  my.feature:4  Then the jar holds 2 things\n"
        "  Things in the jar: expected 2, but found 3.\n"
        "  The jar holds 3.\n"
        "  What led to this:\n"
        "    3 buttons went in.\n"
    )


def test_a_long_history_is_cut_to_its_end(run_steps):
    out = run_steps(*["When I add 0 buttons"] * 20, "And I add 1 pebbles", CHECK).out
    assert "(9 earlier)" in out
    assert "1 pebbles went in." in out


def test_a_refused_step_offers_steps_that_would_work(run_steps):
    status, out, _ = run_steps("When I add 3 buttons", "And I add 8 buttons", CHECK)
    assert status == 1
    assert out.startswith(
        "Mistake in the scenario: S\n"
        "  my.feature:4  And I add 8 buttons\n"
        "  They do not fit.\n"
        "  The jar holds 3.\n"
        "  These steps would work here:\n"
        "    And I add 7 pebbles\n"
    )


def test_a_closing_check_fails_the_last_step(run_steps):
    status, out, _ = run_steps("When I take the lid off", "Then the jar holds 0 things")
    assert status == 1
    assert "my.feature:4  Then the jar holds 0 things  (the step holds, but" in out
    assert "The lid is still off." in out
    assert "    When I add 10 pebbles" in out


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("When I drop the jar", "KeyError: 'shards'"),
        ("Then the jar holds 777 things", "more than one definition"),
    ],
)
def test_a_fault_in_the_code_shows_its_traceback(run_steps, step, cause):
    status, out, _ = run_steps(step, CHECK)
    assert status == 1
    assert out.startswith("Fault in the code: S")
    assert "Traceback" in out
    assert cause in out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("When I add 2 pebles", "When I add 2 pebbles"),
        ("When I add 2 glas marbels", "When I add 2 glass marbles"),
        ("When I add 2 glassmarbles", "When I add 2 glass marbles"),
        ("When I addd 2 butons", "When I add 2 buttons"),
        ("When I take teh lid off", "When I take the lid off"),
        ("When the jar holds 0 things", "Then the jar holds 0 things"),
        ("When the jar hodls 0 things", "Then the jar holds 0 things"),
        ("When I take off the lid", "When I take the lid off"),
    ],
)
def test_a_misspelt_step_gets_the_right_one_first(run_steps, typed, meant):
    status, out, err = run_steps(typed, CHECK)
    assert status == 1
    assert next(line for line in out.splitlines() if line.startswith("    ")).strip() == meant
    assert "Traceback" not in out + err
    assert "def " not in out + err


@pytest.mark.parametrize(
    ("steps", "tags", "cause"),
    [
        (["When I add 2 pebbles"], "", "Add a Then step"),
        (["When I add -2 pebbles", CHECK], "", "not one of the sentences"),
        (["When I add 0x2 pebbles", CHECK], "", "not one of the sentences"),
        (["When I add 2 pebbles", "| a |", CHECK], "", "takes no table"),
        (["When I add 2 pebbles", '"""', "a", '"""', CHECK], "", "takes no doc string"),
        (["Given a jar with:", CHECK], "", "needs a table"),
        (["When I add <n> pebbles", CHECK], "", "<n> has not been filled in"),
        (["Given an empty jar", "Then the bell rings"], "", "is about Bells, but the scenario is about Jars"),
        (["When I add 2 pebbles", CHECK], "@handler.ad", "no tag @handler.ad. Did you mean @handler.add"),
        (["When I add 2 pebbles", CHECK], "@Handlr.add", "Did you mean @handler.add"),
        (["When I add 2 pebbles", CHECK], "@check.1", "@check.1 is about Bells"),
        (["When I juggle", CHECK], "@wip", "not one of the sentences"),
    ],
)
def test_mistakes_that_stock_behave_would_pass_or_garble(run_steps, steps, tags, cause):
    status, out, err = run_steps(*steps, tags=tags)
    assert status == 1
    assert out.startswith("Mistake in the scenario")
    assert cause in out
    assert "Traceback" not in out + err


def test_tags_of_the_authors_own_are_left_alone(run_steps):
    assert run_steps("When I add 2 pebbles", CHECK, tags="@slow @ticket.12 @handler.add").status == 0


def test_colour_is_used_only_when_there_is_a_terminal_or_a_request(run_feature, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    feature = f"Feature: F\n Scenario: S\n  {CHECK}\n"
    assert "\x1b[" not in run_feature(feature).out
    assert "\x1b[31mBroken rule" in run_feature(feature, "--color=on").out


@pytest.mark.parametrize("line", [1, 4, 8])
def test_a_wrong_tag_is_blamed_on_its_own_line(run_feature, line):
    lines = ["#", "Feature: F", "@handler.add", "", "Scenario Outline: S", "When I add <n> pebbles", CHECK]
    lines += ["", "Examples:", "| n |", "| 2 |"]
    lines[line - 1] = "@handler.ad"
    status, out, _ = run_feature("\n".join(lines))
    assert status == 1
    assert f"my.feature:{line}  @handler.ad\n  There is no tag" in out
    assert "would work" not in out
