"""What any source of mutants makes."""

from collections.abc import Callable, Iterator
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

Mark = tuple[object, ...]
"""What a scenario touches: a line of rules code as (path, line), or what it covers, as ("birds", id)."""

Edit = Callable[[str], str]
"""From a file's text to the mutant's. It is sent to a worker, so it is no lambda."""

RULES_CODE = ("wingsim/game", "wingsim/powers", "beehives")
NOT_RULES = ("beehives/chart.py",)


class Mutant(NamedTuple):
    """One change to one file, be it code or a table."""

    path: str
    line: int
    kind: str
    edit: Edit
    mark: Mark
    """The scenarios with this mark are run first, which saves time and changes no verdict."""
    also: tuple[tuple[str, Edit], ...] = ()
    """What must change with it, by path."""

    def shown(self, root: Path) -> str:
        text = (root / self.path).read_text(encoding="utf-8")
        _, _, _, *lines = unified_diff(text.splitlines(), self.edit(text).splitlines(), n=0)
        return "\n".join([f"{self.path}:{self.line}", *(f"  {line[0]} {line[1:].strip()}" for line in lines)])


def rules_code(root: Path) -> Iterator[tuple[str, str]]:
    """The path and text of each file."""
    for file in sorted(file for folder in RULES_CODE for file in (root / folder).rglob("*.py")):
        if (path := file.relative_to(root).as_posix()) not in NOT_RULES:
            yield path, file.read_text(encoding="utf-8")
