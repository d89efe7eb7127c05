"""A team's own steps and hooks, beside the sentences."""

import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.suite.outputs import JUNIT, REPLACING, agreed, results
from wingsim import home

FEATURE = """
    @outer
    Feature: F
      Rule: R
        @inner
        Scenario: One
          Given our step
          Then Alice has no food
        Scenario: Two
          Then Alice has no food
"""
IMPORTS = """
import sys
import allure
from behave import fixture, given, register_type, step, then, use_fixture, use_step_matcher, when
from wingsim.suite import apiary, game
"""
LEVELS = ("all", "tag", "feature", "rule", "scenario", "step")
HOOKS = [f"{when}_{level}" for level in LEVELS for when in ("before", "after")]


def write_project(feature=FEATURE, *, body="pass", steps="", hooks=""):
    """`body` is that of the step "our step"."""
    Path("features/steps").mkdir(parents=True, exist_ok=True)
    Path("features/my.feature").write_text(dedent(feature).lstrip())
    ours = f'@step("our step")\ndef ours(context):\n    {body}\n'
    Path("features/steps/ours.py").write_text(IMPORTS + ours + dedent(steps))
    Path("features/environment.py").write_text(IMPORTS + dedent(hooks))


@pytest.fixture
def project(wingsim):
    def run(feature=FEATURE, *options, **code):
        write_project(feature, **code)
        return wingsim("run", "features", *REPLACING, *JUNIT, *options)

    return run


def scenario(*steps):
    return "Feature: F\n  Scenario: S\n" + "".join(f"    {step}\n" for step in steps)


def test_hooks_run_as_under_stock_behave(project, wingsim):
    log = "def {0}(_, of=''):\n with open('log', 'a') as f: print('{0}', getattr(of, 'name', of), file=f)\n"
    feature = FEATURE.replace("Alice has no food", "our step").replace(
        "Rule: R", "Background:\n  Given our step\nRule: R"
    )
    write_project(feature, hooks="".join(map(log.format, HOOKS)))
    subprocess.run([sys.executable, "-m", "behave"], check=True, capture_output=True)
    stock = Path("log").read_text()
    assert all(hook in stock for hook in HOOKS)
    Path("log").unlink()
    assert wingsim("run", "features").status == 0
    assert Path("log").read_text() == stock


@pytest.mark.parametrize("deed", ["assert False, 'no database'", "sys.exit(0)"])
@pytest.mark.parametrize("hook", HOOKS)
def test_a_failing_hook_shows_in_every_output(project, hook, deed):
    outcome = project(hooks=f"def {hook}(context, *of):\n    {deed}")
    assert outcome.status == 1
    assert "broken" in agreed(outcome).values()
    assert f"The hook {hook} failed" in outcome.out
    assert any(f"The hook {hook} failed" in each["statusDetails"].get("message", "") for each in results())


@pytest.mark.parametrize("deed", ["1 / 0", "sys.exit(0)"])
@pytest.mark.parametrize("hook", ["before_all", "before_feature", "before_rule", "before_scenario"])
def test_a_fixture_that_fails_to_clean_up_fails_the_run(project, hook, deed):
    outcome = project(
        hooks=f"""
        @fixture
        def database(context):
            yield
            {deed}
        def {hook}(context, *of):
            use_fixture(database, context)
        """
    )
    assert outcome.status == 1
    assert "broken" in agreed(outcome).values()
    assert "A cleanup failed" in outcome.out


