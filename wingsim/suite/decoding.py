"""Reads a feature file into lines, however an editor has saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from wingsim.suite import limits
from wingsim.suite.errors import BadInput

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
        text = _decode(data).removesuffix("\x1a")  # DOS ended its files with this character.
    except UnicodeDecodeError:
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


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")
