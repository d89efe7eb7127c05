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

from allure_commons.mapping import parse_tag
from allure_commons.model2 import ATTACHMENT_PATTERN, GLOBALS_PATTERN, TEST_CASE_PATTERN, Link
from allure_commons.utils import md5

from wingsim import home
from wingsim.gherkin.document import Step
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import Kind
from wingsim.gherkin.language import Group
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.trial import Trial
from wingsim.reporting.coverage import Coverage
from wingsim.reporting.coverage_page import coverage_page

_Json = dict[str, Any]

_MEDIA_TYPES = {"svg": "image/svg+xml", "txt": "text/plain", "csv": "text/csv", "html": "text/html"}
_RESULT_FILE = re.compile(r"[0-9a-f-]{36}-((result|container|globals)\.json|attachment\.\w+)")


class ResultsFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._full_names: set[str] = set()
        self._last_start = 0

    def open(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # The folder may hold files of the user's own, so only Allure's are cleared away.
            for file in self._folder.iterdir():
                if _RESULT_FILE.fullmatch(file.name):
                    file.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(f"{self._folder}: results cannot be written there ({error.strerror}).") from None

    def add(self, trial: Trial, started: float, seconds: float) -> None:
        scenario, failure = trial.scenario, trial.failure
        full_name = self._full_name(scenario)
        tags = [parse_tag(tag) for tag in sorted(trial.scenario.all_tags)]
        # Allure orders by start time, and several scenarios can start in one millisecond.
        start = self._last_start = max(round(started * 1000), self._last_start + 1)
        result: _Json = {
            "uuid": str(uuid4()),
            "name": scenario.name,
            "fullName": full_name,
            "historyId": md5(full_name),
            "status": "passed" if failure is None else "broken" if failure.kind is Kind.FAULT else "failed",
            "descriptionHtml": "".join(_description(trial)),
            "labels": [{"name": name, "value": value} for name, value in _labels(trial)]
            + [vars(tag) for tag in tags if not isinstance(tag, Link)],
            "links": [vars(tag) for tag in tags if isinstance(tag, Link)],
            "parameters": [{"name": name, "value": value} for name, value in scenario.row.items()],
            "steps": [self._step(step) for step in scenario.all_steps],
            "attachments": [
                self._attach(each.name, each.body, each.format)
                for each in trial.stage.attachments(failed=bool(failure))
            ],
            "start": start,
            "stop": start + round(seconds * 1000),
        }
        if failure:
            result["statusDetails"] = {
                "message": f"{failure.explanation}\n\n{failure.place}",
                "trace": failure.trace,
            }
            failed, *unrun = result["steps"][scenario.all_steps.index(failure.step) :]
            failed |= {"status": result["status"], "statusDetails": result["statusDetails"]}
            for step in unrun:
                step["status"] = "skipped"
        self._write(TEST_CASE_PATTERN.format(prefix=result["uuid"]), json.dumps(result))

    def close(self, coverage: Coverage) -> None:
        page = self._attach("Coverage", coverage_page(coverage), "html")
        self._write(GLOBALS_PATTERN.format(prefix=uuid4()), json.dumps({"attachments": [page], "errors": []}))
        keys = {measure.title.capitalize().replace(" ", "\\ "): measure for measure in coverage.measures}
        lines = (f"{key}={coverage.score(measure)} covered\n" for key, measure in keys.items())
        self._write("environment.properties", "".join(lines))

    def _full_name(self, scenario: Scenario) -> str:
        """Unique in the run, for Allure takes a second result of one name for a retry and hides the first."""
        name = f"{home.short_name(scenario.document.filename)}: {scenario.name}"
        if name in self._full_names:
            name += f" (line {scenario.line})"
        self._full_names.add(name)
        return name

    def _step(self, step: Step) -> _Json:
        attachments = [self._attach("Table", _aligned(step.rows), "txt")] if step.rows else []
        attachments += [] if step.doc_string is None else [self._attach("Text", step.doc_string, "txt")]
        return {"name": str(step), "status": "passed", "attachments": attachments}

    def _attach(self, name: str, body: str, extension: str) -> _Json:
        source = ATTACHMENT_PATTERN.format(prefix=uuid4(), ext=extension)
        self._write(source, body)
        return {"name": name, "source": source, "type": _MEDIA_TYPES[extension]}

    def _write(self, name: str, text: str) -> None:
        (self._folder / name).write_bytes(text.encode(errors="replace"))


def _groups(trial: Trial) -> dict[str, Group]:
    known = trial.language.tags if trial.language else {}
    return {tag: group for tag in sorted(trial.scenario.all_tags) if (group := known.get(tag))}


def _labels(trial: Trial) -> Iterator[tuple[str, str]]:
    """The report's tree is `epic`, then `suite`. Allure's search looks at these two as well."""
    feature = trial.scenario.section.ancestry()[0].name or Path(trial.scenario.document.filename).name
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
    for tag in sorted(trial.scenario.all_tags):
        if trial.language and tag in trial.language.tags:
            family, _, item = tag.partition(".")
            yield family, item
    if trial.failure:
        yield "verdict", trial.failure.kind.value


def _description(trial: Trial) -> Iterator[str]:
    """The narrative that a reader of the file would have had above this scenario."""
    for section in trial.scenario.section.ancestry():
        title = "" if section.kind == "Scenario" else section.name
        if title or section.description:
            heading = f"<b>{escape(title)}</b><br>" if title else ""
            yield f"<p>{heading}{escape(' '.join(section.description))}</p>"
    for group in _groups(trial).values():
        if group.about:
            yield f"<p>{'<br>'.join(map(escape, group.about.splitlines()))}</p>"


def _aligned(rows: Sequence[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)
