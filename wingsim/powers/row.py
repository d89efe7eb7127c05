"""Powers that act on a row: moving, playing another bird, and repeating a neighbour."""

from wingsim.cards.facts import BirdCard, Habitat
from wingsim.game import choices, effects, prompts
from wingsim.game.handler import Power, run
from wingsim.game.playing import can_play, has_room, play_bird
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.hunting import Hunt
from wingsim.powers.registry import power


@power("moveToAnotherHabitatIfRightmost")
class MoveToAnotherHabitatIfRightmost(Power):
    """Move this bird to another row while it is the rightmost."""

    def describe(self) -> str:
        return "While this bird is last in its row, move it to another row."

    def destinations(self, state: State, player: Player, bird: Bird) -> list[Habitat]:
        return [h for h in bird.card.habitats if h != bird.habitat and has_room(state, player, h)]

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return player.rows[bird.habitat][-1] is bird and bool(self.destinations(state, player, bird))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        options = [choices.SelectHabitat(habitat) for habitat in self.destinations(state, player, bird)]
        choice = yield prompts.SelectHabitatPrompt(player.name, options, bird.card)
        effects.move_bird(state, player, bird, choice.habitat)


@power("playAdditionalBirdInHabitat")
class PlayAdditionalBirdInHabitat(Power):
    """Play another bird in a named row, at its full cost."""

    row: str

    def describe(self) -> str:
        return (
            "Play another bird in "
            f"{'this row' if self.row == 'this' else f'your {self.row}'}, at its full cost."
        )

    def habitat(self, bird: Bird) -> Habitat:
        return bird.habitat if self.row == "this" else self.row

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return can_play(state, player, [self.habitat(bird)])

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return play_bird(state, player, [self.habitat(bird)])


class Repeat(Power):
    """The target activates again, and is "this bird" for its own power (R39)."""

    def may_repeat(self, other: Power) -> bool:
        raise NotImplementedError

    def targets(self, state: State, player: Player, bird: Bird) -> dict[BirdCard, Power]:
        return {
            other.card: power
            for other in player.rows[bird.habitat]
            if other.card.colour == "brown"
            and isinstance(power := other.card.power, Power)
            and self.may_repeat(power)
            and power.usable(state, player, other)
        }

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(self.targets(state, player, bird))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        targets = self.targets(state, player, bird)
        choice = yield prompts.RepeatPowerPrompt(player.name, list(map(choices.RepeatPower, targets)))
        yield from run(state, player, player.bird(choice.bird), targets[choice.bird])


@power("repeatBrownPowerInHabitat")
class RepeatBrownPowerInHabitat(Repeat):
    """Use another brown power in this row again."""

    def describe(self) -> str:
        return "Use another brown power in this row again."

    def may_repeat(self, other: Power) -> bool:
        return not isinstance(other, RepeatBrownPowerInHabitat)  # R40


@power("repeatPredatorPowerInHabitat")
class RepeatPredatorPowerInHabitat(Repeat):
    """Let a predator in this row hunt again."""

    def describe(self) -> str:
        return "Let a predator in this row hunt again."

    def may_repeat(self, other: Power) -> bool:
        return isinstance(other, Hunt)
