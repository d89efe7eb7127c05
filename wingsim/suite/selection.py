"""Chooses the scenarios to run, and refuses a choice that would check less than its author believes."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.files import find_features, read_text
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.session import Session
from wingsim.text import did_you_mean


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def find_files(config: Any) -> dict[str, set[int]]:
    if config.lang not in (None, "en"):
        raise BadInput("The sentences and their keywords exist in English only.")
    return {
        name: lines for name, lines in find_features(config.paths, warn).items() if not config.exclude(name)
    }


def read_session(filename: str, phrasebook: Phrasebook) -> Session:
    session = Session(read_text(filename), phrasebook, filename)
    place, flaws = session.document.place, dict.fromkeys(session.document.diagnostics)
    if any(flaw.severity == "fatal" for flaw in flaws):
        raise BadInput("\n".join(f"{place(flaw.line)}\n{flaw.message}" for flaw in list(flaws)[:20]))
    for flaw in flaws:
        if flaw.severity == "warning":
            warn(f"{place(flaw.line)}\n  {flaw.message}")
    return session


def select(
    sessions: Sequence[Session], lines: dict[str, set[int]], config: Any, *, planned: bool
) -> set[Scenario]:
    """A flaw in a file that is read is selected whatever is asked for."""
    scenarios = [each for session in sessions for each in session.scenarios]
    asked = {
        each
        for session in sessions
        for line in lines[session.document.filename]
        for each in _at(session, line)
    }
    plan = read_test_plan() if planned else []
    selected = {
        each
        for each in asked
        if config.tag_expression.check(each.all_tags)
        and (not config.name or config.name_re.search(each.name))
    }
    if plan:
        from wingsim.reporting.allure import is_planned  # Allure's library is slow to import

        selected = {each for each in selected if is_planned(each, plan)}
    flawed = {each for each in scenarios if each.flaw}
    if not selected | flawed:
        options = [f"--tags {config.tag_expression}"] if config.tags else []
        options += [f"--name {name}" for name in config.name or ()]
        options += ["--include or --exclude"] if config.include_re or config.exclude_re else []
        where, how = ", ".join(config.paths), " and ".join(options + ["the test plan"] * bool(plan))
        raise BadInput(f"No scenario in {where} is selected by {how}, so nothing would be checked.")
    if config.tags:
        _check_wanted_tags(config.tag_expression, scenarios)
    for name in config.name or ():
        if not any(re.search(name, each.name) for each in scenarios):
            offer = did_you_mean(name, (each.name for each in scenarios))
            raise BadInput(f"--name asks for {name}, which no scenario is called. {offer}")
    return selected | flawed


def _at(session: Session, line: int) -> Iterator[Scenario]:
    """The row on that line, or all that stands under the line's heading. Tags belong to their heading."""
    document = session.document
    assert document.feature is not None
    if line > (last := len(document.lines) - (not document.lines[-1])):
        raise BadInput(f"{document.filename}:{line}: the file has only {last} lines.")
    above = [section for section in document.feature.walk() if section.first_line <= line] or [
        document.feature
    ]
    section = above[-1].parent if above[-1].kind == "Background" else above[-1]
    row = [each for each in session.scenarios if each.line == line and each.row]
    return iter(row or (each for each in session.scenarios if section in each.section.ancestry()))


def read_test_plan() -> list[dict[str, object]]:
    file = Path(os.environ.get("ALLURE_TESTPLAN_PATH", ""))
    try:
        return (
            [dict(item) for item in json.loads(file.read_bytes()).get("tests", [])] if file.is_file() else []
        )
    except (ValueError, AttributeError, TypeError):
        raise BadInput(f"{file}: ALLURE_TESTPLAN_PATH names this file, but it is no test plan.") from None


def _check_wanted_tags(expression: Any, scenarios: Sequence[Scenario]) -> None:
    """An absent tag is harmless where it only leaves scenarios out, as in `not @slow`."""
    tag_sets = {frozenset(scenario.all_tags) for scenario in scenarios}
    present = frozenset().union(*tag_sets)
    for tag in re.findall(r"[^\s(),@]+", str(expression)):
        if tag in present or any(wildcard in tag for wildcard in "*?["):
            continue
        if any(expression.check({*tags, tag}) and not expression.check(tags) for tags in tag_sets):
            offer = did_you_mean(tag, sorted(present)) if present else "None of them has a tag."
            raise BadInput(f"--tags asks for @{tag}, which no scenario has. {offer}")
