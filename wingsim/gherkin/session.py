"""A feature's text, whole or half typed, with all that can be asked of it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from wingsim.gherkin.document import Diagnostic
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.reader import read
from wingsim.gherkin.scenarios import Scenario, scenarios_of
from wingsim.gherkin.trial import Trial


class Session:
    def __init__(self, text: str, phrasebook: Phrasebook, filename: str = "") -> None:
        self.phrasebook = phrasebook
        self.document = read(text, phrasebook, filename)
        self.scenarios = scenarios_of(self.document)

    def trial(self, scenario: Scenario) -> Trial:
        return Trial(scenario, self.phrasebook)

    def diagnostics(self) -> list[Diagnostic]:
        """The flaws in the text, every step that is no sentence, and each scenario's failure."""
        found = list(self.document.diagnostics)
        for scenario in self.scenarios:
            first = self.trial(scenario).run().failure
            for failure in (replace(first, others=()), *first.others) if first else ():
                if (step := failure.step) and not step.flaw:
                    found.append(Diagnostic(step.line, step.column, failure.explanation))
        return sorted(dict.fromkeys(found), key=lambda each: each.line)

    def position_after(self, line: int, row: int = 0) -> object:
        """Where things stand once the steps down to this line have run, as far as they hold."""
        if trial := self._until(line, row):
            with suppress(*trial.mistakes):  # an impossible set-up has no position
                return trial.stage.position()
        return None

    def next_steps(self, line: int, row: int = 0) -> Iterator[str]:
        """Every When sentence that could follow this line."""
        if trial := self._until(line, row):
            yield from trial.stage.next_steps()

    def runs_at(self, line: int) -> list[Scenario]:
        """The scenario around this line, or its rows. A Background is part of the first scenario below it."""
        written: dict[int, list[Scenario]] = {}
        for scenario in self.scenarios:
            for section in scenario.section.ancestry():
                if section.kind == "Scenario":
                    written.setdefault(section.first_line, []).append(scenario)
        if not written:
            return []
        shared = [start for start, runs in written.items() if any(s.line == line for s in runs[0].background)]
        return written[
            shared[0] if shared else max((at for at in written if at <= line), default=min(written))
        ]

    def scenario_at(self, line: int, row: int = 0) -> Scenario | None:
        """`row` chooses among an outline's Examples, unless the line is one of them."""
        if not (runs := self.runs_at(line)):
            return None
        return next((run for run in runs if run.row and run.line == line), runs[min(row, len(runs) - 1)])

    def _until(self, line: int, row: int) -> Trial | None:
        if not (scenario := self.scenario_at(line, row)):
            return None
        trial = self.trial(scenario)
        all(trial.perform(step) for step in scenario.all_steps if step.line <= line and not step.flaw)
        return trial
