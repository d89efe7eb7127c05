"""Writes files whole or not at all, and keeps two runs out of each other's way."""

import base64
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from wingsim.gherkin.errors import BadInput

_GZIP = 16 + zlib.MAX_WBITS


def key_of(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:12]


def packed(items: Iterable[object]) -> str:
    """A JSON list, as gzip in base64, for a page to hold. Only one item at a time is in memory unpacked."""
    packer = zlib.compressobj(level=4, wbits=_GZIP)
    parts = [packer.compress(b"[")]
    parts += (
        packer.compress(f"{',' * bool(at)}{json.dumps(item)}".encode()) for at, item in enumerate(items)
    )
    return base64.b64encode(b"".join([*parts, packer.compress(b"]"), packer.flush()])).decode()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: results cannot be written there ({error.strerror}).") from None


def write_new(path: Path, content: str | bytes) -> None:
    with writing(path):
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)


def write_whole(path: Path, content: str | bytes) -> None:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    with writing(path):
        # Such as /dev/stdout.
        if os.path.lexists(path) and (path.is_symlink() or path.is_char_device() or path.is_fifo()):
            path.write_bytes(data)
            return
        draft = path.with_name(f".{path.name}.{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise


@contextmanager
def sole_use(folder: Path, purpose: object = "") -> Iterator[None]:
    """Refuses a second run. The lock is kept outside the folder, and ends with its process."""
    from filelock import FileLock, Timeout  # slow to import, and most runs write nothing

    lock = Path(tempfile.gettempdir(), f"wingsim-{key_of(folder.resolve(), purpose, Path.home())}.lock")
    try:
        held = FileLock(lock).acquire(blocking=False)
    except Timeout:
        raise BadInput(
            f"{folder}: another run is writing there. Wait for it, or use another folder."
        ) from None
    with held:
        yield
