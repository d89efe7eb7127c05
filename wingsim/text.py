"""Small helpers for reading and writing text."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_SAME_IN_PLURAL = ("fish", "fruit", "food")


def decode(saved: bytes) -> str:
    """Text as editors and spreadsheets save it: Unicode, marked or not, or Windows-1252."""
    if saved.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):  # the first begins like UTF-16's mark
        encodings = ["utf-32"]
    elif saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in saved[:2]:
        encodings = ["utf-16-be" if saved[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = saved.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise ValueError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")


@lru_cache(maxsize=4096)
def squash(name: str) -> str:
    """A name without its case, spaces and punctuation, so that every way of typing it compares equal."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LMN")


def identifier(name: str) -> str:
    return re.sub(r"\W+", "_", re.sub("['’]", "", name.lower()))


def listing(items: Iterable[object], conjunction: str = "and", *, empty: str = "nothing") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else empty
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def plural(noun: str) -> str:
    return noun if noun.endswith(_SAME_IN_PLURAL) else "dice" if noun == "die" else f"{noun}s"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def tallied(nouns: Iterable[str], *, empty: str = "nothing") -> str:
    """Seed, fish, seed becomes "2 seeds and 1 fish"."""
    return listing((counted(count, noun) for noun, count in Counter(nouns).items()), empty=empty)


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """A sentence that offers the nearest options, or all of them where they are few."""
    from rapidfuzz import fuzz, process  # only a mistake pays for this import

    known = list(options)
    near = process.extract(word[:200], known, scorer=fuzz.ratio, processor=squash, limit=3)
    close = [name for name, score, _ in near if score >= max(60, near[0][1] - 8)]
    if close:
        return f"Did you mean {listing(close, 'or')}?"
    if len(known) <= 16:
        return f"Choose from {listing(known, 'or')}."
    return f"The nearest are {listing(name for name, _, _ in near)}."
