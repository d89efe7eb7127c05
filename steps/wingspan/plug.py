"""Plugs Wingspan into the suite: its words, tags, report groups and coverage measures."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import chain
from pathlib import Path

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import BASE, HABITATS, Box
from wingsim.catalog import handlers
from wingsim.game.chance import StatedLuckError
from wingsim.game.refusals import IllegalChoiceError
from wingsim.gherkin.language import Group, Language
from wingsim.gherkin.variants import Variants
from wingsim.scenario import ScenarioAssertionError, ScenarioError
from wingsim.text import listing, plural

from .attempts import deed_placeholder
from .guide import TableGuide
from .referents import TableTalk
from .sentences import SENTENCES
from .stage import WingspanStage
from .topics import measures, summary, topics
from .words import Words

RULES = {"R": 51, "M": 8, "E": 22, "O": 21, "A": 12}
"""How many each series has: the base game's, those for mixing boxes, and each expansion's."""


class _Tags(Mapping[str, Group | None]):
    """A handler's group is made when it is asked for, since describing every power would slow each start."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self._handlers = {f"handler.{handler}": handler for handler in handlers(box).values()}
        self._rules = {f"rule.{series}{n + 1}": None for series, count in RULES.items() for n in range(count)}
        self._group = cache(self._made)

    def __iter__(self) -> Iterator[str]:
        return chain(self._handlers, self._rules)

    def __len__(self) -> int:
        return len(self._handlers) + len(self._rules)

    def __contains__(self, tag: object) -> bool:
        return tag in self._handlers or tag in self._rules

    def __getitem__(self, tag: str) -> Group | None:
        return self._group(tag) if tag in self._handlers else self._rules[tag]

    def _made(self, tag: str) -> Group:
        handler = self._handlers[tag]
        title = f"{handler}: {summary(handler)}"
        birds = [bird for bird in self._box.birds if bird.power and bird.power.id == handler.id]
        if not birds:
            return Group("Turn actions", title)
        variants: dict[str, list[str]] = {}
        for bird in birds:
            assert bird.power is not None
            variants.setdefault(bird.power.describe(), []).append(bird.name)
        about = "\n".join(f"{listing(names)}: {description}" for description, names in variants.items())
        own = [bird for bird in birds if bird.box == handler.box] or birds
        section = f"{min(bird.colour for bird in own).title()} powers"
        part = "" if handler.box == BASE else self._box.title(handler.box)
        return Group(section, f"{title} ({listing(own)})", about, part)


def language(base: Box) -> Language:
    words = Words(base)
    box = words.box
    variants = Variants(
        Path(__file__).with_name("variants.txt"),
        {name: slot.pattern for name, slot in words.placeholders.items()}
        | {"BonusName": "|".join(re.escape(card.name) for card in box.bonus_cards)},
    )
    wingspan: Language = Language(
        name="Wingspan",
        stage=partial(WingspanStage, words),
        placeholders=words.placeholders,
        sentences=SENTENCES,
        mistakes=(ScenarioError, UnknownNameError, IllegalChoiceError, StatedLuckError),
        broken_rules=(ScenarioAssertionError,),
        vocabulary={
            "bird": [card.name for card in box.birds],
            "bonus card": [card.name for card in box.bonus_cards],
            "food": [*box.foods, *(plural(food) for food in box.foods)],
            "habitat": list(HABITATS),
        },
        guide=TableGuide,
        prepare=words.prepare,
        restore=words.restore,
        nouns={"bird", "birdfeeder", "card", "egg", "food", "player", "round", "turn", *HABITATS, *box.foods},
        variants=variants,
        referents=partial(TableTalk, words, variants),
        tags=_Tags(box),
        measures=measures(box),
        topics=lambda: topics(box, wingspan.tags),
    )
    words.placeholders["Deed"] = deed_placeholder(wingspan)
    return wingspan
