"""Where a bird may go, and at what price (R9, E8 to E11, O12, A7)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from wingsim.cards.facts import BirdCard, Cost, Food, Habitat, Standing
from wingsim.game.payment import affords, price_list, without_icon
from wingsim.game.prompts import PlayBirdPrompt, Way
from wingsim.game.spending import spendable
from wingsim.game.state import Player, State, coloured
from wingsim.game.verbs import eggs_on

FREE = Cost("no food", (), 0, 0, frozenset())


@dataclass(frozen=True)
class Discount:
    eggs: int = 0
    food_or_egg: Food | None = None
    """The player may leave one of the two unpaid."""


FULL_PRICE = Discount()


def _egg_costs(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount
) -> dict[Habitat, int]:
    """For the rows that have room."""
    costs, due = state.box.mat.egg_costs, {}
    for habitat in habitats:
        if free := state.free_slots(player, habitat):
            due[habitat] = max(0, costs[-free] - discount.eggs)
    return due


def _standings(state: State, player: Player, card: BirdCard) -> list[Standing]:
    cards = [card]
    if card.standing.copies == "white":
        cards = [bird.card for each in state.neighbours(player) for bird in coloured("white", each.birds)]
    return [each.standing for each in cards if each.standing.places]


def _by_power(state: State, player: Player, usual: Way, standing: Standing) -> Iterator[Way]:
    row, room = player.rows[usual.habitat], state.free_slots(player, usual.habitat)
    if standing.on_top:
        yield from (usual._replace(cost=FREE, eggs=0, covers=bird.card) for bird in row)
    if standing.replaces_in == usual.habitat:
        yield from (usual._replace(eggs=0, replaces=bird.card) for bird in row)
    if standing.sideways_in == usual.habitat and room >= 2:
        yield usual._replace(sideways=True)
    if (food := standing.cards_pay_for) and room:
        for cards in range(1, len(player.hand)):
            if less := next(without_icon(usual.cost, food, or_wild=False), None):
                yield (usual := usual._replace(cost=less, cards=cards))


def _discounted(way: Way, discount: Discount) -> Iterator[Way]:
    if food := discount.food_or_egg:
        yield from (way._replace(cost=less) for less in without_icon(way.cost, food))
        if way.eggs:
            yield way._replace(eggs=way.eggs - 1)


def _other_ways(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount
) -> Iterator[Way]:
    for card in player.hand:
        standings = _standings(state, player, card)
        if not (standings or discount.food_or_egg):
            continue
        egg_costs, stock = _egg_costs(state, player, habitats, discount), spendable(state, player)
        for habitat in (habitat for habitat in card.habitats if habitat in habitats):
            usual, room = Way(card, habitat, card.cost, egg_costs.get(habitat, 0)), habitat in egg_costs
            ways = [way for each in standings for way in _by_power(state, player, usual, each)]
            ways += [less for way in [usual] * room + ways for less in _discounted(way, discount)]
            for way in dict.fromkeys(ways):
                if way.eggs <= player.eggs and affords(way.cost, stock, state.box.wild_food):
                    yield way


def _has_other_ways(state: State, discount: Discount) -> bool:
    return not state.box.is_plain or bool(discount.food_or_egg)


def can_play(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount = FULL_PRICE
) -> bool:
    """Every turn asks this, so it stops at the first way, and looks first at food, which most cards lack."""
    if not player.hand:
        return False
    affordable, costs = price_list(state.box).paid_by(spendable(state, player)), state.box.mat.egg_costs
    for card in player.hand:
        if card.cost.text in affordable:
            for habitat in card.habitats:
                covered = len(player.slots[habitat])
                if covered < len(costs) and habitat in habitats:
                    due = costs[covered] - discount.eggs
                    if not due or due <= player.eggs:
                        return True
    return _has_other_ways(state, discount) and any(_other_ways(state, player, habitats, discount))


def play_prompt(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount = FULL_PRICE
) -> PlayBirdPrompt:
    stock, eggs = spendable(state, player).copy(), eggs_on(player.birds)
    affordable, held = price_list(state.box).paid_by(stock), sum(eggs.values())
    egg_costs = _egg_costs(state, player, habitats, discount)
    plays = []
    for card in player.hand:
        if card.cost.text in affordable:
            for habitat in card.habitats:
                if habitat in egg_costs and egg_costs[habitat] <= held:
                    plays.append((card, habitat))
    others = list(_other_ways(state, player, habitats, discount)) if _has_other_ways(state, discount) else []
    return PlayBirdPrompt(
        player.name, plays, stock, eggs, egg_costs, others, tuple(player.hand), state.box.wild_food
    )
