"""Refuses a selection of scenarios that would check less than its author believes."""

import re
from collections.abc import Sequence
from typing import Any

from behave.model import Feature, Scenario

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.files import find_features, read_text
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.session import Session
from wingsim.text import did_you_mean


def read_features(config: Any, phrasebook: Phrasebook) -> dict[Session, set[int]]:
    """Each file, with the lines that are asked for."""
    found = {}
    for filename, lines in find_features(config.paths).items():
        if not config.exclude(filename):
            session = Session(read_text(filename), phrasebook, filename)
            flaws = session.document.diagnostics
            if any(flaw.severity == "fatal" for flaw in flaws):
                raise BadInput(
                    "\n".join(f"{session.document.place(each.line)}\n{each.message}" for each in flaws)
                )
            found[session] = lines
    return found


def select(features: Sequence[Feature], lines: Sequence[set[int]], config: Any) -> int:
    """Skips the scenarios that the lines leave out, and counts those that will run."""
    for feature, wanted in zip(features, lines, strict=True):
        starts = sorted(each.line for each in feature.walk_scenarios())
        chosen = {max((at for at in starts if at <= line), default=0) for line in wanted}
        for scenario in feature.walk_scenarios():
            if 0 not in chosen and scenario.line not in chosen:
                scenario.mark_skipped()
    scenarios: list[Scenario] = [each for feature in features for each in feature.walk_scenarios()]
    selected = sum(bool(scenario.should_run(config)) for scenario in scenarios)
    if not selected:
        options = [f"--tags {config.tag_expression}"] if config.tags else []
        options += [f"--name {name}" for name in config.name or ()]
        options += ["--include or --exclude"] if config.include_re or config.exclude_re else []
        where, how = ", ".join(config.paths), " and ".join(options) or "that line"
        raise BadInput(f"No scenario in {where} is selected by {how}, so nothing would be checked.")
    if config.tags:
        _check_wanted_tags(config.tag_expression, scenarios)
    return selected


def _check_wanted_tags(expression: Any, scenarios: Sequence[Scenario]) -> None:
    """An absent tag is harmless where it only leaves scenarios out, as in `not @slow`."""
    tag_sets = {frozenset(map(str, scenario.effective_tags)) for scenario in scenarios}
    present = frozenset().union(*tag_sets)
    for tag in re.findall(r"[^\s(),@]+", str(expression)):
        if tag in present or any(wildcard in tag for wildcard in "*?["):
            continue
        if any(expression.check({*tags, tag}) and not expression.check(tags) for tags in tag_sets):
            raise BadInput(
                f"--tags asks for @{tag}, which no scenario has. {did_you_mean(tag, sorted(present))}"
            )
