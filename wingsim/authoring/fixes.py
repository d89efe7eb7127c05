"""Turns what a referee's message offers into edits. A failed check gets none: only its author can mend it.

A message offers whole steps on indented lines under a heading, a closing step as `with "Then ..."`, an
opening one after "Begin the scenario with:", or other words after "Did you mean". Reading them here gives
every message that keeps to this its fixes.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wingsim.authoring.draft import Draft
from wingsim.authoring.editing import Edit, indent_of, insert_after, insert_first, rewritten

_STEP = re.compile(r"  (Given|When|Then|And|But|\*) (.+)")
_OFFERING = re.compile(r"(Did you mean|These steps would work \w+|The nearest sentences .*):$")
_OPENING = re.compile(r"Begin the scenario with:\n  Given (.+)")
_CLOSING = re.compile(r'with "Then ([^"]+)"')
_OTHER_WORDS = re.compile(r'Did you mean (?:"(.+)"|([^:"]+))\?')
_WORD = re.compile(r"[^\s,\"|]+?(?=(?:['’]s)?(?:[\s,\"|]|$))")
_MOST_WORDS = 60


@dataclass(frozen=True)
class Fix:
    title: str
    edits: Sequence[Edit]


def fixes(draft: Draft, line: int, message: str, *, at_end: bool = False) -> list[Fix]:
    """With `at_end`, the line itself holds, so the offered steps go below it."""
    found: dict[str, Sequence[Edit]] = {}
    if opening := _OPENING.search(message):
        found[f"Given {opening[1]}"] = insert_first(draft, line, opening[1]).edits
    if closing := _CLOSING.search(message):
        above = line if at_end else _step_above(draft, line)
        found[f"Then {closing[1]}"] = insert_after(draft, above, "then", closing[1]).edits
    if offer := _OTHER_WORDS.search(message):
        for words in [offer[1]] if offer[1] else re.split(", | or ", offer[2]):
            if edit := _swap(draft, line, words, message[: offer.start()]):
                found[edit.lines[0].strip()] = [edit]
    for keyword, text in _offered_steps(message):
        step = f"{keyword} {text}"
        found[step] = (
            insert_after(draft, line, "when", text).edits if at_end else [rewritten(draft, line, step)]
        )
    return [Fix(*each) for each in found.items()]


def _offered_steps(message: str) -> Iterator[tuple[str, str]]:
    is_offering = False
    for line in message.splitlines():
        if is_offering and (step := _STEP.fullmatch(line)):
            yield step[1], step[2]
        else:
            is_offering = bool(_OFFERING.search(line))


def _step_above(draft: Draft, line: int) -> int:
    return next((above for above in range(line - 1, 0, -1) if draft.step_at(above)), line)


def _swap(draft: Draft, line: int, offered: str, complaint: str) -> Edit | None:
    """The words that the complaint names, or else the likest ones, on this line or among the tags."""
    from rapidfuzz import fuzz

    lines = [line]
    if offered.startswith("@"):
        lines = [at for at in range(line, 0, -1) if draft.lines[at - 1].lstrip().startswith("@")]
    runs = []
    for at in lines:
        typed = draft.lines[at - 1]
        words = list(_WORD.finditer(typed))[:_MOST_WORDS]
        spans = [(first.start(), last.end()) for n, first in enumerate(words) for last in words[n:]]
        for start, end in [*spans, (len(indent_of(typed)), len(typed))]:
            if (run := typed[start:end]) != offered:
                is_named = bool(
                    re.search(rf'(?:"|no (?:tag )?){re.escape(run.rstrip(":"))}:?[".]', complaint)
                )
                likeness = fuzz.ratio(run.lower(), offered.lower())
                runs.append((is_named, likeness, at, typed[:start] + offered + typed[end:]))
    if not runs:
        return None
    is_named, likeness, at, mended = max(runs, key=lambda run: run[:3])
    return Edit(at, [mended]) if is_named or likeness > 60 else None
