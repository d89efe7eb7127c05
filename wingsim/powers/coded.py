"""The powers that no other bird is like, and that the language has no words for."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from wingsim.cards.facts import NESTS, BirdCard, BonusCard, Face, Food, Foods
from wingsim.game import choices, effects, prompts, verbs
from wingsim.game.handler import Power
from wingsim.game.memo import Promise
from wingsim.game.prompts import Flow
from wingsim.game.scoring import bonus_points
from wingsim.game.state import Bird, Player, State
from wingsim.powers.bonus import choose_bonus_card, keep_offered
from wingsim.powers.registry import power
from wingsim.powers.use import Use
from wingsim.text import listing


@power("takeAllAndShareHalf")
class TakeAllAndShareHalf(Power):
    """Take every die that shows a food, and share out half."""

    food: Food

    def describe(self) -> str:
        return f"Take every {self.food} from the birdfeeder; give half, rounded down, to whom you like."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(verbs.feeder_options(state.feeder, (self.food,), True))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        food = yield from verbs.take_dice(state, player, 1, (self.food,), together=True, keep=False)
        if food:
            effects.gain_food(state, player, food[len(food) // 2 :], "BIRDFEEDER")
        for token in food[: len(food) // 2]:
            taker = yield from verbs.choose_player(player, state.opponents(player))
            effects.gain_food(state, taker, (token,), "PLAYER")


@power("resetAndTakeOneOfEach")
class ResetAndTakeOneOfEach(Power):
    """Reset the birdfeeder, and take one of each food that it shows."""

    def describe(self) -> str:
        return (
            "Reset the birdfeeder; take 1 of each food that it shows. A split die can give both of its foods."
        )

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        effects.reroll_feeder(state, player)
        dice = state.feeder
        due = [food for food in player.food if any(food in face for face in dice)]
        given: tuple[Face, ...] = ()
        while due:
            options = [
                choices.TakeDice(food, (face,))
                for food in due
                for face in dict.fromkeys(dice)
                if food in face
            ]
            choice = yield prompts.FeederPrompt(player.name, options, tuple(due), len(due))
            if isinstance(choice, verbs.NOTHING):
                break
            due = [food for food in due if food != choice.food]
            given += choice.faces
            effects.gain_food(state, player, (choice.food,), "BIRDFEEDER")
        # Two foods from one kind of face come from two dice where there are two.
        used = Counter(given) & Counter(dice)
        effects.remove_dice(state, tuple(used.elements()))


@power("gainIfFeederGave")
class GainIfFeederGave(Power):
    """Gain a food in a turn in which the birdfeeder gives you another."""

    foods: Foods
    food: Food

    def describe(self) -> str:
        return (
            f"Once a turn, if you take any {listing(self.foods, 'or')} from the birdfeeder in that turn, "
            f"before or after this, gain 1 {self.food} from the supply."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bird.card not in state.memo.used_once

    def resolve(self, state: State, player: Player, bird: Bird) -> None:
        def is_earned() -> bool:
            taken = (
                food
                for name, food, source in state.memo.gains
                if (name, source) == (player.name, "BIRDFEEDER")
            )
            return any(token in self.foods for food in taken for token in food)

        effects.use_up(state, bird)
        effects.promise(
            state, Promise(is_earned, lambda: verbs.gain_from_supply(state, player, [self.food], 1))
        )


_CACHING_WORTH = (
    "Choose one of your bonus cards; for each point it is worth now, cache 1 {} from the supply here."
)


def _cache_worth(state: State, player: Player, bird: Bird, foods: Foods) -> Flow[BonusCard]:
    """A8."""
    card = yield from choose_bonus_card(player, player.bonus_cards)
    points = bonus_points(card, player)
    if points and (food := (yield from verbs.choose_from_supply(player, foods, points))):
        effects.cache_food(state, player, bird, food, "SUPPLY")
    return card


@power("cacheBonusCardsWorth")
class CacheBonusCardsWorth(Power):
    """Cache a token for each point that a bonus card is worth now."""

    foods: Foods

    def describe(self) -> str:
        food = listing(self.foods, "or")
        return _CACHING_WORTH.format(food)

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(player.bonus_cards)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        yield from _cache_worth(state, player, bird, self.foods)


@power("cashInBonusCard")
class CashInBonusCard(Power):
    """Cache a bonus card's worth, and swap the card for a new one."""

    def describe(self) -> str:
        return f"{_CACHING_WORTH.format('food of any kind')} Give that card up, and draw 1 bonus card."

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(player.bonus_cards)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        card = yield from _cache_worth(state, player, bird, tuple(player.food))
        effects.discard_bonus_card(state, player, card)
        effects.keep_bonus_cards(state, player, effects.offer_bonus_cards(state, player, 1))


