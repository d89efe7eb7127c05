"""Reads each output of a run back, as its own users would."""

import json
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

FAULTS = Path(__file__).with_name("faults")
JUNIT = ("--junit", "--junit-directory", "junit")
REPLACING = ("--format", "wingsim.suite.allure_results:AllureResults", "--outfile", "results")
ADDING = ("--format", "allure_behave.formatter:AllureFormatter", "--outfile", "results")
UNFINISHED = ("The run did not finish", "broken")


def results(folder="results"):
    return [json.loads(file.read_bytes()) for file in Path(folder).glob("*-result.json")]


def labels(result, name):
    return [label["value"] for label in result["labels"] if label["name"] == name]


def in_allure(folder="results"):
    return sorted((each["name"], each["status"]) for each in results(folder))


def in_junit(folder="junit"):
    statuses = {"failure": "failed", "error": "broken", "skipped": "skipped", "system-out": "passed"}
    found = []
    for suite in (ElementTree.parse(file).getroot() for file in Path(folder).glob("*.xml")):
        for total, element in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            assert int(suite.get(total)) == len(suite.findall(f"testcase/{element}"))
        found += [(case.get("name"), statuses[case[0].tag]) for case in suite.findall("testcase")]
    return sorted(found)


def agreed(outcome, *, left_out=0):
    """Each name's status, from a run with JUNIT and REPLACING, once all outputs are seen to say the same."""
    status, out, err = outcome
    verdicts = in_allure()
    assert in_junit() == verdicts
    counts = Counter(status for _, status in verdicts)
    totals = re.search(r"(\d+) scenarios? passed, (\d+) failed, (?:(\d+) error, )?(\d+) skipped", out)
    assert totals, out + err
    shown = [counts["passed"], counts["failed"], counts["broken"], counts["skipped"] + left_out]
    assert list(map(int, totals.groups("0"))) == shown
    failing = [name for name, status in verdicts if status in ("failed", "broken")]
    assert bool(failing) == (status in (1, 130)), out + err
    assert all(name in out for name in failing)
    assert len(dict(verdicts)) == len(verdicts)
    return dict(verdicts)
