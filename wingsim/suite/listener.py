"""A behave formatter that is told verdicts."""

from collections.abc import Sequence

from behave.formatter.base import Formatter

from wingsim.gherkin.language import Language
from wingsim.reporting.verdict import Verdict


class Listener(Formatter):
    def run_started(self, scenarios: int) -> None:
        """Called once the features are read, with the number of scenarios selected."""

    def judged(self, verdict: Verdict) -> None:
        """Called for each of those scenarios, and for each failure of the run itself."""

    def run_ended(self, languages: Sequence[Language]) -> None:
        """Called last, unless the run could not be finished."""
