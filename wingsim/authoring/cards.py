"""Finds cards, by any words on them or by their name within a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wingsim.authoring.cursor import cursor_at
from wingsim.authoring.draft import Draft
from wingsim.authoring.outlook import guide_of, sight
from wingsim.gherkin.guide import CardFace, Form
from wingsim.text import nearest, squash, unaccented

_MOST_SHOWN = 25
_LONGEST_NAME = 6


@dataclass(frozen=True)
class FoundCards:
    cards: Sequence[tuple[CardFace, Sequence[Form]]]
    """Each with the steps that would bring it into the scenario."""
    count: int


def cards_at(draft: Draft, line: int) -> Sequence[CardFace]:
    if cursor := cursor_at(draft, line):
        return sight(draft, cursor, cursor.shown).cards
    language = draft.language(None)
    return language.guide(language.stage()).cards()


def search_cards(draft: Draft, line: int, query: str) -> FoundCards:
    """Those with every word at the start of one of theirs, names first. Failing that, the likest names."""
    if not (cursor := cursor_at(draft, line)):
        return FoundCards([], 0)
    guide = guide_of(draft.played(cursor.scenario, min(cursor.set_up, cursor.held)))
    cards, words = guide.cards(), re.findall(r"\w+", unaccented(query).casefold())[:20]
    wanted = re.compile("".join(rf"(?=.*\b{word})" for word in words), re.IGNORECASE)
    found = [card for card in cards if wanted.match(" ".join((unaccented(card.name), *card.facts)))]
    found.sort(key=lambda card: not wanted.match(unaccented(card.name)))
    if not found:
        near = nearest(query, [card.name for card in cards], 60)
        found = [card for card in cards if card.name in near or squash(query) in squash(card.name)]
    return FoundCards([(card, list(guide.placings(card.name))) for card in found[:_MOST_SHOWN]], len(found))


def card_in(text: str, column: int, cards: Sequence[CardFace]) -> CardFace | None:
    """The card with the longest name that covers this column."""
    by_name = {squash(card.name): card for card in cards}
    words = [word for word in re.finditer(r"\w+", text) if abs(word.start() - column) < 60]
    runs = [
        squash(text[first.start() : last.end()])
        for at, first in enumerate(words)
        for last in words[at : at + _LONGEST_NAME]
        if first.start() <= column <= last.end()
    ]
    return by_name.get(max((run for run in runs if run in by_name), key=len, default=""))
