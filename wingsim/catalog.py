"""The cards and handlers of this installation."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wingsim.cards.facts import BASE, Box, NamedPower
from wingsim.cards.power_table import PowerMakers
from wingsim.cards.shelf import Shelf
from wingsim.cards.table import has_table
from wingsim.game.actions import ACTIONS
from wingsim.home import HOME
from wingsim.powers import POWERS, WrittenPower

BUNDLED = HOME / "data"
EXPANSIONS = ("european", "oceania", "asia")
OWN_BOXES = Path("cards")


def data_folder() -> Path:
    """The folder that WINGSIM_DATA names, else the tables of the wheel or of the checkout."""
    return Path(os.environ.get("WINGSIM_DATA") or BUNDLED)


def own_boxes() -> list[Path]:
    """A designer's expansions: the folders with a box.csv, in `cards` under the current folder."""
    return sorted(folder for folder in OWN_BOXES.glob("*") if has_table(folder / "box.csv"))


def load(folder: str | Path, boxes: Iterable[str | Path] = ()) -> Box:
    """Read a base game's tables, and further expansions' folders. Each call reads them anew."""
    base = Path(folder)
    usual = [(base if has_table(base / name / "box.csv") else BUNDLED) / name for name in EXPANSIONS]
    return Shelf(base, usual, [*map(Path, boxes)], BUNDLED, PowerMakers(POWERS, WrittenPower)).mix(())


@cache
def box() -> Box:
    """The default box, for callers that pass none: the base game, with every expansion on its shelf."""
    return load(data_folder(), own_boxes())


def handlers(box: Box) -> dict[str, NamedPower]:
    """The four turn actions, then the powers."""
    actions = (NamedPower(action.id, action.summary, BASE, ()) for action in ACTIONS.values())
    return {handler.id: handler for handler in (*actions, *box.powers)}
