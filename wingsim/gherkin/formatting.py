"""A feature's text in the standard wording and layout. Comments, prose and results stay as they are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace

from wingsim.gherkin.document import Section, Step
from wingsim.gherkin.interpreter import Interpreter, Wording, language_of
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.session import Session

_INDENT = "  "
_QUOTES = ('"""', "'''", "```")
_CELL = re.compile(r"((?:\\.|[^\\|])*)\|")


class CannotFormat(Exception):
    pass


def formatted(text: str, phrasebook: Phrasebook, filename: str = "") -> str:
    session = Session(text, phrasebook, filename)
    for flaw in session.document.diagnostics:
        if flaw.severity != "warning":
            raise CannotFormat(f"{session.document.place(flaw.line)}\n{flaw.message}")
    result = "\n".join(_laid_out(session, _rewordings(session))).strip("\n") + "\n"
    if _meaning(Session(result, phrasebook)) != _meaning(session):
        raise CannotFormat(f"{filename}: formatting would change what its scenarios say.")
    return result


def _interpreter(scenario: Scenario, phrasebook: Phrasebook) -> Interpreter:
    return Interpreter(phrasebook, language_of(scenario.all_steps, phrasebook), scenario.all_steps)


def _read(
    scenario: Scenario, phrasebook: Phrasebook, interpreter: Interpreter
) -> Iterator[tuple[Step, Sequence[Wording]]]:
    """A team's own step has no standard wording."""
    for step in scenario.all_steps:
        yield step, () if phrasebook.is_own(step.step_type, step.text) else interpreter.read(step)


def _meaning(session: Session) -> list[object]:
    def said(step: Step, wordings: Sequence[Wording]) -> list[object]:
        bare = replace(step, line=0, column=0, keyword="")
        parts = [replace(bare, text=w.text, rows=step.rows if w.keeps_table else None) for w in wordings]
        return [astuple(part) for part in parts or [bare]]

    def meant(scenario: Scenario) -> object:
        interpreter = _interpreter(scenario, session.phrasebook)
        parts = [part for read in _read(scenario, session.phrasebook, interpreter) for part in said(*read)]
        return scenario.all_tags, parts, interpreter.referents.names()

    return list(map(meant, session.scenarios))


def _rewordings(session: Session) -> dict[int, tuple[list[str], bool]]:
    """By line, the standard steps and whether a table stays. Every scenario that runs the line must agree."""
    assert session.document.feature is not None
    written = {step.line: step for section in session.document.feature.walk() for step in section.steps}
    options: dict[int, list[tuple[list[str], bool]]] = {}
    for scenario in session.scenarios:
        for step, wordings in _read(scenario, session.phrasebook, _interpreter(scenario, session.phrasebook)):
            original = written[step.line]
            texts = [_with_columns(each.text, original.text, scenario.row) for each in wordings]
            keeps_table = all(each.keeps_table for each in wordings)
            if (
                not wordings
                or step.text == wordings[0].text
                or any(session.phrasebook.is_own(step.step_type, each.text) for each in wordings)
                or any(
                    f"<{name}>" in original.text and f"<{name}>" not in str(texts) for name in scenario.row
                )
                or (not keeps_table and step.rows != original.rows)
            ):
                texts, keeps_table = [original.text], True
            options.setdefault(step.line, []).append((texts, keeps_table))
    return {line: found[0] for line, found in options.items() if found.count(found[0]) == len(found)}


def _with_columns(standard: str, written: str, row: dict[str, str]) -> str:
    for name, value in row.items():
        if f"<{name}>" in written and value:
            standard = f"<{name}>".join(re.split(rf"(?<![\w<]){re.escape(value)}(?![\w>])", standard))
    return standard


def _laid_out(session: Session, rewordings: dict[int, tuple[list[str], bool]]) -> Iterator[str]:
    lines, feature = session.document.lines, session.document.feature
    assert feature is not None
    headings = {section.line: section for section in feature.walk()}
    steps = {step.line: step for section in feature.walk() for step in section.steps}
    unread = iter(enumerate(lines, 1))
    waiting: list[str] = []  # tags and comments, which stand as deep as what follows them
    widths: list[int] = []
    depth, keeps_table = 0, True
    for number, line in unread:
        text, section = line.strip(), headings.get(number)
        if not text or text.startswith(("#", "@")):
            waiting += [text] if text or waiting[-1:] != [""] else []
            continue
        level, new = depth + 1, [text]
        if section:
            depth = level = _depth(section)
            new, keeps_table, widths = [f"{section.keyword}: {section.name}".rstrip()], True, []
        elif step := steps.get(number):
            (first, *others), keeps_table = rewordings.get(number, ([step.text], True))
            new, widths = [f"{step.keyword} {first}", *(f"And {other}" for other in others)], []
        elif text.startswith("|") and _holder(headings, number).kind not in ("Feature", "Rule"):
            widths = widths or _widths(lines, number)
            cells = (
                cell.strip().ljust(width) for cell, width in zip(_CELL.findall(text, 1), widths, strict=True)
            )
            new = [f"| {' | '.join(cells)} |"] * keeps_table
            level += not _holder(headings, number).rows
        elif text.startswith(_QUOTES) and _holder(headings, number).steps:
            new += _doc_string(unread, text[:3], len(line) - len(line.lstrip()))
        else:
            yield from (_INDENT * level + each if each else "" for each in waiting)
            waiting = []
            yield line.rstrip()  # prose keeps its own layout, which may be a list or a table
            continue
        level += text.startswith(_QUOTES)
        yield from (_INDENT * level + each if each else "" for each in (*waiting, *new))
        waiting = []
    yield from waiting


def _depth(section: Section) -> int:
    return len(section.ancestry()) - 1


def _holder(headings: dict[int, Section], number: int) -> Section:
    return next(headings[line] for line in range(number, 0, -1) if line in headings)


def _widths(lines: list[str], first: int) -> list[int]:
    rows = []
    for at in range(first - 1, len(lines)):
        if (text := lines[at].strip()).startswith("|"):
            rows.append([len(cell.strip()) for cell in _CELL.findall(text, 1)])
        elif text and not text.startswith("#"):
            break
    return [max(column) for column in zip(*rows, strict=False)]


def _doc_string(unread: Iterator[tuple[int, str]], quotes: str, margin: int) -> Iterator[str]:
    for _, line in unread:
        if line.strip().startswith(quotes):
            yield quotes
            return
        yield re.sub(rf"^\s{{0,{margin}}}", "", line)
