"""Scripted choices, and their translation into the engine's answers.

The engine asks for dice and cards one at a time. A scripted choice may name several, so
`translate` gives the first answer and whatever is left of the choice.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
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
from wingsim.text import counted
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

    def _left(self, field: str, rest: Sequence[object]) -> Self | None:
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
    birds: list[BirdId] = Field(default_factory=list)
    bonus_card: BonusId
    food_to_discard: FoodCounts = Field(default_factory=dict)

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        birds = tuple(box.birds[name] for name in self.birds)
        return choices.StartingHand(birds, box.bonus_cards[self.bonus_card], _food(self.food_to_discard))


class TurnAction(Scripted):
    kind: Literal["turnAction"] = "turnAction"
    action: Annotated[ActionName, BeforeValidator(lower_case)]
    take_bonus: bool = False

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        return choices.TurnAction(self.action, self.take_bonus)


class PlayBird(Scripted):
    """Food or eggs may be left out where there is one way to pay them."""

    kind: Literal["playBird"] = "playBird"
    bird: BirdId
    habitat: HabitatName
    food_to_spend: FoodCounts | None = None
    eggs_to_spend: EggCounts | Number | None = None
    """By bird, or just their number."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        assert isinstance(prompt, prompts.PlayBirdPrompt)
        bird = box.birds[self.bird]
        if (bird, self.habitat) not in prompt.plays:
            return choices.PlayBird(bird, self.habitat, (), ())  # no payment helps; the engine says why
        if self.food_to_spend is None:
            foods = list(islice(payments(bird.cost, prompt.food), _MOST_WAYS_SHOWN + 1))
            printed = [food for food in foods if len(food) == bird.cost.specific + bird.cost.wild]
        else:
            foods = printed = [_food(self.food_to_spend)]
        due = prompt.egg_costs[self.habitat]
        if isinstance(self.eggs_to_spend, dict):
            eggs = [_eggs(self.eggs_to_spend, prompt, box)]
        elif self.eggs_to_spend in (None, due):
            eggs = list(islice(selections(prompt.eggs, due), _MOST_WAYS_SHOWN + 1))
        else:
            raise IllegalChoiceError(f"This play costs {counted(due, 'egg')}, not {self.eggs_to_spend}.")
        play = choices.PlayBird(bird, self.habitat, foods[0], eggs[0])
        if prompt.allows(play) and len(printed) * len(eggs) != 1:
            ways = (questions.payment(food, birds) for food in printed or foods for birds in eggs)
            cause = "can be paid in several ways" if printed else "can be paid only with two tokens for one"
            raise UnclearChoiceError(f"{bird} {cause}, so say what is paid: {_some(ways)}.")
        return play


def _some(ways: Iterable[str]) -> str:
    shown = list(islice(ways, _MOST_WAYS_SHOWN + 1))
    return "; or ".join(shown[:_MOST_WAYS_SHOWN] + ["others"] * (len(shown) > _MOST_WAYS_SHOWN))


class ActivatePower(Scripted):
    kind: Literal["activatePower"] = "activatePower"
    activate: bool
    bird: BirdRef | None = None
    """If given, the question must be about this bird."""

    def answer(self, prompt: Prompt, box: Box) -> Choice:
        _check_bird(prompt, self.bird, box)
        return choices.ActivatePower(self.activate)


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
        plainest = min((offer.faces[0] for offer in offers), key=len, default=(food,))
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
    tray_cards: list[BirdId] = Field(default_factory=list)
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

    def translate(self, prompt: Prompt, box: Box) -> tuple[Choice, Self | None]:
        assert isinstance(prompt, prompts.SelectCardsPrompt)
        if not self.cards:
            return choices.SelectCard(None), None
        if self.purpose not in (None, prompt.purpose):
            raise IllegalChoiceError(f"The card is to {prompt.purpose} here, not to {self.purpose}.")
        _check_due(prompt, prompt.purpose, "card", len(self.cards), prompt.remaining)
        first, *rest = self.cards
        return choices.SelectCard(box.birds[first]), self._left("cards", rest)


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
        """A gain that can be neither waived nor chosen is passed over, like any question with one answer."""
        return prompt.is_gain() and len(list(islice(chain(prompt.answers(), prompt.waivers()), 2))) > 1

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
    | TakeNoMore,
    Field(discriminator="kind"),
    WrapValidator(lambda value, validate: value if isinstance(value, Verbatim) else validate(value)),
]
