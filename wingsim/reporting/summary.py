"""A run's closing lines, in behave's layout."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from wingsim.reporting.verdict import Status, Verdict
from wingsim.text import counted

_WORST_FIRST: tuple[Status, ...] = ("broken", "failed", "passed", "skipped")


def summary(verdicts: Sequence[Verdict], seconds: float) -> Iterator[str]:
    for status, title in (("failed", "Failing"), ("broken", "Errored")):
        if scenarios := [verdict.scenario for verdict in verdicts if verdict.status == status]:
            yield f"\n{title} scenarios:"
            for each in scenarios:
                yield (
                    f"  {each.document.filename}:{each.line}  {each.name}" if each.line else f"  {each.name}"
                )
    if any(verdict.failure for verdict in verdicts):
        yield ""
    for noun in ("feature", "rule"):
        statuses = defaultdict(list)
        for verdict in verdicts:
            if section := getattr(verdict.scenario, noun):
                statuses[section].append(verdict.status)
        if statuses:
            yield totals(noun, (min(own, key=_WORST_FIRST.index) for own in statuses.values()))
    yield totals("scenario", (verdict.status for verdict in verdicts))
    yield totals("step", (status for verdict in verdicts for _, status in verdict.steps()))
    yield f"Took {seconds // 60:.0f}min {seconds % 60:.3f}s"


def totals(noun: str, statuses: Iterable[str]) -> str:
    counts = Counter(statuses)
    errors = f"{counts['broken']} error, " if counts["broken"] else ""
    passed = counted(counts["passed"], noun)
    return f"{passed} passed, {counts['failed']} failed, {errors}{counts['skipped']} skipped"
