"""Steps that reach other players (R42, R43, M6, A10)."""

from wingsim.cards.facts import Habitat
from wingsim.game import choices, prompts, records
from wingsim.game.prompts import Flow
from wingsim.game.state import Player
from wingsim.powers.amounts import NamedFoods
from wingsim.powers.cards import Draw
from wingsim.powers.food import Gain
from wingsim.powers.pieces import Deed, Piece, phrase
from wingsim.powers.use import Use


@phrase("who", "you", you=True)
@phrase("who", "each other player", others=True)
@phrase("who", "that player", needs="a player")
@phrase("who", "each player robbed", needs="a player")
@phrase("who", "both of you", you=True, needs="a player")
class Who(Piece):
    you = others = False

    def of(self, use: Use) -> list[Player]:
        """Clockwise from the one who uses the power."""
        names = [player.name for player in use.chosen] if self.needs else ()
        everyone = use.state.clockwise_from(use.player)
        return [
            each
            for each in everyone
            if each.name in names or (self.you if each is use.player else self.others)
        ]


@phrase("who", "everyone")
class Everyone(Who):
    def of(self, use: Use) -> list[Player]:
        return use.state.clockwise_from(use.player)


@phrase("who", "whoever has the fewest birds in the {habitat}")
class WithFewest(Who):
    habitat: Habitat

    def of(self, use: Use) -> list[Player]:
        everyone = use.state.clockwise_from(use.player)
        fewest = min(len(player.rows[self.habitat]) for player in everyone)
        return [player for player in everyone if len(player.rows[self.habitat]) == fewest]


@phrase("part", "you also {step:sentence}", who=Who(you=True))
@phrase("part", "{who}: {step:sentence}")
@phrase("part", "{who}, starting where you say: {step:sentence}", any_start=True)
class EachPlayer(Deed):
    who: Who
    step: Deed
    any_start = False

    def usable(self, use: Use) -> bool:
        return any(map(self.step.usable, map(use.by, self.who.of(use))))

    def run(self, use: Use) -> Flow[int]:
        players = self.who.of(use)
        if self.any_start and players:
            players = sorted(players, key=lambda player: player.seat)
            options = tuple(choices.SelectPlayer(player.name) for player in players)
            start = options.index((yield prompts.SelectPlayerPrompt(use.player.name, options)))
            players = players[start:] + players[:start]
        if use.state.observers and isinstance(self.who, Everyone):
            self._announce(use)
        done = 0
        for share in list(map(use.by, players)):
            done += yield from self.step.run(share)
            if share is not use:
                share.finish()
        return done

    def _announce(self, use: Use) -> None:
        match self.step:
            case Gain(portion=portion) if (
                isinstance(portion.kinds, NamedFoods) and len(portion.foods(use)) == 1
            ):
                use.state.tell(records.AllPlayersGainFoodEffect(portion.foods(use) * portion.amount.of(use)))
            case Draw(amount=amount):
                use.state.tell(records.AllPlayersDrawCardsEffect(amount.of(use)))
