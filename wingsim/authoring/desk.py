"""Opens drafts with the cards, steps and hooks that `wingsim run` would use for their files."""

import gc
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from wingsim import catalog, home, sessions
from wingsim.authoring.draft import Draft
from wingsim.authoring.memory import Memory
from wingsim.cards import CardTableError
from wingsim.gherkin import limits
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.session import Session
from wingsim.suite.launch import configure
from wingsim.suite.project import find_project
from wingsim.suite.rehearsal import Rehearsal

_BEHAVES_FRAME = re.compile(r'  File ".*[/\\]behave[/\\].*\n(?:    .*\n)*')
"""In the little room that an editor has, these would push the team's own line out of sight."""


class Desk:
    """behave keeps one set of steps for a process, so a desk holds one team's at a time, in one thread."""

    def __init__(self) -> None:
        self._config = configure(["."])
        self._tables, self._box = _stamps(catalog.data_folder(), "**/*.csv"), catalog.box()
        self._loaded = ExitStack()
        self._loaded_for: object = None
        self._imported: dict[str, Path] = {}
        self._rehearsal: Rehearsal | None = None
        self._memory = Memory()
        self._latest: Draft | None = None
        """Several things are asked about each keystroke's text."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._loaded.close()

    def warm_up(self) -> None:
        """Compiles the sentences, so that the first keystrokes do not wait for it."""
        phrasebook = sessions.phrasebook(self._box)
        for language in phrasebook.languages:
            for sentence in language.sentences:
                phrasebook.readings(sentence.step_type, sentence.example.partition("\n")[0])
        Session("Feature:\nScenario:\nGiven so\nWhen so\nThen so", phrasebook).diagnostics()
        gc.freeze()  # or a keystroke now and then would pay for a walk through all that has been loaded

    def open(self, text: str, file: Path | None) -> Draft:
        """The file need not exist. Raises BadInput if the cards or the team's code cannot be loaded."""
        if len(text.encode(errors="replace")) > limits.FILE_BYTES:
            raise BadInput(f"A feature file may have {limits.FILE_BYTES:,} bytes at most. Split it up.")
        self._refresh_cards()
        project = find_project([str(file)], self._config) if file else None
        if self._sources(project) != self._loaded_for:
            self._load(project)
        name, last = file.name if file else "", self._latest
        if not (last and last.text == text and last.session.document.filename == name):
            phrasebook = self._rehearsal.phrasebook if self._rehearsal else sessions.phrasebook(self._box)
            last = self._latest = Draft(text, Session(text, phrasebook, name), self._rehearsal, self._memory)
        return last

    def _refresh_cards(self) -> None:
        if (tables := _stamps(catalog.data_folder(), "**/*.csv")) != self._tables:
            try:
                self._box, self._tables = catalog.load(catalog.data_folder()), tables
            except CardTableError as error:
                raise BadInput(str(error)) from None

    def _sources(self, project: Path | None) -> object:
        if project is None:
            return self._box
        imported = [_stamps(file.parent, file.name) for file in self._imported.values()]
        return (
            self._box,
            _stamps(project, "*.py"),
            _stamps(project / self._config.steps_dir, "*.py"),
            imported,
        )

    def _load(self, project: Path | None) -> None:
        self._loaded_for = self._rehearsal = self._latest = None
        self._memory = Memory()
        self._loaded.close()
        for name in self._imported:
            sys.modules.pop(name, None)
        known = set(sys.modules)
        try:
            if project:
                self._rehearsal = Rehearsal(project, sessions.phrasebook(self._box), self._loaded)
        except BadInput as error:
            raise BadInput(_BEHAVES_FRAME.sub("", str(error))) from None
        finally:
            self._imported = {name: file for name in sys.modules.keys() - known if (file := _teams(name))}
        self._loaded_for = self._sources(project)


def _stamps(folder: Path, pattern: str) -> dict[Path, tuple[int, int]]:
    files = folder.glob(pattern)
    return {file: (file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.is_file()}


def _teams(module: str) -> Path | None:
    """The file of a module that is neither installed nor wingsim's."""
    file = Path(getattr(sys.modules[module], "__file__", None) or sys.prefix)
    others = (sys.prefix, sys.base_prefix, str(home.HOME / "steps"))
    is_ours = module.partition(".")[0] in ("wingsim", "beehives") or "site-packages" in file.parts
    return None if is_ours or any(map(file.is_relative_to, others)) else file
