"""The console's view of a run: progress on a terminal, each failure in full, and nothing else."""

import os
import sys
from textwrap import indent
from typing import Any

from wingsim.suite.coverage import Coverage
from wingsim.suite.listener import Listener
from wingsim.suite.trial import Trial

_BOLD, _RED, _PLAIN = "\x1b[1m", "\x1b[31m", "\x1b[0m"


class Referee(Listener):
    name = "referee"
    description = "Explains each failure, and is otherwise quiet."
    _progress: Any = None

    def run_started(self, scenarios: int) -> None:
        if sys.stderr.isatty():
            from tqdm import tqdm  # Slow to import, and of no use in CI.

            self._progress = tqdm(total=scenarios, unit=" scenarios", leave=False, delay=0.5)

    def trial_ended(self, trial: Trial) -> None:
        if failure := trial.failure:
            stream = self.open()
            coloured = self.config.has_colored_mode(stream) and not os.environ.get("NO_COLOR")
            bold, red, plain = (_BOLD, _RED, _PLAIN) if coloured else ("", "", "")
            if self._progress is not None:
                self._progress.clear()
            body = f"{bold}{failure.place}{plain}\n{failure.explanation}\n{failure.trace}".rstrip()
            stream.write(
                f"{red}{failure.kind.value}{plain}: {trial.scenario.name.strip()}\n{indent(body, '  ')}\n\n"
            )
            stream.flush()
        if self._progress is not None:
            self._progress.update()

    def run_ended(self, coverage: Coverage) -> None:
        if self._progress is not None:
            self._progress.close()
