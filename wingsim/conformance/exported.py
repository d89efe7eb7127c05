"""A case as plain JSON with its expectations, for a team that loops over them in its own tests."""

from typing import Literal

from pydantic import Field

from wingsim.cards.facts import BASE
from wingsim.conformance.cases import Case, Exchange
from wingsim.conformance.differences import demanded
from wingsim.conformance.known import name_of
from wingsim.conformance.protocol import Ability, Message, PowerUse, Request
from wingsim.conformance.served import powers_used
from wingsim.gherkin.scenarios import Scenario
from wingsim.position import Position


class Expectation(Message):
    result: Literal["done", "refused"]
    position: Position | None = None
    """When done: what the rules decide. Only the decks and the rows have an order."""
    trace: list[PowerUse] | None = None
    views: dict[str, Position] = Field(default_factory=dict)
    forbidden: list[int] = Field(default_factory=list)
    """When refused: the indexes of the intentions that must not all be carried out."""


class ExportedTurn(Message):
    needs: list[Ability]
    checks: list[str]
    """The Then steps that this turn shows, for people to read."""
    request: Request
    expected: Expectation


class ExportedCase(Message):
    name: str
    tags: list[str]
    boxes: list[str]
    turns: list[ExportedTurn]
    """Each stands alone: its request holds the whole position."""


class ExportedCases(Message):
    protocol: int
    cases: list[ExportedCase]


def exported(scenario: Scenario, case: Case) -> ExportedCase:
    turns = [_turn(number, exchange) for number, exchange in enumerate(case.exchanges, 1)]
    return ExportedCase(
        name=name_of(scenario),
        tags=list(dict.fromkeys(scenario.all_tags)),
        boxes=[BASE, *case.box.expansions],
        turns=turns,
    )


def _turn(number: int, exchange: Exchange) -> ExportedTurn:
    turn = exchange.turn
    needs = turn.abilities()
    if exchange.forbidden:
        expected = Expectation(result="refused", forbidden=list(exchange.forbidden))
    else:
        position = demanded(turn.after, scores=exchange.reads_scores)
        expected = Expectation(
            result="done", position=position, trace=powers_used(turn.log.effects), views=turn.views
        )
        needs += ["scoring"] if exchange.reads_scores else []
        needs += ["views"] if turn.views else []
    request = turn.request().model_copy(update={"id": number})
    return ExportedTurn(
        needs=needs, checks=[str(claim.step) for claim in exchange.claims], request=request, expected=expected
    )
