"""The pieces that join steps: order, cost and reward, choice, condition, count and delay."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from wingsim.game import effects, prompts, verbs
from wingsim.game.memo import Later
from wingsim.game.prompts import Flow
from wingsim.game.state import Player
from wingsim.powers.conditions import Premise, Tally, Trigger
from wingsim.powers.mat import Play
from wingsim.powers.pieces import Deed, Piece, phrase
from wingsim.powers.use import Use

T = TypeVar("T")


@phrase("sentences", "{first:sentence}. {then:sentences}")
@phrase("sentences", "{first:sentence}. then {then:sentences}")
@phrase("sentence", "{first:clause}; {then:sentence}")
@phrase("sentence", "{first:clause}, then {then:sentence}")
@phrase("deal", "{first:step} and {then:part}")
class InOrder(Deed):
    first: Deed
    then: Deed

    def usable(self, use: Use) -> bool:
        return self.first.usable_before(use, self.then)

    def run(self, use: Use) -> Flow[int]:
        done = use.last = yield from self.first.run(use)
        return done + (yield from self.then.run(use))


@phrase("clause", "{cost:part}, and if you do, {reward:clause}")
@phrase("clause", "{cost:part}; if you do either, {reward:clause}")
@phrase("deal", "{cost:step} to {reward:part}")
@phrase("deal", "{cost:step} for {reward:purchase}")
class Deal(Deed):
    """The cost comes first, and in full (R24)."""

    cost: Deed
    reward: Deed

    def _for_cost(self, use: Use) -> Use:
        """A cost may not leave the player without a bird to play (E5)."""
        if isinstance(self.reward, Play):
            use.must_leave = partial(self.reward.usable_by, use)
        return use

    def usable(self, use: Use) -> bool:
        payable = self.cost.usable(self._for_cost(use))
        use.must_leave, use.last = None, 1
        return payable and (not self.cost.is_only_a_cost(use) or self.reward.usable(use))

    def run(self, use: Use) -> Flow[int]:
        if not self.usable(use):
            return 0
        paid = use.last = yield from self.cost.run(self._for_cost(use))
        use.must_leave = None
        if paid:
            yield from self.reward.run(use)
        return paid


@phrase("branch", ", or {step:deal}")
class Branch(Piece):
    step: Deed


@phrase("part", "either {first:deal} {second:branch} {more:branch*}")
class Either(Deed):
    first: Deed
    second: Branch
    more: tuple[Branch, ...]

    def open(self, use: Use) -> dict[str, Deed]:
        steps = (self.first, *(branch.step for branch in (self.second, *self.more)))
        return {str(step): step for step in steps if step.usable(use)}

    def usable(self, use: Use) -> bool:
        return bool(self.open(use))

    def run(self, use: Use) -> Flow[int]:
        if not (steps := self.open(use)):
            return 0
        step = yield from verbs.choose(use.player, prompts.A_DEED, steps)
        return (yield from step.run(use))


@phrase("part", "you may {step:part}")
class May(Deed):
    step: Deed

    def usable(self, use: Use) -> bool:
        return self.step.usable(use)

    def run(self, use: Use) -> Flow[int]:
        if not self.usable(use):
            return 0
        steps = self.step.open(use) if isinstance(self.step, Either) else {str(self.step): self.step}
        step = yield from verbs.choose_or_stop(use.player, prompts.A_DEED, steps)
        return (yield from step.run(use)) if step else 0


@phrase("part", "if {condition}, {step:clause}")
class If(Deed):
    condition: Premise
    step: Deed

    def usable(self, use: Use) -> bool:
        return self.condition.holds(use) and self.step.usable(use)

    def run(self, use: Use) -> Flow[int]:
        """At least 1 where the condition holds: a hunt succeeds even if its reward has no room (E19)."""
        return max(1, (yield from self.step.run(use))) if self.condition.holds(use) else 0


@phrase("part", "for {tally}, {step:part}")
class ForEach(Deed):
    """It multiplies the step's amounts, by a count that is taken once (M8)."""

    tally: Tally
    step: Deed

    def usable(self, use: Use) -> bool:
        times = use.times * self.tally.of(use)
        return bool(times) and self.step.usable(replace(use, times=times))

    def run(self, use: Use) -> Flow[int]:
        before = use.times
        use.times *= self.tally.of(use)
        done = (yield from self.step.run(use)) if use.times else 0
        use.times = before
        return done


@phrase("part", "when the turn ends, {step:sentence}")
class AtTurnEnd(Deed):
    """The cards being looked at wait with it (E18)."""

    step: Deed

    def usable(self, use: Use) -> bool:
        return self.step.usable(use)

    def apply(self, use: Use) -> int:
        waiting, use.cards = replace(use), ()

        def start() -> Flow[None]:
            yield from self.step.run(waiting)
            waiting.finish()

        effects.put_off(use.state, Later(use.player.name, f"{self.step} ({use.bird.card})", start))
        return 0


@phrase("power", "when {trigger}, {step:sentences}")
class Answer(Deed):
    trigger: Trigger
    step: Deed

    def usable(self, use: Use) -> bool:
        return self.step.usable(use)

    def run(self, use: Use) -> Flow[int]:
        return self.step.run(use)


class Choosing(Deed, Generic[T]):
    """A choice that later steps refer to. It is worth making only if some answer lets them act."""

    about: str

    def options(self, use: Use) -> Mapping[str, T]:
        raise NotImplementedError

    def remember(self, use: Use, choice: T) -> None:
        raise NotImplementedError

    def _tried(self, use: Use) -> Iterator[Use]:
        for choice in self.options(use).values():
            self.remember(trial := replace(use), choice)
            yield trial

    def usable(self, use: Use) -> bool:
        return False

    def usable_before(self, use: Use, rest: Deed) -> bool:
        return any(map(rest.usable, self._tried(use)))

    def run(self, use: Use) -> Flow[int]:
        if options := self.options(use):
            self.remember(use, (yield from verbs.choose(use.player, self.about, options)))
        return 0


@phrase("step", "choose another player", other=True)
@phrase("step", "choose any player")
class ChoosePlayer(Choosing[Player]):
    """Anyone may be named, even one who cannot benefit (O16)."""

    about, gives, other = prompts.A_PLAYER, ("a player",), False

    def options(self, use: Use) -> Mapping[str, Player]:
        return {player.name: player for player in use.state.clockwise_from(use.player)[self.other :]}

    def remember(self, use: Use, choice: Player) -> None:
        use.chosen = (choice,)


@phrase("step", "choose a food")
class ChooseFood(Choosing[str]):
    about, gives = prompts.A_FOOD, ("food",)

    def options(self, use: Use) -> Mapping[str, str]:
        return {food: food for food in use.player.food}

    def remember(self, use: Use, choice: str) -> None:
        use.food = (choice,)


@phrase("step", "choose a row without eggs")
class ChooseRow(Choosing[str]):
    about, gives = prompts.A_ROW, ("a row",)

    def options(self, use: Use) -> Mapping[str, str]:
        return {name: name for name, row in use.player.rows.items() if row and not verbs.eggs_on(row)}

    def remember(self, use: Use, choice: str) -> None:
        use.row = choice
