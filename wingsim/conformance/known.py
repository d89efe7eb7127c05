"""The list of an engine's accepted failures."""

from collections.abc import Iterable
from pathlib import Path

from wingsim import home
from wingsim.gherkin.files import read_text
from wingsim.gherkin.language import tidy
from wingsim.gherkin.scenarios import Scenario


def name_of(scenario: Scenario) -> str:
    """It holds no line or row number, so it survives an edit elsewhere in the file."""
    written = next(each for each in scenario.section.ancestry() if each.kind == "Scenario")
    title = written.name or "; ".join(map(str, written.steps))
    row = "".join(f" | {cell}" for cell in scenario.row.values())
    rule = f"{scenario.rule.name}: " if scenario.rule else ""
    return tidy(f"{home.short_name(scenario.document.filename)}: {rule}{title}{row}")


class KnownFailures:
    def __init__(self, file: Path, *, rewriting: bool) -> None:
        self.file = file
        text = "" if rewriting and not file.exists() else read_text(str(file))
        self._lines = text.splitlines()
        self.names = {
            tidy(line) for line in self._lines if line.strip() and not line.lstrip().startswith("#")
        }

    def rewritten(self, failing: Iterable[str], passing: Iterable[str]) -> str:
        """Comments stay, and so do the lines of scenarios that were not judged in this run."""
        gone = set(passing)
        kept = [line for line in self._lines if tidy(line) not in gone]
        heading = [] if self._lines else ["# The scenarios that this engine is known to fail, one a line."]
        return "".join(f"{line}\n" for line in (*heading, *kept, *sorted(set(failing) - self.names)))
