"""Tells a slip from prose. Gherkin takes any line that it does not know for description, and passes."""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from wingsim.gherkin.document import SectionKind
from wingsim.gherkin.phrasebook import STEP_TYPES, Phrasebook
from wingsim.gherkin.suggestions import Speller
from wingsim.text import nearest, squash

HEADINGS: dict[str, SectionKind] = {
    **dict.fromkeys(("Feature", "Ability", "Business Need"), "Feature"),
    "Rule": "Rule",
    "Background": "Background",
    **dict.fromkeys(("Scenario", "Example", "Scenario Outline", "Scenario Template"), "Scenario"),
    **dict.fromkeys(("Examples", "Scenarios"), "Examples"),
}
STEP = re.compile(r"(given|when|then|and|but|\*) ", re.IGNORECASE)

_KEYWORDS = ("Given", "When", "Then", "And", "But")
_GLUED_KEYWORD = re.compile(r"(given|when|then|and|but)[:,.]? *", re.IGNORECASE)
_LIST_MARKER = re.compile(r"([-–•+>*]|\d{1,3}[.)]) *")
_LABEL = re.compile(r" *(\w+(?: \w+)?): *\S")
_LAID_OUT_AS_STEP = re.compile(r"\s*(Given|When|Then|And) [^.,;]*$")
# English that is one slip away from a keyword, and may well open a description.
_ORDINARY_WORD = re.compile(
    r"the[ym]?|thin|ten|hen|wren|even|any?|[lhbs]and|bu[dy]|these|there|their", re.IGNORECASE
)


class Heading(NamedTuple):
    keyword: str
    title: str
    slip: str = ""


class Slips:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self._phrasebook = phrasebook

    def heading(self, text: str, following: Callable[[], str] | None, runs_on: bool) -> Heading | None:
        """Within prose, only the `following` line can show that an odd heading is one."""
        label, colon, title = text.partition(":")
        label = " ".join(label.split())
        known = colon and label.title() in HEADINGS
        if known and (label in HEADINGS or not runs_on):
            return Heading(label.title(), title.strip())
        if following and not (
            self.reads_as_step(after := following())
            or after.startswith("Given ")
            or (known and STEP.match(after))
        ):
            return None
        if known:
            return Heading(label.title(), title.strip())
        if colon and label.replace(" ", "").isalnum() and (keyword := _nearest(label, HEADINGS, 70)):
            return Heading(keyword, title.strip(), f'"{label}:" is not a keyword. Did you mean "{keyword}:"?')
        words = text.split()
        for length in (2, 1):
            if (keyword := " ".join(words[:length]).title()) in HEADINGS:
                slip = f'A heading needs a colon after its keyword. Did you mean "{keyword}:"?'
                return Heading(keyword, " ".join(words[length:]), slip)
        return None

    def reads_as_step(self, text: str) -> bool:
        """Whether this is a keyword and one of its sentences, as narrative hardly ever is."""
        if text.startswith("* ") and self._phrasebook.step_types(text[2:]):
            return True
        marker = _LIST_MARKER.match(text)
        keyword, _, rest = text[marker.end() if marker else 0 :].partition(" ")
        if keyword[:1].isupper() and keyword != "The" and len(keyword) < 8:
            return bool(
                _has_letters_of_keyword(keyword)
                and self._phrasebook.step_types(rest)
                and _nearest(keyword, _KEYWORDS, 65)
            )
        return any(keyword.lower() == each and self._phrasebook.knows(each, rest) for each in STEP_TYPES)

    def is_stray_step(self, text: str, line: str, above: str) -> bool:
        """In narrative: nearly a sentence, two lines laid out as steps, or one under a label like `Test:`."""
        if self.reads_as_step(text):
            return True
        if not text.startswith(("Given ", "When ", "Then ")):
            return False
        if self.is_near(text.partition(" ")[2].partition(" #")[0]):
            return True
        label = _LABEL.match(above)
        if label and label[1].title() not in HEADINGS:
            return len(line) - len(line.lstrip()) > len(above) - len(above.lstrip())
        return bool(_LAID_OUT_AS_STEP.match(above) and _LAID_OUT_AS_STEP.match(text))

    def is_near(self, text: str) -> bool:
        """Whether this is a sentence, or only a typo away from one."""
        return bool(self._phrasebook.step_types(text) or _corrected(self._phrasebook, text))

    def stray_line(self, text: str, *, among_steps: bool) -> str | None:
        """Why a line in a scenario is wrong. None for description, which comes first and is like no step."""

        def lacks_keyword(sentence: str) -> str:
            keyword = "And" if among_steps else self._phrasebook.step_types(sentence)[0].title()
            return f'This step has no keyword. Did you mean "{keyword} {sentence}"?'

        word, _, rest = text.partition(" ")
        if text.title() in _KEYWORDS:
            return "This keyword has no sentence after it."
        if self._phrasebook.step_types(text):
            return lacks_keyword(text)
        if (glued := _GLUED_KEYWORD.match(text)) and self._phrasebook.step_types(text[glued.end() :]):
            return (
                f'A keyword is followed by a space. Did you mean "{glued[1].title()} {text[glued.end() :]}"?'
            )
        if step_types := self._phrasebook.step_types(rest):
            keyword = _nearest(word, _KEYWORDS, 65) or step_types[0].title()
            return f'"{word}" is not a keyword. Did you mean "{keyword}"?'
        if (marker := _LIST_MARKER.match(text)) and STEP.match(text, marker.end()):
            return f'A step starts with its keyword. Did you mean "{text[marker.end() :]}"?'
        for ending in (text.split(" ", dropped)[-1] for dropped in (2, 3, 4)):  # as after "Assume that"
            if self._phrasebook.step_types(ending):
                return lacks_keyword(ending)
        if not _ORDINARY_WORD.fullmatch(word) and (near := _nearest(word, _KEYWORDS, 75)):
            return f'"{word}" is not a keyword. Did you mean "{near}"?'
        if among_steps:
            return (
                "This line is no step. Start it with Given, When, Then, And or But, or with # for a comment."
            )
        corrected = _corrected(self._phrasebook, text)
        return corrected and lacks_keyword(corrected)


@lru_cache(maxsize=1)
def _speller(phrasebook: Phrasebook) -> Speller:
    return Speller(phrasebook, phrasebook.languages)


@lru_cache(maxsize=1024)  # it is slow, and text that is being typed is read again and again
def _corrected(phrasebook: Phrasebook, text: str) -> str | None:
    if len(text.split()) > 12:
        return None
    speller = _speller(phrasebook)
    return _nearest(text, [near for each in STEP_TYPES for near in speller.corrections(each, text)], 93)


@lru_cache(maxsize=1024)
def _has_letters_of_keyword(word: str) -> bool:
    """No word is near a keyword without them. This spares most titles a search of the sentences."""
    return any(SequenceMatcher(None, squash(word), each.lower()).quick_ratio() > 0.6 for each in _KEYWORDS)


def _nearest(typed: str, choices: Iterable[str], least: int) -> str | None:
    return next(iter(nearest(typed, choices, least)), None)
