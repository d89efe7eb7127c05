"""Plugs Wingspan into the suite: its words, tags, report groups and coverage measures."""

import re
from functools import partial
from pathlib import Path

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import HABITATS, Box
from wingsim.catalog import HANDLERS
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
from .topics import measures, topics
from .words import Words

RULES = range(1, 52)


def _group(box: Box, handler_id: str) -> Group:
    title = f"{handler_id}: {HANDLERS[handler_id].__doc__}"
    birds = [bird for bird in box.birds if bird.power and bird.power.id == handler_id]
    if not birds:
        return Group("Turn actions", title)
    variants: dict[str, list[str]] = {}
    for bird in birds:
        assert bird.power is not None
        variants.setdefault(bird.power.describe(), []).append(bird.name)
    about = "\n".join(f"{listing(names)}: {description}" for description, names in variants.items())
    colour = min(bird.colour for bird in birds)
    return Group(f"{colour.title()} powers", f"{title} ({listing(birds)})", about)


def language(box: Box) -> Language:
    words = Words(box)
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
        variants=Variants(
            Path(__file__).with_name("variants.txt"),
            {name: slot.pattern for name, slot in words.placeholders.items()}
            | {"BonusName": "|".join(re.escape(card.name) for card in box.bonus_cards)},
        ),
        referents=partial(TableTalk, words),
        tags={
            **{f"handler.{handler_id}": _group(box, handler_id) for handler_id in HANDLERS},
            **{f"rule.R{number}": None for number in RULES},
        },
        measures=measures(box),
        topics=lambda: topics(box, wingspan.tags),
    )
    words.placeholders["Deed"] = deed_placeholder(wingspan)
    return wingspan
