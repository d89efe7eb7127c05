"""An agent that takes whatever looks best now: birds when it can, eggs when they pay, food for its hand."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random

from wingsim.cards.facts import BirdCard, Food
from wingsim.game import choices, prompts
from wingsim.game.choices import ActionName, Choice
from wingsim.game.payment import affords, payments, selections
from wingsim.game.view import PlayerView, SeatView


class GreedyAgent:
    def __init__(self, random: Random) -> None:
        self._random = random.random

    def choose(self, view: PlayerView, prompt: prompts.Prompt) -> Choice:
        match prompt:
            case prompts.TurnActionPrompt():
                return choices.TurnAction(_action(view, prompt))
            case prompts.PlayBirdPrompt():
                return _best_play(prompt)
            case prompts.StartingHandPrompt():
                return _starting_hand(prompt)
            case prompts.PlaceEggsPrompt():
                return next(prompt.answers())
        wanted = _food_wanted(view) if isinstance(prompt, _ABOUT_FOOD) else Counter()
        answers = islice(prompt.answers(), _MOST_ANSWERS_WEIGHED)
        return max(answers, key=lambda choice: (_appeal(prompt, choice, wanted), self._random()))


_MOST_ANSWERS_WEIGHED = 20_000
_ABOUT_FOOD = (prompts.FeederPrompt, prompts.SupplyPrompt, prompts.DiscardFoodPrompt)


def _worth(card: BirdCard) -> float:
    """Points, now and to come, less the food that they cost."""
    return card.points + card.egg_limit / 2 + (card.colour == "brown") - card.cost.specific - card.cost.wild


def _playable_later(view: PlayerView, me: SeatView) -> list[BirdCard]:
    sideways = view.extras[me.name].sideways
    covered = {habitat: sum(1 + (bird.card in sideways) for bird in row) for habitat, row in me.rows.items()}
    return [
        card for card in view.hand if any(covered[row] < view.box.mat.row_length for row in card.habitats)
    ]


def _action(view: PlayerView, prompt: prompts.TurnActionPrompt) -> ActionName:
    if prompt.allows(choices.TurnAction("play_bird")):
        return "play_bird"
    me = view.me
    room = sum(max(0, bird.card.egg_limit - bird.eggs) for row in me.rows.values() for bird in row)
    cards = _playable_later(view, me)
    only_eggs_lacking = any(affords(card.cost, me.food, view.box.wild_food) for card in cards)
    last_round = view.table.round == len(view.box.rounds)
    if room and (only_eggs_lacking or last_round or room > 6):
        return "lay_eggs"
    return "gain_food" if cards and not only_eggs_lacking else "draw_cards"


def _best_play(prompt: prompts.PlayBirdPrompt) -> Choice:
    def gain(way: prompts.Way) -> float:
        lost = way.covers or way.replaces
        return (
            _worth(way.bird) - way.eggs + way.bird.cost.icons - way.cost.icons - (lost.points if lost else 0)
        )

    way = max(prompt.ways(), key=gain)
    cards = sorted(prompt.spare_cards(way), key=_worth)[: way.cards]
    food = payments(way.cost, prompt.food, prompt.wild)
    # Nectar is lost when the round ends, and scores when it is spent.
    paid = (
        min(food, key=lambda tokens: (len(tokens), -tokens.count(prompt.wild))) if prompt.wild else next(food)
    )
    return way.paid(paid, next(selections(prompt.eggs, way.eggs)), tuple(cards))


def _starting_hand(prompt: prompts.StartingHandPrompt) -> Choice:
    birds = sorted(prompt.birds, key=_worth, reverse=True)[: min(2, sum(prompt.food.values()))]
    needed = _icons(birds)
    food = min(selections(prompt.food, len(birds)), key=lambda tokens: sum(needed[t] for t in tokens))
    return choices.StartingHand(tuple(birds), prompt.bonus_cards[0], food)


def _icons(cards: Iterable[BirdCard]) -> Counter[Food]:
    return Counter(food for card in cards for foods, printed in card.cost.needs for food in foods * printed)


def _food_wanted(view: PlayerView) -> Counter[Food]:
    return _icons(view.hand) - Counter(view.me.food)


def _appeal(prompt: prompts.Prompt, choice: Choice, wanted: Counter[Food]) -> float:
    match choice:
        case choices.ActivatePower(yes) | choices.FoodDestination(yes):
            return yes
        case choices.TakeDice(food):
            return wanted[food]
        case choices.Reroll():
            return 0.5  # better than a die that no bird in hand needs
        case choices.RefuseDie():
            return -1
        case choices.Stop():
            return 1 if getattr(prompt, "about", "") in (prompts.GOING_ON, prompts.REROLLS) else -20
        case choices.TakeFood(tokens):
            return (Counter(tokens) & wanted).total()
        case choices.DiscardFood(tokens):
            return -sum(wanted[food] for food in tokens)
        case choices.DrawCard(card):
            return _worth(card) if card else 3.5  # about an average bird
        case choices.SelectCard(BirdCard() as card):
            keeping = isinstance(prompt, prompts.SelectCardsPrompt) and prompt.purpose in ("pick", "keep")
            return _worth(card) if keeping else -_worth(card)
        case choices.SelectPlayer(name):
            return name == prompt.player
    return 0
