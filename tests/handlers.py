"""The handlers, their own feature files, and a way to make one do nothing."""

import re
from functools import cache
from pathlib import Path

from wingsim import catalog
from wingsim.cards.facts import ORDINARY
from wingsim.game.actions import ACTIONS

FEATURES = Path(__file__).resolve().parents[1] / "features" / "wingspan"
HANDLERS = list(catalog.handlers(catalog.box()))
"""The base game's."""


@cache
def _files():
    return sorted(FEATURES.rglob("*.feature"))


def own_file(handler):
    name = re.sub("(?=[A-Z])", "_", handler.removesuffix("Handler")).lower()
    folder = "actions" if handler.endswith("Handler") else "powers"
    (file,) = (file for file in _files() if file.stem == name and folder in file.parts)
    return file


def make_idle(monkeypatch, handler):
    for rule in (*ACTIONS.values(), *(bird.power for bird in catalog.box().whole.birds)):
        if rule and rule.id == handler:
            monkeypatch.setitem(vars(rule), "resolve", lambda *arguments: iter(()))
            monkeypatch.setitem(vars(rule), "standing", ORDINARY)
