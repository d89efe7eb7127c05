"""Turns paths into behave's features, with each flaw in them made into a failing step."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any

from behave.model import Feature, Scenario, ScenarioOutline, ScenarioOutlineBuilder, Step
from behave.model_type import FileLocation
from behave.parser import ParserError, parse_feature
from behave.runner_util import FeatureListParser, FeatureScenarioLocationCollector2, FileLocationParser

from wingsim.suite import limits
from wingsim.suite.decoding import read_lines
from wingsim.suite.errors import BadInput
from wingsim.suite.flaws import Flaw, FlawStep, structural_flaws, written_scenarios
from wingsim.suite.phrasebook import Phrasebook
from wingsim.suite.proofreading import Proofreader

_PARSER_COMPLAINTS = {
    "Malformed table": "This row has more or fewer cells than the table's heading row.",
    "STEP REQUIRES": "A scenario's first step starts with Given, When or Then.",
    "Examples must only": "Examples belong to a `Scenario Outline:`, but the heading above is not one.",
    "Multiple features": "A file holds one feature. Move this one to a file of its own.",
    "Background may not": "A Background comes before the scenarios that it is for.",
    "Second Background": "A feature or rule has one Background at most.",
    "tags": "A Background takes no tags.",
    "BAD-INDENT": "The lines of a doc string are indented at least as far as its opening quotes.",
}


def find_locations(paths: Iterable[str]) -> Iterator[Any]:
    """behave's locations for folders, files, `file:line` and `@list`."""
    for path in paths:
        if Path(path).is_dir():
            files = list(_feature_files(path))
            if not files:
                raise BadInput(f"{path}: there are no .feature files in it, so nothing would be checked.")
            yield from map(FileLocation, files)
        elif path.startswith("@") and Path(path[1:]).is_file():
            yield from FeatureListParser.parse("\n".join(read_lines(path[1:])), str(Path(path[1:]).parent))
        else:
            location = FileLocationParser.parse(path)
            if not location.exists():
                raise BadInput(f"{location.filename}: no such file or folder.")
            if not _is_feature(location.filename):
                raise BadInput(f"{location.filename}: a feature file's name ends in .feature.")
            yield location


def _is_feature(name: str) -> bool:
    return name.lower().endswith(".feature")


