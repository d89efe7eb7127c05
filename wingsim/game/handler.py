"""What a handler is, and how the engine offers one and records what became of it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from wingsim.cards.facts import BirdCard, PrintedPower
from wingsim.game import records
from wingsim.game.choices import ActivatePower
from wingsim.game.prompts import ActivatePowerPrompt, Flow
from wingsim.game.state import Bird, Player, State

Cue = Literal["gains food", "lays eggs", "plays a bird", "hunts successfully"]

_YES_OR_NO = (ActivatePower(True), ActivatePower(False))


class Handler:
    """A turn action or a bird power. The first line of its docstring heads its group in the report."""

    id: ClassVar[str]


class Power(Handler, PrintedPower):
    """One card's power, with its rule."""

    cue: ClassVar[Cue | None] = None
    """What an opponent must do to trigger a pink power."""

    def triggered_by(self, details: Sequence[str]) -> bool:
        """Whether the cue's details, the foods gained or the row played in, are the right ones."""
        return True

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        """A power that could have no effect is skipped without asking."""
        return True

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None] | None:
        """The card's rule: a generator if it asks anything."""
        raise NotImplementedError


def record_start(state: State, player: Player, handler: str, bird: BirdCard | None) -> None:
    if state.observers:
        state.tell(records.ActivatePowerEffect(player.name, handler, bird, True, None))


def record_end(state: State, player: Player, handler: str, bird: BirdCard | None) -> None:
    state.tally[handler, "resolved"] += 1
    if state.observers:
        state.tell(records.HandlerResolved(player.name, handler, bird))


def run(state: State, player: Player, bird: Bird, power: Power) -> Flow[None]:
    record_start(state, player, power.id, bird.card)
    yield from power.resolve(state, player, bird) or ()
    record_end(state, player, power.id, bird.card)


def offer(state: State, player: Player, bird: Bird) -> Flow[bool]:
    """Every power is optional (R8). Returns whether it was used."""
    power = bird.card.power
    assert isinstance(power, Power)
    usable = power.usable(state, player, bird)
    if usable and (yield ActivatePowerPrompt(player.name, _YES_OR_NO, bird.card)).activate:
        yield from run(state, player, bird, power)
        return True
    state.tally[power.id, "declined" if usable else "skipped"] += 1
    if state.observers:
        reason: Literal["RESOURCE_UNAVAILABLE"] | None = None if usable else "RESOURCE_UNAVAILABLE"
        state.tell(records.ActivatePowerEffect(player.name, power.id, bird.card, False, reason))
    return False


def react(state: State, player: Player, cue: Cue, details: Sequence[str] = ()) -> Flow[None]:
    """Offer the opponents' ready pink powers, in order (R28, R32). Only a used one is spent (R30)."""
    for opponent in state.opponents(player):
        for bird in opponent.birds:
            power = bird.card.power
            if (
                bird.card.colour == "pink"
                and isinstance(power, Power)
                and power.cue == cue
                and power.triggered_by(details)
                and bird.card not in opponent.spent
                and (yield from offer(state, opponent, bird))
            ):
                opponent.spent.append(bird.card)
