"""Powers that reach other players too (R42, R43)."""

from wingsim.cards.facts import Food, Foods, Habitat
from wingsim.game import choices, effects, prompts, records, verbs
from wingsim.game.handler import Power
from wingsim.game.prompts import Flow
from wingsim.game.state import Bird, Player, State
from wingsim.powers.eggs import room_in_nests
from wingsim.powers.registry import power, some_food
from wingsim.text import counted


def _with_fewest(players: list[Player], habitat: Habitat) -> list[Player]:
    fewest = min(len(player.rows[habitat]) for player in players)
    return [player for player in players if len(player.rows[habitat]) == fewest]


def _share_dice(state: State, owner: Player, takers: list[Player], amount: int, foods: Foods) -> Flow[None]:
    options = tuple(choices.SelectPlayer(taker.name) for taker in takers)
    choice = yield prompts.SelectPlayerPrompt(owner.name, options)
    start = options.index(choice)
    for taker in takers[start:] + takers[:start]:
        yield from verbs.take_dice(state, taker, amount, foods, may_refuse=taker is not owner)


@power("allPlayersGainFoodFromSupply")
class AllPlayersGainFoodFromSupply(Power):
    """Everyone gains food from the supply."""

    food: Food
    amount: int

    def describe(self) -> str:
        return f"Everyone gains {counted(self.amount, self.food)} from the supply."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        if state.observers:
            state.tell(records.AllPlayersGainFoodEffect((self.food,) * self.amount))
        for taker in state.clockwise_from(player):
            yield from verbs.gain_from_supply(state, taker, [self.food], self.amount)


@power("allPlayersDrawCardsFromDeck")
class AllPlayersDrawCardsFromDeck(Power):
    """Everyone draws from the deck."""

    draw: int

    def describe(self) -> str:
        return f"Everyone draws {counted(self.draw, 'card')} from the deck."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(state.deck.available())

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        if state.observers:
            state.tell(records.AllPlayersDrawCardsEffect(self.draw))
        for taker in state.clockwise_from(player):
            yield from verbs.draw_cards(state, taker, self.draw, from_tray=False)


@power("allPlayersLayEggOnNestType")
class AllPlayersLayEggOnNestType(Power):
    """Everyone lays an egg in a named nest, and the owner a second."""

    nest: str
    eggs: int
    extra: int

    def describe(self) -> str:
        return (
            f"Everyone lays {counted(self.eggs, 'egg')} on a {self.nest}-nesting bird; "
            f"you lay {self.extra} more on another."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return any(room_in_nests(anyone.birds, self.nest) for anyone in state.players)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        first = yield from verbs.lay_eggs(state, player, room_in_nests(player.birds, self.nest), self.eggs)
        for opponent in state.opponents(player):
            yield from verbs.lay_eggs(state, opponent, room_in_nests(opponent.birds, self.nest), self.eggs)
        others = [other for other in player.birds if other.card not in first]
        yield from verbs.lay_eggs(state, player, room_in_nests(others, self.nest), self.extra)


@power("eachPlayerGainsFoodFromFeeder")
class EachPlayerGainsFoodFromFeeder(Power):
    """Everyone takes a die, starting where the owner says."""

    foods: Foods
    amount: int

    def describe(self) -> str:
        return f"Everyone takes {some_food(self.amount, self.foods)} from the birdfeeder; you say who starts."

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return _share_dice(state, player, state.players, self.amount, self.foods)


@power("playersWithFewestInHabitatGainFood")
class PlayersWithFewestInHabitatGainFood(Power):
    """Whoever has the fewest birds in a row takes a die."""

    habitat: Habitat
    foods: Foods
    amount: int

    def describe(self) -> str:
        return (
            f"Whoever has the shortest {self.habitat} row takes "
            f"{some_food(self.amount, self.foods)} from the birdfeeder."
        )

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        return _share_dice(state, player, _with_fewest(state.players, self.habitat), self.amount, self.foods)


@power("playersWithFewestInHabitatDrawCard")
class PlayersWithFewestInHabitatDrawCard(Power):
    """Whoever has the fewest birds in a row draws a card."""

    habitat: Habitat
    draw: int

    def describe(self) -> str:
        return f"Whoever has the shortest {self.habitat} row draws {counted(self.draw, 'card')}."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return verbs.can_draw(state)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        for taker in _with_fewest(state.clockwise_from(player), self.habitat):
            yield from verbs.draw_cards(state, taker, self.draw)


@power("drawAndDistributeCards")
class DrawAndDistributeCards(Power):
    """Draw a card for everyone and one more, then draft them."""

    extra: int

    def describe(self) -> str:
        return (
            f"Draw a card for each player and {self.extra} more. Each picks one, you "
            "first; the rest are yours."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return verbs.can_draw(state)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        size = min(len(state.players) + self.extra, len(state.tray) + state.deck.available())
        for due in range(size, 0, -1):
            cards, source = yield from verbs.take_card(state, player, state.tray, due, binding=True)
            effects.offer_cards(state, player, cards, source)
        holder = player
        for taker in state.clockwise_from(player)[:size]:
            effects.pass_offer(holder, taker)
            holder = taker
            picked = yield from verbs.give_up_cards(taker, taker.offered, "pick", 1)
            effects.add_to_hand(state, taker, picked, "REVEALED")
        effects.add_to_hand(state, player, effects.withdraw_offer(holder), "REVEALED")
