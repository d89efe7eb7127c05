"""An agent that can give any legal answer. It samples the long lists of answers without building them."""

from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import TypeVar

from wingsim.cards.facts import Cost, Food, Foods
from wingsim.game import choices, prompts
from wingsim.game.choices import Choice
from wingsim.game.payment import cheapest, dearest, payments
from wingsim.game.view import PlayerView

T = TypeVar("T")
_NOTHING = {answer: answer(()) for answer in choices.Selection.__subclasses__()}


class RandomAgent:
    def __init__(self, random: Random) -> None:
        # Only Random.random() is promised to give the same numbers in every Python version.
        self._random = random.random

    def choose(self, view: PlayerView, prompt: prompts.Prompt) -> Choice:
        random = self._random
        if isinstance(prompt, prompts.Menu):
            options = prompt.options
            return options[floor(random() * len(options))]
        if isinstance(prompt, prompts.TokensPrompt):
            tokens, count = _tokens(prompt.stock), prompt.count
            if prompt.trade and (len(tokens) < count or random() < 0.5):
                return _NOTHING[prompt.answer]
            if prompt.or_fewer:
                count = self._one(range(count + 1))
            return prompt.answer(self._take(tokens, count)) if count else choices.Stop()
        if isinstance(prompt, prompts.PlayBirdPrompt):
            if prompt.other_ways or prompt.wild:
                way = self._one(prompt.ways())
                paid = self._one(list(payments(way.cost, prompt.food, prompt.wild)))
                return way.paid(
                    paid,
                    self._take(_tokens(prompt.eggs), way.eggs),
                    self._take(prompt.spare_cards(way), way.cards),
                )
            bird, habitat = self._one(prompt.plays)
            due = prompt.egg_costs[habitat]
            eggs = self._take(_tokens(prompt.eggs), due) if due else ()
            return choices.PlayBird(bird, habitat, self._payment(bird.cost, prompt.food), eggs)
        assert isinstance(prompt, prompts.StartingHandPrompt)
        food = _tokens(prompt.food)
        kept = self._one(range(min(len(prompt.birds), len(food)) + 1))
        birds = self._take(list(prompt.birds), kept)
        return choices.StartingHand(birds, self._one(prompt.bonus_cards), self._take(food, kept))

    def _one(self, things: Sequence[T]) -> T:
        random = self._random
        return things[floor(random() * len(things))]

    def _take(self, pool: list[T], count: int) -> tuple[T, ...]:
        """As many as there are. They leave the pool."""
        random = self._random
        taken: list[T] = []
        while pool and len(taken) < count:
            taken.append(pool.pop(floor(random() * len(pool))))
        return tuple(taken)

    def _payment(self, cost: Cost, stock: Mapping[Food, int]) -> Foods:
        """A payment that is n tokens short of the dearest must match n icons; its other tokens are free."""
        pool = _tokens(stock)
        most = dearest(cost)
        fewest = cheapest(cost, pool.count)
        size = fewest + floor(self._random() * (min(most, len(pool)) + 1 - fewest))
        matching: list[Food] = []
        for foods, printed in cost.needs:
            held = []
            for token in pool:
                if token in foods:
                    held.append(token)
            matching += self._take(held, printed)
        matched = self._take(matching, most - size)
        for token in matched:
            pool.remove(token)
        return matched + self._take(pool, size - len(matched))


def _tokens(stock: Mapping[T, int]) -> list[T]:
    tokens: list[T] = []
    for token in stock:
        held = stock[token]
        while held > 0:
            tokens.append(token)
            held -= 1
    return tokens