@power("scoreNeighboursBonusCard")
class ScoreNeighboursBonusCard(Power):
    """Score one of a neighbour's bonus cards on your own mat."""

    side: str

    def describe(self) -> str:
        return (
            f"Choose a bonus card of the player on your {self.side}; it scores for you too, on your own mat."
        )

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(state.neighbour(player, self.side).bonus_cards)

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        cards = tuple(state.neighbour(player, self.side).bonus_cards)
        effects.reveal_bonus_cards(state, player, cards)
        card = yield from choose_bonus_card(player, cards)
        effects.reveal_bonus_cards(state, player, ())
        effects.copy_bonus_card(state, player, card)


@power("layOnTouchingNests")
class LayOnTouchingNests(Power):
    """Lay an egg on each of a group of touching birds with one kind of nest."""

    def describe(self) -> str:
        return (
            "Choose a group of your birds that touch one another and share a kind of nest; lay 1 egg on each."
        )

    def _groups(self, player: Player) -> Iterator[list[Bird]]:
        for nest in NESTS:
            left = [bird for bird in player.birds if nest in bird.card.nests]
            while left:
                group = left[:1]
                for member in group:  # it grows as it is walked
                    group += [near for near in player.touching(member) if near in left and near not in group]
                yield [bird for bird in left if bird in group]
                left = [bird for bird in left if bird not in group]

    def _clutches(self, player: Player) -> dict[str, dict[BirdCard, int]]:
        """Part of a group is had by laying fewer eggs, so only the largest are offered."""
        rooms = [dict.fromkeys(verbs.room_on(group), 1) for group in self._groups(player)]
        return {
            listing(room): room
            for room in rooms
            if room and not any(room.keys() < other.keys() for other in rooms)
        }

    def usable(self, state: State, player: Player, bird: Bird) -> bool:
        return bool(self._clutches(player))

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        room = yield from verbs.choose(player, prompts.A_GROUP, self._clutches(player))
        yield from verbs.lay_eggs(state, player, room, len(room))


def reroll_words(faces: list[str]) -> str:
    return listing(sorted(faces))


@power("rollThriceForBonusCard")
class RollThriceForBonusCard(Power):
    """Roll all the dice, with two rerolls, for a bonus card."""

    food: Food
    amount: int
    draw: int
    hunts = True
    rerolls = 2

    def describe(self) -> str:
        return (
            f"Hunt: roll all the dice, and reroll any of them up to {self.rerolls} times; if at least "
            f"{self.amount} show {self.food}, look at {self.draw} bonus cards and keep 1 of those. "
            "Reset the birdfeeder."
        )

    def resolve(self, state: State, player: Player, bird: Bird) -> Flow[None]:
        dice = effects.roll_dice(state, player, state.box.dice)
        for _ in range(self.rerolls):
            subsets = (some for size in range(len(dice)) for some in combinations(dice, size + 1))
            named = {reroll_words(list(map("/".join, some))): some for some in subsets}
            if not (again := (yield from verbs.choose_or_stop(player, prompts.REROLLS, named))):
                break
            dice = (
                *(Counter(dice) - Counter(again)).elements(),
                *effects.roll_dice(state, player, len(again)),
            )
        caught = sum(self.food in face for face in dice) >= self.amount
        if caught and effects.offer_bonus_cards(state, player, self.draw):
            yield from keep_offered(Use(state, player, bird, self, player), 1)
        effects.end_hunt(state, player, bird, "DICE_ROLL", success=caught)
        effects.reroll_feeder(state, player)
