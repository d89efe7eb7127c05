"""Sessions in the bundled sentences, for any box of cards."""

import importlib.util
import sys
from functools import cache, lru_cache
from types import ModuleType

from wingsim import catalog
from wingsim.cards.facts import Box
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.session import Session
from wingsim.home import HOME


def open_session(text: str, box: Box | None = None) -> Session:
    return Session(text, phrasebook(box or catalog.box()))


@lru_cache(maxsize=8)
def phrasebook(box: Box) -> Phrasebook:
    return Phrasebook([domain.language(box) for domain in _domains()])


@cache
def _domains() -> list[ModuleType]:
    """The steps are loaded from their folder, as a team's are, and leave the name `steps` to the team."""
    spec = importlib.util.spec_from_file_location("wingsim_steps", HOME / "steps" / "__init__.py")
    assert spec and spec.loader
    steps = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(steps)
    return [importlib.import_module(f"{spec.name}.{name}") for name in steps.DOMAINS]
