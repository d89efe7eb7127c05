"""A copy of the project that takes one mutant at a time, and the child processes that try it."""

import compileall
import os
import pickle
import resource
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from py_compile import PycInvalidationMode
from typing import TypeVar

from tools.mutation.mutant import Mutant

T = TypeVar("T")

COPIED = ("wingsim", "beehives", "steps", "features", "data")
_PACKAGES = ("wingsim", "wingsim_steps", "beehives")
_MEMORY_BYTES = 2 << 30


def copy_project(origin: Path, copy: Path) -> None:
    """Its bytecode is checked against the text, since a mutant may have its file's size and time."""
    for name in COPIED:
        shutil.copytree(origin / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    compileall.compile_dir(copy, quiet=2, invalidation_mode=PycInvalidationMode.CHECKED_HASH)


def import_from(root: Path) -> None:
    """From now on the project's modules are loaded afresh from this copy. The libraries stay loaded."""
    for name in list(sys.modules):
        if name.partition(".")[0] in _PACKAGES:
            del sys.modules[name]
    sys.path.insert(0, str(root))
    sys.dont_write_bytecode = True
    os.environ.pop("WINGSIM_DATA", None)


@contextmanager
def applied(mutant: Mutant, root: Path) -> Iterator[None]:
    edits = [(root / path, edit) for path, edit in ((mutant.path, mutant.edit), *mutant.also)]
    originals = {file: file.read_bytes() for file, _ in edits}
    for file, edit in edits:
        file.write_text(edit(file.read_text(encoding="utf-8")), encoding="utf-8")
    try:
        yield
    finally:
        for file, original in originals.items():
            file.write_bytes(original)


def in_child(job: Callable[[], T]) -> T | None:
    """The job's result, from a fork that leaves this process as it was. None if a signal ended it."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
            try:
                outcome = pickle.dumps((job(), None))
            except Exception as error:
                outcome = pickle.dumps((None, repr(error)))
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(outcome)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        outcome = pipe.read()
    if os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        return None
    result: T
    result, fault = pickle.loads(outcome)
    if fault:  # the tool's own, which must not pass for a kill
        raise RuntimeError(f"A trial went wrong: {fault}")
    return result
