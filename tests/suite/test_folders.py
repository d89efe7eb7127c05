"""Folders of results and reports over several runs, also when a run is cut short."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.suite.outputs import (
    ADDING,
    FAULTS,
    JUNIT,
    REPLACING,
    UNFINISHED,
    agreed,
    in_allure,
    in_junit,
    labels,
    results,
)

RUNS = FAULTS / "runs"
RELEASED = FAULTS / "released"
# A real page takes seconds to make. This one holds the results that Allure was given.
ALLURE = r"""#!/bin/sh
[ "$1" = --version ] && echo 3.18.0 && exit
mkdir report
echo '{"uuid":"1","name":"wingsim","testResults":{}}' >> history.jsonl
{ echo '<head></head>Promise.allSettled(['; cat "$2"/*-result.json; echo '</html>'; } > report/index.html
"""


@pytest.fixture(autouse=True)
def installed_allure(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/allure").write_text(ALLURE)
    (tmp_path / "bin/allure").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)


def write(name, *, holds=True, title=None):
    Path(name).parent.mkdir(exist_ok=True)
    step = f"Then Alice has {'no' if holds else 1} fish"
    Path(name).write_text(f"Feature: F\n  Scenario: {title or Path(name).stem}\n    {step}\n")
    return name


def on_page():
    page = Path("reports/index.html").read_text(encoding="utf-8")
    return sorted(re.findall(r'"name": "([^"]*)", "fullName".*?"status": "(\w+)"', page))


def files_in(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir() if file.is_file()}


@pytest.mark.parametrize(
    ("option", "statuses"), [("--stop", ["failed", "skipped"]), ("--dry-run", ["skipped", "skipped"])]
)
def test_a_scenario_that_never_ran_is_skipped_in_every_output(wingsim, option, statuses):
    outcome = wingsim("run", RUNS / "stop_junit.feature", option, *REPLACING, *JUNIT)
    assert list(agreed(outcome).values()) == statuses
    assert ("0 features passed, 0 failed" in outcome.out) == (outcome.status == 0)


def test_a_gap_in_required_coverage_shows_in_every_output(wingsim):
    outcome = wingsim("run", write("a.feature"), "-D", "require_coverage", *REPLACING, *JUNIT)
    assert agreed(outcome) == {"Everything is covered": "failed", "a": "passed"}


@pytest.mark.parametrize("names", [("a/x.feature", "a.x.feature"), ("x.Feature", "x.feature")])
def test_junit_keeps_files_of_like_names_apart(wingsim, names):
    write(names[0], title="first", holds=False)
    write(names[1], title="second")
    for _ in range(2):
        assert agreed(wingsim("run", ".", *REPLACING, *JUNIT)) == {"first": "failed", "second": "passed"}


def test_junit_drops_stale_results_and_keeps_other_shards_and_other_peoples(wingsim):
    write("junit/notes.feature")
    Path("junit/TESTS-x.xml").write_text(theirs := '<testsuite failures="0" errors="0" skipped="0"/>')
    for name in ("a/x.feature", "a/gone.feature", "b/x.feature"):
        write(name, title=name)
    wingsim("run", "a", *JUNIT)
    Path("a/gone.feature").unlink()
    wingsim("run", "b", *JUNIT)
    assert in_junit() == [("a/x.feature", "passed"), ("b/x.feature", "passed")]
    assert Path("junit/TESTS-x.xml").read_text() == theirs


def test_junit_is_well_formed_and_timed(wingsim):
    wingsim("run", RUNS / "junit_noncharacter.feature", RUNS / "lines.feature:24", *JUNIT)
    assert ("x ]]> & <y> \ufffd", "failed") in in_junit()
    assert float(ElementTree.parse("junit/TESTS-lines.xml").getroot().get("time")) > 0


def test_what_the_first_release_wrote_is_replaced(wingsim):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    Path("results/theirs-container.json").write_text("{}")
    assert agreed(wingsim("run", write("two.feature"), *REPLACING, *JUNIT)) == {"two": "passed"}
    kept = [name for name in sorted(files_in("results")) if not name.startswith("wingsim-")]
    assert kept == ["environment.properties", "theirs-container.json"]


def test_results_add_up_under_allure_behaves_name(wingsim):
    Path("results").mkdir()
    Path("results/environment.properties").write_text("Build=7\n")
    wingsim("run", write("a.feature", holds=False), *ADDING)
    wingsim("run", write("b.feature"), *ADDING)
    wingsim("run", "b.feature", "--dry-run", *ADDING)
    assert in_allure() == [("a", "failed"), ("b", "passed")]
    assert Path("results/environment.properties").read_text() == "Build=7\n"


def test_a_folder_that_is_named_twice_gets_each_result_once(wingsim):
    wingsim("run", write("a.feature"), *REPLACING, *ADDING)
    assert in_allure() == [("a", "passed")]


def test_only_its_own_rerun_takes_back_that_a_shard_did_not_finish(wingsim):
    Path("a.feature").write_text("not Gherkin")
    assert wingsim("run", "a.feature", *ADDING).status == 2
    wingsim("run", write("b.feature"), *ADDING)
    assert in_allure() == [UNFINISHED, ("b", "passed")]
    assert wingsim("report", "--from", "results").status == 1
    wingsim("run", write("a.feature"), *ADDING)
    assert in_allure() == [("a", "passed"), ("b", "passed")]


def test_shards_by_test_plan_keep_each_others_troubles(wingsim, monkeypatch):
    monkeypatch.setenv("ALLURE_TESTPLAN_PATH", "plan.json")
    for name in ("renamed", "a"):
        Path("plan.json").write_text(json.dumps({"tests": [{"selector": f"F: {name}"}]}))
        wingsim("run", write("a.feature"), *ADDING)
    assert in_allure() == [UNFINISHED, ("a", "passed")]


def test_one_page_is_made_of_shards_and_the_last_verdict_counts(wingsim):
    wingsim("run", write("a.feature", holds=False), write("b.feature"), *ADDING[:3], "one")
    wingsim("run", write("c.feature"), *ADDING[:3], "two")
    status, out, _ = wingsim("report", "--from", "one", "two")
    assert (status, on_page()) == (1, [("a", "failed"), ("b", "passed"), ("c", "passed")])
    assert "2 scenarios passed, 1 failed" in out
    wingsim("run", "a.feature", "--dry-run", *REPLACING[:3], "dry")
    assert wingsim("report", "--from", "one", "two", "dry").status == 1
    assert ("a", "skipped") not in on_page()
    wingsim("run", write("a.feature"), *ADDING[:3], "rerun")
    assert wingsim("report", "--from", "rerun", "one", "two").status == 0
    status, _, err = wingsim("report", "--from", "one", "lost")
    assert (status, "lost: there are no Allure results" in err) == (2, True)


def test_allures_tags_and_link_patterns_work(wingsim):
    pattern = ("-D", "AllureFormatter.issue_pattern=https://bugs.example/{}")
    wingsim("run", RUNS / "allure_tags.feature", *ADDING, *pattern)
    own, overriding = sorted(results(), key=lambda result: result["name"])
    assert [labels(each, "severity") for each in (own, overriding)] == [["critical"], ["minor"]]
    names = ("epic", "suite", "story", "owner", "as_id")
    assert [labels(own, name) for name in names] == [["Mine"], ["Smoke"], ["Eating"], ["ann"], ["42"]]
    assert {"https://bugs.example/BUG-7", "https://example.com/a"} < {x["url"] for x in overriding["links"]}
    wingsim("run", RUNS / "outline_link.feature", *REPLACING)
    links = sorted(link["url"] for result in results() for link in result["links"])
    assert links == ["https://example.com/i/7", "https://example.com/i/8"]


@pytest.mark.parametrize("arguments", [["a.feature", "--tags", "@typo"], ["lost.feature"]])
def test_a_run_that_stops_early_leaves_nothing_green(wingsim, arguments):
    assert wingsim("report", write("a.feature"), *JUNIT).status == 0
    assert on_page() == [("a", "passed")]
    assert wingsim("report", *arguments, *JUNIT).status == 2
    assert in_allure("reports/allure-results") == [UNFINISHED]
    assert UNFINISHED in in_junit()
    assert list(Path("reports").glob("*.html")) == []


def test_a_disk_that_fills_up_at_any_write_leaves_no_half_file_and_nothing_green(wingsim, monkeypatch):
    write_bytes, written = Path.write_bytes, []

    def filling(path, data):
        written.append(path)
        if len(written) > room:
            write_bytes(path, data[: len(data) // 2])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", filling)
    room = 1000
    wingsim("report", write("a.feature"), *JUNIT)
    green, writes = shutil.copytree(".", "../green", dirs_exist_ok=True), len(written)
    write("a.feature", holds=False)
    for room in range(writes):  # noqa: B007
        for folder in ("reports", "junit"):
            shutil.rmtree(folder)
            shutil.copytree(Path(green, folder), folder)
        written.clear()
        status, _, err = wingsim("report", "a.feature", *JUNIT)
        assert (status, "No space left on device" in err) == (2, True)
        assert ("a", "passed") not in in_junit() + in_allure("reports/allure-results")
        assert [*Path().rglob("*.part"), *Path().rglob("index.html")] == []


def test_a_second_report_is_refused_while_one_runs_and_a_killed_one_leaves_its_mark(wingsim):
    wingsim("report", write("a.feature"), *JUNIT)
    hook = "import os\ndef after_scenario(context, scenario):\n os.write(1, b'!'); os.read(0, 1)"
    Path("environment.py").write_text(hook)
    command = [sys.executable, "-m", "wingsim", "report", "a.feature", *JUNIT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.read(1) == b"!"
            Path("environment.py").unlink()
            for second in (["report"], ["run", *JUNIT], ["run", *REPLACING[:3], "reports/allure-results"]):
                status, _, err = wingsim(*second, "a.feature")
                assert (status, "another run is writing there" in err) == (2, True)
        finally:
            first.kill()
    assert in_junit() == in_allure("reports/allure-results") == [UNFINISHED]
    assert not Path("reports/index.html").exists()
    assert wingsim("report", "a.feature", *JUNIT).status == 0
    assert in_junit() == on_page() == [("a", "passed")]


@pytest.mark.parametrize("name", ["index.html", "rulebook.html", "history.jsonl"])
def test_someone_elses_file_is_left_alone(wingsim, name):
    write(f"site/{name}")
    before = files_in("site")
    status, _, err = wingsim("report", write("a.feature"), "--out", "site")
    assert (status, "was not written by wingsim" in err, files_in("site")) == (2, True, before)


@pytest.mark.parametrize("kept", [5, 35])
def test_a_truncated_trend_is_started_afresh(wingsim, kept):
    wingsim("report", write("a.feature"))
    os.truncate("reports/history.jsonl", kept)
    status, _, err = wingsim("report", "a.feature")
    assert (status, on_page(), "the trend has lost 1 run" in err) == (0, [("a", "passed")], True)


def test_a_file_named_in_latin_1_is_reported_on(wingsim):
    assert (
        wingsim("report", write(os.fsdecode(b"caf\xe9.feature"), title="a", holds=False), *JUNIT).status == 1
    )
    assert in_junit() == on_page() == [("a", "failed")]


def test_a_narrow_console_gets_no_traceback(wingsim):
    runner = ("--runner", "wingsim.suite.runner:Runner")
    command = [sys.executable, "-m", "behave", *runner, RUNS / "console_encoding.feature"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (done.returncode, done.stderr, b"\\u9ce5 \\u2192 \xe9" in done.stdout) == (1, b"", True)


def test_a_console_that_is_full_leaves_the_run_unfinished(wingsim):
    command = [sys.executable, "-m", "wingsim", "run", write("a.feature"), *REPLACING]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "The output cannot be written: No space left on device.\n")
    assert UNFINISHED in in_allure()
