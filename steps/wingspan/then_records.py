"""Checking handlers, events and effects by their technical names."""

import re
from collections import Counter
from dataclasses import fields
from typing import Any

from wingsim.bounds import Count
from wingsim.cards.facts import Card
from wingsim.cards.names import Names
from wingsim.game.records import Effect, Event
from wingsim.gherkin.language import tidy
from wingsim.gherkin.stage import Mistake
from wingsim.scenario import assertions
from wingsim.text import counted, listing, squash
from wingsim.wording.narration import words_of

from .sentences import own_engine_then as then
from .stage import WingspanStage

_FIELD_ALIASES = {
    "playerId": "player",
    "handlerId": "handler",
    "birdInstanceId": "bird",
    "birdCardId": "bird",
    "cardId": "bird",
}


def _check(game: WingspanStage, assertion: assertions.ScenarioAssertion) -> None:
    assertion(game.playthrough.look())


@then("the handler {handler:Handler} was invoked{times:Times}", "the handler playBirdHandler was invoked")
def invoked(game: WingspanStage, handler: str, times: Count | None) -> None:
    """Turn actions too. A declined or skipped power was not invoked."""
    _check(game, assertions.handler_ended(handler, "resolved", times))


@then("the handler {handler:Handler} was not invoked", "the handler layEggsHandler was not invoked")
def not_invoked(game: WingspanStage, handler: str) -> None:
    _check(game, assertions.handler_was_not_invoked(handler))


@then(
    "the handler {handler:Handler} was skipped{times:Times}",
    "the handler drawFaceUpCardsFromTray was skipped",
)
def skipped(game: WingspanStage, handler: str, times: Count | None) -> None:
    _check(game, assertions.handler_ended(handler, "skipped", times))


@then("the {record:Record} was emitted{times:Times}", "the event BIRD_PLAYED was emitted 1 time")
def emitted(game: WingspanStage, record: str, times: Count | None) -> None:
    """python.md lists the events and effects, with their fields."""
    _check(game, assertions.recorded(record, times, None))


@then("the {record:Record} was not emitted", "the event ROUND_ENDED was not emitted")
def not_emitted(game: WingspanStage, record: str) -> None:
    emitted(game, record, 0)


@then(
    "the {record:Record} was emitted with",
    "the event BIRD_PLAYED was emitted with:\n| player | bird  | habitat |\n| Alice  | Brant | wetland |",
)
def emitted_with(game: WingspanStage, record: str, rows: list[list[str]]) -> None:
    """Each row under the heading needs an emission of its own. The fields may also stand down the left."""
    predicates = _predicates(record, rows)
    for predicate in predicates:
        _check(game, assertions.recorded(record, None, predicate))
    found = [each for each in game.subject().observer.records if each.type == record]
    fitting = [[at for at, each in enumerate(found) if predicate(each)] for predicate in predicates]
    assertions.expect(f"Rows with a {record} of their own", len(predicates), _most_matched(fitting))


def _most_matched(fitting: list[list[int]]) -> int:
    """How many rows can each be given a different one of the records that they fit."""
    owners: dict[int, int] = {}

    def settle(row: int, tried: set[int]) -> bool:
        for record in sorted(fitting[row], key=owners.__contains__):
            if record not in tried:
                tried.add(record)
                if record not in owners or settle(owners[record], tried):
                    owners[record] = row
                    return True
        return False

    return sum(settle(row, set()) for row in range(len(fitting)))


def _predicates(record_type: str, rows: list[list[str]]) -> list[assertions.Predicate]:
    record: Any = next(
        c for c in (*Event.__subclasses__(), *Effect.__subclasses__()) if c.type == record_type
    )
    own = [field.name for field in fields(record)]
    names = Names(
        f"{record_type} field", own, {alias: name for alias, name in _FIELD_ALIASES.items() if name in own}
    )
    if [squash(cell) for cell in rows[0]] == ["field", "value"]:
        rows = [list(column) for column in zip(*rows[1:], strict=True)]
    elif len(rows[0]) == 2 and all(names.get(row[0]) for row in rows) and not names.get(rows[0][1]):
        rows = [list(column) for column in zip(*rows, strict=True)]
    if len(rows) < 2:
        raise Mistake(f"The table needs field names and their values. {record_type} has {listing(own)}.")
    heading = [names[cell] for cell in rows[0]]
    return [_Fields(list(zip(heading, row, strict=True))) for row in rows[1:]]


class _Fields:
    def __init__(self, wanted: list[tuple[str, str]]) -> None:
        self._wanted = wanted

    def __call__(self, record: object) -> bool:
        owner = getattr(record, "player", "")
        return all(_names(text, getattr(record, name), owner) for name, text in self._wanted)

    def __str__(self) -> str:
        return listing(f"{name} {text}" for name, text in self._wanted)


def _key(text: str) -> str:
    """Without the case and the joints of its words. A sign, a decimal point or any other mark stays."""
    return re.sub(r"(?<=\D)[ ]|[ ](?=\D)|['_/]|(?<=\w)[-.](?!\d)", "", tidy(text).casefold())


def _names(text: str, value: object, owner: str) -> bool:
    """Whether a table's cell names this value. Lists match in any order."""
    match value:
        case bool():
            return _key(text) in (str(value).lower(), "yes" if value else "no")
        case int():
            return text.strip() == str(value)
        case None:
            return _key(text) in ("", "none")
        case Card():
            return _key(text) in (_key(value.name), _key(owner + value.name))
        case tuple():
            items = words_of(value)
            ways = (items, [counted(count, item) for item, count in Counter(items).items()])
            cell = sorted(filter(None, map(_key, re.split("(?i),| and ", text))))
            return any(cell == sorted(map(_key, way)) for way in ways)
    return _key(text) == _key(str(value))
