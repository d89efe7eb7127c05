"""Scripted choices, and their translation into the engine's answers.

The engine asks for dice and cards one at a time. A scripted choice may name several, so
`translate` gives the first answer and whatever is left of the choice.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from itertools import chain, islice
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, InstanceOf, WrapValidator

from wingsim.cards.facts import BirdCard, Box, Face, Foods
from wingsim.game import choices, prompts
from wingsim.game.choices import ActionName, Choice
from wingsim.game.payment import payments, selections
from wingsim.game.prompts import CardPurpose, Prompt
from wingsim.game.refusals import IllegalChoiceError
from wingsim.scenario.errors import UnclearChoiceError
from wingsim.scenario.spelling import (
    BirdId,
    BirdRef,
    BonusId,
    EggCounts,
    FaceName,
    FoodCounts,
    FoodName,
    HabitatName,
    Model,
    Number,
    bird_named,
    lower_case,
)
from wingsim.text import counted, listing, squash
from wingsim.wording import questions

_MOST_WAYS_SHOWN = 12


class Scripted(Model):
    kind: str

    def fits(self, prompt: Prompt) -> bool:
        return self.kind == prompt.kind

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        """For a prompt that it fits."""
        return self.answer(prompt, box), None

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        raise NotImplementedError

    def _left(self, field: str, rest: Sized) -> Self | None:
        """This choice with only `rest` still to give, if there is any."""
        return self.model_copy(update={field: rest}) if rest else None


def _food(counts: Mapping[str, int]) -> Foods:
    return tuple(Counter(counts).elements())


def _eggs(counts: Mapping[str, int], prompt: Prompt, box: Box) -> tuple[BirdCard, ...]:
    return tuple(bird_named(box, name, prompt.player) for name in Counter(counts).elements())


def _check_due(prompt: Prompt, verb: str, noun: str, named: int, due: int) -> None:
    if not 1 <= named <= due:
        raise IllegalChoiceError(f"{prompt.player} has {counted(due, noun)} to {verb} here, not {named}.")


def _check_bird(prompt: Prompt, name: str | None, box: Box) -> None:
    subject = getattr(prompt, "bird", None)
    if name and subject and (bird := bird_named(box, name, prompt.player)) is not subject:
        raise IllegalChoiceError(f"The question is about {subject}, not {bird}.")


class StartingHand(Scripted):
    kind: Literal["startingHand"] = "startingHand"
    birds: list[BirdId] = Field(default=[])
    bonus_card: BonusId
    food_to_discard: FoodCounts = Field(default={})

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        birds = tuple(box.birds[name] for name in self.birds)
        return choices.StartingHand(birds, box.bonus_cards[self.bonus_card], _food(self.food_to_discard))


class TurnAction(Scripted):
    kind: Literal["turnAction"] = "turnAction"
    action: Annotated[ActionName, BeforeValidator(lower_case)]
    take_bonus: bool = False
    reset: bool = False

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.TurnAction(self.action, self.take_bonus, self.reset)


class PlayBird(Scripted):
    """Food or eggs may be left out where there is one way to pay them."""

    kind: Literal["playBird"] = "playBird"
    bird: BirdId
    habitat: HabitatName | None = None
    """It may be left out over another bird."""
    food_to_spend: FoodCounts | None = None
    eggs_to_spend: EggCounts | Number | None = None
    """By bird, or just their number."""
    cards_to_spend: list[BirdId] = Field(default=[])
    sideways: bool = False
    on_top_of: BirdRef | None = None
    in_place_of: BirdRef | None = None

    def _unpaid(self, prompt: prompts.PlayBirdPrompt, box: Box) -> choices.PlayBird:
        bird, cards = box.birds[self.bird], tuple(box.birds[name] for name in self.cards_to_spend)
        covers, replaces = (
            bird_named(box, name, prompt.player) if name else None
            for name in (self.on_top_of, self.in_place_of)
        )
        plays = [
            choices.PlayBird(bird, row, (), (), cards, self.sideways, covers, replaces)
            for row in ([self.habitat] if self.habitat else bird.habitats)
        ]
        return next((play for play in plays for way in prompt.other_ways if way.is_place_of(play)), plays[0])

    def _eggs_for(
        self, prompt: prompts.PlayBirdPrompt, way: prompts.Way, box: Box
    ) -> list[tuple[BirdCard, ...]]:
        if isinstance(self.eggs_to_spend, dict):
            return [_eggs(self.eggs_to_spend, prompt, box)]
        return list(islice(selections(prompt.eggs, way.eggs), _MOST_WAYS_SHOWN + 1))

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        assert isinstance(prompt, prompts.PlayBirdPrompt)
        unpaid = self._unpaid(prompt, box)
        bird, cards = unpaid.bird, unpaid.cards
        ways = [way for way in prompt.ways() if way.is_place_of(unpaid)]
        if not ways:
            return unpaid  # no payment helps; the engine says why
        if self.food_to_spend is None and not cards and all(way.cards for way in ways):
            raise UnclearChoiceError(f"{bird} can be paid only with cards, so say which are paid.")
        if isinstance(self.eggs_to_spend, int):
            due, ways = ways[0].eggs, [way for way in ways if way.eggs == self.eggs_to_spend]
            if not ways:
                raise IllegalChoiceError(f"This play costs {counted(due, 'egg')}, not {self.eggs_to_spend}.")
        plays: dict[choices.PlayBird, bool] = {}  # whether each is as printed
        for way in [way for way in ways if way.cards == len(cards)] or ways[:1]:
            stated = None if self.food_to_spend is None else [_food(self.food_to_spend)]
            for food in stated or islice(payments(way.cost, prompt.food, prompt.wild), _MOST_WAYS_SHOWN + 1):
                for eggs in self._eggs_for(prompt, way, box):
                    play = way.paid(food, eggs, cards)
                    plays[play] = plays.get(play) or bool(stated) or len(food) == way.cost.icons
        allowed = list(filter(prompt.allows, plays))
        printed = [play for play in allowed if plays[play]]
        if allowed and len(printed) != 1:
            cause = "can be paid in several ways" if printed else "can be paid only with two tokens for one"
            options = (questions.payment(prompt, play) for play in printed or allowed)
            raise UnclearChoiceError(f"{bird} {cause}, so say what is paid: {_some(options)}.")
        return (printed or list(plays))[0]


def _some(ways: Iterable[str]) -> str:
    shown = list(islice(ways, _MOST_WAYS_SHOWN + 1))
    return "; or ".join(shown[:_MOST_WAYS_SHOWN] + ["others"] * (len(shown) > _MOST_WAYS_SHOWN))


class ActivatePower(Scripted):
    kind: Literal["activatePower"] = "activatePower"
    activate: bool
    bird: BirdRef | None = None
    """If given, it must be this bird, or one of those whose order the player picks."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        assert isinstance(prompt, prompts.ActivatePowerPrompt)
        bird = bird_named(box, self.bird, prompt.player) if self.bird else prompt.bird
        return choices.ActivatePower(self.activate, None if bird is prompt.bird else bird)


