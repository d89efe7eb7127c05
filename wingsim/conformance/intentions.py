"""Our engine's answers as intentions, which no order of questions shows in, and back again."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic.alias_generators import to_snake

from wingsim.cards.facts import HABITATS, Box
from wingsim.conformance.protocol import Intention
from wingsim.game import choices, prompts, records
from wingsim.game.choices import Choice
from wingsim.game.prompts import Prompt

Unit = dict[str, Any]
"""An intention without its player and source."""

_KINDS = {
    "startingHand": ("starting_hand",),
    "turnAction": ("action", "pass"),
    "playBird": ("play_bird",),
    "activatePower": ("activate", "decline"),
    "selectFoodFromFeeder": ("take_die", "reroll"),
    "selectFoodFromSupply": ("take_food",),
    "selectFoodDestination": ("cache", "keep"),
    "placeEggs": ("lay_egg",),
    "discardEggs": ("pay_egg",),
    "discardFood": ("pay_food",),
    "drawCards": ("draw_card",),
    "selectBonusCards": ("keep_bonus_card",),
}


class Sources:
    """An observer that knows whose power is running."""

    def __init__(self) -> None:
        self._running: list[str | None] = [None]

    def on_effect_applied(self, effect: records.Effect) -> None:
        if isinstance(effect, records.ActivatePowerEffect) and effect.activated:
            self._running.append(effect.bird.name if effect.bird else None)

    def on_event_processing(self, event: records.Event) -> None:
        if isinstance(event, records.HandlerResolved):
            self._running.pop()

    def of(self, prompt: Prompt) -> str | None:
        return prompt.bird.name if isinstance(prompt, prompts.ActivatePowerPrompt) else self._running[-1]


def kinds_for(prompt: Prompt) -> tuple[str, ...]:
    if isinstance(prompt, prompts.SelectCardsPrompt):
        return ("pay_card" if choices.SelectCard(None) in prompt.options else f"{prompt.purpose}_card",)
    return (
        (to_snake(prompt.answer.__name__),)
        if isinstance(prompt, prompts.NamingPrompt)
        else _KINDS[prompt.kind]
    )


def declines_trade(choice: Choice) -> bool:
    return choice in (choices.SelectCard(None), choices.DiscardFood(()), choices.DiscardEggs(()))


def units_of(prompt: Prompt, choice: Choice) -> Iterator[Unit]:
    kind, *others = kinds_for(prompt)
    match choice:
        case choices.StartingHand(birds, bonus_card, food):
            yield {"kind": kind, "birds": _names(birds), "bonus_card": bonus_card.name, "foods": list(food)}
        case choices.TurnAction(action, trade):
            yield {"kind": kind, "action": action, "trade": trade}
        case choices.PlayBird(bird, habitat, food, eggs):
            yield {
                "kind": kind,
                "bird": bird.name,
                "habitat": habitat,
                "foods": list(food),
                "eggs": _names(eggs),
            }
        case choices.ActivatePower(True) | choices.FoodDestination(True):
            yield {"kind": kind}
        case choices.ActivatePower() | choices.FoodDestination() | choices.Reroll() | choices.Pass():
            yield {"kind": others[0]}
        case choices.TakeDice(token, faces):
            yield from ({"kind": kind, "food": token, "face": "/".join(face)} for face in faces)
        case choices.Selection(items):
            yield from (
                {"kind": kind, "food" if isinstance(item, str) else "bird": str(item)} for item in items
            )
            if isinstance(choice, choices.TakeOnly) and len(items) < getattr(prompt, "count", 0):
                yield {"kind": "stop", "of": kind}
        case choices.RefuseDie() | choices.TakeNoMore():
            yield {"kind": "stop", "of": kind}
        case choices.DrawCard(card) | choices.SelectCard(card):
            yield {"kind": kind, "bird": card.name if card else None}
        case choices.KeepBonusCard(bonus_card):
            yield {"kind": kind, "bonus_card": bonus_card.name}
        case _:
            yield {"kind": kind} | {
                name.replace("player", "target"): str(it) for name, it in vars(choice).items()
            }


def choice_of(prompt: Prompt, waiting: Sequence[Intention], box: Box) -> tuple[Choice, int] | None:
    """The answer that the first of these intentions make, and how many it takes. None if they are too few."""
    first, birds = waiting[0], box.birds
    if first.kind == "stop":
        return choices.RefuseDie() if prompt.allows(choices.RefuseDie()) else choices.TakeNoMore(), 1
    choice: Choice
    match prompt:
        case prompts.TokensPrompt():
            return _tokens(prompt, waiting, box)
        case prompts.FeederPrompt() if first.kind == "take_die":
            together = max(len(getattr(option, "faces", ())) for option in prompt.options) or 1
            faces = [box.face(each.face or "") for each in waiting[:together] if each.kind == "take_die"]
            picks = (each for each in prompt.options if sorted(getattr(each, "faces", ())) == sorted(faces))
            same = next((pick.faces for pick in picks if isinstance(pick, choices.TakeDice)), tuple(faces))
            return choices.TakeDice(box.foods[first.food or ""], same), len(faces)
        case prompts.FeederPrompt():
            choice = choices.Reroll()
        case prompts.StartingHandPrompt():
            kept, food = (birds[name] for name in first.birds or ()), tuple(first.foods or ())
            choice = choices.StartingHand(tuple(kept), box.bonus_cards[first.bonus_card or ""], food)
        case prompts.TurnActionPrompt():
            choice = choices.TurnAction(first.action, bool(first.trade)) if first.action else choices.Pass()
        case prompts.PlayBirdPrompt():
            eggs, food = tuple(birds[name] for name in first.eggs or ()), tuple(first.foods or ())
            choice = choices.PlayBird(birds[first.bird or ""], HABITATS[first.habitat or ""], food, eggs)
        case prompts.ActivatePowerPrompt():
            choice = choices.ActivatePower(first.kind == "activate")
        case prompts.FoodDestinationPrompt():
            choice = choices.FoodDestination(first.kind == "cache")
        case prompts.BonusCardsPrompt():
            choice = choices.KeepBonusCard(box.bonus_cards[first.bonus_card or ""])
        case prompts.NamingPrompt():
            named = {
                "player": first.target,
                "bird": first.bird and birds[first.bird],
                "habitat": first.habitat,
            }
            choice = prompt.answer(*(named[field.name] for field in fields(prompt.answer)))
        case _:
            kind = choices.DrawCard if isinstance(prompt, prompts.DrawCardsPrompt) else choices.SelectCard
            choice = kind(birds[first.bird] if first.bird else None)
    return choice, 1


def _tokens(
    prompt: prompts.TokensPrompt[Any], waiting: Sequence[Intention], box: Box
) -> tuple[Choice, int] | None:
    items: list[object] = []
    for each in waiting[: prompt.count]:
        if each.kind == "stop":
            return choices.TakeOnly(tuple(items)), len(items) + 1
        items.append(box.birds[each.bird] if each.bird else box.foods[each.food or ""])
    return (prompt.answer(tuple(items)), len(items)) if len(items) == prompt.count else None


def _names(cards: Sequence[object]) -> list[str]:
    return list(map(str, cards))
