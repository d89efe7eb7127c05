"""The cards and handlers of this installation."""

import os
from functools import cache
from pathlib import Path

from wingsim.cards.facts import Box
from wingsim.cards.loading import load_box
from wingsim.game.actions import ACTIONS
from wingsim.game.handler import Handler
from wingsim.home import HOME
from wingsim.powers import POWERS

HANDLERS: dict[str, type[Handler]] = {**{action.id: type(action) for action in ACTIONS.values()}, **POWERS}


def data_folder() -> Path:
    """The folder that WINGSIM_DATA names, else the tables of the wheel or of the checkout."""
    return Path(os.environ.get("WINGSIM_DATA") or HOME / "data")


def load(folder: str | Path) -> Box:
    """Read a folder of card tables. Each call reads them anew."""
    return load_box(Path(folder), POWERS)


@cache
def box() -> Box:
    """The default box, for callers that pass none."""
    return load(data_folder())
