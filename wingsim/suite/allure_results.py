"""Writes one Allure result for each scenario that ran, from its verdict.

allure-behave's own formatter follows behave's events, and loses scenarios under a Rule, closing checks
and more. Only its helpers are used here.
"""

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any
from uuid import uuid4

from allure_behave.utils import scenario_parameters
from allure_commons.mapping import parse_tag
from allure_commons.model2 import ATTACHMENT_PATTERN, GLOBALS_PATTERN, TEST_CASE_PATTERN, Link
from allure_commons.utils import md5
from behave.model import Rule, Scenario, ScenarioOutline, Step

from wingsim.suite import home
from wingsim.suite.coverage import Coverage
from wingsim.suite.coverage_page import coverage_page
from wingsim.suite.errors import BadInput
from wingsim.suite.failure import Kind
from wingsim.suite.language import Group
from wingsim.suite.listener import Listener
from wingsim.suite.trial import Trial

_Json = dict[str, Any]

_MEDIA_TYPES = {"svg": "image/svg+xml", "txt": "text/plain", "csv": "text/csv", "html": "text/html"}
_STATUSES = {"passed": "passed", "failed": "failed", "error": "broken"}
_RESULT_FILE = re.compile(r"[0-9a-f-]{36}-((result|container|globals)\.json|attachment\.\w+)")


class AllureResults(Listener):
    name = "allure"
    description = "Writes Allure results into the folder that --outfile names."
    wants_attachments = True

    def __init__(self, stream_opener: Any, config: Any) -> None:
        super().__init__(stream_opener, config)
        if not stream_opener.name:
            raise BadInput("Allure results need a folder. Name one with --outfile.")
        self._folder = Path(stream_opener.name)
        self._full_names: set[str] = set()
        self._last_start = 0

    def run_started(self, scenarios: int) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # The folder may hold files of the user's own, so only Allure's are cleared away.
            for file in self._folder.iterdir():
                if _RESULT_FILE.fullmatch(file.name):
                    file.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(f"{self._folder}: results cannot be written there ({error.strerror}).") from None

    def trial_ended(self, trial: Trial) -> None:
        scenario, failure = trial.scenario, trial.failure
        full_name = self._full_name(scenario)
        tags = [parse_tag(tag) for tag in sorted(trial.tags)]
        # Allure orders by start time, and several scenarios can start in one millisecond.
        start = self._last_start = max(round(trial.started * 1000), self._last_start + 1)
        result: _Json = {
            "uuid": str(uuid4()),
            "name": scenario.name or scenario.keyword,
            "fullName": full_name,
            "historyId": md5(full_name),
            "status": "passed" if failure is None else "broken" if failure.kind is Kind.FAULT else "failed",
            "descriptionHtml": "".join(_description(trial)),
            "labels": [{"name": name, "value": value} for name, value in _labels(trial)]
            + [vars(tag) for tag in tags if not isinstance(tag, Link)],
            "links": [vars(tag) for tag in tags if isinstance(tag, Link)],
            "parameters": [
                {"name": each.name, "value": each.value} for each in scenario_parameters(scenario) or ()
            ],
            "steps": [self._step(step, start) for step in trial.steps],
            "attachments": [self._attach(each.name, each.body, each.format) for each in trial.attachments],
            "start": start,
            "stop": start + round(scenario.duration * 1000),
        }
        if failure:
            result["statusDetails"] = {
                "message": f"{failure.explanation}\n\n{failure.place}",
                "trace": failure.trace,
            }
            for step in result["steps"]:
                if step["status"] == result["status"]:
                    step["statusDetails"] = result["statusDetails"]
        self._write(TEST_CASE_PATTERN.format(prefix=result["uuid"]), json.dumps(result))

    def run_ended(self, coverage: Coverage) -> None:
        page = self._attach("Coverage", coverage_page(coverage), "html")
        self._write(GLOBALS_PATTERN.format(prefix=uuid4()), json.dumps({"attachments": [page], "errors": []}))
        keys = {measure.title.capitalize().replace(" ", "\\ "): measure for measure in coverage.measures}
        lines = (f"{key}={coverage.score(measure)} covered\n" for key, measure in keys.items())
        self._write("environment.properties", "".join(lines))

    def _full_name(self, scenario: Scenario) -> str:
        """Unique in the run, for Allure takes a second result of one name for a retry and hides the first."""
        name = f"{home.short_name(scenario.filename)}: {scenario.name}"
        if name in self._full_names:
            name += f" (line {scenario.line})"
        self._full_names.add(name)
        return name

    def _step(self, step: Step, start: int) -> _Json:
        result: _Json = {
            "name": f"{step.keyword} {step.name}",
            "status": _STATUSES.get(step.status.name, "skipped"),
            "start": start,
            "stop": start + round(step.duration * 1000),
        }
        if step.table is not None:
            rows = [step.table.headings, *(row.cells for row in step.table.rows)]
            result["attachments"] = [self._attach("Table", _aligned(rows), "txt")]
        elif step.text is not None:
            result["attachments"] = [self._attach("Text", step.text, "txt")]
        return result

    def _attach(self, name: str, body: str, extension: str) -> _Json:
        source = ATTACHMENT_PATTERN.format(prefix=uuid4(), ext=extension)
        self._write(source, body)
        return {"name": name, "source": source, "type": _MEDIA_TYPES[extension]}

    def _write(self, name: str, text: str) -> None:
        (self._folder / name).write_bytes(text.encode(errors="replace"))


def _groups(trial: Trial) -> dict[str, Group]:
    known = trial.language.tags if trial.language else {}
    return {tag: group for tag in sorted(trial.tags) if (group := known.get(tag))}


def _labels(trial: Trial) -> Iterator[tuple[str, str]]:
    """The report's tree is `epic`, then `suite`. Allure's search looks at these two as well."""
    feature = trial.feature.name or Path(trial.scenario.filename).name
    domain = trial.language.name if trial.language else "Unknown"
    groups = _groups(trial)
    part = f"by {min(groups).partition('.')[0]}" if groups else "other features"
    yield "epic", f"{domain}: {part}"
    yield "feature", feature
    for group in groups.values():
        # A level of its own for sections would list a scenario's white power among the brown ones too.
        yield "suite", f"{group.section} · {group.title}" if group.section else group.title
    if not groups:
        yield "suite", feature
    for tag in sorted(trial.tags):
        if trial.language and tag in trial.language.tags:
            family, _, item = tag.partition(".")
            yield family, item
    if trial.failure:
        yield "verdict", trial.failure.kind.value


def _description(trial: Trial) -> Iterator[str]:
    """The narrative that a reader of the file would have had above this scenario."""
    scenario = trial.scenario
    written = scenario.parent if isinstance(scenario.parent, ScenarioOutline) else scenario
    for part in (trial.feature, written.parent) if isinstance(written.parent, Rule) else (trial.feature,):
        yield f"<p><b>{escape(part.name)}</b><br>{escape(' '.join(part.description))}</p>"
    for text in (" ".join(scenario.description), *(group.about for group in _groups(trial).values())):
        if text:
            yield f"<p>{'<br>'.join(map(escape, text.splitlines()))}</p>"


def _aligned(rows: Sequence[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)
