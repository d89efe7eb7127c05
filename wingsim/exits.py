"""Turns whatever ends a command early into a message and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Callable

from wingsim.cards import CardTableError
from wingsim.gherkin.errors import BadInput

_OBJECTS_BETWEEN_COLLECTIONS = 250_000
"""At Python's 700, a run keeps searching its modules and parsed features for garbage."""


def guarded(command: Callable[[], int]) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may be beyond the console's encoding.
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except (BadInput, CardTableError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename is None:
            # Python would complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has left.
            return 141
        print(f"{error.filename or 'The output cannot be written'}: {error.strerror}.", file=sys.stderr)
        return 2
