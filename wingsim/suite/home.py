"""Where the steps and the bundled features are: in the checkout, or inside the installed package."""

import importlib
import sys
from functools import lru_cache
from pathlib import Path

from wingsim.cards import CardTableError
from wingsim.suite.errors import BadInput
from wingsim.suite.language import Language

_PACKAGE = Path(__file__).resolve().parents[1]
HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
FEATURES = HOME / "features"


def default_path() -> str:
    """The bundled features, named as briefly as the working folder allows."""
    return "features" if Path.cwd() == HOME else str(FEATURES)


@lru_cache(maxsize=1024)
def short_name(filename: str) -> str:
    """A bundled file's name is the same wherever the package is installed."""
    path = Path(filename)
    return (path.relative_to(HOME) if path.is_relative_to(FEATURES) else path).as_posix()


def load_languages() -> tuple[Language, ...]:
    sys.path.insert(0, str(HOME))
    try:
        return tuple(importlib.import_module("steps.load").LANGUAGES)
    except CardTableError as error:
        raise BadInput(str(error)) from None
    finally:
        sys.path.remove(str(HOME))
