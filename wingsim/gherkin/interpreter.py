"""Reads one scenario's steps in order, each as the standard sentences that it says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from wingsim.gherkin.document import Step, StepType
from wingsim.gherkin.language import Language, Reading, tidy
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.variants import SHIELD, Referents, in_figures

LONGEST_VARIANT = 300
"""A longer step must be standard. So the rules cost a bounded time, and matching stays linear."""
_MOST_JOINTS = 3
_THEN = " ; "
_MASK = '"…"'
_LAST_QUOTATION = re.compile(r'"[^"]*"(?=[^"]*$)')
_JOINT = re.compile(r",? (?:and|but|while) (?:then )?", re.IGNORECASE)
# After "Mallard in wetland", a count of eggs might be the bird's or its owner's.
_COMMA = re.compile(r", (?!and |but |while |\w+ eggs?(?:$|,| and ))", re.IGNORECASE)
# Such a word may govern both halves of a step, or only the first.
_GOVERNING = re.compile(r"\b(not|cannot|can|tries|only|least|most|than)\b", re.IGNORECASE)
_HEADING = re.compile(r"(bird|card|name|food|type|die|face|count|amount|quantity|number)s?", re.IGNORECASE)


class Wording(NamedTuple):
    text: str
    """In the standard words."""
    reading: Reading
    keeps_table: bool = True


class Interpreter:
    def __init__(self, phrasebook: Phrasebook, language: Language | None, steps: Sequence[Step] = ()) -> None:
        """`steps` are the whole scenario's, which may bring in names of their own."""
        self._phrasebook, self._language, self._steps = phrasebook, language, steps
        self.referents = language.referents() if language else Referents()
        self._next = {step.line: after for step, after in pairwise(steps) if step.line < after.line}
        self.cast = self.referents.foresee(steps) if self._may_bring_names(steps) else ()

    def _may_bring_names(self, steps: Sequence[Step]) -> bool:
        """Not if all is known already, nor beside a team's own Given, which may declare names unseen."""
        deeds = [step for step in steps if step.step_type != "then"]
        readings = (self._phrasebook.readings(step.step_type, step.text) for step in deeds)
        return not (
            all(found and self.referents.knows(found[0].slots) for found in readings)
            or any(self._phrasebook.is_own("given", step.text) for step in deeds if step.step_type == "given")
        )

    def read(self, step: Step) -> Sequence[Wording]:
        """Nothing, unless the step has exactly one meaning. A standard sentence has its own."""
        if (text := self.referents.shielded(step.text)) != step.text:
            found = self._read(replace(step, text=text))
            return [wording._replace(text=wording.text.replace(SHIELD, "")) for wording in found]
        return self._read(step)

    def _read(self, step: Step) -> Sequence[Wording]:
        standard = self._phrasebook.readings(step.step_type, step.text)
        found: Sequence[Wording] = [Wording(step.text, reading) for reading in standard[:1]]
        if not (standard and self.referents.knows(standard[0].slots)):  # "she" could be a player's name
            found = self.variant(step) or found
        for wording in found:
            self.referents.note(wording.reading.slots)
        self.referents.hear(step)
        if found and step.step_type == self.referents.looks_ahead_from:
            return self._in_view_of_the_rest(step, found)
        return found

    def _in_view_of_the_rest(self, step: Step, found: Sequence[Wording]) -> Sequence[Wording]:
        said = _THEN.join(wording.text for wording in found)
        if (
            meant := self.referents.in_view_of(said, self._following(step), is_first=self._is_first(step))
        ) == said:
            return found
        readings = [(text, self._phrasebook.readings(step.step_type, text)) for text in meant.split(_THEN)]
        if not all(each for _, each in readings):
            return found
        for _, each in readings:
            self.referents.note(each[0].slots)
        return [Wording(text, each[0]) for text, each in readings]

    def _is_first(self, move: Step) -> bool:
        """Whether no move can have come before this one, not even in a team's own step."""
        earlier = takewhile(lambda step: step.line != move.line, self._steps)
        return bool(self._steps) and not any(
            step.step_type == "when" or self._phrasebook.is_own(step.step_type, step.text) for step in earlier
        )

    def _following(self, step: Step) -> Iterator[str]:
        """Each later step in the standard words. The scenario does not move on."""
        while after := self._next.get(step.line):
            step = after
            standard = self._phrasebook.readings(step.step_type, step.text)
            if self._phrasebook.is_own(step.step_type, step.text):
                yield ""
            elif standard and self.referents.knows(standard[0].slots):
                yield tidy(step.text)
            else:
                yield _THEN.join(wording.text for wording in self.variant(step))

    def nearest_wording(self, step: Step) -> list[str]:
        """A step that is not understood, with as much of it made standard as can be. Odd parts first."""
        if not self._language or len(step.text) > LONGEST_VARIANT:
            return [step.text]
        text = self._language.prepare(self.referents.completed(tidy(step.text)).replace('"', ""))
        *_, last = self._drafts(step.step_type, text)
        parts = [self._language.restore(part).replace("|", " ") for part in last.split(_THEN)]
        return sorted(parts, key=lambda part: bool(self.variant(replace(step, text=part))))

    def guess(self, step: Step) -> Step:
        """The step after the hints, which are no more than guesses. It is for suggestions only."""
        if not self._language or len(step.text) > LONGEST_VARIANT:
            return step
        text = self._language.prepare(self.referents.completed(tidy(step.text)))
        facts = self.referents.facts(text)
        for hint in self._language.variants.hints:
            text = hint.applied(step.step_type, text, facts)
        return replace(step, text=self._language.restore(text))

    def variant(self, step: Step) -> Sequence[Wording]:
        """What the rules make of a step. The scenario does not move on."""
        text = tidy(step.text)
        if len(text) <= LONGEST_VARIANT:
            text = self.referents.completed(text)
        if step.rows and (items := _items(step.rows)):
            found = self._unquoting(step.step_type, f"{text} {items}")
            if found:
                return [wording._replace(keeps_table=False) for wording in found]
        return self._unquoting(step.step_type, text)

    def _unquoting(self, step_type: StepType, text: str) -> Sequence[Wording]:
        """Quotation marks around a name are dropped. Those around a message shield it from the rules."""
        if not self._language or len(text) > LONGEST_VARIANT or _THEN in text:
            return ()
        found = self._said(step_type, text.replace('"', ""))
        if not found and (quoted := _LAST_QUOTATION.search(text)):
            masked = text[: quoted.start()].replace('"', "") + _MASK + text[quoted.end() :]
            found = self._said(step_type, masked, quoted[0])
        return found

    def _said(self, step_type: StepType, text: str, quoted: str = _MASK) -> Sequence[Wording]:
        language = self._language
        assert language is not None
        text = language.prepare(text)
        for draft in self._drafts(step_type, text):
            if _THEN in draft:
                parts = [self._said(step_type, part, quoted) for part in draft.split(_THEN)]
                return [wording for part in parts for wording in part] if all(parts) else ()
            standard = language.restore(draft).replace(_MASK, quoted)
            readings = self._phrasebook.readings(step_type, standard)
            if (
                len(readings) == 1
                and readings[0].language is language
                and self.referents.knows(readings[0].slots)
            ):
                return [Wording(standard, readings[0])]
        return self._halves(step_type, draft, quoted, _JOINT) or self._halves(
            step_type, draft, quoted, _COMMA
        )

    def _drafts(self, step_type: StepType, text: str) -> Iterator[str]:
        """Each rule has one turn, in the table's order, so a step has one series of drafts."""
        assert self._language is not None
        yield text
        if (draft := in_figures(text)) != text:
            yield (text := draft)
        facts = self.referents.facts(text)
        for rewrite in self._language.variants.rewrites:
            if (draft := rewrite.applied(step_type, text, facts)) != text:
                yield (text := _THEN.join(map(self._language.prepare, draft.split(_THEN))))
                facts = self.referents.facts(text)

    def _halves(
        self, step_type: StepType, text: str, quoted: str, joining: re.Pattern[str]
    ) -> Sequence[Wording]:
        """Two steps in one. The second may leave out the subject, or the subject and its verb."""
        joints = list(joining.finditer(text))
        others = len(_JOINT.findall(text)) if joining is _COMMA else 0
        if len(joints) + others > _MOST_JOINTS or _GOVERNING.search(text):
            return ()
        meanings = {}
        for joint in joints:
            left, right = text[: joint.start()], text[joint.end() :]
            if first := self._said(step_type, left, quoted):
                for shared in range(3):
                    if second := self._said(step_type, " ".join([*left.split()[:shared], right]), quoted):
                        meanings[tuple(wording.text for wording in (*first, *second))] = [*first, *second]
                        break
        fewest = [each for each in meanings.values() if len(each) == min(map(len, meanings))]
        return fewest[0] if len(fewest) == 1 else ()


