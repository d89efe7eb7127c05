"""The formatter that writes Allure results."""

from pathlib import Path
from typing import Any

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.trial import Trial
from wingsim.reporting.allure import ResultsFolder
from wingsim.reporting.coverage import Coverage
from wingsim.suite.listener import Listener


class AllureResults(Listener):
    name = "allure"
    description = "Writes Allure results into the folder that --outfile names."

    def __init__(self, stream_opener: Any, config: Any) -> None:
        super().__init__(stream_opener, config)
        if not stream_opener.name:
            raise BadInput("Allure results need a folder. Name one with --outfile.")
        self._results = ResultsFolder(Path(stream_opener.name))

    def run_started(self, scenarios: int) -> None:
        self._results.open()

    def trial_ended(self, trial: Trial, started: float, seconds: float) -> None:
        self._results.add(trial, started, seconds)

    def run_ended(self, coverage: Coverage) -> None:
        self._results.close(coverage)