@pytest.mark.parametrize(
    ("body", "one", "two", "shown"),
    [
        ("pass", "passed", "passed", ""),
        ("print('the context'); assert 1 == 2", "failed", "passed", "the context"),
        ("{}['key']", "broken", "passed", "ours.py"),
        ("sys.exit(0)", "broken", "passed", "SystemExit"),
        ("raise GeneratorExit", "broken", "passed", "GeneratorExit"),
        ("assert False; yield", "broken", "passed", "never runs"),
        ("raise NotImplementedError", "broken", "passed", "NotImplementedError"),
        ("context.add_cleanup(lambda: 1 / 0)", "broken", "passed", "ZeroDivisionError"),
        ("context.scenario.skip('not today')", "skipped", "passed", ""),
        ("context.feature.skip()", "skipped", "skipped", "nothing was checked"),
        ("context.abort()", "passed", "skipped", "aborted"),
        ("raise KeyboardInterrupt", "skipped", "skipped", "interrupted"),
        ("context.execute_steps('Given Alice has 1 fish')", "failed", "passed", "my.feature:7"),
        ("context.execute_steps('Then Alice has 1 fish')", "failed", "passed", "Then Alice has 1 fish"),
        ("context.execute_steps('Given Alice has 1 fsh')", "failed", "passed", "Did you mean"),
        ("context.execute_steps('Gven Alice has 1 fish')", "failed", "passed", "cannot read"),
        ("apiary(context)", "failed", "passed", "keeps to one of them"),
    ],
)
def test_what_a_step_does_shows_in_every_output(project, body, one, two, shown):
    outcome = project(body=body)
    verdicts = agreed(outcome)
    assert (verdicts["One"], verdicts["Two"]) == (one, two)
    assert shown in outcome.out + outcome.err


@pytest.mark.parametrize(
    ("hook", "status", "verdicts"),
    [
        ("before_scenario(_, s):\n if 'inner' in s.tags: s.skip('Not today')", 0, ["skipped", "passed"]),
        ("before_scenario(_, s):\n if 'inner' in s.tags: s.mark_skipped()", 0, ["skipped", "passed"]),
        ("before_feature(_, f):\n next(iter(f.walk_scenarios())).skip()", 0, ["skipped", "passed"]),
        ("before_feature(_, feature):\n feature.skip()", 2, ["skipped", "skipped"]),
        ("before_rule(_, rule):\n rule.skip()", 2, ["skipped", "skipped"]),
        ("after_scenario(_, s):\n if 'inner' in s.tags: s.skip()", 1, ["failed", "passed"]),
        ("before_scenario(_, s):\n s.continue_after_failed_step = True", 1, ["failed", "passed"]),
        ("after_scenario(_, s):\n s.set_status('passed')", 1, ["failed", "passed"]),
    ],
)
def test_a_hook_can_skip_a_scenario_but_not_take_a_failure_back(project, hook, status, verdicts):
    outcome = project(body="assert False", hooks=f"def {hook}")
    assert (outcome.status, list(agreed(outcome).values())) == (status, verdicts)


def test_a_type_converter_cannot_end_the_run_with_status_0(project):
    steps = 'register_type(X=lambda _: sys.exit(0))\n@given("{x:X} things")\ndef things(context, x): pass'
    assert agreed(project(scenario("Given 3 things"), steps=steps)) == {"S": "skipped", "The run": "broken"}


def test_a_scenario_that_is_tried_again_has_its_last_verdict(project):
    hooks = """
        from behave.contrib.scenario_autoretry import patch_scenario_with_autoretry
        def before_feature(context, feature):
            context.tries = []
            for scenario in feature.walk_scenarios():
                patch_scenario_with_autoretry(scenario, max_attempts=2)
    """
    outcome = project(body="context.tries.append(1); assert len(context.tries) == 2", hooks=hooks)
    assert agreed(outcome) == {"One": "passed", "Two": "passed"}


def test_steps_get_what_behave_gives_them(project):
    feature = '''
        Feature: F
          Scenario Outline: S
            Given 3 things
              | name |
              | <x>  |
            And a note
              """
              about <x>
              """
            When we wait
            * it is done
            Examples:
              | x   |
              | owl |
    '''
    steps = """
        register_type(Doubled=lambda text: 2 * int(text))
        @given("{count:Doubled} things")
        def things(context, count):
            context.execute_steps("Given our step")
            context.seen = [count, context.table[0]["name"], context.active_outline["x"]]
        @when("we wait")
        async def wait(context):
            context.seen.append(context.config.userdata["colour"])
        use_step_matcher("re")
        @given("a (?P<what>note)")
        def note(context, what):
            context.seen.append(context.text)
        @step("it is done")
        def done(context):
            allure.attach(repr(context.seen), name="Seen")
    """
    assert agreed(project(feature, "-D", "colour=red", steps=steps)) == {"S (row 1.1)": "passed"}
    (attachment,) = results()[0]["attachments"]
    assert Path("results", attachment["source"]).read_text() == "[6, 'owl', 'owl', 'about owl', 'red']"


