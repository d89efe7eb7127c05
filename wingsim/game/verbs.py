"""The moves that actions and powers share. Each asks its questions, then applies the answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from wingsim.cards.facts import BirdCard, Box, Face, Foods
from wingsim.game import effects, prompts
from wingsim.game.choices import (
    Choice,
    Choose,
    DrawCard,
    RefuseDie,
    Reroll,
    SelectCard,
    Stop,
    TakeDice,
    TakeNoMore,
)
from wingsim.game.prompts import Flow
from wingsim.game.records import Cards, Source
from wingsim.game.remembering import Results, remembered, remembered_briefly
from wingsim.game.state import Bird, Player, State

T = TypeVar("T")

NOTHING = (RefuseDie, TakeNoMore, Stop)
# There are few distinct answers, so each is built once.
select, _take = remembered(SelectCard), cache(TakeDice)
_ONLY_A_REROLL = (Reroll(),)


def choose(player: Player, about: str, things: Mapping[str, T]) -> Flow[T]:
    choice = yield prompts.ChoosePrompt(player.name, list(map(Choose, things)), about)
    return things[choice.name]


def choose_or_stop(player: Player, about: str, things: Mapping[str, T]) -> Flow[T | None]:
    choice = yield prompts.ChoosePrompt(player.name, [*map(Choose, things), Stop()], about)
    return None if isinstance(choice, Stop) else things[choice.name]


def choose_player(player: Player, among: Iterable[Player]) -> Flow[Player]:
    return choose(player, prompts.A_PLAYER, {each.name: each for each in among})


@cache
def feeder_options(feeder: tuple[Face, ...], foods: Foods | None, together: bool) -> tuple[Choice, ...]:
    """The dice that can be taken (R13), and the reroll where they all show one face (R15)."""
    options: list[Choice] = []
    for food in dict.fromkeys(food for face in feeder for food in face if foods is None or food in foods):
        faces = tuple(face for face in feeder if food in face)
        picks = [faces] if together else [(face,) for face in dict.fromkeys(faces)]
        options += (_take(food, pick) for pick in picks)
    if len(set(feeder)) == 1:
        options += _ONLY_A_REROLL
    return tuple(options)


def take_dice(
    state: State,
    player: Player,
    count: int,
    foods: Foods | None = None,
    together: bool = False,
    may_refuse: bool = False,
    keep: bool = True,
) -> Flow[Foods]:
    """Make `count` picks from the feeder. Without `keep`, the caller decides where the food goes."""
    taken: Foods = ()
    binding = False
    while count and (options := feeder_options(state.feeder, foods, together)):
        if may_refuse:
            options += (RefuseDie(),)
        choice = yield prompts.FeederPrompt(player.name, options, foods, count, binding)
        if not isinstance(choice, TakeDice):
            if not isinstance(choice, Reroll):
                break
            effects.reroll_feeder(state, player)
            # R16: a reroll commits the player to a die that qualifies, but never to another reroll.
            may_refuse = feeder_options(state.feeder, foods, together) == _ONLY_A_REROLL
            binding = not may_refuse
            continue
        food = (choice.food,) * len(choice.faces)
        if keep:
            effects.gain_food(state, player, food, "BIRDFEEDER")
        effects.remove_dice(state, choice.faces)
        taken += food
        count -= 1
        binding = False
    return taken


def choose_from_supply(
    player: Player, foods: Iterable[str], count: int, or_fewer: bool = False
) -> Flow[Foods]:
    choice = yield prompts.SupplyPrompt(player.name, dict.fromkeys(foods, count), count, False, or_fewer)
    food: Foods = () if isinstance(choice, NOTHING) else choice.items
    return food


def gain_from_supply(state: State, player: Player, foods: Iterable[str], count: int) -> Flow[None]:
    if food := (yield from choose_from_supply(player, foods, count)):
        effects.gain_food(state, player, food, "SUPPLY")


def room_on(birds: Iterable[Bird]) -> dict[BirdCard, int]:
    room = {}
    for bird in birds:
        if bird.eggs < bird.card.egg_limit:
            room[bird.card] = bird.card.egg_limit - bird.eggs
    return room


def eggs_on(birds: Iterable[Bird]) -> dict[BirdCard, int]:
    eggs = {}
    for bird in birds:
        if bird.eggs:
            eggs[bird.card] = bird.eggs
    return eggs


def lay_eggs(
    state: State, player: Player, room: dict[BirdCard, int], count: int, or_fewer: bool = False
) -> Flow[Cards]:
    """Eggs that do not fit are lost (R17)."""
    if not room:
        return ()
    fit = sum(room.values())
    choice = yield prompts.PlaceEggsPrompt(player.name, room, count if count < fit else fit, False, or_fewer)
    if isinstance(choice, NOTHING):
        return ()
    birds: Cards = choice.items
    effects.lay_eggs(state, player, birds)
    return birds


@remembered_briefly
def _draws(box: Box) -> Mapping[BirdCard | None, Choice]:
    return Results(DrawCard)


def draw_cards(
    state: State,
    player: Player,
    count: int,
    tray: Sequence[BirdCard],
    deck: bool = True,
    may_stop: bool = False,
    binding: bool = False,
    put: Callable[[State, Player, Cards, Source], object] | None = None,
) -> Flow[Cards]:
    """One at a time (R19), for as long as there are any (R21). `tray` holds the face-up cards on offer."""
    drawn: Cards = ()
    put, draws = put or effects.add_to_hand, _draws(state.box)
    face_up, face_down = [*tray], state.deck.available() if deck else 0
    there = len(face_up) + face_down
    due = count if count < there else there
    while due:
        options: list[Choice] = []
        for card in face_up:
            options.append(draws[card])
        if face_down:
            options.append(draws[None])
        if may_stop:
            options.append(Stop())
        choice = yield prompts.DrawCardsPrompt(player.name, options, due, binding)
        if not isinstance(choice, DrawCard):
            break
        if choice.card is None:
            face_down -= 1
            put(state, player, cards := effects.take_top(state, state.deck, 1), "DECK")
        else:
            face_up.remove(choice.card)
            effects.take_from_tray(state, choice.card)
            put(state, player, cards := (choice.card,), "TRAY")
        drawn += cards
        due -= 1
    return drawn


def reset_tray(state: State) -> None:
    effects.clear_tray(state)
    effects.refill_tray(state)
