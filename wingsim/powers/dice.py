"""Steps that roll dice, or change the birdfeeder without taking food."""

from wingsim.game import effects, prompts, verbs
from wingsim.game.prompts import Flow
from wingsim.powers.pieces import Deed, phrase
from wingsim.powers.use import Use


@phrase("step", "roll the dice outside the birdfeeder")
@phrase("step", "roll {number} dice")
class Roll(Deed):
    gives = ("a roll",)
    number = 0

    def _count(self, use: Use) -> int:
        dice = use.state.box.dice
        return min(dice, self.number * use.times) or dice - len(use.state.feeder)

    def usable(self, use: Use) -> bool:
        return bool(self._count(use))

    def apply(self, use: Use) -> int:
        use.dice = effects.roll_dice(use.state, use.player, self._count(use)) if self.usable(use) else ()
        return 0


@phrase("step", "reset the birdfeeder")
class ResetFeeder(Deed):
    def apply(self, use: Use) -> int:
        effects.reroll_feeder(use.state, use.player)
        return int(not use.hunting)  # a reset is no catch


@phrase("step", "remove 1 die from the birdfeeder")
class DropDie(Deed):
    def run(self, use: Use) -> Flow[int]:
        face = yield from verbs.choose(
            use.player, prompts.A_DIE, {"/".join(face): face for face in use.state.feeder}
        )
        effects.drop_die(use.state, use.player, face)
        return 1
