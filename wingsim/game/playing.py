"""Playing a bird, as a turn's action or through a power (R9, R26, R27)."""

from collections.abc import Collection, Iterable, Iterator

from wingsim.cards.facts import BirdCard, Habitat
from wingsim.game import effects, records
from wingsim.game.handler import offer, react
from wingsim.game.payment import cheapest
from wingsim.game.prompts import Flow, PlayBirdPrompt
from wingsim.game.state import Player, State
from wingsim.game.verbs import eggs_on


def has_room(state: State, player: Player, habitat: Habitat) -> bool:
    return len(player.rows[habitat]) < state.box.mat.row_length


def _egg_costs(state: State, player: Player, habitats: Iterable[Habitat]) -> dict[Habitat, int]:
    costs = state.box.mat.egg_costs
    return {
        habitat: costs[len(player.rows[habitat])] for habitat in habitats if has_room(state, player, habitat)
    }


def _plays(state: State, player: Player, habitats: Collection[Habitat]) -> Iterator[tuple[BirdCard, Habitat]]:
    """Food is what most cards lack, so it is looked at first."""
    food = sum(player.food.values())
    egg_costs = state.box.mat.egg_costs
    for card in player.hand:
        if cheapest(card.cost, player.food) <= food:
            for habitat in card.habitats:
                if (
                    habitat in habitats
                    and has_room(state, player, habitat)
                    and egg_costs[len(player.rows[habitat])] <= player.eggs
                ):
                    yield card, habitat


def can_play(state: State, player: Player, habitats: Collection[Habitat]) -> bool:
    return any(_plays(state, player, habitats))


def play_prompt(state: State, player: Player, habitats: Collection[Habitat]) -> PlayBirdPrompt:
    plays = list(_plays(state, player, habitats))
    egg_costs = _egg_costs(state, player, habitats)
    return PlayBirdPrompt(player.name, plays, player.food.copy(), eggs_on(player.birds), egg_costs)


def play_bird(state: State, player: Player, habitats: Collection[Habitat]) -> Flow[None]:
    choice = yield play_prompt(state, player, habitats)
    effects.discard_eggs(state, player, choice.eggs)
    effects.discard_food(state, player, choice.food)
    bird = effects.place_bird(state, player, choice.bird, choice.habitat)
    if state.observers:
        state.tell(records.BirdPlayed(player.name, bird.card, bird.habitat, len(player.rows[bird.habitat])))
    yield from react(state, player, "plays a bird", (bird.habitat,))  # R31: before the white power
    if bird.card.colour == "white":
        yield from offer(state, player, bird)
