"""The kinds of question. Each knows its legal answers, and holds nothing hidden from its player."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, dataclass_transform

from wingsim.cards.facts import BirdCard, BonusCard, Cost, Food, Foods, Habitat
from wingsim.game import choices
from wingsim.game.choices import Choice
from wingsim.game.payment import payments, pays, selections, within

T = TypeVar("T")
A_PLAYER, A_BIRD, A_FOOD, A_ROW, A_DIE = "a player", "a bird", "a food", "a row", "a die"
A_BONUS_CARD, A_COPY, A_GROUP = "a bonus card", "a power to copy", "a group of birds"
A_DEED, A_PRICE, A_SOURCE = "what to do", "how to pay", "where the food comes from"
GOING_ON, REROLLS = "whether to go on", "dice to reroll"
CHOICES = (
    A_PLAYER,
    A_BIRD,
    A_FOOD,
    A_ROW,
    A_DIE,
    A_BONUS_CARD,
    A_COPY,
    A_GROUP,
    A_DEED,
    A_PRICE,
    A_SOURCE,
    GOING_ON,
    REROLLS,
)
CardPurpose = Literal["tuck", "discard", "pick", "keep", "give"]


@dataclass_transform()
def _with_fields(prompt: type[T]) -> type[T]:
    """In slots, since a game makes and reads hundreds of prompts."""
    return dataclass(slots=True)(prompt)


@_with_fields
class Prompt:
    kind: ClassVar[str]
    player: str

    def answers(self) -> Iterable[Choice]:
        """Every legal answer, once. There can be thousands, so the long lists come lazily."""
        raise NotImplementedError

    def allows(self, choice: Choice) -> bool:
        raise NotImplementedError

    def is_gain(self) -> bool:
        return False

    def waivers(self) -> Iterator[Choice]:
        """The ways to take less (R8). They are allowed, but are not among the `answers`."""
        if self.is_gain() and not getattr(self, "binding", False):
            yield choices.TakeNoMore()


Flow = Generator[Prompt, Any, T]
"""A rule: it yields a prompt, and is sent a choice that the prompt allows."""


@_with_fields
class Menu(Prompt):
    """A question whose answers are few enough to list."""

    options: Sequence[Choice]

    def answers(self) -> Sequence[Choice]:
        return self.options

    def allows(self, choice: Choice) -> bool:
        for option in self.options:  # most answers are the very object offered, which is quick to see
            if option is choice:
                return True
        return choice in self.options or choice in self.waivers()


class TurnActionPrompt(Menu):
    __slots__ = ()
    kind = "turnAction"


@_with_fields
class ActivatePowerPrompt(Menu):
    kind = "activatePower"
    bird: BirdCard

    @property
    def birds(self) -> list[BirdCard]:
        """All that could be named next. Only at a round's end are there several."""
        return list(dict.fromkeys(getattr(option, "bird", None) or self.bird for option in self.options))


@_with_fields
class ChoosePrompt(Menu):
    kind = "choose"
    about: str
    """One of the constants above, as in "is asked to choose a player"."""


@_with_fields
class CacheFoodPrompt(Menu):
    kind = "cacheFood"
    remaining: int
    from_supply: bool

    def is_gain(self) -> bool:
        return self.from_supply


@_with_fields
class FeederPrompt(Menu):
    kind = "selectFoodFromFeeder"
    foods: Foods | None
    """The foods that may be taken, if not all."""
    remaining: int
    """The picks still due, this one included."""
    binding: bool = False
    """A reroll has committed the player to a die (R16)."""

    def is_gain(self) -> bool:
        return True


class FoodDestinationPrompt(Menu):
    __slots__ = ()
    kind = "selectFoodDestination"


@_with_fields
class DrawCardsPrompt(Menu):
    kind = "drawCards"
    remaining: int
    binding: bool = False
    """The cards are for a draft, and so not the player's to waive."""

    def is_gain(self) -> bool:
        return True


@_with_fields
class SelectCardsPrompt(Menu):
    kind = "selectCards"
    purpose: CardPurpose
    remaining: int
    behind: BirdCard | None = None
    """For a tuck, where there is no choice of bird."""

    def is_gain(self) -> bool:
        return self.purpose == "pick"


@_with_fields
class BonusCardsPrompt(Menu):
    kind = "selectBonusCards"
    remaining: int


class NamingPrompt(Menu):
    """The answer names one player, bird or row."""

    __slots__ = ()
    answer: ClassVar[type[Choice]]
    refusal: ClassVar[str]


class SelectPlayerPrompt(NamingPrompt):
    __slots__ = ()
    kind = "selectPlayer"
    answer = choices.SelectPlayer
    refusal = "{choice.player} gets nothing from this power, so cannot go first."


class RepeatPowerPrompt(NamingPrompt):
    __slots__ = ()
    kind = "repeatPower"
    answer = choices.RepeatPower
    refusal = "{choice.bird} is not a bird in this row whose power can be repeated now."


@_with_fields
class SelectHabitatPrompt(NamingPrompt):
    kind = "selectHabitat"
    answer = choices.SelectHabitat
    refusal = "{prompt.bird} cannot move to the {choice.habitat}: it needs another row that has room."
    bird: BirdCard


