"""Puts a feature's keywords into the form that behave parses, and notes the lines that it would misread.

behave takes any line that it does not know for description, and passes. So a line that was meant as a
step or a heading is noted as a flaw here, and mended far enough for the rest of the file to be parsed.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import Enum, auto

from wingsim.suite.errors import BadInput
from wingsim.suite.flaws import Flaw
from wingsim.suite.phrasebook import STEP_TYPES, Phrasebook
from wingsim.suite.suggestions import Speller


class _Within(Enum):
    PREAMBLE = auto()
    NARRATIVE = auto()
    SCENARIO_DESCRIPTION = auto()
    STEPS = auto()


_HEADINGS = {
    "Feature": _Within.NARRATIVE,
    "Ability": _Within.NARRATIVE,
    "Business Need": _Within.NARRATIVE,
    "Rule": _Within.NARRATIVE,
    "Background": _Within.SCENARIO_DESCRIPTION,
    "Scenario": _Within.SCENARIO_DESCRIPTION,
    "Example": _Within.SCENARIO_DESCRIPTION,
    "Scenario Outline": _Within.SCENARIO_DESCRIPTION,
    "Scenario Template": _Within.SCENARIO_DESCRIPTION,
    "Examples": _Within.STEPS,
    "Scenarios": _Within.STEPS,
}
_KEYWORDS = ("Given", "When", "Then", "And", "But")
_STEP = re.compile(r"(given|when|then|and|but|\*) ", re.IGNORECASE)
_GLUED_KEYWORD = re.compile(r"(given|when|then|and|but)[:,.]? *", re.IGNORECASE)
_LIST_MARKER = re.compile(r"([-–•+>]|\d{1,3}[.)]) *")
_LABEL = re.compile(r" *(\w+(?: \w+)?): *\S")
_LANGUAGE = re.compile(r"# *language: *(?!en$)\S", re.IGNORECASE)
# English that is one slip away from a keyword, and may well open a description.
_ORDINARY_WORD = re.compile(
    r"the[ym]?|thin|ten|hen|wren|even|any?|[lhbs]and|bu[dy]|these|there|their", re.IGNORECASE
)


class Proofreader:
    def __init__(self, filename: str, lines: Sequence[str], phrasebook: Phrasebook) -> None:
        self.flaws: list[Flaw] = []
        self._filename = filename
        self._lines = lines
        self._phrasebook = phrasebook
        self._within = _Within.PREAMBLE
        self._after_tag = False
        self._number = 0

    def mended(self) -> str:
        """The text for behave's parser, line for line."""
        mended = []
        quotes, opened = "", 0
        for number, line in enumerate(self._lines, 1):
            self._number = number
            text = line.strip()
            if quotes:
                quotes = "" if text.startswith(quotes) else quotes
            elif self._within is _Within.STEPS and text.startswith(('"""', "'''")):
                quotes, opened = text[:3], self._number
            elif text.startswith("#"):
                if self._within is _Within.PREAMBLE and _LANGUAGE.match(text):
                    raise self._refusal("The sentences and their keywords exist in English only.")
                line = ""
            elif text:
                line = self._mend(text)
                self._after_tag = text.startswith("@")
            mended.append(line)
        if quotes:
            raise BadInput(f"{self._filename}:{opened}: this doc string is never closed with {quotes}.")
        return "\n".join(mended)

    def _mend(self, text: str) -> str:
        if text.startswith("@"):
            if not all(word.startswith("@") for word in text.partition(" #")[0].split()):
                raise self._refusal("Each word on a line of tags starts with @, and a tag has no spaces.")
            return text
        in_scenario = self._within in (_Within.SCENARIO_DESCRIPTION, _Within.STEPS)
        if in_scenario and _STEP.match(text):
            self._within = _Within.STEPS
            return text
        if self._within is _Within.STEPS and text.startswith("|"):
            if not text.endswith("|"):
                self._note("A table row ends with |, and nothing may follow it.")
                return text + " |"
            return text
        if heading := self._heading(text):
            return heading
        if self._within is _Within.PREAMBLE:
            raise self._refusal("A feature file starts with `Feature:` and a title.")
        if self._after_tag:
            raise self._refusal("Tags stand straight above a `Scenario:`, `Rule:` or other heading.")
        if in_scenario:
            return self._stray_line(text)
        if self._reads_as_step(text) or self._hangs_from_label(text):
            self._note(
                "This step is outside any scenario, so it never runs. Put a `Scenario:` line above it."
            )
        return text

    def _heading(self, text: str) -> str | None:
        label, colon, title = text.partition(":")
        label = " ".join(label.split())
        if colon and label.title() in _HEADINGS:
            runs_on = self._within is not _Within.STEPS and self._lines[self._number - 2].strip()
            if label not in _HEADINGS and runs_on and not self._heading_expected():
                return None  # Narrative, such as a line that happens to begin "example: ...".
            return self._open(label.title(), title)
        if not self._heading_expected():
            return None
        if colon and (keyword := _nearest(label, _HEADINGS, 0.7)):
            self._note(f'"{label}:" is not a keyword. Did you mean "{keyword}:"?')
            return self._open(keyword, title)
        words = text.split()
        for length in (2, 1):
            if (keyword := " ".join(words[:length]).title()) in _HEADINGS:
                self._note(f'A heading needs a colon after its keyword. Did you mean "{keyword}:"?')
                return self._open(keyword, " ".join(words[length:]))
        return None

    def _heading_expected(self) -> bool:
        if self._within in (_Within.PREAMBLE, _Within.STEPS) or self._after_tag:
            return True
        for at in range(self._number, len(self._lines)):
            following = self._lines[at].strip()
            if following and not following.startswith("#"):
                return self._reads_as_step(following) or following.startswith("Given ")
        return False

    def _hangs_from_label(self, text: str) -> bool:
        """Whether this is laid out as a step, under a heading such as `Test: ...` that is no keyword."""
        above, line = self._lines[self._number - 2 : self._number]
        label = _LABEL.match(above)
        indented = len(line) - len(line.lstrip()) > len(above) - len(above.lstrip())
        return bool(
            label
            and label[1].title() not in _HEADINGS
            and indented
            and text.startswith(("Given ", "When ", "Then "))
        )

    def _open(self, keyword: str, title: str) -> str:
        self._within = _HEADINGS[keyword]
        return f"{keyword}: {title}"

    def _reads_as_step(self, text: str) -> bool:
        """Whether this is a keyword and one of its sentences, as narrative hardly ever is."""
        marker = _LIST_MARKER.match(text)
        keyword, _, rest = text[marker.end() if marker else 0 :].partition(" ")
        if keyword[:1].isupper() and keyword != "The" and _nearest(keyword, _KEYWORDS, 0.65):
            return bool(self._phrasebook.step_types(rest))
        return any(keyword.lower() == each and self._phrasebook.readings(each, rest) for each in STEP_TYPES)

    def _stray_line(self, text: str) -> str:
        """A line in a scenario that is no step: description if it comes first and reads like none."""
        word, _, rest = text.partition(" ")
        glued = _GLUED_KEYWORD.match(text)
        keyword = _nearest(word, _KEYWORDS, 0.65)
        is_prose = _ORDINARY_WORD.fullmatch(word)
        if text.title() in _KEYWORDS:
            why = "This keyword has no sentence after it."
        elif self._phrasebook.step_types(text):
            why = self._lacks_keyword(text)
        elif glued and self._phrasebook.step_types(text[glued.end() :]):
            why = (
                f'A keyword is followed by a space. Did you mean "{glued[1].title()} {text[glued.end() :]}"?'
            )
        elif step_types := self._phrasebook.step_types(rest):
            why = f'"{word}" is not a keyword. Did you mean "{keyword or step_types[0].title()}"?'
        elif (marker := _LIST_MARKER.match(text)) and _STEP.match(text, marker.end()):
            why = f'A step starts with its keyword. Did you mean "{text[marker.end() :]}"?'
        elif sentence := self._closing_sentence(text):
            why = self._lacks_keyword(sentence)
        elif not is_prose and (keyword := _nearest(word, _KEYWORDS, 0.75)):
            why = f'"{word}" is not a keyword. Did you mean "{keyword}"?'
        elif self._within is _Within.STEPS:
            why = (
                "This line is no step. Start it with Given, When, Then, And or But, or with # for a comment."
            )
        elif corrected := self._corrected(text):
            why = self._lacks_keyword(corrected)
        else:
            return text
        self._note(why)
        self._within = _Within.STEPS
        return f"Given {text}"

    def _closing_sentence(self, text: str) -> str | None:
        """The sentence after a few words of the author's own, as in "Assume that ..."."""
        endings = (text.split(" ", dropped)[-1] for dropped in (2, 3, 4))
        return next((ending for ending in endings if self._phrasebook.step_types(ending)), None)

    def _lacks_keyword(self, sentence: str) -> str:
        keyword = "And" if self._within is _Within.STEPS else self._phrasebook.step_types(sentence)[0].title()
        return f'This step has no keyword. Did you mean "{keyword} {sentence}"?'

    def _corrected(self, text: str) -> str | None:
        """The Given or When sentence that a short description is only a typo away from."""
        if len(text.split()) > 12:
            return None
        speller = Speller(self._phrasebook, self._phrasebook.languages)
        candidates = speller.corrections("given", text) + speller.corrections("when", text)
        return _nearest(text, candidates, 0.93)

    def _note(self, why: str) -> None:
        self.flaws.append(Flaw(self._number, why))

    def _refusal(self, why: str) -> BadInput:
        return BadInput(
            f"{self._filename}:{self._number}  {self._lines[self._number - 1].strip()[:200]}\n{why}"
        )


def _nearest(typed: str, choices: Iterable[str], cutoff: float) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = get_close_matches(typed.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[nearest[0]] if nearest else None
