"""Everything that a run writes to: behave's formatters, Allure results, JUnit files and the summary."""

import io
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from behave.formatter._registry import select_formatter_class
from behave.formatter.base import StreamOpener

from wingsim import catalog, sessions
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.reporting.files import sole_use, write_whole, writing
from wingsim.reporting.junit import JUnitFolder
from wingsim.reporting.summary import summary
from wingsim.reporting.verdict import Verdict
from wingsim.suite.allure_results import AddedAllureResults, AllureResults
from wingsim.suite.console import Referee
from wingsim.suite.listener import Listener

ALLURE_FORMAT = "wingsim.suite.allure_results:AllureResults"
REFEREE_FORMAT = "wingsim.suite.console:Referee"


class Outputs:
    """What this run will replace is cleared at once, so that a run that ends early leaves nothing green."""

    def __init__(self, config: Any, locks: ExitStack) -> None:
        self._config, self._started = config, time.monotonic()
        self.verdicts: list[Verdict] = []
        self.formatters = _formatters(config)
        self._listeners = [each for each in self.formatters if isinstance(each, Listener)]
        self.allure = [each for each in self.formatters if isinstance(each, AllureResults)]
        for allure in self.allure:
            if allure.replaces:
                locks.enter_context(sole_use(allure.results.folder))
                allure.results.clear()
        self._junit = JUnitFolder(Path(config.junit_directory), config.paths) if config.junit else None
        if self._junit:
            locks.enter_context(sole_use(Path(config.junit_directory), config.paths))
            self._junit.open(_is_sentence)
        for allure in self.allure:  # only now, since a full disk must not keep anything from being cleared
            allure.results.open()

    def start(self, scenarios: int) -> None:
        for listener in self._listeners:
            listener.run_started(scenarios)

    def add(self, verdict: Verdict) -> None:
        for listener in self._listeners:
            listener.judged(verdict)
        verdict.attachments = []  # they are on disk by now, and would fill the memory
        self.verdicts.append(verdict)

    def close(self, phrasebook: Phrasebook, left_out: Sequence[Verdict]) -> None:
        if self._config.summary:
            print(*summary([*self.verdicts, *left_out], time.monotonic() - self._started), sep="\n")
        sys.stdout.flush()
        if self._junit:
            self._junit.close(self.verdicts)
        for listener in self._listeners:
            listener.run_ended(phrasebook.languages)
            listener.close_stream()


def _is_sentence(text: str) -> bool:
    return bool(sessions.phrasebook(catalog.box()).step_types(text))


def _formatters(config: Any) -> list[Any]:
    formatters: dict[object, Any] = {}
    for at, name in enumerate(config.format):
        kind = select_formatter_class(name)
        kind = AddedAllureResults if kind.__module__ == "allure_behave.formatter" else kind
        file = config.outputs[at].name if at < len(config.outputs) else None
        opener = _WholeFile(file) if file else StreamOpener(stream=sys.stdout)
        # A folder that is named twice, on the command line and in the settings, gets each result once.
        place = Path(file).resolve() if file and issubclass(kind, AllureResults) else at
        if not (config.dry_run and kind is AddedAllureResults):
            formatters[place] = kind(opener, config)
    if not any(each.stdout_mode or isinstance(each, Referee) for each in formatters.values()):
        formatters[None] = Referee(StreamOpener(stream=sys.stdout), config)
    return list(formatters.values())


class _WholeFile(StreamOpener):
    """A formatter's file is written when it is complete."""

    stream: io.StringIO | None

    def open(self) -> io.StringIO:
        if self.stream is None:
            self.stream = io.StringIO()
            with writing(path := Path(self.name)):
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.is_file() and not path.is_symlink():
                    path.unlink()
        return self.stream

    def close(self) -> None:
        if self.stream is not None:
            write_whole(Path(self.name), self.stream.getvalue())
            self.stream = None
