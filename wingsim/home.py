"""Where the bundled tables, steps and features are: in the checkout, or inside the installed package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
FEATURES = HOME / "features"


def short_name(filename: str) -> str:
    """The same however the path was given, and wherever the package is installed."""
    path = Path(filename).absolute()
    top = HOME if path.is_relative_to(FEATURES) else Path.cwd()
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
