"""The workbench's command, and whom its server answers."""

import signal
import time

import psutil
import pytest

from tests.authoring.helpers import Bench, scenario
from wingsim.commands import extras


def test_it_listens_on_loopback_only(bench):
    sockets = psutil.Process(bench.process.pid).net_connections()
    assert [each.laddr for each in sockets if each.status == "LISTEN"] == [("127.0.0.1", bench.port)]


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "elsewhere.example:{port}", 403),
        ("Origin", "http://elsewhere.example", 403),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "null", 403),
        ("Content-Type", "text/plain", 415),
        ("Content-Length", "99999999", 413),
    ],
)
def test_a_request_that_is_not_the_pages_saves_nothing(bench, header, value, status):
    headers = {header: value.format(port=bench.port)}
    assert bench.call("save", headers, name="theirs.feature", text="x")[0] == status
    assert not (bench.folder / "theirs.feature").exists()


@pytest.mark.parametrize(
    ("name", "query", "cause"),
    [
        ("read", {"name": "absent.feature"}, "No such file"),
        ("example", {"name": "../pyproject.toml"}, "keeps to the files inside"),
        ("feedback", {"name": "../up.feature"}, "keeps to the files inside"),
        ("feedback", {"line": 0}, "line"),
        ("format", {"text": scenario("When Bob passes", "Wehn Alice passes")}, 'Did you mean "When"?'),
    ],
)
def test_a_wrong_request_is_told_its_cause(bench, name, query, cause):
    status, answer = bench.call(name, **query)
    assert status == 400
    assert cause in answer["error"]


def test_a_wrong_call_is_explained(bench, wingsim, monkeypatch):
    assert wingsim("workbench", "absent") == (2, "", "absent: no such folder.\n")
    taken = wingsim("workbench", "--port", bench.port)
    assert (taken.status, bench.address in taken.err) == (2, True)
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    assert "pip install '.[workbench]'" in wingsim("workbench").err


def test_a_step_that_hangs_holds_up_neither_a_save_nor_ctrl_c(tmp_path):
    (tmp_path / "steps").mkdir()
    (tmp_path / "steps" / "slow.py").write_text(
        f"import time, behave\n@behave.given('a wait')\ndef wait(context):\n"
        f"    open({str(tmp_path / 'waiting')!r}, 'w').close()\n    time.sleep(600)\n"
    )
    bench = Bench(tmp_path)
    try:
        waiting = bench.send("feedback", text=scenario("Given a wait"))
        assert any((tmp_path / "waiting").exists() or time.sleep(0.1) for _ in range(600))
        assert bench.call("save", name="kept.feature", text="Kept")[0] == 200
        assert bench.stop(signal.SIGINT) == 0
        waiting.close()
    finally:
        bench.process.kill()
