"""The coverage tables as a page of the report."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from wingsim.conformance.scoreboard import EngineResult, by_handler
from wingsim.gherkin.language import Measure
from wingsim.reporting.coverage import Coverage

_STYLE = """
body { font: 14px/1.4 system-ui, sans-serif; color: #1c2430; background: #fff; margin: 16px }
table { border-collapse: collapse; margin-bottom: 24px; min-width: 420px }
th, td { border-bottom: 1px solid #d8dde5; padding: 3px 12px; text-align: right }
th:first-child, td:first-child, td:last-child { text-align: left }
.gap { background: #fde8e6; font-weight: 600 }
"""


def coverage_page(coverage: Coverage, entries: Sequence[EngineResult] = ()) -> str:
    totals = "".join(
        f"<tr><td>{escape(measure.title.capitalize())}</td><td>{coverage.score(measure)}</td></tr>"
        for measure in coverage.measures
    )
    tables = "".join(_table(coverage, measure) for measure in coverage.measures)
    return f"""<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>Coverage</title><body><style>{_STYLE}</style>
{_engine_scores(entries) if entries else ""}
<p>Each number counts the passing scenarios of this run that exercised the item.</p>
<table>{totals}</table>{tables}</body></html>"""


def _table(coverage: Coverage, measure: Measure) -> str:
    headings = "".join(f"<th>{escape(each)}</th>" for each in ("", *(measure.outcomes or ["scenarios"]), ""))
    gaps = set(coverage.gaps(measure))
    rows = []
    for item in measure.ids:
        cells = (escape(item), *coverage.counts(measure, item), "not covered" if item in gaps else "")
        opening = '<tr class="gap">' if item in gaps else "<tr>"
        rows.append(opening + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>")
    title = f"<h3>{escape(measure.title.capitalize())}: {coverage.score(measure)}</h3>"
    return f"{title}<table><tr>{headings}</tr>{''.join(rows)}</table>"


def _engine_scores(entries: Sequence[EngineResult]) -> str:
    rows = []
    for handler, own in [("All scenarios", list(entries)), *sorted(by_handler(entries).items())]:
        counts = Counter(entry.standing for entry in own)
        failed = counts["failed"] + counts["known"]
        score = f"{counts['passed']} of {counts['passed'] + failed}"
        cells = (escape(handler), score, failed, counts["unsettled"], counts["not judged"], "")
        rows.append(
            ('<tr class="gap">' if failed else "<tr>") + "".join(f"<td>{cell}</td>" for cell in cells)
        )
    headings = "".join(f"<th>{each}</th>" for each in ("", "passed", "failed", "unsettled", "not judged", ""))
    names = escape(", ".join(sorted({entry.engine for entry in entries})))
    table = f"<table><tr>{headings}</tr>{'</tr>'.join(rows)}</tr></table>"
    return f"<h3>The score of {names}, by handler</h3>{table}"