def _feature_files(top: str) -> Iterator[str]:
    """Hidden files and folders are passed over: they hold editors' copies, and installed packages."""

    def refuse(error: OSError) -> None:
        raise BadInput(f"{error.filename}: cannot be read ({error.strerror}).")

    for folder, folders, names in os.walk(top, onerror=refuse, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (str(Path(folder, name)) for name in sorted(names) if _is_feature(name) and name[0] != ".")


def read_features(locations: Iterable[Any], phrasebook: Phrasebook) -> list[Feature]:
    """Each file once, however often it is named, with the scenarios that its locations leave out skipped."""
    collectors: dict[Path, Any] = {}
    for location in locations:
        path = Path(location.filename).resolve()
        if path not in collectors:
            collectors[path] = FeatureScenarioLocationCollector2(read_feature(location.filename, phrasebook))
        location.filename = str(path)
        collectors[path].add_location(location)
    return [collector.build_feature() for collector in collectors.values()]


def read_feature(filename: str, phrasebook: Phrasebook) -> Feature:
    lines = read_lines(filename)
    proofreader = Proofreader(filename, lines, phrasebook)
    try:
        feature: Feature | None = parse_feature(proofreader.mended(), filename=filename)
    except ParserError as error:
        complaints = (plain for cue, plain in _PARSER_COMPLAINTS.items() if cue in error.args[0])
        why = next(complaints, "This line does not belong here.")
        earlier = "".join(
            f"\nLine {flaw.line}: {flaw.why}" for flaw in proofreader.flaws if flaw.line <= error.line
        )
        raise BadInput(
            f"{filename}:{error.line}  {lines[error.line - 1].strip()[:200]}\n{why}{earlier}"
        ) from None
    if feature is None:
        raise BadInput(f"{filename}: the file is empty. It needs a `Feature:` and a scenario.")
    _check_size(feature)
    for scenario in written_scenarios(feature):
        _write_out(scenario)
    _plant(feature, [*proofreader.flaws, *structural_flaws(feature)], lines)
    # behave rewrites every name as a path from the working folder, which may be a long climb.
    feature.location.filename = filename
    for scenario in feature.walk_scenarios():
        for part in (scenario, *scenario.all_steps):
            part.location.filename = filename
    return feature


def _check_size(feature: Feature) -> None:
    total = 0
    for scenario in written_scenarios(feature):
        steps = len(scenario.steps) + len(_background(scenario))
        if steps > limits.STEPS_PER_SCENARIO:
            raise BadInput(
                f"{scenario.location}: a scenario may have {limits.STEPS_PER_SCENARIO:,} steps at most."
            )
        if isinstance(scenario, ScenarioOutline):
            steps *= sum(len(examples.table.rows) for examples in scenario.examples if examples.table)
        total += steps
        if total > limits.STEPS_PER_FILE:
            raise BadInput(
                f"{scenario.location}: a file may run {limits.STEPS_PER_FILE:,} steps at most. Split it up."
            )


def _background(scenario: Scenario) -> list[Step]:
    return list(scenario.background.all_steps) if scenario.background else []


class _RowBuilder(ScenarioOutlineBuilder):
    @classmethod
    def make_step_for_row(cls, outline_step: Step, row: Any, params: Any = None) -> Step:
        if outline_step.table is not None or outline_step.text:
            step: Step = super().make_step_for_row(outline_step, row, params)
        else:
            # behave's deep copy costs more than running the step does.
            step = copy(outline_step)
            step.name = cls.render_template(step.name, row, params)
        if len(step.name) > limits.LINE_CHARACTERS:
            raise BadInput(f"{step.location}: a step may have {limits.LINE_CHARACTERS:,} characters at most.")
        return step


def _write_out(scenario: Scenario) -> None:
    """Give each scenario, and each row of an outline, steps of its own."""
    runs = [scenario]
    if isinstance(scenario, ScenarioOutline):
        scenario.examples, every = [each for each in scenario.examples if each.table], scenario.examples
        runs = scenario._scenarios = _RowBuilder("{name} (row {row.id})").build_scenarios(scenario)
        scenario.examples = every
    for run in runs:
        if run._background_steps is None:
            run._background_steps = [copy(step) for step in _background(scenario)]


def _plant(feature: Feature, flaws: Iterable[Flaw], lines: Sequence[str]) -> None:
    """Make a scenario's first flaw its first step. A flaw elsewhere gets a scenario of its own."""
    backgrounds = [
        each.background for each in (feature, *feature.rules) if each.background and each.background.steps
    ]
    parts = sorted(
        [feature, *feature.rules, *backgrounds, *written_scenarios(feature)], key=lambda part: part.line
    )
    starts = [part.line for part in parts]
    first_flaws: dict[int, Flaw] = {}
    for flaw in flaws:
        first_flaws.setdefault(max(0, bisect_right(starts, flaw.line) - 1), flaw)
    for at, flaw in first_flaws.items():
        part = parts[at]
        runs = (
            part.scenarios
            if isinstance(part, ScenarioOutline)
            else [part]
            if isinstance(part, Scenario)
            else []
        )
        if not runs:
            name = part.name if isinstance(part, Scenario) else f"Line {flaw.line} is written wrongly"
            runs = [Scenario(feature.filename, flaw.line, "Scenario", name, background_steps=[])]
            if isinstance(part, ScenarioOutline):
                runs[0].tags, runs[0].feature, runs[0].parent = part.tags, feature, part.parent
                part._scenarios = runs
                for examples in part.examples:
                    if examples.table:
                        examples.table.modified = False
            else:
                feature.add_scenario(runs[0])
        for run in runs:
            run.steps = [step for step in run.steps if step.line != flaw.line]
            run.steps.insert(0, FlawStep(feature.filename, flaw, lines[flaw.line - 1]))
