"""Small helpers for reading and writing text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from charset_normalizer import from_bytes

from wingsim.bounds import Count

NUMBER_WORDS = {"no": 0, "a": 1, "an": 1} | {
    word: value
    for value, word in enumerate(
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    )
}
_SAME_IN_PLURAL = ("fish", "fruit", "food", "nectar")
_SIGN_OR_PUNCTUATION = re.compile(r"(?=[\W_])(?:(?P<sign>(?<!\w)[-−.]|(?<=\d)\.)(?=\d)|.)", re.DOTALL)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(saved: bytes) -> str:
    """Text as editors and spreadsheets save it: Unicode, marked or not, or Windows-1252."""
    # At the default threshold, a file with many accents or a row of symbols is taken for noise.
    text = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise ValueError("This is not a text file in UTF-8, UTF-16 or Windows-1252.")
    return str(text)


@lru_cache(maxsize=16384)
def squash(name: str) -> str:
    """A name without its case, spaces and punctuation, so that every way of typing it compares equal."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return _SIGN_OR_PUNCTUATION.sub(_if_it_counts, folded)


def _if_it_counts(mark: re.Match[str]) -> str:
    """A number's sign does, since -3 is not 3, nor 1.5 15. So does an accent."""
    return mark[0] if mark["sign"] or unicodedata.category(mark[0])[0] == "M" else ""


def unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def identifier(name: str) -> str:
    return re.sub(r"\W+", "_", re.sub("['’]", "", name.lower()))


def listing(items: Iterable[object], conjunction: str = "and", *, empty: str = "nothing") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else empty
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def plural(noun: str) -> str:
    return noun if noun.endswith(_SAME_IN_PLURAL) else "dice" if noun == "die" else f"{noun}s"


def counted(count: Count, noun: str) -> str:
    return f"{count} {noun if getattr(count, 'limit', count) == 1 else plural(noun)}"


def tallied(nouns: Iterable[str], *, empty: str = "nothing") -> str:
    """Seed, fish, seed becomes "2 seeds and 1 fish"."""
    return listing((counted(count, noun) for noun, count in Counter(nouns).items()), empty=empty)


def nearest(word: str, options: Iterable[str], least: float = 0, margin: float = 8) -> list[str]:
    """Up to three options, likeliest first: at least `least` percent alike, and near the best."""
    from rapidfuzz import fuzz, process  # only a mistake pays for this import

    near = process.extract(word[:200], list(options), scorer=fuzz.ratio, processor=squash, limit=3)
    return [name for name, score, _ in near if score >= max(least, near[0][1] - margin)]


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """A sentence that offers the nearest options, or all of them where they are few."""
    known = list(options)
    if close := nearest(word, known, 60):
        return f"Did you mean {listing(close, 'or')}?"
    if len(known) <= 16:
        return f"Choose from {listing(known, 'or')}."
    return f"The nearest are {listing(nearest(word, known, margin=100))}."
