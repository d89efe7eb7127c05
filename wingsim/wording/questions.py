"""Questions and answers as the sentences word them: for errors, hints and recorded games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wingsim.cards.facts import BirdCard, Face
from wingsim.game import choices, prompts
from wingsim.game.choices import ActionName, Choice
from wingsim.game.prompts import Prompt
from wingsim.text import counted, listing, tallied

ACTION_WORDS: dict[ActionName, str] = {
    "gain_food": "gain food",
    "lay_eggs": "lay eggs",
    "draw_cards": "draw cards",
    "play_bird": "play a bird",
}
QUESTIONS = {
    "startingHand": "to choose a starting hand",
    "turnAction": "to choose an action",
    "playBird": "to play a bird",
    "activatePower": "whether to activate a power",
    "selectFoodFromFeeder": "to take food from the birdfeeder",
    "selectFoodFromSupply": "to take food from the supply",
    "selectFoodDestination": "whether to cache the food",
    "placeEggs": "to lay eggs",
    "discardEggs": "to discard eggs",
    "discardFood": "to discard food",
    "drawCards": "to draw cards",
    "selectCards": "to choose a card",
    "selectBonusCards": "to keep a bonus card",
    "selectPlayer": "who goes first",
    "repeatPower": "which power to repeat",
    "selectHabitat": "where to move a bird",
    "cacheFood": "to cache food",
    "choose": "to make a choice",
}
_CHOICES = {
    **dict.fromkeys((prompts.A_PLAYER, prompts.A_BIRD, prompts.A_COPY), "chooses {}"),
    **dict.fromkeys((prompts.A_FOOD, prompts.A_ROW, prompts.A_DIE), "names {}"),
    prompts.REROLLS: "rerolls {}",
    prompts.A_BONUS_CARD: "names the bonus card {}",
}
ACTION_PLACES: dict[ActionName, str] = {
    "gain_food": "forest",
    "lay_eggs": "grassland",
    "draw_cards": "wetland",
    "play_bird": "play a bird",
}


class Naming(NamedTuple):
    """The step that answers a NamingPrompt. It is both printed and read by this one template."""

    template: str
    """Its slots are the fields of the choice, or of the prompt."""
    example: str
    note: str = ""


NAMINGS: dict[type[prompts.NamingPrompt], Naming] = {
    prompts.SelectPlayerPrompt: Naming("chooses {player} to go first", "Alice chooses Bob to go first"),
    prompts.RepeatPowerPrompt: Naming(
        "repeats {bird}", "Alice repeats Barn Owl", "The repeated power runs without being offered again."
    ),
    prompts.SelectHabitatPrompt: Naming("moves {bird} to {habitat}", "Alice moves Song Sparrow to wetland"),
}


def question(prompt: Prompt) -> str:
    """What follows "Alice is asked"."""
    match prompt:
        case prompts.ActivatePowerPrompt():
            return f"whether to activate {prompt.bird}"
        case prompts.ChoosePrompt():
            return f"to choose {prompt.about}"
        case prompts.SelectHabitatPrompt():
            return f"where to move {prompt.bird}"
        case prompts.PlaceEggsPrompt():
            return f"to lay {counted(prompt.count, 'egg')}"
        case prompts.SelectCardsPrompt():
            return f"to {prompt.purpose} a card"
    return QUESTIONS[prompt.kind]


def asked(prompt: Prompt | None) -> str:
    return "the game is over" if prompt is None else f"{prompt.player} is asked {question(prompt)}"


def dice(faces: Iterable[Face]) -> str:
    return listing(map("/".join, faces))


def eggs(birds: Iterable[BirdCard], preposition: str) -> list[str]:
    return [f"{counted(count, 'egg')} {preposition} {bird}" for bird, count in Counter(birds).items()]


def payment(prompt: Prompt, play: choices.PlayBird) -> str:
    """Where a power offers several prices, paying nothing of a kind must be said too."""
    food = [counted(count, name) for name, count in Counter(play.food).items()]
    paid_eggs = eggs(play.eggs, "from")
    if isinstance(prompt, prompts.PlayBirdPrompt) and not play.covers:
        ways = [way for way in prompt.ways() if way.is_place_of(play)]
        if not food and any(way.bird.cost.icons > way.cost.icons for way in ways):
            food = ["no food"]
        if not paid_eggs and any(way.eggs for way in ways):
            paid_eggs = ["no eggs"]
    return listing([*food, *play.cards, *paid_eggs], empty="")


def _play(prompt: Prompt, play: choices.PlayBird) -> str:
    place = f"{'sideways ' if play.sideways else ''}in {play.habitat}"
    if under := play.covers or play.replaces:
        place = f"{'on top' if play.covers else 'in place'} of {under}"
    paid = payment(prompt, play)
    return f"plays {play.bird} {place}{paid and ' paying '}{paid}"


def sentence(prompt: Prompt, choice: Choice) -> str:
    """The When step, without its keyword, that gives this answer."""
    return f"{prompt.player} {_deed(prompt, choice)}"


def _source(prompt: Prompt, food: str, faces: tuple[Face, ...]) -> str:
    if len(faces) > 1 or len(faces[0]) == 1:
        return "birdfeeder"
    picks = (pick for pick in prompt.answers() if isinstance(pick, choices.TakeDice) and pick.food == food)
    return "split die" if sum(len(pick.faces[0]) > 1 for pick in picks) < 2 else f"{dice(faces)} die"


def _deed(prompt: Prompt, choice: Choice) -> str:
    match prompt, choice:
        case _, choices.StartingHand(birds, bonus_card, food):
            price = f", giving up {tallied(food)}" if food else ""
            return f"starts with {listing(birds, empty='no birds')} and the bonus card {bonus_card}{price}"
        case _, choices.TurnAction(action, trade, reset):
            options = listing(["the reset"] * reset + ["the trade"] * trade, empty="")
            return f"chooses to {ACTION_WORDS[action]}{options and ' with '}{options}"
        case _, choices.PlayBird() as play:
            return _play(prompt, play)
        case prompts.ActivatePowerPrompt(bird=bird), choices.ActivatePower(activate, other):
            return f"{'activates' if activate else 'declines'} {other or bird}"
        case prompts.ChoosePrompt(about=about), choices.Choose(name):
            return _CHOICES.get(about, 'chooses "{}"').format(name)
        case _, choices.Stop():
            return (
                "declines" if getattr(prompt, "about", "") in (prompts.A_DEED, prompts.A_PRICE) else "stops"
            )
        case _, choices.CacheFood(food_name, bird):
            return f"caches 1 {food_name} on {bird}"
        case _, choices.TakeDice(food_name, faces):
            return f"takes {counted(len(faces), food_name)} from the {_source(prompt, food_name, faces)}"
        case _, choices.Reroll():
            return "rerolls the birdfeeder"
        case _, choices.RefuseDie():
            return "takes nothing from the birdfeeder"
        case _, choices.TakeNoMore():
            return "takes no more"
        case _, choices.TakeOnly(items):
            whole = choices.PlaceEggs if isinstance(prompt, prompts.PlaceEggsPrompt) else choices.TakeFood
            return _deed(prompt, whole(items)).replace(" ", " only ", 1)
        case _, choices.FoodDestination(cache):
            return "caches the food" if cache else "keeps the food"
        case _, choices.DiscardFood(()) | choices.DiscardEggs(()) | choices.SelectCard(None):
            return "declines the trade"
        case _, choices.TakeFood(food):
            return f"takes {tallied(food)} from the supply"
        case _, choices.DiscardFood(food):
            return f"discards {tallied(food)}"
        case _, choices.PlaceEggs(birds):
            return f"lays {listing(eggs(birds, 'on'))}"
        case _, choices.DiscardEggs(birds):
            return f"discards {listing(eggs(birds, 'from'))}"
        case _, choices.DrawCard(card):
            return f"draws {card} from the tray" if card else "draws 1 card from the deck"
        case prompts.SelectCardsPrompt(purpose=purpose), choices.SelectCard(card, behind):
            return f"{purpose}s {'away ' * (purpose == 'give')}{card}" + (
                f" behind {behind}" if behind else ""
            )
        case _, choices.KeepBonusCard(bonus_card):
            return f"keeps the bonus card {bonus_card}"
        case prompts.NamingPrompt() as naming, _:
            return NAMINGS[type(naming)].template.format(
                **{"bird": getattr(prompt, "bird", "")} | vars(choice)
            )
    raise ValueError(f"{choice!r} does not answer a {prompt.kind} question.")
