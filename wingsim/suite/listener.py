"""A behave formatter that is also told each scenario's verdict."""

from behave.formatter.base import Formatter

from wingsim.gherkin.trial import Trial
from wingsim.reporting.coverage import Coverage


class Listener(Formatter):
    def run_started(self, scenarios: int) -> None:
        """Called once the features are read, with the number of scenarios selected."""

    def trial_ended(self, trial: Trial, started: float, seconds: float) -> None:
        """Called after each scenario that ran."""

    def run_ended(self, coverage: Coverage) -> None:
        """Called after the last scenario."""
