"""The coverage tables as a page of the report."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from wingsim.conformance.scoreboard import EngineResult, by_handler
from wingsim.gherkin.language import Measure
from wingsim.reporting.coverage import Coverage

# Allure sets the colours of text and ground for its dark theme, so a gap is only tinted.
_STYLE = """
body { font: 14px/1.4 system-ui, sans-serif; margin: 8px 0; max-width: 60em }
h3 { margin: 24px 0 4px } p { margin: 4px 0 8px }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #8884; padding: 3px 6px; text-align: right; vertical-align: top }
tr > :first-child { text-align: left; width: 100%; overflow-wrap: anywhere }
td + td { white-space: nowrap } th { font-size: 12px }
.gap { background: #e443 } .gap b { white-space: nowrap; font-size: 12px }
@media (width < 30em) { body { font-size: 13px } th, td { padding: 3px } th { font-size: 11px } }
"""


def coverage_page(coverage: Coverage, entries: Sequence[EngineResult] = ()) -> str:
    totals = (_row(measure.title.capitalize(), [coverage.score(measure)]) for measure in coverage.measures)
    names = {
        item: name
        for each in coverage.measures
        if each.key == "handlers"
        for item, name in each.names.items()
    }
    return "".join(
        [
            '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Coverage</title>',
            f"<body><style>{_STYLE}</style>",
            _engine_scores(entries, names) if entries else "",
            _section("Coverage", "What the passing scenarios of this run exercised.", ["covered"], totals),
            *(_measured(coverage, measure) for measure in coverage.measures),
            "</body></html>",
        ]
    )


def _measured(coverage: Coverage, measure: Measure) -> str:
    gaps = set(coverage.gaps(measure))
    rows = (
        _row(
            measure.names.get(item, item),
            coverage.counts(measure, item),
            is_gap=item in gaps,
            note="not covered",
        )
        for item in measure.ids
    )
    title = f"{measure.title.capitalize()}: {coverage.score(measure)}"
    return _section(
        title, f"Each number counts scenarios. {measure.about}", measure.outcomes or ["scenarios"], rows
    )


def _engine_scores(entries: Sequence[EngineResult], names: Mapping[str, str]) -> str:
    rows = []
    handlers = sorted(by_handler(entries).items(), key=lambda item: (item[0] not in names, item[0]))
    for handler, own in [("All scenarios", list(entries)), *handlers]:
        counts = Counter(entry.standing for entry in own)
        failed = counts["failed"] + counts["known"]
        cells = (counts["passed"], failed, counts["unsettled"], counts["not judged"])
        rows.append(_row(names.get(handler, handler), cells, is_gap=bool(failed)))
    return _section(
        f"The score of {', '.join(sorted({entry.engine for entry in entries}))}, by handler",
        "Each number counts scenarios. Failed: known failures count too. Unsettled: the engine reads an "
        "unsettled rule otherwise. Not judged: the engine does not support it, or only wingsim can check it.",
        ["passed", "failed", "unsettled", "not judged"],
        rows,
    )


def _section(title: str, about: str, columns: Iterable[str], rows: Iterable[str]) -> str:
    headings = "".join(f"<th>{escape(column)}</th>" for column in ("", *columns))
    return f"<h3>{escape(title)}</h3><p>{escape(about)}</p><table><tr>{headings}</tr>{''.join(rows)}</table>"


def _row(name: str, cells: Iterable[object], *, is_gap: bool = False, note: str = "") -> str:
    opening = '<tr class="gap">' if is_gap else "<tr>"
    title = escape(name) + (f" <b>{note}</b>" if is_gap and note else "")
    return opening + "".join(f"<td>{cell}</td>" for cell in (title, *cells)) + "</tr>"
