"""Where a bird may go, and at what price (R9, E8 to E11, O12, A7)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from wingsim.cards.facts import BirdCard, Cost, Food, Habitat, Standing
from wingsim.game.payment import affords, cheapest, without_icon
from wingsim.game.prompts import PlayBirdPrompt, Way
from wingsim.game.spending import spendable
from wingsim.game.state import Player, State
from wingsim.game.verbs import eggs_on

FREE = Cost("no food", (), 0, 0, frozenset())


@dataclass(frozen=True, slots=True)
class Discount:
    eggs: int = 0
    food_or_egg: Food | None = None
    """The player may leave one of the two unpaid."""


FULL_PRICE = Discount()


def has_room(state: State, player: Player, habitat: Habitat) -> bool:
    return len(player.slots(habitat)) < state.box.mat.row_length


def _egg_costs(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount
) -> dict[Habitat, int]:
    """For the rows that have room."""
    costs = state.box.mat.egg_costs
    return {
        habitat: max(0, costs[covered] - discount.eggs)
        for habitat in habitats
        if (covered := len(player.slots(habitat))) < len(costs)
    }


def _usual_plays(
    state: State,
    player: Player,
    habitats: Collection[Habitat],
    discount: Discount,
    *,
    one_will_do: bool = False,
) -> list[tuple[BirdCard, Habitat]]:
    """Food is what most cards lack, so it is looked at first."""
    box, plays = state.box, []
    stock = player.food if box.is_plain else spendable(state, player)
    tokens, wild, costs = sum(stock.values()), box.wild_food, box.mat.egg_costs
    for card in player.hand:
        cost = card.cost
        spare = tokens - cost.specific - cost.wild
        # With a spare token for each named icon, any tokens will do.
        if spare >= 0 and (
            affords(cost, stock, wild) if wild else spare >= cost.specific or cheapest(cost, stock) <= tokens
        ):
            for habitat in card.habitats:
                covered = len(player.slots(habitat) if player.sideways else player.rows[habitat])
                if covered < len(costs) and habitat in habitats:
                    due = costs[covered] - discount.eggs
                    if due <= 0 or due <= player.eggs:
                        plays.append((card, habitat))
                        if one_will_do:
                            return plays
    return plays


def _standings(state: State, player: Player, card: BirdCard) -> list[Standing]:
    if card.standing.copies == "white":
        birds = (bird for neighbour in state.neighbours(player) for bird in neighbour.birds)
        return [
            bird.card.standing for bird in birds if bird.card.colour == "white" and bird.card.standing.places
        ]
    return [card.standing] if card.standing.places else []


def _by_power(state: State, player: Player, usual: Way, standing: Standing, *, room: bool) -> Iterator[Way]:
    row = player.rows[usual.habitat]
    if standing.on_top:
        yield from (usual._replace(cost=FREE, eggs=0, covers=bird.card) for bird in row)
    if standing.replaces_in == usual.habitat:
        yield from (usual._replace(eggs=0, replaces=bird.card) for bird in row)
    if (
        standing.sideways_in == usual.habitat
        and len(player.slots(usual.habitat)) + 2 <= state.box.mat.row_length
    ):
        yield usual._replace(sideways=True)
    if (food := standing.cards_pay_for) and room:
        while less := next(without_icon(usual.cost, food, or_wild=False), None):
            usual = usual._replace(cost=less, cards=usual.cards + 1)
            yield usual


def _discounted(way: Way, food: Food | None) -> Iterator[Way]:
    if food:
        yield from (way._replace(cost=less) for less in without_icon(way.cost, food))
        if way.eggs:
            yield way._replace(eggs=way.eggs - 1)


def _has_other_ways(state: State, discount: Discount) -> bool:
    return not state.box.is_plain or discount.food_or_egg is not None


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
            ways = [way for each in standings for way in _by_power(state, player, usual, each, room=room)]
            ways += [less for way in [usual] * room + ways for less in _discounted(way, discount.food_or_egg)]
            for way in dict.fromkeys(ways):
                if (
                    way.eggs <= player.eggs
                    and way.cards < len(player.hand)
                    and affords(way.cost, stock, state.box.wild_food)
                ):
                    yield way


def can_play(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount = FULL_PRICE
) -> bool:
    if not player.hand:
        return False
    if _usual_plays(state, player, habitats, discount, one_will_do=True):
        return True
    return _has_other_ways(state, discount) and any(_other_ways(state, player, habitats, discount))


def play_prompt(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount = FULL_PRICE
) -> PlayBirdPrompt:
    return PlayBirdPrompt(
        player.name,
        _usual_plays(state, player, habitats, discount),
        spendable(state, player).copy(),
        eggs_on(player.birds),
        _egg_costs(state, player, habitats, discount),
        list(_other_ways(state, player, habitats, discount)) if _has_other_ways(state, discount) else [],
        tuple(player.hand),
        state.box.wild_food,
    )
