"""What the page can ask. Each call is a function from one `Query` to an answer that is sent as JSON."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from wingsim import catalog, home, sessions
from wingsim.authoring import editing
from wingsim.authoring.cards import search_cards
from wingsim.authoring.completion import complete
from wingsim.authoring.draft import Draft
from wingsim.authoring.lookup import explain
from wingsim.authoring.outlook import outlook
from wingsim.authoring.review import review
from wingsim.authoring.workbench.folder import Folder
from wingsim.gherkin.document import StepType
from wingsim.gherkin.formatting import formatted

REVIEW_SECONDS = 0.025
"""After this long the page gets what is known, so that a long file does not hold up the next keystroke."""


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = ""
    """The file's, within the folder. A draft that was never saved has none."""
    text: str = ""
    version: str = ""
    line: int = Field(default=1, ge=1)
    column: int = Field(default=0, ge=0)
    row: int = Field(default=0, ge=0)
    words: str = Field(default="", max_length=2000)
    """A step to add, or a search for cards or files."""
    step_type: StepType = "given"
    first: bool = False
    once: bool = False


def place_for_new_files(folder: Folder) -> str:
    """`wingsim init` puts features, and the steps that serve them, one folder down."""
    return "features/" if (folder.top / "features").is_dir() else ""


def file_of(folder: Folder, query: Query) -> Path:
    """As `wingsim run` would be given it, since a link's own folder decides whose steps it gets."""
    name = query.name or f"{place_for_new_files(folder)}new.feature"
    folder.path(name)
    return folder.top / name


def _listing(folder: Folder, query: Query) -> object:
    languages = sessions.phrasebook(catalog.box()).languages
    return {
        "folder": str(folder.top),
        "place": place_for_new_files(folder),
        "files": list(folder.names()),
        "examples": list(Folder(home.FEATURES).names()),
        "starters": {language.name: editing.starter(language) for language in languages},
    }


ON_FILES: dict[str, Callable[[Folder, Query], object]] = {
    "list": _listing,
    "find": lambda folder, query: {
        "file": folder.find(query.words),
        "example": Folder(home.FEATURES).find(query.words),
    },
    "read": lambda folder, query: folder.read(query.name),
    "example": lambda folder, query: Folder(home.FEATURES).read(query.name),
    "version": lambda folder, query: folder.version(query.name),
    "save": lambda folder, query: folder.save(query.name, query.text, query.version),
}

ON_DRAFTS: dict[str, Callable[[Draft, Query], object]] = {
    "feedback": lambda draft, query: {
        "review": review(draft, query.line, REVIEW_SECONDS),
        "outlook": outlook(draft, query.line, query.row),
    },
    "complete": lambda draft, query: complete(draft, query.line, query.column),
    "explain": lambda draft, query: explain(draft, query.line, query.column),
    "cards": lambda draft, query: search_cards(draft, query.line, query.words),
    "add-step": lambda draft, query: editing.add_step(
        draft, query.line, query.row, query.step_type, query.words, first=query.first, once=query.once
    ),
    "add-scenario": lambda draft, query: editing.add_scenario(draft, query.line),
    "format": lambda draft, query: formatted(draft.text, draft.phrasebook, draft.session.document.filename),
}
