"""Where the steps and the bundled features are: in the checkout, or inside the installed package."""

import importlib
import sys
from pathlib import Path

from wingsim.suite.language import Language, languages

_PACKAGE = Path(__file__).resolve().parents[1]
HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
FEATURES = HOME / "features"


def load_languages() -> tuple[Language, ...]:
    sys.path.insert(0, str(HOME))
    try:
        importlib.import_module("steps.load")
    finally:
        sys.path.remove(str(HOME))
    return tuple(languages())