@_with_fields
class TokensPrompt(Prompt, Generic[T]):
    """Choose exactly `count` tokens, at most `stock[x]` of each x."""

    answer: ClassVar[type[choices.Selection]]
    stock: Mapping[T, int]
    count: int
    trade: bool = False
    """A trade's payment may also be empty."""
    or_fewer: bool = False

    def answers(self) -> Iterator[Choice]:
        yield from map(self.answer, selections(self.stock, self.count))
        if self.or_fewer:
            for count in range(self.count - 1, 0, -1):
                yield from map(self.answer, selections(self.stock, count))
            yield choices.Stop()
        if self.trade:
            yield self.answer(())

    def allows(self, choice: Choice) -> bool:
        if not isinstance(choice, self.answer):
            return self.or_fewer if choice == choices.Stop() else self.is_gain() and self._allows_less(choice)
        tokens: tuple[Any, ...] = choice.items
        enough = len(tokens) <= self.count if self.or_fewer else len(tokens) == self.count
        return enough and within(tokens, self.stock) if tokens else self.trade

    def is_gain(self) -> bool:
        return self.answer in (choices.TakeFood, choices.PlaceEggs)

    def waivers(self) -> Iterator[Choice]:
        if self.is_gain():
            yield choices.TakeNoMore()
            for count in range(1, self.count):
                yield from map(choices.TakeOnly, selections(self.stock, count))

    def _allows_less(self, choice: Choice) -> bool:
        if not isinstance(choice, choices.TakeOnly):
            return isinstance(choice, choices.TakeNoMore)
        tokens: tuple[Any, ...] = choice.items
        return bool(tokens) and len(tokens) <= self.count and within(tokens, self.stock)


class SupplyPrompt(TokensPrompt[Food]):
    __slots__ = ()
    kind = "selectFoodFromSupply"
    answer = choices.TakeFood


class DiscardFoodPrompt(TokensPrompt[Food]):
    __slots__ = ()
    kind = "discardFood"
    answer = choices.DiscardFood


class PlaceEggsPrompt(TokensPrompt[BirdCard]):
    __slots__ = ()
    kind = "placeEggs"
    answer = choices.PlaceEggs


class DiscardEggsPrompt(TokensPrompt[BirdCard]):
    __slots__ = ()
    kind = "discardEggs"
    answer = choices.DiscardEggs


class Way(NamedTuple):
    """A place for a bird, and what it costs there."""

    bird: BirdCard
    habitat: Habitat
    cost: Cost
    eggs: int
    cards: int = 0
    sideways: bool = False
    covers: BirdCard | None = None
    replaces: BirdCard | None = None

    def paid(
        self, food: Foods, eggs: tuple[BirdCard, ...], cards: tuple[BirdCard, ...] = ()
    ) -> choices.PlayBird:
        return choices.PlayBird(
            self.bird, self.habitat, food, eggs, cards, self.sideways, self.covers, self.replaces
        )

    def is_place_of(self, play: choices.PlayBird) -> bool:
        return self.paid(play.food, play.eggs, play.cards) == play


@_with_fields
class PlayBirdPrompt(Prompt):
    kind = "playBird"
    plays: Sequence[tuple[BirdCard, Habitat]]
    """Each bird that the player can pay for as printed, with each row that can take it."""
    food: Mapping[Food, int]
    eggs: Mapping[BirdCard, int]
    egg_costs: Mapping[Habitat, int]
    """For the rows that are open to this play."""
    other_ways: Sequence[Way] = ()
    """Those that a power opens: another place, or another price."""
    hand: Sequence[BirdCard] = ()
    wild: Food | None = None

    def ways(self) -> list[Way]:
        usual = (Way(bird, habitat, bird.cost, self.egg_costs[habitat]) for bird, habitat in self.plays)
        return [*usual, *self.other_ways]

    def spare_cards(self, way: Way) -> list[BirdCard]:
        return [card for card in self.hand if card is not way.bird]

    def answers(self) -> Iterator[Choice]:
        return self.answers_for(self.ways())

    def answers_for(self, ways: Iterable[Way]) -> Iterator[Choice]:
        given = set()  # two prices can be met by one payment
        for way in ways:
            for food in payments(way.cost, self.food, self.wild):
                for eggs in selections(self.eggs, way.eggs):
                    for cards in combinations(self.spare_cards(way), way.cards):
                        if (play := way.paid(food, eggs, cards)) not in given:
                            if self.other_ways:
                                given.add(play)
                            yield play

    def allows(self, choice: Choice) -> bool:
        if not (
            isinstance(choice, choices.PlayBird)
            and within(choice.food, self.food)
            and within(choice.eggs, self.eggs)
        ):
            return False
        return self._is_paid_as_printed(choice) or any(
            self._is_paid(way, choice) for way in self.other_ways if way.bird is choice.bird
        )

    def _is_paid_as_printed(self, play: choices.PlayBird) -> bool:
        return (
            not (play.cards or play.sideways or play.covers or play.replaces)
            and (play.bird, play.habitat) in self.plays
            and len(play.eggs) == self.egg_costs[play.habitat]
            and pays(play.food, play.bird.cost, self.wild)
        )

    def _is_paid(self, way: Way, play: choices.PlayBird) -> bool:
        return (
            (len(play.eggs), len(play.cards)) == (way.eggs, way.cards)
            and way.is_place_of(play)
            and pays(play.food, way.cost, self.wild)
            and (not play.cards or within(play.cards, dict.fromkeys(self.spare_cards(way), 1)))
        )


@_with_fields
class StartingHandPrompt(Prompt):
    kind = "startingHand"
    birds: Sequence[BirdCard]
    bonus_cards: Sequence[BonusCard]
    food: Mapping[Food, int]

    def answers(self) -> Iterator[Choice]:
        for count in range(len(self.birds) + 1):
            kept = combinations(self.birds, count)
            for birds, bonus_card, food in product(kept, self.bonus_cards, selections(self.food, count)):
                yield choices.StartingHand(birds, bonus_card, food)

    def allows(self, choice: Choice) -> bool:
        return (
            isinstance(choice, choices.StartingHand)
            and within(choice.birds, dict.fromkeys(self.birds, 1))
            and choice.bonus_card in self.bonus_cards
            and within(choice.food, self.food)
            and len(choice.food) == len(choice.birds)
        )