class Die(Model):
    """A face, a food, or both. A food alone comes from a plain die if one shows it."""

    die: FaceName | None = None
    as_food_type: FoodName | None = None
    split: bool = False
    """Whichever split face shows that food."""

    def face(self, prompt: prompts.FeederPrompt, box: Box) -> Face | None:
        if not self.split:
            return box.face(self.die) if self.die else None
        picks = (pick for pick in prompt.options if isinstance(pick, choices.TakeDice))
        showing = {face for pick in picks for face in pick.faces}
        splits = (face for face in box.faces if len(face) > 1)
        return max(splits, key=lambda face: (self.as_food_type in face, face in showing), default=())

    def food(self, prompt: prompts.FeederPrompt, box: Box) -> str:
        foods = (self.as_food_type,) if self.as_food_type else box.face(self.die) if self.die else ()
        wanted = [food for food in foods if food in (prompt.foods or foods)] or foods
        if len(wanted) != 1:
            raise UnclearChoiceError(
                f"Say which food is taken from the {self.die or 'chosen'} die (asFoodType)."
            )
        return wanted[0]


class SelectFoodFromFeeder(Scripted):
    """No dice at all refuses the die that another player's power offers."""

    kind: Literal["selectFoodFromFeeder"] = "selectFoodFromFeeder"
    dice_or_reroll: list[Die] | Annotated[Literal["reroll"], BeforeValidator(lower_case)]

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.FeederPrompt)
        if isinstance(self.dice_or_reroll, str):
            return choices.Reroll(), None
        if not self.dice_or_reroll:
            return choices.RefuseDie(), None
        first, *rest = self.dice_or_reroll
        food = first.food(prompt, box)
        offers = [pick for pick in prompt.options if isinstance(pick, choices.TakeDice) and pick.food == food]
        if offers and len(offers[0].faces) > 1:
            if [die.food(prompt, box) for die in self.dice_or_reroll] != [food] * len(offers[0].faces):
                raise IllegalChoiceError(
                    f"This power takes {counted(len(offers[0].faces), food)}, all at once."
                )
            named = Counter(filter(None, (die.face(prompt, box) for die in self.dice_or_reroll)))
            missing = named - Counter(offers[0].faces)
            return choices.TakeDice(food, tuple(named.elements())) if missing else offers[0], None
        _check_due(prompt, "take", "die", len(self.dice_or_reroll), prompt.remaining)
        faces = [offer.faces[0] for offer in offers] or [face for face in box.faces if food in face]
        plainest = min(faces, key=len, default=(food,))
        if box.nectar and not (first.die and not first.split) and len(plainest) > 1 and len(offers) > 1:
            dice = listing((f"the {'/'.join(offer.faces[0])} die" for offer in offers), "or")
            raise UnclearChoiceError(f"Different dice show {food}, so say which it is from: {dice}.")
        pick = choices.TakeDice(food, (first.face(prompt, box) or plainest,))
        return pick, self._left("dice_or_reroll", rest)


