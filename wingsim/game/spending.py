"""Giving up food, eggs and cards, for a bird, a trade or a power."""

from collections.abc import Iterable, Mapping, Sequence

from wingsim.cards.facts import BirdCard, Food, Foods, Habitat
from wingsim.game import effects, prompts, verbs
from wingsim.game.choices import Choice, SelectCard, Stop
from wingsim.game.prompts import Flow
from wingsim.game.records import Cards
from wingsim.game.state import Bird, Player, State


def _open_caches(state: State, player: Player) -> list[tuple[Bird, Food]]:
    return [
        (bird, food)
        for bird in player.birds
        for food in dict.fromkeys(bird.cached)
        if bird.card.standing.spendable == food or (bird.card, food) in state.memo.spendable
    ]


def spendable(state: State, player: Player) -> dict[Food, int]:
    """The player's supply, with the caches that may be spent (E13). It must not be changed."""
    if state.box.is_plain:
        return player.food
    stock = player.food.copy()
    for bird, food in _open_caches(state, player):
        stock[food] += bird.cached.count(food)
    return stock


def spending_words(food: Food, source: object) -> str:
    return f"spend 1 {food} from {source}"


def spend(state: State, player: Player, food: Foods, habitat: Habitat) -> Flow[None]:
    """Where a cache could pay too, the player says where each token comes from."""
    if state.box.is_plain:
        effects.spend_food(state, player, food, habitat)
        return
    from_supply: Foods = ()
    for at, token in enumerate(food):
        caches = [bird for bird, kind in _open_caches(state, player) if kind == token]
        source = None
        if caches:
            held = player.food[token] - from_supply.count(token)
            sources: list[Bird | None] = [None, *caches] if held else [*caches]
            if held + sum(bird.cached.count(token) for bird in caches) == food[at:].count(token):
                del sources[1:]  # all of them must pay, so their order is no choice
            named = {spending_words(token, bird.card if bird else "the supply"): bird for bird in sources}
            source = yield from verbs.choose(player, prompts.A_SOURCE, named)
        if source:
            effects.uncache_food(state, player, source, (token,))
        else:
            from_supply += (token,)
    effects.spend_food(state, player, from_supply, habitat)


def pay_food(
    state: State,
    player: Player,
    stock: Mapping[Food, int],
    count: int,
    habitat: Habitat,
    trade: bool = False,
    or_fewer: bool = False,
) -> Flow[Foods]:
    choice = yield prompts.DiscardFoodPrompt(player.name, dict(stock), count, trade, or_fewer)
    paid: Foods = () if isinstance(choice, Stop) else choice.items
    yield from spend(state, player, paid, habitat)
    return paid


def pay_eggs(
    state: State,
    player: Player,
    stock: Mapping[BirdCard, int],
    count: int,
    trade: bool = False,
    or_fewer: bool = False,
) -> Flow[Cards]:
    choice = yield prompts.DiscardEggsPrompt(player.name, stock, count, trade, or_fewer)
    paid: Cards = () if isinstance(choice, Stop) else choice.items
    effects.discard_eggs(state, player, paid)
    return paid


def pay_card(
    state: State, player: Player, cards: Iterable[BirdCard], due: int, refusal: Choice | None = None
) -> Flow[Cards]:
    """One card from the hand, unless the player answers with the `refusal`."""
    options: list[Choice] = [*map(verbs.select, cards)]
    if refusal:
        options.append(refusal)
    choice = yield prompts.SelectCardsPrompt(player.name, options, "discard", due)
    if not isinstance(choice, SelectCard) or choice.card is None:
        return ()
    effects.take_from_hand(player, choice.card)
    effects.discard_cards(state, player, (choice.card,), from_revealed=False)
    return (choice.card,)


def held(state: State, player: Player, price: str) -> int:
    """A price is "card", "egg", "food", or a food's name."""
    match price:
        case "card":
            return len(player.hand)
        case "egg":
            return player.eggs
    return sum(_stock(state, player, price).values())


def _stock(state: State, player: Player, price: str) -> dict[Food, int]:
    stock = spendable(state, player)
    return stock if price == "food" else {food: count for food, count in stock.items() if food == price}


def pay_one(
    state: State, player: Player, prices: Sequence[str], habitat: Habitat, trade: bool
) -> Flow[Cards | Foods]:
    """One of anything among the prices. A trade may be declined, and then nothing is paid."""
    match prices:
        case ("card",):
            return pay_card(state, player, player.hand, 1, verbs.select(None) if trade else None)
        case ("egg",):
            return pay_eggs(state, player, verbs.eggs_on(player.birds), 1, trade=trade)
        case (price,):
            return pay_food(state, player, _stock(state, player, price), 1, habitat, trade=trade)
    return _pay_either(state, player, prices, habitat, trade)


def _pay_either(
    state: State, player: Player, prices: Sequence[str], habitat: Habitat, trade: bool
) -> Flow[Cards | Foods]:
    named = {f"give up 1 {each}": each for each in prices if held(state, player, each)}
    price = yield from (verbs.choose_or_stop if trade else verbs.choose)(player, prompts.A_PRICE, named)
    return (yield from pay_one(state, player, (price,), habitat, trade=False)) if price else ()
