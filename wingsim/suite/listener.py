"""A behave formatter that is also told each scenario's verdict."""

from behave.formatter.base import Formatter

from wingsim.suite.coverage import Coverage
from wingsim.suite.trial import Trial


class Listener(Formatter):
    wants_attachments = False

    def run_started(self, scenarios: int) -> None:
        """Called once the features are read, with the number of scenarios selected."""

    def trial_ended(self, trial: Trial) -> None:
        """Called after each scenario that ran."""

    def run_ended(self, coverage: Coverage) -> None:
        """Called after the last scenario."""
