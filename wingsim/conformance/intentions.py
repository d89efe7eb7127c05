"""Our engine's answers as intentions, which no order of questions shows in, and back again."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic.alias_generators import to_snake

from wingsim.cards.facts import HABITATS, BirdCard, Box
from wingsim.conformance.protocol import Intention
from wingsim.game import choices, prompts, records
from wingsim.game.choices import Choice
from wingsim.game.prompts import Prompt

Unit = dict[str, Any]
"""An intention without its player and source."""

_NO_TRADE = (choices.SelectCard(None), choices.DiscardFood(()), choices.DiscardEggs(()))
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
    "cacheFood": ("cache_food",),
    "choose": ("choose",),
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

    def of(self, prompt: Prompt) -> Sequence[str | None]:
        """Several, where the player picks which power comes next."""
        return _names(prompt.birds) if isinstance(prompt, prompts.ActivatePowerPrompt) else self._running[-1:]


def kinds_for(prompt: Prompt) -> tuple[str, ...]:
    if isinstance(prompt, prompts.SelectCardsPrompt):
        return ("pay_card" if choices.SelectCard(None) in prompt.options else f"{prompt.purpose}_card",)
    return (
        (to_snake(prompt.answer.__name__),)
        if isinstance(prompt, prompts.NamingPrompt)
        else _KINDS[prompt.kind]
    )


def declines_trade(choice: Choice) -> bool:
    return choice in _NO_TRADE


def units_of(prompt: Prompt, choice: Choice) -> Iterator[Unit]:
    kind, *others = kinds_for(prompt)
    match choice:
        case choices.StartingHand(birds, bonus_card, food):
            yield {"kind": kind, "birds": _names(birds), "bonus_card": bonus_card.name, "foods": list(food)}
        case choices.TurnAction(action, trade, reset):
            yield _given(reset=reset) | {"kind": kind, "action": action, "trade": trade}
        case choices.PlayBird(bird, habitat, food, eggs, cards, sideways, covers, replaces):
            under = _given(on_top_of=covers and covers.name, in_place_of=replaces and replaces.name)
            yield (
                under
                | _given(birds=_names(cards), sideways=sideways)
                | {
                    "kind": kind,
                    "bird": bird.name,
                    "habitat": habitat,
                    "foods": list(food),
                    "eggs": _names(eggs),
                }
            )
        case choices.ActivatePower(True) | choices.FoodDestination(True):
            yield {"kind": kind}
        case choices.ActivatePower() | choices.FoodDestination() | choices.Reroll() | choices.Pass():
            yield {"kind": others[0]}
        case choices.TakeDice(token, faces):
            yield from ({"kind": kind, "food": token, "face": "/".join(face)} for face in faces)
        case choices.Choose(name):
            yield {"kind": kind, "option": name}
        case choices.CacheFood(token, bird):
            yield {"kind": kind, "food": token, "bird": bird.name}
        case (
            choices.RefuseDie()
            | choices.TakeNoMore()
            | choices.Stop()
            | choices.Selection(())
            | choices.SelectCard(None)
        ):
            yield {"kind": "stop", "of": kind}
        case choices.Selection(items):
            yield from (
                {"kind": kind, "food" if isinstance(item, str) else "bird": str(item)} for item in items
            )
            may_be_short = isinstance(choice, choices.TakeOnly) or getattr(prompt, "or_fewer", False)
            if may_be_short and len(items) < getattr(prompt, "count", 0):
                yield {"kind": "stop", "of": kind}
        case choices.SelectCard(card, behind):
            yield _given(behind=behind and behind.name) | {"kind": kind, "bird": str(card)}
        case choices.DrawCard(card):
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

    def card(name: str | None) -> BirdCard | None:
        return birds[name] if name else None

    if first.kind == "stop":
        return next(
            filter(prompt.allows, (choices.Stop(), choices.RefuseDie(), *_NO_TRADE)), choices.TakeNoMore()
        ), 1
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
            choice = (
                choices.TurnAction(first.action, bool(first.trade), bool(first.reset))
                if first.action
                else choices.Pass()
            )
        case prompts.PlayBirdPrompt():
            eggs, food = tuple(birds[name] for name in first.eggs or ()), tuple(first.foods or ())
            bird, habitat = birds[first.bird or ""], HABITATS[first.habitat or ""]
            cards = tuple(birds[name] for name in first.birds or ())
            choice = choices.PlayBird(
                bird,
                habitat,
                food,
                eggs,
                cards,
                bool(first.sideways),
                card(first.on_top_of),
                card(first.in_place_of),
            )
        case prompts.ActivatePowerPrompt():
            other = card(first.source)
            choice = choices.ActivatePower(first.kind == "activate", None if other is prompt.bird else other)
        case prompts.ChoosePrompt():
            choice = choices.Choose(first.option or "")
        case prompts.CacheFoodPrompt():
            choice = choices.CacheFood(box.foods[first.food or ""], birds[first.bird or ""])
        case prompts.SelectCardsPrompt():
            choice = choices.SelectCard(card(first.bird), card(first.behind))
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
            choice = choices.DrawCard(card(first.bird))
    return choice, 1


def _tokens(
    prompt: prompts.TokensPrompt[Any], waiting: Sequence[Intention], box: Box
) -> tuple[Choice, int] | None:
    items: list[object] = []
    for each in waiting[: prompt.count]:
        if each.kind == "stop":
            return (prompt.answer if prompt.or_fewer else choices.TakeOnly)(tuple(items)), len(items) + 1
        items.append(box.birds[each.bird] if each.bird else box.foods[each.food or ""])
    return (prompt.answer(tuple(items)), len(items)) if len(items) == prompt.count else None


def _given(**parts: object) -> Unit:
    """What only the expansions need is left out of the base game's requests."""
    return {name: part for name, part in parts.items() if part}


def _names(cards: Sequence[object]) -> list[str]:
    return list(map(str, cards))