def _items(rows: list[list[str]]) -> str:
    """A table of things, or of things and their numbers, as a list."""
    rows = rows[all(map(_HEADING.fullmatch, rows[0])) :]
    ordered = [sorted(row, key=lambda cell: not cell.isdigit()) for row in rows]
    if all(len(row) == 1 or (len(row) == 2 and row[0].isdigit()) for row in ordered):
        return ", ".join(map(" ".join, ordered))
    return ""


def language_of(steps: Sequence[Step], phrasebook: Phrasebook) -> Language | None:
    """That of the first standard sentence, or else of the first variant, or else of most of the nouns."""
    for step in steps:
        if readings := phrasebook.readings(step.step_type, step.text):
            return readings[0].language
    ours = [step for step in steps if not (step.flaw or phrasebook.is_own(step.step_type, step.text))]
    for step in ours:
        speakers = [each for each in phrasebook.languages if Interpreter(phrasebook, each, steps).read(step)]
        if len(speakers) == 1:
            return speakers[0]
    words = [word for step in ours for word in re.findall(r"\w+", step.text[:LONGEST_VARIANT])]
    votes = {each: sum(map(each.is_about, words)) for each in phrasebook.languages}
    likeliest = [each for each in votes if votes[each] == max(votes.values()) > 0]
    return likeliest[0] if len(likeliest) == 1 and len(ours) == len(steps) else None
