"""Puts a case to an engine, and finds the first thing in which it departs from the rules."""

from dataclasses import dataclass, field
from typing import Protocol

from wingsim.cards import UnknownNameError
from wingsim.conformance.cases import UNMET, Case, Exchange, refuses
from wingsim.conformance.differences import demanded, differences, parts
from wingsim.conformance.process import EngineFault
from wingsim.conformance.protocol import Greeting, Reply, Request
from wingsim.conformance.served import powers_used
from wingsim.conformance.spelling import respelt
from wingsim.game.records import ActivatePowerEffect
from wingsim.position import LeftOutError, Position
from wingsim.scenario.claims import Claim, SceneClaim
from wingsim.scenario.scene import Activation, Scene
from wingsim.text import listing, printable


class Engine(Protocol):
    greeting: Greeting

    def ask(self, request: Request) -> Reply: ...


@dataclass
class Finding(Exception):
    cause: str
    """It completes "The engine ...", and is the same for every failure of its kind."""
    why: str
    exchange: Exchange
    request: Request
    claim: Claim | None = None
    theirs: Position | None = None
    is_fault: bool = False
    """The engine gave no proper reply, whatever the rules may be."""


@dataclass
class Judgement:
    finding: Finding | None = None
    held: set[object] = field(default_factory=set)
    """The steps whose claims the engine met."""
    left_out: dict[object, str] = field(default_factory=dict)
    unsupported: str = ""
    compared: bool = False
    """Whether the engine told anything that a turn changed."""


def judge(case: Case, engine: Engine) -> Judgement:
    judgement = Judgement(left_out=dict(case.left_out))
    hearing = _Hearing(case, engine, judgement)
    try:
        for exchange in case.exchanges:
            hearing.hear(exchange)
    except Finding as finding:
        judgement.finding = finding
    return judgement


