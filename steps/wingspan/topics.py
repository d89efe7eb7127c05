"""What the report lists: the measures of coverage, and the birds, rules and handlers of the indexes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from wingsim.cards.facts import BASE, BirdCard, Box, Colour, NamedPower
from wingsim.cards.names import Names
from wingsim.catalog import handlers
from wingsim.gherkin.language import Group, Measure, Topic
from wingsim.home import MANUAL
from wingsim.text import listing
from wingsim.wording.cards import span

_RULE = re.compile(r"\| *([A-Z]\d+) *\|([^|]+)\|([^|]*)\|[^|]*\|")


def summary(handler: NamedPower) -> str:
    return handler.summary or f"{handler.text[:1].upper()}{handler.text[1:].rstrip('.')}."


def measures(box: Box) -> tuple[Measure, ...]:
    named = handlers(box)
    homes: dict[str, set[str]] = {}
    for bird in box.birds:
        if bird.power and named[bird.power.id].box != BASE:
            homes.setdefault(bird.power.id, set()).add(bird.box)
    of_handlers = Measure(
        "handlers",
        "handlers",
        list(named),
        ("resolved", "declined", "skipped"),
        {handler.id: f"{summary(handler)} ({handler})" for handler in named.values()},
        "A handler is a kind of power, or one of the actions. Resolved: it was used to its end, which covers "
        "it. Declined: it was offered, and the player said no. Skipped: it came up, but could do nothing.",
        homes,
    )
    return (
        of_handlers,
        _of_cards("birds", box.birds, "Its power resolved, or it was played and its points were checked."),
        _of_cards("bonus_cards", box.bonus_cards, "The points from the card were checked."),
        _of_cards("goals", box.goals, "The goal was stated, and the points from it were checked."),
    )


def _of_cards(key: str, cards: Names[Any], about: str) -> Measure:
    names = {card.id: card.name for card in cards}
    homes = {card.id: [card.box] for card in cards if card.box != BASE}
    return Measure(key, key.replace("_", " "), list(names), names=names, about=about, parts=homes)


def topics(box: Box, tags: Mapping[str, Group | None]) -> Iterator[Topic]:
    for bird in sorted(box.birds, key=lambda bird: bird.name.casefold()):
        yield _card(bird, box)
    stated = dict(_rules_in_the_manual())
    yield from stated.values()
    for tag in tags:
        if tag.startswith("rule.") and tag not in stated:
            yield Topic("Rules", tag, tag.partition(".")[2], "Other rules")
    yield from _handlers(box, tags)


def _handlers(box: Box, tags: Mapping[str, Group | None]) -> Iterator[Topic]:
    """Box by box. The turn actions come first, and then each colour."""
    parts = ["", *box.shelf.titles.values()]
    sections = ["Turn actions", *(f"{colour.title()} powers" for colour in get_args(Colour))]
    grouped = [(group, each) for each in handlers(box).values() if (group := tags.get(f"handler.{each}"))]
    grouped.sort(key=lambda pair: (parts.index(pair[0].part), sections.index(pair[0].section)))
    for group, handler in grouped:
        section = f"{group.part}: {group.section.lower()}" if group.part else group.section
        title = summary(handler).rstrip(".")
        yield Topic("Handlers", f"handler.{handler}", title, section, handler.id, group.about)


def _card(bird: BirdCard, box: Box) -> Topic:
    facts = {
        "Habitat": listing(bird.habitats, "or"),
        "Cost": bird.cost.text,
        "Points": str(bird.points),
        "Nest": bird.nest,
        "Eggs": f"up to {bird.egg_limit}" if bird.egg_limit else "none",
        "Wingspan": span(bird),
        "Traits": ", ".join(sorted(bird.traits)),
        "Box": box.title(bird.box),
    }
    return Topic(
        "Birds",
        f"bird.{bird.id}",
        bird.name,
        section=bird.name[0],
        about=f"{bird.colour.capitalize()} power: {bird.power.describe()}" if bird.power else "No power.",
        facts={name: fact for name, fact in facts.items() if fact},
        colour=bird.colour,
        is_name=True,
    )


def _rules_in_the_manual() -> Iterator[tuple[str, Topic]]:
    """The manual's tables say what each rule is, and what is unsettled about it."""
    section = ""
    for line in (MANUAL / "rules.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            section = line.lstrip("# ")
        elif row := _RULE.fullmatch(line):
            number, title, unsettled = map(str.strip, row.groups())
            yield (
                f"rule.{number}",
                Topic("Rules", f"rule.{number}", title, section, number, reading=unsettled),
            )
