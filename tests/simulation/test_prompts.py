"""A prompt's list of answers, its check, and the random agent's samplers are three views of one rule."""

from dataclasses import fields, replace
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from tests.simulation.walks import sample_prompts
from wingsim.catalog import box
from wingsim.game import choices, prompts
from wingsim.simulation import RandomAgent
from wingsim.wording.questions import QUESTIONS


@pytest.fixture(scope="module")
def samples():
    return sample_prompts(each=25)


def unordered(choice):
    values = {field.name: getattr(choice, field.name) for field in fields(choice)}
    tuples = {name: tuple(sorted(v, key=str)) for name, v in values.items() if isinstance(v, tuple)}
    return replace(choice, **tuples)


def heaps(things, most):
    return [heap for size in range(most + 1) for heap in combinations_with_replacement(things, size)]


def candidates(prompt, samples):
    """Answers in and well beyond what is legal, made without the prompt's own enumeration."""
    stranger = next(bird for bird in box().birds if bird.name not in repr(prompt))
    if isinstance(prompt, prompts.Menu):
        return [*prompt.options, *(choice for other in samples[prompt.kind] for choice in other.options)]
    if isinstance(prompt, prompts.TokensPrompt):
        about_food = isinstance(prompt, prompts.SupplyPrompt | prompts.DiscardFoodPrompt)
        things = box().whole.foods if about_food else [*prompt.stock, stranger]
        return map(prompt.answer, heaps(things, prompt.count + 1))
    if isinstance(prompt, prompts.PlayBirdPrompt):
        held = [food for food, count in prompt.food.items() if count]
        foods = [*heaps(held, 7), *heaps(box().foods, 2)]
        eggs = heaps([*prompt.eggs, stranger], 3)
        for_food = product(prompt.plays, foods, [None])
        for_eggs = product([*prompt.plays, (stranger, "forest")], [None], eggs)
        return varied_plays(prompt, [*for_food, *for_eggs])
    kept = [birds for size in range(7) for birds in combinations([*prompt.birds, stranger], size)]
    bonus_cards = {*prompt.bonus_cards, next(iter(box().bonus_cards))}
    foods = [food for size in range(6) for food in combinations(box().foods, size)] + heaps(box().foods, 2)
    return (choices.StartingHand(*parts) for parts in product(kept, bonus_cards, foods))


def varied_plays(prompt, variations):
    """Every legal play, and each with its food or its eggs swapped for others."""
    legal = list(prompt.answers())
    examples = {(play.bird, play.habitat): play for play in legal}
    yield from legal
    for (bird, habitat), food, eggs in variations:
        usual = examples.get((bird, habitat), legal[0])
        yield choices.PlayBird(
            bird, habitat, usual.food if food is None else food, usual.eggs if eggs is None else eggs
        )


@pytest.mark.parametrize("kind", QUESTIONS)
def test_a_prompt_allows_exactly_the_answers_that_it_lists(samples, kind):
    for prompt in samples[kind][: 2 if kind == "startingHand" else None]:
        listed = [unordered(choice) for choice in prompt.answers()]
        allowed = {unordered(choice) for choice in candidates(prompt, samples) if prompt.allows(choice)}
        assert len(listed) == len(set(listed)) > 0
        assert allowed == set(listed), prompt


@pytest.mark.parametrize("kind", QUESTIONS)
def test_the_random_agent_reaches_every_legal_answer_and_no_other(samples, kind):
    agent = RandomAgent(Random(0))
    # Out of a large hoard of food, some payments are too rare to wait for.
    modest = [prompt for prompt in samples[kind] if sum(getattr(prompt, "food", {}).values()) < 9]
    assert modest
    for prompt in modest[: 2 if kind == "startingHand" else None]:
        legal = {unordered(choice) for choice in prompt.answers()}
        given = set()
        for _ in range(200_000):
            given.add(unordered(agent.choose(None, prompt)))
            if len(given) >= len(legal):
                break
        assert given == legal, prompt


def test_the_random_agent_finds_every_way_to_pay_every_printed_cost():
    agent = RandomAgent(Random(0))
    stock = dict(zip(box().foods, (3, 2, 1, 1, 0), strict=True))
    for bird in {bird.cost: bird for bird in box().birds}.values():
        prompt = prompts.PlayBirdPrompt("Alice", [(bird, "forest")], stock, {}, {"forest": 0})
        legal = {tuple(sorted(play.food)) for play in prompt.answers()}
        given = set()
        for _ in range(50_000):
            given.add(tuple(sorted(agent.choose(None, prompt).food)))
            if len(given) >= len(legal):
                break
        assert given == legal, bird.cost.text
