"""What a handler is, and how the engine offers one and records what became of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from wingsim.cards.facts import BirdCard, PrintedPower
from wingsim.game import effects, records
from wingsim.game.choices import ActivatePower
from wingsim.game.memo import Cue, CueKind
from wingsim.game.prompts import ActivatePowerPrompt, Flow
from wingsim.game.state import Bird, Player, State

Unused = Literal["declined", "skipped"]

_YES_OR_NO = (ActivatePower(True), ActivatePower(False))
_SKIP_REASONS: dict[Unused, Literal["RESOURCE_UNAVAILABLE"]] = {"skipped": "RESOURCE_UNAVAILABLE"}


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
    state.ends["resolved"][handler] += 1
    if state.observers:
        state.tell(records.HandlerResolved(player.name, handler, bird))


def record_unused(state: State, player: Player, bird: Bird, outcome: Unused) -> None:
    handler = power_of(bird).id
    state.ends[outcome][handler] += 1
    if state.observers:
        reason = _SKIP_REASONS.get(outcome)
        state.tell(records.ActivatePowerEffect(player.name, handler, bird.card, False, reason))


def record_standing(state: State, player: Player, bird: Bird, took_effect: bool, otherwise: Unused) -> None:
    """For a power that runs no steps."""
    if took_effect:
        record_start(state, player, power_of(bird).id, bird.card)
        record_end(state, player, power_of(bird).id, bird.card)
    else:
        record_unused(state, player, bird, otherwise)


def run(state: State, player: Player, bird: Bird, power: Power) -> Flow[None]:
    """Pink powers answer its tucks, hunts and nectar once it has finished."""
    record_start(state, player, power.id, bird.card)
    yield from power.resolve(state, player, bird) or ()
    while state.memo.promises and (due := next((p for p in state.memo.promises if p.is_earned()), None)):
        state.memo.promises = effects.without(due, state.memo.promises)
        yield from due.start()
    if state.memo.cues:
        yield from react(state)
    record_end(state, player, power.id, bird.card)


def offer(state: State, player: Player, bird: Bird) -> Flow[None]:
    """Every power is optional (R8). A pink one is spent only if it is used (R30)."""
    power = power_of(bird)
    if not power.usable(state, player, bird):
        record_unused(state, player, bird, "skipped")
    elif not (yield ActivatePowerPrompt(player.name, _YES_OR_NO, bird.card)).activate:
        record_unused(state, player, bird, "declined")
    else:
        if power.cue:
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
            record_unused(state, player, bird, "declined")
    for bird in waiting:
        record_unused(state, player, bird, "skipped")


def await_cues(state: State, birds: Iterable[Bird]) -> None:
    """For birds that have come onto a mat."""
    for bird in birds:
        if (power := power_of(bird)) and power.cue:
            state.awaited |= {power.cue}


def react(state: State) -> Flow[None]:
    """Ready pink powers answer the deeds that they have not heard yet, in order (R28, R32)."""
    cues, state.memo.cues = state.memo.cues, ()
    for opponent in state.opponents(state.active):
        for bird in opponent.birds:
            if bird.card.colour == "pink" and _is_triggered(opponent, bird, cues):
                yield from offer(state, opponent, bird)


def _is_triggered(owner: Player, bird: Bird, cues: Iterable[Cue]) -> bool:
    power = power_of(bird)
    return bird.card not in owner.spent and any(
        cue.kind == power.cue and cue.player != owner.name and power.triggered_by(cue.details) for cue in cues
    )