class SelectFoodFromSupply(Scripted):
    kind: Literal["selectFoodFromSupply"] = "selectFoodFromSupply"
    food: FoodCounts
    only: bool = False
    """Less than is due."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return (choices.TakeOnly if self.only else choices.TakeFood)(_food(self.food))


class SelectFoodDestination(Scripted):
    kind: Literal["selectFoodDestination"] = "selectFoodDestination"
    destination: Annotated[Literal["cache_on_source_bird", "player_supply"], BeforeValidator(lower_case)]

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.FoodDestination(cache=self.destination == "cache_on_source_bird")


class PlaceEggs(Scripted):
    kind: Literal["placeEggs"] = "placeEggs"
    placements: EggCounts
    only: bool = False
    """Fewer than are due."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return (choices.TakeOnly if self.only else choices.PlaceEggs)(_eggs(self.placements, prompt, box))


class DiscardEggs(Scripted):
    kind: Literal["discardEggs"] = "discardEggs"
    sources: EggCounts

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.DiscardEggs(_eggs(self.sources, prompt, box))


class DiscardFood(Scripted):
    kind: Literal["discardFood"] = "discardFood"
    food: FoodCounts

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.DiscardFood(_food(self.food))


class DrawCards(Scripted):
    """The tray's cards are drawn first."""

    kind: Literal["drawCards"] = "drawCards"
    tray_cards: list[BirdId] = Field(default=[])
    num_deck_cards: Number = 0

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.DrawCardsPrompt)
        named = len(self.tray_cards) + self.num_deck_cards
        _check_due(prompt, "draw", "card", named, prompt.remaining)
        if self.tray_cards:
            card, rest = (
                box.birds[self.tray_cards[0]],
                self.model_copy(update={"tray_cards": self.tray_cards[1:]}),
            )
        else:
            card, rest = None, self.model_copy(update={"num_deck_cards": named - 1})
        return choices.DrawCard(card), rest if named > 1 else None


class SelectCards(Scripted):
    """No cards at all declines a trade."""

    kind: Literal["selectCards"] = "selectCards"
    cards: list[BirdId]
    purpose: CardPurpose | None = None
    """If given, the question must be about this."""
    behind: BirdRef | None = None

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.SelectCardsPrompt)
        if not self.cards:
            return choices.SelectCard(None), None
        if self.purpose not in (None, prompt.purpose):
            raise IllegalChoiceError(f"The card is to {prompt.purpose} here, not to {self.purpose}.")
        _check_due(prompt, prompt.purpose, "card", len(self.cards), prompt.remaining)
        first, *rest = self.cards
        behind = bird_named(box, self.behind, prompt.player) if self.behind else None
        if prompt.purpose == "tuck" and not (behind or prompt.behind):
            raise UnclearChoiceError(f"Say which bird {box.birds[first]} is tucked behind.")
        return choices.SelectCard(box.birds[first], None if behind is prompt.behind else behind), self._left(
            "cards", rest
        )


class CacheFood(Scripted):
    kind: Literal["cacheFood"] = "cacheFood"
    food: FoodCounts
    bird: BirdRef

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.CacheFoodPrompt)
        _check_due(prompt, "cache", "food", sum(self.food.values()), prompt.remaining)
        first, *rest = _food(self.food)
        return choices.CacheFood(first, bird_named(box, self.bird, prompt.player)), self._left(
            "food", Counter(rest)
        )


