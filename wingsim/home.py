"""Where the bundled tables, steps, features and manual are: in the checkout, or in the installed package."""

import os
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
FEATURES = HOME / "features"
MANUAL = HOME / "docs"


def short_name(filename: str) -> str:
    """The same however the path was given, and wherever the package is installed."""
    return _short_name(filename, os.getcwd())  # noqa: PTH109  a Path costs more than the look-up


@lru_cache(maxsize=64)  # it is asked for each of a file's scenarios
def _short_name(filename: str, working_folder: str) -> str:
    path = Path(working_folder, filename)
    top = HOME if path.is_relative_to(FEATURES) else Path(working_folder)
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
