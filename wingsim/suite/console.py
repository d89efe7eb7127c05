"""The console's view of a run: progress on a terminal, each failure in full, and nothing else."""

import sys
from collections.abc import Sequence
from textwrap import indent
from typing import Any

from wingsim.gherkin.language import Language
from wingsim.reporting.terminal import BOLD, RED, paint
from wingsim.reporting.verdict import Verdict
from wingsim.suite.listener import Listener


class Referee(Listener):
    name = "referee"
    description = "Explains each failure, and is otherwise quiet."
    _progress: Any = None

    def run_started(self, scenarios: int) -> None:
        if sys.stderr.isatty():
            from tqdm import tqdm  # Slow to import, and of no use in CI.

            self._progress = tqdm(total=scenarios, unit=" scenarios", leave=False, delay=0.5)

    def judged(self, verdict: Verdict) -> None:
        if failure := verdict.failure:
            stream = self.open()
            coloured = self.config.has_colored_mode(stream)
            kind = paint(failure.kind.value, RED, coloured=coloured)
            place = failure.place and paint(failure.place, BOLD, coloured=coloured)
            body = f"{place}\n{failure.explanation}\n{failure.trace}"
            if self._progress is not None:
                self._progress.clear()
            stream.write(f"{kind}: {verdict.scenario.name}\n{indent(body.strip(), '  ')}\n\n")
            stream.flush()
        if self._progress is not None:
            self._progress.update()

    def run_ended(self, languages: Sequence[Language]) -> None:
        if self._progress is not None:
            self._progress.close()
