"""Counts what passing scenarios really exercised, against each language's lists."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wingsim.gherkin.language import PART, Language, Measure

RECORDED = "recorded"
"""A recording repeats what the engine did, so it is no evidence that the engine is right."""


class Coverage:
    def __init__(self, languages: Iterable[Language]) -> None:
        self._measures = [measure for language in languages for measure in language.measures]
        self._counts: Counter[tuple[str, ...]] = Counter()

    @property
    def measures(self) -> list[Measure]:
        """Without the items of any part, such as an expansion, that no scenario has included."""

        def is_due(measure: Measure, item: str) -> bool:
            return item not in measure.parts or any(self._counts[PART, part] for part in measure.parts[item])

        return [
            replace(each, ids=[item for item in each.ids if is_due(each, item)]) for each in self._measures
        ]

    def add(self, exercised: Iterable[Sequence[str]]) -> None:
        """What one passing scenario exercised."""
        self._counts.update(set(map(tuple, exercised)))

    def counts(self, measure: Measure, item: str) -> list[int]:
        """The number of scenarios for each of the measure's outcomes, or their one number if it has none."""
        if measure.outcomes:
            return [self._counts[measure.key, item, outcome] for outcome in measure.outcomes]
        return [self._counts[measure.key, item]]

    def gaps(self, measure: Measure) -> list[str]:
        return [item for item in measure.ids if not self.counts(measure, item)[0]]

    @property
    def complete(self) -> bool:
        return not any(self.gaps(measure) for measure in self.measures)

    def score(self, measure: Measure) -> str:
        return f"{len(measure.ids) - len(self.gaps(measure))} of {len(measure.ids)}"

    def summary(self) -> Iterator[str]:
        for measure in self.measures:
            gaps = self.gaps(measure)
            yield f"{measure.title}: {self.score(measure)}" + (
                f"; not covered: {', '.join(gaps)}" if gaps else ""
            )

    def as_data(self) -> dict[str, dict[str, object]]:
        def entry(measure: Measure, item: str) -> object:
            counts = self.counts(measure, item)
            return dict(zip(measure.outcomes, counts, strict=True)) if measure.outcomes else counts[0]

        return {each.key: {item: entry(each, item) for item in each.ids} for each in self.measures}
