"""The cards and handlers of this installation."""

import os
from functools import cache
from pathlib import Path

from wingsim.cards.facts import Box
from wingsim.cards.loading import load_box
from wingsim.game.actions import ACTIONS
from wingsim.game.handler import Handler
from wingsim.powers import POWERS

HANDLERS: dict[str, type[Handler]] = {**{action.id: type(action) for action in ACTIONS.values()}, **POWERS}


def data_folder() -> Path:
    """The folder that WINGSIM_DATA names, else the tables of the wheel or of the checkout."""
    if own := os.environ.get("WINGSIM_DATA"):
        return Path(own)
    package = Path(__file__).parent
    bundled = package / "bundled" / "data"
    return bundled if bundled.is_dir() else package.parent / "data"


@cache
def box() -> Box:
    return load_box(data_folder(), POWERS)
