"""One scenario's verdict as an Allure result.

allure-behave's own formatter follows behave's events, and loses scenarios under a Rule, closing checks
and more. Only the helpers that read its tags are used here.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import md5
from html import escape
from pathlib import Path
from typing import Any

from allure_commons.mapping import labels_set, parse_tag
from allure_commons.model2 import Label, Link

from wingsim import home
from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import Failure
from wingsim.gherkin.language import Group
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.stage import Attachment
from wingsim.reporting.contents import placing_of
from wingsim.reporting.verdict import Verdict

Json = dict[str, Any]
Attach = Callable[[Attachment], Json]

_LINE_OF_ITS_OWN = re.compile(r"\n(?=[-*•] |\d[.)] |\|)")


def full_name(scenario: Scenario) -> str:
    """Allure takes a second result of one name for a retry."""
    return f"{home.short_name(scenario.document.filename)}: {scenario.name}"


def is_planned(scenario: Scenario, plan: Sequence[Mapping[str, object]]) -> bool:
    """A test plan names a scenario by its `@allure.id`, its full name, or as allure-behave does."""
    ids = {label.value for label in _own_labels(scenario) if label.name == "as_id"}
    names = {full_name(scenario), *(f"{scenario.feature.name}: {name}" for name in scenario.names)}
    return any(str(item.get("id")) in ids or str(item.get("selector")) in names for item in plan)


def result_of(verdict: Verdict, attach: Attach, link_patterns: Mapping[str, str | None]) -> Json:
    scenario, failure = verdict.scenario, verdict.failure
    name = full_name(scenario)
    details = {"message": _message(failure, verdict.attachments), "trace": failure.trace} if failure else {}
    tags = [parse_tag(tag, **link_patterns) for tag in dict.fromkeys(scenario.all_tags)]
    own = _own_labels(scenario)
    replaced = {"epic", "suite"} & {label.name for label in own}
    return {
        "name": scenario.name,
        "fullName": name,
        "historyId": _digest(name),
        "status": verdict.status,
        "statusDetails": details or ({"message": verdict.skipped} if verdict.skipped else {}),
        "descriptionHtml": "".join(_description(verdict)),
        "labels": [{"name": name, "value": value} for name, value in _labels(verdict) if name not in replaced]
        + list(map(vars, own)),
        "links": [vars(tag) for tag in tags if isinstance(tag, Link)],
        "parameters": [{"name": name, "value": value} for name, value in scenario.row.items()],
        "steps": [
            {"name": verdict.caption(step), "status": status, "line": step.line}
            | ({"attachments": list(map(attach, below))} if (below := [*_under(step)]) else {})
            | ({"statusDetails": details} if failure and step is failure.step else {})
            for step, status in verdict.steps()
        ],
        "attachments": list(map(attach, verdict.attachments)),
        "exercised": verdict.exercised,
        "on_engine": verdict.on_engine,
    }


def _message(failure: Failure, attachments: Sequence[Attachment]) -> str:
    """Data that the console must print in full is only named, if it is attached."""
    message = f"{failure.explanation}\n\n{failure.place}".strip()
    for each in attachments:
        if (
            each.format == "json"
            and isinstance(each.body, bytes)
            and (data := each.body.decode(errors="replace").strip())
        ):
            message = message.replace(f"\n  {data}", f'\n  (attached as "{each.name}")')
    return message


def lasting_uuid(result: Json) -> str:
    """Allure makes a result's address from its uuid, so it is given the same one in every run."""
    return str(result["historyId"] if "written" in result else result.get("uuid"))


def address_in_allure(result: Json) -> str:
    return _digest(lasting_uuid(result))


def _digest(text: str) -> str:
    return md5(text.encode(errors="replace"), usedforsecurity=False).hexdigest()


def _own_labels(scenario: Scenario) -> list[Label]:
    return _labels_in(tuple(scenario.all_tags))


@lru_cache(maxsize=64)
def _labels_in(tags: tuple[str, ...]) -> list[Label]:
    """Of a label that is unique, such as the severity, the innermost counts."""
    return list(labels_set([tag for tag in map(parse_tag, ["normal", *tags]) if isinstance(tag, Label)]))


def _under(step: Step) -> Iterator[Attachment]:
    if step.rows:
        yield Attachment("Table", _aligned(step.rows), "txt")
    if step.doc_string is not None:
        yield Attachment("Text", step.doc_string, "txt")


def _groups(verdict: Verdict) -> dict[str, Group]:
    known = verdict.language.tags if verdict.language else {}
    return {tag: group for tag in sorted(verdict.scenario.all_tags) if (group := known.get(tag))}


def _labels(verdict: Verdict) -> Iterator[tuple[str, str]]:
    """The report's tree is `epic`, then `suite`. Allure's search looks at these two as well."""
    scenario, language, groups = verdict.scenario, verdict.language, _groups(verdict)
    feature = scenario.feature.name or Path(scenario.document.filename).name
    if language and groups:
        epic = f"{language.name}: by {min(groups).partition('.')[0]}"
        for part in sorted({group.part for group in groups.values()}):
            yield "epic", f"{epic} · {part}" if part else epic
    elif language:
        domain, *below = placing_of(home.short_name(scenario.document.filename), language.name).headings
        yield "epic", f"{domain}: {' · '.join(below) or 'other features'}"
    else:
        yield "epic", "Other"
    yield "feature", feature
    for group in groups.values():
        # A level of its own for sections would list a scenario's white power among the brown ones too.
        yield "suite", f"{group.section} · {group.title}" if group.section else group.title
    if not groups:
        yield "suite", feature
    for tag in sorted(set(scenario.all_tags)):
        if language and tag in language.tags:
            family, _, item = tag.partition(".")
            yield family, item
    if verdict.failure:
        yield "verdict", verdict.failure.kind.value


def _description(verdict: Verdict) -> Iterator[str]:
    """All the prose that a reader of the file would have had with this scenario."""
    own = verdict.scenario.section
    for section in sorted([*own.ancestry(), *own.backgrounds()], key=lambda each: each.line):
        title = f"<b>{escape(section.name)}</b><br>" if section.name and section.kind != "Scenario" else ""
        if title or section.description:
            prose = _LINE_OF_ITS_OWN.sub("<br>", escape("\n".join(section.description)))
            yield f"<p>{title}{prose}</p>"
    for group in _groups(verdict).values():
        if group.about:
            yield f"<p>{'<br>'.join(map(escape, group.about.splitlines()))}</p>"


def _aligned(rows: Sequence[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)
