"""The bundled features, through the protocol."""

import json
import re
from pathlib import Path

import pytest

from tests.conformance.conftest import SERVED, ours
from tests.handlers import HANDLERS, make_idle, own_file
from wingsim import home
from wingsim.conformance.exported import ExportedCases
from wingsim.conformance.protocol import KINDS, Greeting, Intention, Reply
from wingsim.position import PlayedBird, Position, Seat
from wingsim.suite.examining import Examiner

WINGSPAN = home.FEATURES / "wingspan"
GAME = WINGSPAN / "game"


def totals(out):
    return list(map(int, re.search(r"(\d+) of (\d+) Wingspan scenarios? judged. (\d+) passed", out).groups()))


def test_our_served_engine_passes_all_that_is_judged_and_that_is_nine_in_ten(wingsim):
    status, out, _ = wingsim("run", WINGSPAN, "--engine", SERVED)
    judged, scenarios, passed = totals(out)
    assert status == 0, out
    assert passed == judged >= 0.9 * scenarios


@pytest.mark.parametrize("handler", HANDLERS)
def test_a_served_handler_that_does_nothing_fails_its_scenarios(on_engine, monkeypatch, handler):
    def idle(request):
        with monkeypatch.context() as patch:
            make_idle(patch, handler)
            return ours(request)

    status, out, _ = on_engine(idle, own_file(handler), "--tags", f"@handler.{handler}", "--stop")
    assert (status, "Fault in the code" in out) == (1, False)


def test_an_engine_that_changes_nothing_passes_no_scenario_in_which_something_changes(on_engine):
    moved = []

    def echo(request):
        legal = ours(request)["result"] == "done" and request["intentions"]
        moved.append(bool(legal))
        unused = list(range(len(request["intentions"])))
        return {"id": 0, "result": "done", "position": request["position"], "unused": unused, "trace": []}

    examine, outcomes = Examiner.examine, []

    def watched(examiner, trial, verdict):
        moved.clear()
        remark = examine(examiner, trial, verdict)
        outcomes.append((any(moved), verdict.on_engine.standing))
        return remark

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Examiner, "examine", watched)
        assert on_engine(echo, WINGSPAN / "actions", GAME).status == 1
    assert (True, "failed") in outcomes
    assert (True, "passed") not in outcomes


def test_an_engine_that_tells_nothing_passes_no_turn(on_engine):
    def silent(request):
        return {"id": 0, "result": "done", "position": {}}

    status, out, err = on_engine(
        silent, WINGSPAN / "powers" / "brown" / "cache_food_from_supply.feature", "--name", "^(?!.*cannot)"
    )
    assert (status, totals(out)[0]) == (2, 0)
    assert "nothing was checked" in err


def test_the_example_adapter_passes_what_it_supports_and_no_more(wingsim):
    command = f"node '{home.HOME / 'docs' / 'partial_engine.js'}'"
    status, out, _ = wingsim("run", WINGSPAN / "actions", GAME / "taking_less.feature", "--engine", command)
    judged, scenarios, passed = totals(out)
    assert status == 0, out
    assert 10 < passed == judged < scenarios / 2
    assert "the engine does not support birds" in out


def test_the_export_is_the_same_each_time_and_our_engine_meets_it(wingsim):
    paths = (
        WINGSPAN / "sentences.feature",
        GAME / "hidden_information.feature",
        home.FEATURES / "beehives" / "placement.feature",
    )
    for folder in ("one", "two", "two"):
        assert wingsim("export", *paths, "--out", folder).status == 0
    one, two = (
        {str(f.relative_to(top)): f.read_bytes() for f in Path(top).rglob("*.*")} for top in ("one", "two")
    )
    assert one == two
    assert {"cases.json", "schema.json", "cards/birds.csv"} <= set(one)
    ExportedCases.model_validate_json(one["cases.json"])
    turns = [turn for case in json.loads(one["cases.json"])["cases"] for turn in case["turns"]]
    assert {turn["expected"]["result"] for turn in turns} == {"done", "refused"}
    for turn in turns:
        reply, expected = ours(turn["request"]), turn["expected"]
        if expected["result"] == "done":
            assert [s["food"] for s in reply["position"]["players"]] == [
                s["food"] for s in expected["position"]["players"]
            ]
        else:
            assert reply["result"] == "refused" or set(reply["unused"]) & set(expected["forbidden"])


def test_the_export_leaves_someone_elses_cards_alone(wingsim):
    Path("cards").mkdir()
    Path("cards/birds.csv").write_text("mine")
    status, _, err = wingsim("export", WINGSPAN / "sentences.feature", "--out", ".")
    assert (status, Path("cards/birds.csv").read_text()) == (2, "mine")
    assert "left alone" in err


def test_the_manual_names_all_of_the_protocol(wingsim):
    manual = (home.HOME / "docs" / "engines.md").read_text(encoding="utf-8")
    fields = [
        name
        for kind in (Greeting, Intention, Reply, Position, Seat, PlayedBird)
        for name in kind.model_fields
    ]
    assert [name for name in (*KINDS, *fields) if not re.search(f'[`"]{name}[`"]', manual)] == []
    assert {"Greeting", "Request", "Reply"} <= set(json.loads(wingsim("engine", "--schema").out)["$defs"])


def test_a_fault_in_the_judging_is_its_scenarios_failure(on_engine, monkeypatch):
    monkeypatch.setattr("wingsim.suite.examining.judge", lambda *arguments: 1 / 0)
    status, out, _ = on_engine(ours, own_file("drawCards"), "--stop")
    assert (status, "Judging the engine failed: ZeroDivisionError" in out) == (1, True)
