"""Powers that bring their owner cards."""

from wingsim.cards.facts import BonusCard
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.registry import power
from wingsim.text import counted


@power("drawCards")
class DrawBirdCards(Power):
    """Draw cards from the tray or the deck."""

    draw: int

    def describe(self) -> str:
        return f"Draw {counted(self.draw, 'card')} from the tray or the deck."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return verbs.can_draw(state)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from verbs.draw_cards(state, player, self.draw)


@power("drawCardsWithDelayedDiscard")
class DrawCardsWithDelayedDiscard(DrawBirdCards):
    """Draw cards now, and discard one at the turn's end."""

    discard: int

    def describe(self) -> str:
        return f"{super().describe()} When the turn ends, discard {counted(self.discard, 'card')}."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        if (yield from verbs.draw_cards(state, player, self.draw)):  # R44
            effects.owe_discards(player, self.discard)


@power("drawFaceUpCardsFromTray")
class DrawFaceUpCardsFromTray(Power):
    """Take every card in the tray."""

    def describe(self) -> str:
        return "Take every card in the tray."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(state.tray)

    def resolve(self, state: State, player: Player, bird: Bird) -> None:
        cards = tuple(state.tray)
        for card in cards:
            effects.take_from_tray(state, card)
        effects.add_to_hand(state, player, cards, "TRAY")


@power("drawBonusCardsAndKeep")
class DrawBonusCardsAndKeep(Power):
    """Look at new bonus cards and keep one."""

    draw: int
    keep: int

    def describe(self) -> str:
        return f"Look at {counted(self.draw, 'bonus card')} from the deck and keep {self.keep}."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(state.bonus_deck.available())

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        drawn = effects.offer_bonus_cards(state, player, self.draw)
        kept: tuple[BonusCard, ...] = ()
        for due in range(min(self.keep, len(drawn)), 0, -1):
            options = [choices.KeepBonusCard(card) for card in drawn if card not in kept]
            kept += ((yield prompts.BonusCardsPrompt(player.name, options, due)).card,)
        effects.keep_bonus_cards(state, player, kept)
