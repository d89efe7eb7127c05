"""The moves that actions and powers share. Each asks its questions, then applies the answers."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal

from wingsim.cards.facts import BirdCard, Face, Foods
from wingsim.game import effects, prompts
from wingsim.game.choices import Choice, DrawCard, RefuseDie, Reroll, SelectCard, TakeDice, TakeNoMore
from wingsim.game.prompts import CardPurpose, Flow
from wingsim.game.records import Cards, Source
from wingsim.game.state import Bird, Player, State

Target = Literal["this", "other", "any"]

_NO_DIE = (RefuseDie, TakeNoMore)
# There are few distinct answers, so each is built once. The bound lets go of a box that was reloaded.
_draw = lru_cache(maxsize=2048)(DrawCard)
_select = lru_cache(maxsize=2048)(SelectCard)


@cache
def feeder_options(feeder: tuple[Face, ...], foods: Foods | None, together: bool) -> tuple[Choice, ...]:
    """The dice that can be taken (R13), and the reroll where they all show one face (R15)."""
    options: list[Choice] = []
    for food in dict.fromkeys(food for face in feeder for food in face if foods is None or food in foods):
        faces = tuple(face for face in feeder if food in face)
        picks = [faces] if together else [(face,) for face in dict.fromkeys(faces)]
        options += (TakeDice(food, pick) for pick in picks)
    if len(set(feeder)) == 1:
        options.append(Reroll())
    return tuple(options)


def take_dice(
    state: State,
    player: Player,
    count: int,
    foods: Foods | None = None,
    *,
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
        if isinstance(choice, _NO_DIE):
            break
        if isinstance(choice, Reroll):
            effects.reroll_feeder(state, player)
            # R16: a reroll commits the player to a die that qualifies, but never to another reroll.
            may_refuse = feeder_options(state.feeder, foods, together) == (Reroll(),)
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


def choose_from_supply(player: Player, foods: Iterable[str], count: int) -> Flow[Foods]:
    choice = yield prompts.SupplyPrompt(player.name, dict.fromkeys(foods, count), count)
    food: Foods = () if isinstance(choice, TakeNoMore) else choice.items
    return food


def gain_from_supply(state: State, player: Player, foods: Iterable[str], count: int) -> Flow[None]:
    if food := (yield from choose_from_supply(player, foods, count)):
        effects.gain_food(state, player, food, "SUPPLY")


def cache_from_supply(state: State, player: Player, bird: Bird, food: str, count: int) -> Flow[None]:
    if cached := (yield from choose_from_supply(player, [food], count)):
        effects.cache_food(state, player, bird, cached, "SUPPLY")


def pay_food(
    state: State, player: Player, foods: Iterable[str], count: int, *, trade: bool = False
) -> Flow[Foods]:
    choice = yield prompts.DiscardFoodPrompt(
        player.name, {food: player.food[food] for food in foods}, count, trade
    )
    paid: Foods = choice.items
    effects.discard_food(state, player, paid)
    return paid


def targets(player: Player, bird: Bird, target: Target) -> list[Bird]:
    """The birds that a power on `bird` means by "this", "other" or "any"."""
    if target == "this":
        return [bird]
    return [other for other in player.birds if target == "any" or other is not bird]


def room_on(birds: Iterable[Bird]) -> dict[BirdCard, int]:
    return {bird.card: room for bird in birds if (room := bird.card.egg_limit - bird.eggs)}


def eggs_on(birds: Iterable[Bird]) -> dict[BirdCard, int]:
    return {bird.card: bird.eggs for bird in birds if bird.eggs}


def lay_eggs(state: State, player: Player, room: dict[BirdCard, int], count: int) -> Flow[Cards]:
    """Eggs that do not fit are lost (R17)."""
    if not room:
        return ()
    choice = yield prompts.PlaceEggsPrompt(player.name, room, min(count, sum(room.values())))
    if isinstance(choice, TakeNoMore):
        return ()
    birds: Cards = choice.items
    effects.lay_eggs(state, player, birds)
    return birds


def pay_eggs(
    state: State, player: Player, birds: list[Bird], count: int, *, trade: bool = False
) -> Flow[Cards]:
    choice = yield prompts.DiscardEggsPrompt(player.name, eggs_on(birds), count, trade)
    paid: Cards = choice.items
    effects.discard_eggs(state, player, paid)
    return paid


def can_draw(state: State) -> bool:
    return bool(state.tray or state.deck.available())


def take_card(
    state: State, player: Player, tray: Sequence[BirdCard], due: int, *, binding: bool = False
) -> Flow[tuple[Cards, Source]]:
    """Ask where one card comes from, and take it from there. The caller must put it somewhere."""
    options = list(map(_draw, tray))
    if state.deck.available():
        options.append(_draw(None))
    choice = yield prompts.DrawCardsPrompt(player.name, options, due, binding)
    if isinstance(choice, TakeNoMore):
        return (), "DECK"
    if choice.card is None:
        return effects.take_top(state, state.deck, 1), "DECK"
    effects.take_from_tray(state, choice.card)
    return (choice.card,), "TRAY"


def draw_cards(state: State, player: Player, count: int, *, from_tray: bool = True) -> Flow[Cards]:
    """One at a time (R19), for as long as there are any (R21)."""
    tray = state.tray if from_tray else []
    drawn: Cards = ()
    for due in range(min(count, len(tray) + state.deck.available()), 0, -1):
        cards, source = yield from take_card(state, player, tray, due)
        if not cards:
            break
        effects.add_to_hand(state, player, cards, source)
        drawn += cards
    return drawn


def give_up_cards(
    player: Player, cards: list[BirdCard], purpose: CardPurpose, due: int, *, trade: bool = False
) -> Flow[Cards]:
    """Ask for one of `cards` and take it out of that list. A declined trade gives none."""
    options = list(map(_select, cards))
    if trade:
        options.append(_select(None))
    choice = yield prompts.SelectCardsPrompt(player.name, options, purpose, due)
    if isinstance(choice, TakeNoMore) or choice.card is None:
        return ()
    cards.remove(choice.card)
    return (choice.card,)


def tuck_from_hand(state: State, player: Player, bird: Bird, count: int) -> Flow[None]:
    for due in range(count, 0, -1):
        effects.tuck(
            state, player, bird, (yield from give_up_cards(player, player.hand, "tuck", due)), "HAND"
        )


def discard_from_hand(state: State, player: Player, due: int, *, trade: bool = False) -> Flow[Cards]:
    cards = yield from give_up_cards(player, player.hand, "discard", due, trade=trade)
    effects.discard_cards(state, player, cards, from_revealed=False)
    return cards
