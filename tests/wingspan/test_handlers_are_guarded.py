"""Each handler's own feature file really exercises it, and notices when it does nothing."""

import json

import pytest

from tests.handlers import HANDLERS, make_idle, own_file
from wingsim import catalog
from wingsim.sessions import open_session

WHOLE = catalog.box().whole


def test_there_are_38_powers_and_4_actions():
    assert (len(HANDLERS), sum(handler.endswith("Handler") for handler in HANDLERS)) == (42, 4)


@pytest.mark.parametrize("handler", HANDLERS)
def test_a_handler_resolves_three_times_and_a_power_is_declined(wingsim, handler):
    outcome = wingsim("coverage", own_file(handler), "--json")
    counts = json.loads(outcome.out)["handlers"][handler]
    assert outcome.status == 0
    assert counts["resolved"] >= 3
    assert counts["declined"] >= 1 or handler.endswith("Handler")


@pytest.mark.parametrize("handler", HANDLERS)
def test_a_handler_that_does_nothing_fails_its_own_scenarios(wingsim, monkeypatch, handler):
    make_idle(monkeypatch, handler)
    outcome = wingsim("run", own_file(handler), "--tags", f"@handler.{handler}", "--stop")
    assert outcome.status == 1
    assert "Fault in the code" not in outcome.out


@pytest.mark.parametrize("handler", [each for each in catalog.handlers(WHOLE) if each not in HANDLERS])
def test_an_expansions_handler_that_does_nothing_fails_its_own_scenarios(monkeypatch, handler):
    session = open_session(own_file(handler).read_text(encoding="utf-8"))
    make_idle(monkeypatch, handler)
    assert any(session.trial(scenario).run().failure for scenario in session.scenarios)
