"""Puts a case to an engine, and finds the first thing in which it departs from the rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, Protocol

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import BASE, Box
from wingsim.conformance import readings
from wingsim.conformance.cases import UNMET, Case, Exchange, refuses
from wingsim.conformance.causes import described, first_part, move, never_asked
from wingsim.conformance.differences import demanded, differences, parts
from wingsim.conformance.process import EngineFault
from wingsim.conformance.protocol import Greeting, Reply, Request
from wingsim.conformance.served import powers_used
from wingsim.conformance.spelling import respelt
from wingsim.game.records import ActivatePowerEffect
from wingsim.position import LeftOutError, Position
from wingsim.scenario.claims import Claim, SceneClaim
from wingsim.scenario.scene import Activation, Scene
from wingsim.text import listing, printable, squash


class Engine(Protocol):
    greeting: Greeting

    def ask(self, request: Request) -> Reply: ...


class _Slip(NamedTuple):
    """A step that went astray. It comes before any count that follows from it."""

    cause: str
    why: str
    bird: str | None = None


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
    is_reading: bool = False
    """Another reading of an unsettled rule explains all of it."""
    bird: str | None = None
    """The bird whose power went astray, if the reply shows it."""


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
    for exchange in case.exchanges:
        try:
            hearing.hear(exchange)
        except Finding as finding:
            judgement.finding = finding
            if not finding.is_reading:
                break
            hearing.pass_over(exchange)  # each turn stands alone, and a later one may show a real fault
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
        for box in (BASE, *self._box.expansions):
            if box not in map(squash, self._engine.greeting.boxes):
                title = "base game" if box == BASE else f"{self._box.title(box)} expansion"
                return self._unsupported(exchange, f"the engine does not support the {title}")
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

    def pass_over(self, exchange: Exchange) -> None:
        if not exchange.is_aside:
            self._trace = None

    def _unsupported(self, exchange: Exchange, why: str) -> None:
        if exchange.is_aside or not exchange.turn.intentions:
            self._judgement.left_out |= {claim.step: why for claim in exchange.claims}
        else:
            self._judgement.unsupported = self._judgement.unsupported or why
            self.pass_over(exchange)

    def _hear_refusal(self, exchange: Exchange, request: Request, reply: Reply) -> None:
        (claim,) = exchange.claims
        if reply.result == "refused" and reply.intention not in (None, *exchange.forbidden):
            raise _stopped(self._box, exchange, request, reply)
        if not refuses(reply, exchange.forbidden):
            first, last = (request.intentions[exchange.forbidden[at]] for at in (0, -1))
            culprit = first if first.trade else last
            why = f"The engine allows {described(culprit)}, which the rules forbid. {exchange.why_forbidden}"
            raise Finding(f"allows a forbidden {move(culprit)}", why.strip(), exchange, request, claim)
        self._judgement.held.add(claim.step)

    def _hear_turn(self, exchange: Exchange, request: Request, reply: Reply) -> None:
        turn = exchange.turn
        if reply.result != "done":
            raise _stopped(self._box, exchange, request, reply)
        players = [seat.name for seat in turn.after.players]
        said = reply.position or Position()
        theirs = said if said == turn.after else respelt(said, self._box, players)
        before, expected, found = parts(turn.before), parts(demanded(turn.after)), parts(theirs)
        apart, timing = differences(expected, found), self._order(exchange, reply) or _haste(request, reply)
        wrong = [*([timing.why] if timing else []), *map(str, apart)]

        def finding(claim: Claim | None, unmet: str = "") -> Finding:
            reading = readings.late_reshuffle(turn, theirs, apart) or readings.idle_trade(
                request, reply, apart
            )
            part = first_part(apart) if apart else "view" if turn.views else "score"
            astray = _undue(self._box, reply) or next(_unasked(request, reply), None)
            slip = astray or timing or _Slip(f"gets the {part} wrong", "")
            # A check that fails on the only difference, or names the same part, has said it already.
            rest = [] if unmet and len(wrong) == 1 else [w for w in wrong if _subject(w) != _subject(unmet)]
            why = "\n".join(filter(None, [unmet, *rest, astray.why if astray else ""]))
            if reading and not timing:
                return Finding(reading, why, exchange, request, claim, theirs, is_reading=True)
            return Finding(slip.cause, why, exchange, request, claim, theirs, bird=slip.bird)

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

    def _order(self, exchange: Exchange, reply: Reply) -> _Slip | None:
        """Adds to the trace, and says how it differs. An idle power may be in it or not."""
        if reply.trace is None or "trace" not in self._engine.greeting.supports:
            self._trace = None
            return None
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
        if theirs == ours:
            return None
        return _Slip(
            "uses powers in the wrong order" if sorted(theirs) == sorted(ours) else "uses the wrong powers",
            f"The powers used: expected {listing(ours, 'then')}, but found {listing(theirs, 'then')}.",
            next(one or other for one, other in zip_longest(ours, theirs) if one != other),
        )

    def _whole_trace(self) -> list[Activation]:
        if self._trace is None:
            raise LeftOutError("trace")
        return self._trace


def _subject(line: str) -> str:
    return line.partition(":")[0]


def _haste(request: Request, reply: Reply) -> _Slip | None:
    """R22: a trade is decided after the yield. That matters only if the yield shows something new."""
    used = reply.used or []
    own = {at: each for at, each in enumerate(request.intentions) if each.source is None and at in used}
    for price in (at for at, each in own.items() if each.kind.startswith("pay_")):
        for at, each in own.items():
            shows = each.kind == "reroll" or (each.kind == "draw_card" and not each.bird)
            if shows and at < price and used.index(price) < used.index(at):
                why = f"The engine asks for {described(own[price])} before {described(each)}."
                return _Slip("asks for the trade before the yield", why)
    return None


def _stopped(box: Box, exchange: Exchange, request: Request, reply: Reply) -> Finding:
    reason, reading, at = printable(reply.reason), "", reply.intention
    if reply.result == "needs":
        slip = _Slip("asks for a choice that the rules do not", f"The engine needs another choice: {reason}")
        earlier = _undue(box, reply)
    elif at is None or not 0 <= at < len(request.intentions):
        slip = _Slip("refuses a legal turn", f"The engine refuses the turn, which the rules allow: {reason}")
        earlier = None
    else:
        refused = request.intentions[at]
        reading = readings.of_refusal(box, request.position, refused)
        allows = "wingsim allows" if reading else "the rules allow"
        why = f"The engine refuses {described(refused)}, which {allows}: {reason}"
        slip = _Slip(reading or f"refuses a legal {move(refused)}", why, refused.source)
        # An engine that skipped one of a power's choices no longer has the table that this was meant for.
        earlier = (
            None if reading else next((each for each in _unasked(request, reply, at) if each.bird), None)
        )
    first, why = earlier or slip, "\n".join(each.why for each in (slip, earlier) if each)
    return Finding(first.cause, why, exchange, request, is_reading=bool(reading), bird=first.bird)


def _undue(box: Box, reply: Reply) -> _Slip | None:
    if not reply.unscripted:
        return None
    bird = box.birds[reply.unscripted[0].bird].name
    return _Slip("offers a power that is not due", f"It offers the power of {bird}, which is not due.", bird)


def _unasked(request: Request, reply: Reply, before: int | None = None) -> Iterator[_Slip]:
    for at, each in enumerate(request.intentions[:before]):
        if at in reply.unused and not each.forced and each.kind != "decline":
            yield _Slip(never_asked(each), f"It never asks for {described(each)}.", each.source)
