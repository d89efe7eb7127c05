"""The feature files inside one folder, and nothing else on the disk."""

import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from wingsim.gherkin import limits
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.files import read_text
from wingsim.text import unaccented

_NOT_LISTED = ("node_modules", "site-packages", "__pycache__")


@dataclass(frozen=True)
class Saved:
    text: str
    version: str


class ChangedOnDisk(Exception):
    def __init__(self, version: str) -> None:
        self.version = version


class Folder:
    def __init__(self, top: Path) -> None:
        self.top = top.resolve()
        self._saving = threading.Lock()

    def names(self) -> Iterator[str]:
        for folder, folders, files in os.walk(self.top):
            folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_LISTED)
            for file in sorted(file for file in files if file.lower().endswith(".feature")):
                name = Path(folder, file).relative_to(self.top).as_posix()
                if not self._objection(name):
                    yield name

    def find(self, words: str) -> dict[str, int]:
        """The files that have all these words on one line, each with the first such line."""
        wanted = [re.compile(rf"\b{word}") for word in re.findall(r"\w+", _plain(words))]
        found: dict[str, int] = {}
        for name in self.names() if wanted else ():
            with suppress(BadInput):  # opening it says what is wrong
                text = _plain(read_text(str(self.path(name))))
                for at, line in enumerate(re.split(r"\r{1,2}\n|[\r\n]", text), 1):
                    if all(word.search(line) for word in wanted):
                        found[name] = at
                        break
        return found

    def path(self, name: str) -> Path:
        """Where the name leads, once every link is followed."""
        if objection := self._objection(name):
            raise BadInput(f"{name:.200}: {objection}")
        return (self.top / name).resolve()

    def version(self, name: str) -> str:
        """It changes when the file does. That of a missing file is empty."""
        if not (path := self.path(name)).exists():
            return ""
        with path.open("rb") as file:
            return sha256(file.read(limits.FILE_BYTES + 1)).hexdigest()

    def read(self, name: str) -> Saved:
        # The version comes first: if the file changes in between, a save then asks rather than overwrites.
        version = self.version(name)
        return Saved(read_text(str(self.path(name))), version)

    def save(self, name: str, text: str, version: str) -> str:
        """Whole or not at all, and only over the version that the author has seen. Returns the new one."""
        path, data = self.path(name), text.encode()
        with self._saving:
            if "\r" not in text and _has_windows_line_ends(path):
                data = data.replace(b"\n", b"\r\n")
            if len(data) > limits.FILE_BYTES:
                raise BadInput(f"A feature file may have {limits.FILE_BYTES:,} bytes at most. Split it up.")
            if path.exists() and not os.access(path, os.W_OK):
                raise BadInput(f"{name} is read-only. Save it under another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            part = path.with_name(f".{os.urandom(8).hex()}.part")
            try:
                with part.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if (found := self.version(name)) and found != version:
                    raise ChangedOnDisk(found)
                if found:
                    shutil.copymode(path, part)
                part.replace(path)
            finally:
                part.unlink(missing_ok=True)
        return sha256(data).hexdigest()

    def _objection(self, name: str) -> str:
        if not name.isprintable() or "\\" in name:
            return "a name takes ordinary characters, and / between folders."
        try:
            path = (self.top / name).resolve()
            is_special = path.exists() and not path.is_file()
        except (OSError, RuntimeError):  # too long, or a loop of links
            return "no file can have this name."
        if Path(name).is_absolute() or ".." in Path(name).parts or not path.is_relative_to(self.top):
            return f"the workbench keeps to the files inside {self.top}."
        if not all(each.lower().endswith(".feature") for each in (name, path.name)) or is_special:
            return "the workbench keeps to files whose names end in .feature."
        if any(part.startswith(".") for part in Path(name).parts):
            return "a name that starts with a dot is hidden, and a run would pass it over."
        return ""


def _plain(text: str) -> str:
    return (text if text.isascii() else unaccented(text)).casefold()


def _has_windows_line_ends(path: Path) -> bool:
    with suppress(BadInput):  # it is new, or no text
        return "\r\n" in read_text(str(path))
    return False
