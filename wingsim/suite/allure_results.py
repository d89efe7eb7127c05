"""The formatter that writes Allure results."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.language import Language
from wingsim.reporting.files import key_of
from wingsim.reporting.verdict import Verdict
from wingsim.suite.listener import Listener
from wingsim.suite.selection import read_test_plan


class AllureResults(Listener):
    name = "allure"
    description = "Replaces wingsim's Allure results in the folder that --outfile names."
    replaces = True

    def __init__(self, stream_opener: Any, config: Any) -> None:
        from wingsim.reporting.results import ResultsFolder  # Allure's library is slow to import

        super().__init__(stream_opener, config)
        if not stream_opener.name:
            raise BadInput("Allure results need a folder. Name one with --outfile.")
        patterns = {
            key: config.userdata.get(f"AllureFormatter.{key}") for key in ("issue_pattern", "link_pattern")
        }
        selection = (config.paths, config.tags, config.name, config.include_re, config.exclude_re)
        run = key_of(*selection, read_test_plan(), sorted(config.userdata.items()))
        self.results = ResultsFolder(Path(stream_opener.name), run, patterns)

    def judged(self, verdict: Verdict) -> None:
        self.results.add(verdict)

    def run_ended(self, languages: Sequence[Language]) -> None:
        self.results.close(languages)


class AddedAllureResults(AllureResults):
    """Stands in for allure-behave's formatter, whose results add up from run to run."""

    replaces = False
