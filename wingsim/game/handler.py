"""What a handler is, and how the engine offers one and records what became of it."""

from collections.abc import Callable, Sequence
from typing import Literal

from wingsim.cards.facts import BirdCard, PrintedPower
from wingsim.game import records
from wingsim.game.choices import ActivatePower
from wingsim.game.memo import Cue, CueKind
from wingsim.game.prompts import ActivatePowerPrompt, Flow
from wingsim.game.state import Bird, Player, State

Answers = Flow[None] | tuple[()]
"""The pink powers' part of a turn, which is empty where nobody has one."""

_YES_OR_NO = (ActivatePower(True), ActivatePower(False))


class Power(PrintedPower):
    """One card's power, with its rule."""

    cue: CueKind | None = None
    """What another player must do to trigger a pink power."""
    acts = True
    """False for a power that is only a standing rule, and so is never offered."""
    hunts = False
    repeats = False

    def triggered_by(self, details: Sequence[str]) -> bool:
        """Whether the cue's details, the foods gained or the row played in, are the right ones."""
        return True

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        """A power that could have no effect is skipped without asking."""
        return True

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None] | None:
        """The card's rule: a generator if it asks anything."""
        raise NotImplementedError


def power_of(bird: Bird) -> Power:
    return bird.card.power  # type: ignore[return-value]  # the cards know nothing of a power's rule


def record_start(state: State, player: Player, handler: str, bird: BirdCard | None) -> None:
    if state.observers:
        state.tell(records.ActivatePowerEffect(player.name, handler, bird, True, None))


def record_end(state: State, player: Player, handler: str, bird: BirdCard | None) -> None:
    state.tally[handler, "resolved"] += 1
    if state.observers:
        state.tell(records.HandlerResolved(player.name, handler, bird))


def record_outcome(
    state: State, player: Player, bird: Bird, outcome: Literal["resolved", "declined", "skipped"]
) -> None:
    """For a power that runs no steps."""
    handler = power_of(bird).id
    if outcome == "resolved":
        record_start(state, player, handler, bird.card)
        record_end(state, player, handler, bird.card)
        return
    state.tally[handler, outcome] += 1
    if state.observers:
        reason: Literal["RESOURCE_UNAVAILABLE"] | None = (
            "RESOURCE_UNAVAILABLE" if outcome == "skipped" else None
        )
        state.tell(records.ActivatePowerEffect(player.name, handler, bird.card, False, reason))


def run(state: State, player: Player, bird: Bird, power: Power) -> Flow[None]:
    """Pink powers answer its tucks, hunts and nectar once it has finished."""
    record_start(state, player, power.id, bird.card)
    yield from power.resolve(state, player, bird) or ()
    while state.memo.promises and (due := next((p for p in state.memo.promises if p.is_earned()), None)):
        state.memo.promises = tuple(other for other in state.memo.promises if other is not due)
        yield from due.start()
    if state.memo.cues:
        yield from react(state, player)
    record_end(state, player, power.id, bird.card)


def offer(state: State, player: Player, bird: Bird) -> Flow[None]:
    """Every power is optional (R8). A pink one is spent only if it is used (R30)."""
    power = power_of(bird)
    if not power.usable(state, player, bird):
        record_outcome(state, player, bird, "skipped")
    elif not (yield ActivatePowerPrompt(player.name, _YES_OR_NO, bird.card)).activate:
        record_outcome(state, player, bird, "declined")
    else:
        if bird.card.colour == "pink":
            player.spent.append(bird.card)
        yield from run(state, player, bird, power)


def offer_each(state: State, player: Player, is_due: Callable[[Bird], bool]) -> Flow[None]:
    """Once each, in the owner's order. One with nothing to do yet stays open until the rest are done (E1)."""
    done: list[BirdCard] = []
    while True:
        waiting = [bird for bird in player.birds if is_due(bird) and bird.card not in done]
        ready = [bird.card for bird in waiting if power_of(bird).usable(state, player, bird)]
        if not ready:
            break
        others = (ActivatePower(yes, card) for card in ready[1:] for yes in (True, False))
        choice = yield ActivatePowerPrompt(player.name, (*_YES_OR_NO, *others), ready[0])
        bird = player.bird(choice.bird or ready[0])
        done.append(bird.card)
        if choice.activate:
            yield from run(state, player, bird, power_of(bird))
        else:
            record_outcome(state, player, bird, "declined")
    for bird in waiting:
        record_outcome(state, player, bird, "skipped")


def react(state: State, player: Player, deed: CueKind | None = None, details: Sequence[str] = ()) -> Answers:
    """Let ready pink powers answer this deed, and those not yet heard. None does at a round's end (E2)."""
    cues, state.memo.cues = state.memo.cues, ()
    if state.closing or not state.pink_is_out:
        return ()
    return _answer(state, (*cues, Cue(player.name, deed, details)) if deed else cues)


def _answer(state: State, cues: Sequence[Cue]) -> Flow[None]:
    """In order (R28, R32)."""
    for opponent in state.opponents(state.active):
        for bird in opponent.birds:
            if bird.card.colour == "pink" and bird.card not in opponent.spent:
                power = power_of(bird)
                for cue in cues:
                    if (
                        cue.kind == power.cue
                        and cue.player != opponent.name
                        and power.triggered_by(cue.details)
                    ):
                        yield from offer(state, opponent, bird)
                        break