@pytest.mark.parametrize(
    ("given", "body"),
    [
        ("Given Alice has 1 fish", "assert game(context).position.players[0].food['fish'] == {}"),
        ("Given a hive A with 45000 bees", "assert len(apiary(context).homes) == {}"),
    ],
)
def test_a_step_reaches_the_scenarios_world(project, given, body):
    statuses = [agreed(project(scenario(given, "Then our step"), body=body.format(n))) for n in (1, 2)]
    assert statuses == [{"S": "passed"}, {"S": "failed"}]


def test_only_a_scenario_with_a_sentence_needs_a_then(project):
    assert project(scenario("Given our step")).status == 0
    assert "Nothing has been checked" in project(scenario("Given our step", "And Alice has 1 fish")).out


def test_a_step_that_clashes_with_a_sentence_is_reported(project):
    outcome = project(steps='@then("{player} has {what}")\ndef has(context, player, what): pass')
    assert set(agreed(outcome).values()) == {"failed"}
    assert "features/steps/ours.py:9 matches it too" in outcome.out
    assert outcome.err.count("Warning: The step at features/steps/ours.py:9") == 1


@pytest.mark.parametrize(
    "code",
    [
        {"steps": "import no_such_module"},
        {"steps": "@step('our step')\ndef again(context): pass"},
        {"hooks": "sys.exit(0)"},
        {"hooks": "def before_all(context:"},
    ],
)
def test_code_that_cannot_be_loaded_stops_the_run(project, code):
    status, _, err = project(**code)
    assert status == 2
    assert "its steps or hooks cannot be loaded" in err


def test_a_dry_run_knows_the_teams_steps_and_runs_none(project):
    crashing = {"body": "1 / 0", "hooks": "def before_all(context): 1 / 0"}
    assert set(agreed(project(FEATURE, "--dry-run", **crashing)).values()) == {"skipped"}
    assert agreed(project(scenario("Given our stepp"), "--dry-run")) == {"S": "failed"}


def test_two_projects_are_not_run_with_one_set_of_steps(wingsim):
    for folder in "ab":
        wingsim("init", folder)
    status, _, err = wingsim("run", "a", "b")
    assert (status, "one at a time" in err) == (2, True)


def test_another_copy_of_wingsim_is_not_taken_for_a_team(wingsim):
    shutil.copytree(home.HOME / "steps", "copy/steps")
    shutil.copy(home.HOME / "environment.py", "copy")
    Path("copy/steps/old.py").write_text("import behave, a_module_of_another_release")
    Path("copy/my.feature").write_text(scenario("Then Alice has no food"))
    assert wingsim("run", "copy").status == 0


def test_plain_behave_runs_a_new_project_with_its_hooks(wingsim):
    wingsim("init")
    Path("features/environment.py").write_text("def after_scenario(c, s): assert 'Owl' in s.name")
    done = subprocess.run(
        [sys.executable, "-m", "behave", *REPLACING, *JUNIT], capture_output=True, text=True
    )
    verdicts = agreed((done.returncode, done.stdout, done.stderr))
    assert verdicts == {"Barn Owl catches a rodent": "passed", "Steps of our own": "broken"}


def test_init_keeps_what_is_there(wingsim):
    Path("behave.ini").write_text("mine")
    assert "Kept  behave.ini" in wingsim("init").out
    assert Path("behave.ini").read_text() == "mine"


def test_without_a_path_the_rulebook_runs_and_says_so(wingsim):
    wingsim("init")
    status, out, err = wingsim("run", "--include", "beehives/sentences", "--format", "plain")
    assert (status, "our own" in out) == (0, False)
    assert "To run your ./features" in err


def test_a_check_sees_what_a_hook_has_changed_since_the_last_check(project):
    feature = """
        Feature: F
          Scenario: S
            Given our step
            Then Alice has no fish
            And Alice has no fish
    """
    hooks = """
        def after_step(context, step):
            if step.keyword == "Then":
                context.alice.food["fish"] += 1
    """
    status, out, _ = project(feature, body='context.alice = game(context).state.player("Alice")', hooks=hooks)
    assert (status, "my.feature:5" in out, "but found 1" in out) == (1, True, True)