class Choose(Scripted):
    """By an option's whole name, or by words that only one option has. Without a name, the only option."""

    kind: Literal["choose"] = "choose"
    name: str = ""
    about: tuple[str, ...] = ()
    """The questions that it is meant for, even where the name is not on offer."""

    def _meant(self, prompt: Prompt) -> list[str]:
        names = [option.name for option in prompt.answers() if isinstance(option, choices.Choose)]
        exact = [name for name in names if squash(name) == squash(self.name)]
        if exact or (self.about and getattr(prompt, "about", "") != prompts.A_GROUP):
            return exact
        words = re.compile(rf"(?<![\w-]){re.escape(self.name)}(?![\w-])" if self.name else "", re.IGNORECASE)
        return list(filter(words.search, names))

    def fits(self, prompt: Prompt) -> bool:
        """A question with one answer is passed over, unless this is about it."""
        if not isinstance(prompt, prompts.ChoosePrompt):
            return False
        return (
            len(prompt.options) > 1 or prompt.about in self.about or bool(self.name and self._meant(prompt))
        )

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        first, *others = self._meant(prompt) or [self.name]
        if others:
            options = listing((f'"{name}"' for name in (first, *others)), "or")
            raise UnclearChoiceError(f"This could be {options}, so say which is chosen.")
        return choices.Choose(first)


class Stop(Scripted):
    """Turns down the rest of what a card only allows."""

    kind: Literal["stop"] = "stop"

    def fits(self, prompt: Prompt) -> bool:
        is_real = len(list(islice(prompt.answers(), 2))) > 1
        starts_anew = isinstance(prompt, prompts.TurnActionPrompt | prompts.ActivatePowerPrompt)
        return prompt.allows(choices.Stop()) or (is_real and not starts_anew)

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.Stop()


class SelectBonusCards(Scripted):
    """The cards that are kept."""

    kind: Literal["selectBonusCards"] = "selectBonusCards"
    cards: list[BonusId]

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.BonusCardsPrompt)
        _check_due(prompt, "keep", "bonus card", len(self.cards), prompt.remaining)
        first, *rest = self.cards
        return choices.KeepBonusCard(box.bonus_cards[first]), self._left("cards", rest)


class SelectPlayer(Scripted):
    kind: Literal["selectPlayer"] = "selectPlayer"
    player: str

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.SelectPlayer(self.player)


class RepeatPower(Scripted):
    kind: Literal["repeatPower"] = "repeatPower"
    bird: BirdRef

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.RepeatPower(bird_named(box, self.bird, prompt.player))


class SelectHabitat(Scripted):
    kind: Literal["selectHabitat"] = "selectHabitat"
    habitat: HabitatName
    bird: BirdRef | None = None
    """If given, the question must be about this bird."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        _check_bird(prompt, self.bird, box)
        return choices.SelectHabitat(self.habitat)


class TakeNoMore(Scripted):
    """Waives the rest of whatever gain the player is asked about."""

    kind: Literal["takeNoMore"] = "takeNoMore"

    def fits(self, prompt: Prompt) -> bool:
        """A cost fits too, and is refused. What can be neither waived nor chosen is passed over."""
        is_cost = isinstance(
            prompt, prompts.SelectCardsPrompt | prompts.CacheFoodPrompt | prompts.TokensPrompt
        )
        return (prompt.is_gain() or is_cost) and len(
            list(islice(chain(prompt.answers(), prompt.waivers()), 2))
        ) > 1

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.TakeNoMore()


class Verbatim(Scripted):
    """One of the engine's own choices, for a question of any kind."""

    choice: InstanceOf[Choice]
    bird: str | None = None
    """If given, a question about a bird must be about this one."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        _check_bird(prompt, self.bird, box)
        return self.choice


ScriptedChoice = Annotated[
    StartingHand
    | TurnAction
    | PlayBird
    | ActivatePower
    | SelectFoodFromFeeder
    | SelectFoodFromSupply
    | SelectFoodDestination
    | PlaceEggs
    | DiscardEggs
    | DiscardFood
    | DrawCards
    | SelectCards
    | SelectBonusCards
    | SelectPlayer
    | RepeatPower
    | SelectHabitat
    | CacheFood
    | Choose
    | Stop
    | TakeNoMore,
    Field(discriminator="kind"),
    WrapValidator(lambda value, validate: value if isinstance(value, Verbatim) else validate(value)),
]
