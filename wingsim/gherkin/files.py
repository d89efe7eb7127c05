"""Finds feature files, and reads their text however an editor has saved it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from glob import glob
from pathlib import Path

from wingsim.gherkin import limits
from wingsim.gherkin.errors import BadInput
from wingsim.text import decode, nearest


def read_text(filename: str) -> str:
    try:
        with Path(filename).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise ValueError(f"A feature file may have {limits.FILE_BYTES:,} bytes at most. Split it up.")
        return decode(data)
    except OSError as error:
        raise BadInput(f"{filename}: cannot be read ({error.strerror}).") from None
    except ValueError as error:
        raise BadInput(f"{filename}: {error}") from None


def find_features(paths: Iterable[str], warn: Callable[[str], None]) -> dict[str, set[int]]:
    """Each file once, however often it is named, with the lines asked for. Line 0 is the whole file."""
    names: dict[Path, str] = {}
    found: dict[str, set[int]] = {}
    for filename, line in _locations(paths, warn):
        found.setdefault(names.setdefault(Path(filename).resolve(), filename), set()).add(line)
    return found


def _locations(paths: Iterable[str], warn: Callable[[str], None]) -> Iterator[tuple[str, int]]:
    """A path is a folder, a file, `file:line`, or `@list` for a file that lists such paths."""
    for path in paths:
        if Path(path).is_dir():
            if not (files := list(_feature_files(path, warn))):
                raise BadInput(f"{path}: there are no .feature files in it, so nothing would be checked.")
            yield from ((file, 0) for file in files)
        elif path.startswith("@") and Path(path[1:]).is_file():
            for line in map(str.strip, read_text(path[1:]).splitlines()):
                if line and not line.startswith("#"):
                    named = os.path.normpath(Path(path[1:]).parent / line)
                    yield from _locations(sorted(glob(named)) or [named], warn)  # noqa: PTH207
        else:
            located = re.fullmatch(r"(.+):(\d{1,9})", path)
            filename = located[1] if located else path
            if not Path(filename).exists():
                raise BadInput(f"{filename}: no such file or folder.")
            if not _is_feature(filename):
                raise BadInput(f"{filename}: a feature file's name ends in .feature.")
            yield filename, int(located[2]) if located else 0


def _is_feature(name: str) -> bool:
    return name.lower().endswith(".feature")


def _feature_files(top: str, warn: Callable[[str], None]) -> Iterator[str]:
    """Hidden files and folders are passed over: they hold editors' copies, and installed packages."""

    def refuse(error: OSError) -> None:
        raise BadInput(f"{error.filename}: cannot be read ({error.strerror}).")

    for folder, folders, names in os.walk(top, onerror=refuse, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for file in (Path(folder, name) for name in sorted(names) if name[0] != "." and name[-1] != "~"):
            if _is_feature(file.name):
                yield str(file)
            elif any(len(suffix) > 5 and nearest(suffix, ["feature"], 80) for suffix in file.suffixes):
                warn(f"{file} is left out, since its name does not end in .feature.")
