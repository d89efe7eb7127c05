"""Reads a feature file into lines, however an editor has saved it."""

import re
import unicodedata
from pathlib import Path

from wingsim.suite import limits
from wingsim.suite.errors import BadInput
from wingsim.text import decode

_ODD_SPACE = re.compile(r"[^\S \n]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff\u00ad\u2060]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")


def read_lines(filename: str) -> list[str]:
    try:
        with Path(filename).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{filename}: cannot be read ({error.strerror}).") from None
    if len(data) > limits.FILE_BYTES:
        raise BadInput(
            f"{filename}: a feature file may have {limits.FILE_BYTES:,} bytes at most. Split it up."
        )
    try:
        text = decode(data).removesuffix("\x1a")  # DOS ended its files with this character.
    except ValueError:
        text = None
    if text is None or _CONTROL.search(text) or text.startswith("{\\rtf"):
        raise BadInput(f"{filename}: this is not plain text. Save it as plain text, in UTF-8.")
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    lines = unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))).split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            raise BadInput(
                f"{filename}:{number}: a line may have {limits.LINE_CHARACTERS:,} characters at most."
            )
    return lines
