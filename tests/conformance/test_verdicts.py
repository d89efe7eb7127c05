"""What an engine is told, and what is made of its replies."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.conformance.conftest import ours, results
from tests.handlers import make_idle

ALLURE = ("--format", "wingsim.suite.allure_results:AllureResults", "--outfile", "results")
FISH = """\
Feature: Fishing
  @handler.gainFoodHandler @rule.R13
  Rule: A die gives a token
    Scenario: A fish
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish
      And the event TURN_ENDED was emitted
"""
LOG_ONLY = FISH.replace("      Then Alice has 1 fish\n      And", "      Then")
TURKEY = "Given Alice has Wild Turkey in forest; When Alice chooses to lay eggs"
LENT = 'Given Wild Turkey has the brown power "draw 1 card"'
CARDINAL = (
    "Given Alice has Northern Cardinal and Blue-gray Gnatcatcher in forest; When Alice chooses to gain food"
    "; And Alice takes 1 fish and 1 seed from the birdfeeder; And Alice activates Blue-gray Gnatcatcher"
    "; And Alice activates Northern Cardinal"
)


def saved(text):
    if "Feature:" not in text:
        text = "Feature: F\nScenario: S\n" + text.replace("; ", "\n")
    Path("my.feature").write_text(text)
    return "my.feature"


def bent(change):
    """Our engine, with each finished reply changed."""

    def answer(request):
        reply = ours(request)
        if reply["result"] == "done":
            change(reply, reply["position"]["players"][0])
        return reply

    return answer


NO_FISH = bent(lambda reply, alice: alice["food"].update(fish=0))


def test_the_engine_sees_no_expected_value(on_engine):
    def requests(claim):
        seen = []
        on_engine(
            lambda request: seen.append(request) or ours(request),
            saved(FISH.replace("Alice has 1 fish", claim)),
        )
        return seen

    (request,) = requests("Alice has 1 fish")
    assert [request] == requests("Alice scores 0 points")
    assert "score" not in str(request)


def test_a_failure_gives_the_rule_both_tables_and_the_request(on_engine):
    status, out, _ = on_engine(NO_FISH, saved(FISH), *ALLURE)
    assert status == 1
    assert "my.feature:7  Then Alice has 1 fish\n  Alice's food: expected 1 fish, but found 0 fish." in out
    assert "The rule: A die gives a token (R13)" in out
    assert "! Alice's food    1 fish" in out
    assert '{"id":0,"position":' in out
    assert "1  The engine gets the food wrong.\n           1  gainFoodHandler  R13 (1)" in out
    assert "but found none" not in out
    (result,) = results()
    assert [each["name"] for each in result["attachments"]] == [
        "The turn by the rules",
        "The turn by the engine, marked where it differs",
        "The request",
    ]
    assert '{"id":0' not in result["statusDetails"]["message"]
    theirs = Path("results", result["attachments"][1]["source"]).read_text()
    assert theirs.count("<ins>") == theirs.count("0 fish <ins>−1</ins>") == 1
    assert "Engine=wingsim" in Path("results/environment.properties").read_text()
    assert (
        "(gainFoodHandler)</td><td>0</td><td>1</td>"
        in Path("results/wingsim-coverage-attachment.html").read_text()
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda reply, alice: alice["food"].update(seed=1),
        lambda reply, alice: alice["hand"].append("Mallard"),
        lambda reply, alice: alice["rows"]["forest"].append({"name": "Wild Turkey"}),
        lambda reply, alice: reply["position"]["deck"].reverse(),
        lambda reply, alice: reply["position"].update(active_player="Alice"),
    ],
)
def test_any_other_difference_is_a_side_effect(on_engine, change):
    status, out, _ = on_engine(bent(change), saved(FISH), *ALLURE)
    assert (status, "A side effect." in out) == (1, True)


def shout(reply, alice):
    alice["food"] = {"FISH": 1}
    reply["position"]["tray"] = [
        name.upper().replace(" ", "_") for name in reversed(reply["position"]["tray"])
    ]
    reply["position"]["deck"] = [None] * len(reply["position"]["deck"])


@pytest.mark.parametrize(
    "change",
    [
        shout,
        lambda reply, alice: reply.update(position={"players": [{"name": "alice", "food": {"fish": 1}}]}),
    ],
)
def test_spelling_order_and_parts_left_out_are_free(on_engine, change):
    assert on_engine(bent(change), saved(FISH), *ALLURE).status == 0
    steps = results()[0]["steps"]
    assert [step["status"] for step in steps] == ["passed", "passed", "passed", "skipped"]
    assert "left out: the check needs wingsim's own engine" in steps[-1]["name"]


@pytest.mark.parametrize(
    ("text", "answer", "greeting", "reason"),
    [
        (LOG_ONLY, ours, {}, "needs wingsim's own engine"),
        (FISH, bent(lambda reply, alice: alice.pop("food")), {}, "leaves out the food"),
        (
            FISH,
            lambda request: {"id": 0, "result": "unsupported", "reason": "dice"},
            {},
            "does not support dice",
        ),
        (FISH, ours, {"boxes": []}, "does not support the base game"),
        ("Given Alice has 1 fish; Then Alice has 1 fish", ours, {}, "only repeats"),
        ("Then Alice scores 0 points", ours, {"supports": []}, "does not support scoring"),
        (f"{TURKEY}; Then Alice cannot lay 1 egg on Wild Turkey", ours, {}, "rests on wingsim's wording"),
        (f"{CARDINAL}; Then Northern Cardinal was activated", ours, {"supports": []}, "leaves out the trace"),
        (f"{LENT}; {TURKEY}; Then Alice has 2 eggs", ours, {"supports": []}, "does not support own_powers"),
        ("Given a hive A with 1 bee; Then there is no swarm", ours, {}, "only Wingspan scenarios"),
    ],
)
def test_what_cannot_be_judged_is_skipped_and_never_passed(on_engine, text, answer, greeting, reason):
    status, out, _ = on_engine(answer, saved(text), *ALLURE, "--junit", **greeting)
    assert (status, "0 scenarios passed, 0 failed, 1 skipped" in out) == (2, True)
    assert "\n0 steps passed" in out
    assert [(each["status"], reason in each["statusDetails"]["message"]) for each in results()] == [
        ("skipped", True)
    ]
    assert reason in ElementTree.parse("reports/TESTS-my.xml").find("testcase/skipped").get("message")


def test_a_forbidden_move_must_be_refused_or_stay_unused(on_engine):
    def lenient(request):
        return ours(request) | {"unused": []} if len(request["intentions"]) > 3 else ours(request)

    feature = saved(f"{TURKEY}; Then Alice cannot lay 3 eggs on Wild Turkey")
    assert on_engine(ours, feature).status == 0
    status, out, _ = on_engine(lenient, feature)
    assert (status, "The engine allows a forbidden choice of nest" in out) == (1, True)


def test_the_order_of_powers_is_judged_from_the_trace(on_engine):
    feature, backwards = (
        saved(f"{CARDINAL}; Then Alice has 1 fruit"),
        bent(lambda reply, alice: reply["trace"].reverse()),
    )
    assert "uses powers in the wrong order" in on_engine(backwards, feature).out
    assert on_engine(backwards, feature, supports=[]).status == 0


def test_a_leak_in_a_view_is_found(on_engine):
    leak = bent(lambda reply, alice: reply["views"].update(Bob=reply["position"]))
    feature = saved("Given Alice holds Mallard; Then Bob cannot see Mallard")
    assert (on_engine(ours, feature).status, on_engine(leak, feature).status) == (0, 1)


def test_another_reading_of_an_unsettled_rule_is_counted_apart(on_engine):
    status, out, _ = on_engine(NO_FISH, saved(f"@unsettled\n{FISH}"))
    assert (status, "0 passed, 0 failed, 0 failed as known, and 1 differ on an unsettled" in out) == (0, True)


def test_known_failures_survive_edits_and_hide_no_new_one(on_engine):
    outline = (
        FISH.replace("Scenario:", "Scenario Outline:").replace("1 fish", "1 <food>") + "Examples:\n| food |\n"
    )
    known = ("--known", "known.txt")
    assert on_engine(NO_FISH, saved(outline + "| fish |"), *known).status == 2
    assert on_engine(NO_FISH, "my.feature", *known, "--write-known").status == 0
    assert Path("known.txt").read_text().splitlines()[1:] == [
        "my.feature: A die gives a token: A fish | fish"
    ]

    edited = saved("# A remark\n" + outline + "| seed |\n| fish |")
    status, out, _ = on_engine(NO_FISH, edited, *known)
    assert (status, "1 passed, 0 failed, 1 failed as known" in out) == (0, True)
    assert on_engine(bent(lambda reply, alice: alice["food"].clear()), edited, *known).status == 1
    assert (
        "now pass:\n  my.feature: A die gives a token: A fish | fish" in on_engine(ours, edited, *known).out
    )
    on_engine(ours, edited, *known, "--write-known")
    assert len(Path("known.txt").read_text().splitlines()) == 1


def test_compare_shrinks_each_kind_of_difference_to_a_feature(on_engine, wingsim, monkeypatch):
    def uncaching(request):
        with monkeypatch.context() as patch:
            make_idle(patch, "tuckAndDraw")
            return ours(request)

    assert on_engine(ours, "--games", 1, command="compare").status == 0
    status, out, _ = on_engine(uncaching, "--games", 6, command="compare")
    files = list(Path("differences").iterdir())
    assert status == 1
    assert 1 <= len(files) <= 2, out
    assert all("@handler.tuckAndDraw" in file.read_text() for file in files)
    assert all(
        len(file.read_text().partition("    When")[0].partition("Given")[2].splitlines()) <= 5
        for file in files
    )
    assert wingsim("run", "differences").status == 0
    assert f"0 passed, {len(files)} failed" in on_engine(uncaching, "differences").out