class _Hearing:
    def __init__(self, case: Case, engine: Engine, judgement: Judgement) -> None:
        self._box, self._engine, self._judgement = case.box, engine, judgement
        self._trace: list[Activation] | None = []
        self._last: tuple[Position, frozenset[str]] | None = None
        """Where the last turn ended, and the pink powers that the engine then held to be used."""

    def hear(self, exchange: Exchange) -> None:
        turn, supports = exchange.turn, self._engine.greeting.supports
        needed = [
            *turn.abilities(),
            *([] if turn.intentions else ["scoring" if exchange.reads_scores else "views"]),
        ]
        if "base" not in self._engine.greeting.boxes:
            return self._unsupported(exchange, "the engine does not support the base game")
        if lacking := [ability for ability in needed if ability not in supports]:
            return self._unsupported(exchange, f"the engine does not support {lacking[0]}")
        request = turn.request(self._last[1] if self._last and self._last[0] == turn.before else frozenset())
        if "views" not in supports:
            request.views = []
        try:
            reply = self._engine.ask(request)
            if reply.result == "unsupported":
                return self._unsupported(
                    exchange, f"the engine does not support {printable(reply.reason) or 'this'}"
                )
            if exchange.forbidden:
                return self._hear_refusal(exchange, request, reply)
            return self._hear_turn(exchange, request, reply)
        except EngineFault as fault:
            raise Finding(fault.cause, str(fault), exchange, request, is_fault=True) from None
        except UnknownNameError as error:
            raise Finding(
                "names what the game does not have", str(error), exchange, request, is_fault=True
            ) from None

    def _unsupported(self, exchange: Exchange, why: str) -> None:
        if exchange.is_aside or not exchange.turn.intentions:
            self._judgement.left_out |= {claim.step: why for claim in exchange.claims}
        else:
            self._judgement.unsupported = self._judgement.unsupported or why
            self._trace = None

    def _hear_refusal(self, exchange: Exchange, request: Request, reply: Reply) -> None:
        (claim,) = exchange.claims
        if (
            reply.result == "refused"
            and reply.intention is not None
            and reply.intention < exchange.forbidden[0]
        ):
            raise _stopped(exchange, request, reply)
        if not refuses(reply, exchange.forbidden):
            cause = f"allows a forbidden {request.intentions[-1].kind}"
            raise Finding(
                cause, "Expected the engine to refuse this, but it allows it.", exchange, request, claim
            )
        self._judgement.held.add(claim.step)

    def _hear_turn(self, exchange: Exchange, request: Request, reply: Reply) -> None:
        turn = exchange.turn
        if reply.result != "done":
            raise _stopped(exchange, request, reply)
        players = [seat.name for seat in turn.after.players]
        theirs = respelt(reply.position or Position(), self._box, players)
        before, expected, found = parts(turn.before), parts(demanded(turn.after)), parts(theirs)
        wrong = {str(each): each.place[1].replace("_", " ") for each in differences(expected, found)}
        if order := self._order(exchange, reply):
            wrong[order] = "order of powers"

        def finding(claim: Claim | None, *why: str) -> Finding:
            cause = (
                _first_cause(request, reply)
                or f"gets the {next(iter(wrong.values()), 'score or view')} wrong"
            )
            return Finding(cause, "\n".join(dict.fromkeys([*why, *wrong])), exchange, request, claim, theirs)

        def view(player: str) -> Position:
            if player not in reply.views:
                raise LeftOutError("views")
            return respelt(reply.views[player], self._box, players)

        unnamed = [name for name in ("tray", "deck") if None in vars(theirs).get(name, ())]
        scene = Scene(self._box, theirs.without(*unnamed), None, self._whole_trace, view)
        shows_change = any(place in found and before.get(place) != part for place, part in expected.items())
        self._judgement.compared |= shows_change
        for claim in exchange.claims:
            try:
                if turn.intentions and not shows_change:
                    raise LeftOutError("parts that this turn changes")
                if isinstance(claim, SceneClaim):
                    claim.check(scene)
                elif exchange.answering.get(claim) in reply.unused:
                    raise LeftOutError("question")
            except LeftOutError as part:
                self._judgement.left_out[claim.step] = f"the engine leaves out the {part}".replace("_", " ")
            except UNMET as unmet:
                raise finding(claim, str(unmet)) from None
            else:
                self._judgement.held.add(claim.step)
        if wrong:
            raise finding(exchange.claims[0] if exchange.is_aside else None)
        if not exchange.is_aside:
            used = (bird for (bird, name), is_used in found.items() if name == "power_used" and is_used)
            self._last = turn.after, frozenset(used)

    def _order(self, exchange: Exchange, reply: Reply) -> str:
        """Adds to the trace, and says how its order differs. An idle power may be in it or not."""
        if reply.trace is None or "trace" not in self._engine.greeting.supports:
            self._trace = None
            return ""
        effects = exchange.turn.log.effects
        ours = [use.bird for use in powers_used(effects)]
        unused = [each for each in effects if isinstance(each, ActivatePowerEffect) and not each.activated]
        uses = [(use.player, self._box.birds[use.bird].name) for use in reply.trace]
        for idle in (str(each.bird) for each in unused if each.skip_reason):
            spots = [at for at, (_, bird) in enumerate(uses) if bird == idle]
            if len(spots) > ours.count(idle):
                del uses[next((at for at in spots if ours[at : at + 1] != [idle]), spots[-1])]
        if self._trace is not None and not exchange.is_aside:
            self._trace += (Activation(player, bird, "activated") for player, bird in uses)
            self._trace += (
                Activation(e.player, str(e.bird), "skipped" if e.skip_reason else "declined") for e in unused
            )
        theirs = [bird for _, bird in uses]
        return (
            ""
            if theirs == ours
            else f"The powers used: expected {listing(ours, 'then')}, but found {listing(theirs, 'then')}."
        )

    def _whole_trace(self) -> list[Activation]:
        if self._trace is None:
            raise LeftOutError("trace")
        return self._trace


def _stopped(exchange: Exchange, request: Request, reply: Reply) -> Finding:
    reason = printable(reply.reason)
    if reply.result == "needs":
        cause = _first_cause(request, reply, only_offers=True) or "asks for a choice that the rules do not"
        return Finding(cause, f"The engine needs another choice: {reason}", exchange, request)
    what, kind = "the turn", "turn"
    if reply.intention is not None and 0 <= reply.intention < len(request.intentions):
        refused = request.intentions[reply.intention]
        what, kind = f"{refused.player}'s {refused.kind} for {refused.source or 'the action'}", refused.kind
    why = f"The engine refuses {what}, which the rules allow: {reason}"
    return Finding(f"refuses a legal {kind}", why, exchange, request)


def _first_cause(request: Request, reply: Reply, *, only_offers: bool = False) -> str:
    """An offer or a question that went astray comes before any count that follows from it."""
    if reply.unscripted:
        return "offers a power that is not due"
    unused = (each for at, each in enumerate(request.intentions) if at in reply.unused and not each.forced)
    return next((f"never asks for a {each.kind}" for each in unused if not only_offers), "")
