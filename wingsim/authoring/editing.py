"""Writes steps into a draft, with the keywords and the indentation that their place calls for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from wingsim.authoring.cursor import Cursor, cursor_at
from wingsim.authoring.draft import Draft, steps_of
from wingsim.gherkin.document import Step, StepType
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.language import Language
from wingsim.text import printable
from wingsim.wording import layout

_QUOTES = ('"""', "'''", "```")


@dataclass(frozen=True)
class Edit:
    """One line of the draft gives way to these."""

    line: int
    lines: Sequence[str]


@dataclass(frozen=True)
class Change:
    edits: Sequence[Edit]
    line: int
    """Where the cursor belongs afterwards."""


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def add_step(
    draft: Draft,
    line: int,
    row: int,
    step_type: StepType,
    text: str,
    *,
    first: bool = False,
    once: bool = False,
) -> Change:
    """A Given joins the set-up, and any other step follows the cursor. `first` and `once` are a form's."""
    cursor, text = cursor_at(draft, line, row), printable(text)
    if cursor is None:
        raise BadInput("A step belongs in a scenario. Add a `Scenario:` line first.")
    if step_type != "given":
        if cursor.ahead is None:
            raise BadInput("The set-up has a mistake. Mend that first.")
        return _insert(draft, cursor, cursor.ahead, step_type, text)
    shared = len(cursor.scenario.background)
    # The cursor stays with the play, or else goes to the end of the set-up.
    resting = line if cursor.asked > cursor.set_up else cursor.line_after(cursor.set_up)
    if once and (twin := _saying_the_same(draft, cursor.steps[shared : cursor.set_up], text)):
        return Change([rewritten(draft, twin.line, f"{twin.keyword} {text}")], resting)
    change = _insert(draft, cursor, shared if first else cursor.set_up, step_type, text)
    return Change(change.edits, max(change.line, resting + 1))


def rewritten(draft: Draft, line: int, text: str) -> Edit:
    return Edit(line, [indent_of(draft.lines[line - 1]) + text])


def insert_after(draft: Draft, line: int, step_type: StepType, text: str) -> Change:
    cursor = cursor_at(draft, line)
    assert cursor is not None
    return _insert(draft, cursor, max(cursor.asked, len(cursor.scenario.background)), step_type, text)


def insert_first(draft: Draft, line: int, text: str) -> Change:
    """A Given that this line needs. For a line of a Background, it opens the Background."""
    cursor = cursor_at(draft, line)
    assert cursor is not None
    shared = cursor.scenario.background
    return _insert(draft, cursor, 0 if shared and line <= shared[-1].line else len(shared), "given", text)


def add_scenario(draft: Draft, line: int) -> Change:
    """At the end of the file, about the same game as the scenario at the cursor."""
    scenarios = draft.session.scenarios
    taken = {name for each in scenarios for name in each.names}
    name = next(name for number in count(len(scenarios) + 1) if (name := f"Scenario {number}") not in taken)
    last = max((at for at, text in enumerate(draft.lines, 1) if text.strip()), default=1)
    language = draft.language(draft.session.scenario_at(line))
    is_set_up = bool(scenarios and scenarios[-1].background)
    new = [f"  Scenario: {name}", *layout.steps("Given", () if is_set_up else language.guide.opening)]
    deeper = "  " if scenarios and scenarios[-1].rule else ""
    head = draft.lines[last - 1] if draft.text.strip() else "Feature: My rule"
    return Change([Edit(last, [head, "", *(deeper + each for each in new)])], last + 1 + len(new))


def starter(language: Language) -> str:
    lines = [
        "Feature: My rule",
        "",
        "  Scenario: What happens",
        *layout.steps("Given", language.guide.opening),
    ]
    return "\n".join(lines) + "\n"


def _saying_the_same(draft: Draft, steps: Sequence[Step], text: str) -> Step | None:
    def said(text: str) -> set[object]:
        return {reading.sentence for reading in draft.phrasebook.readings("given", text)}

    return next((step for step in steps if said(step.text) & said(text)), None)


def _insert(draft: Draft, cursor: Cursor, at: int, step_type: StepType, text: str) -> Change:
    """`at` counts the steps that come before the new one, those of the Background included."""
    steps = steps_of(cursor.scenario)
    above = steps[at - 1] if at > len(cursor.scenario.background) else None
    below = steps[at] if at < len(steps) else None
    if neighbour := above or below:
        indent = indent_of(draft.lines[neighbour.line - 1])
    else:
        indent = indent_of(draft.lines[cursor.line_after(0) - 1]) + "  "
    last = _end_of(draft, above) if above else below.line - 1 if below else _end_of_prose(draft, cursor)
    keyword = "And" if above and above.step_type == step_type else step_type.title()
    edits = [Edit(last, [draft.lines[last - 1], f"{indent}{keyword} {text}"])]
    if below:
        is_joined = below.keyword not in ("Given", "When", "Then")
        if is_joined != (below.step_type == step_type):
            keyword = below.step_type.title() if is_joined else "And"
            edits.append(Edit(below.line, [re.sub(r"\S+", keyword, draft.lines[below.line - 1], count=1)]))
    return Change(edits, last + 1)


def _end_of(draft: Draft, step: Step) -> int:
    """The last line of the step, its table and its doc string."""
    last, quotes = step.line, ""
    for at in range(step.line + 1, len(draft.lines) + 1):
        text = draft.lines[at - 1].strip()
        if quotes:
            last, quotes = at, "" if text.startswith(quotes) else quotes
        elif text.startswith(("|", *_QUOTES)):
            last, quotes = at, "" if text.startswith("|") else text[:3]
        elif text and not text.startswith("#"):
            break
    return last


def _end_of_prose(draft: Draft, cursor: Cursor) -> int:
    heading = cursor.line_after(0)
    starts = (each.first_line for each in cursor.scenario.feature.walk() if each.first_line > heading)
    lines = range(heading, min(starts, default=len(draft.lines) + 1))
    return max(at for at in lines if draft.lines[at - 1].strip()[:1] not in ("", "#"))
