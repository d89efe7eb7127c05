"""Checking the players and their birds."""

from steps.wingspan.comparing import expect_among, expect_none_of
from steps.wingspan.language import then
from steps.wingspan.stage import Game
from wingsim.cards.facts import BirdCard, BonusCard
from wingsim.game.verbs import room_on
from wingsim.scenario import assertions
from wingsim.scenario.assertions import expect, require
from wingsim.text import listing


@then("{player:Player} has {food:FoodsOrNone}", "Alice has 2 seeds and 1 fish")
def food_held(game: Game, player: str, food: dict[str, int]) -> None:
    """Only the named foods are checked. `has no food` checks them all."""
    game.check(assertions.player_has_food(game.name(player), food))


@then("{player:Player} has {count:Number} food in total", "Alice has 3 food in total")
def total_food(game: Game, player: str, count: int) -> None:
    game.check(assertions.player_has_total_food(game.name(player), count))


@then("{player:Player} holds {birds:Birds}", "Alice holds Mallard and Osprey")
def holds(game: Game, player: str, birds: list[BirdCard]) -> None:
    """Among others."""
    for bird in birds:
        game.check(assertions.player_has_card_in_hand(game.name(player), bird.id))


@then("{player:Player} {:DoesNot} hold {birds:Birds}", "Alice does not hold Brant")
def does_not_hold(game: Game, player: str, birds: list[BirdCard]) -> None:
    expect_none_of(f"{game.name(player)}'s hand", birds, game.player(player).hand)


@then("{player:Player} holds {count:Number} {:CardWord}", "Alice holds 3 cards")
def hand_size(game: Game, player: str, count: int) -> None:
    game.check(assertions.player_hand_size(game.name(player), count))


@then("{player:Player} has the bonus {:CardWord} {cards:Bonuses}", "Alice has the bonus card Falconer")
def has_bonus_cards(game: Game, player: str, cards: list[BonusCard]) -> None:
    """Among others."""
    expect_among(f"{game.name(player)}'s bonus cards", cards, game.player(player).bonus_cards)


@then(
    "{player:Player} {:DoesNot} have the bonus {:CardWord} {cards:Bonuses}",
    "Alice does not have the bonus card Oologist",
)
def lacks_bonus_cards(game: Game, player: str, cards: list[BonusCard]) -> None:
    expect_none_of(f"{game.name(player)}'s bonus cards", cards, game.player(player).bonus_cards)


@then("{player:Player} has {count:Number} bonus {:CardWord}", "Alice has 1 bonus card")
def bonus_card_count(game: Game, player: str, count: int) -> None:
    game.check(assertions.player_bonus_card_count(game.name(player), count))


@then("{player:Player} is offered {count:Number} {:BirdWord}", "Alice is offered 5 birds")
def birds_offered(game: Game, player: str, count: int) -> None:
    """At the deal, or in a draft."""
    expect(f"Birds offered to {game.name(player)}", count, len(game.player(player).offered))


@then("{player:Player} is offered {count:Number} bonus {:CardWord}", "Alice is offered 2 bonus cards")
def bonus_cards_offered(game: Game, player: str, count: int) -> None:
    expect(f"Bonus cards offered to {game.name(player)}", count, len(game.player(player).offered_bonus))


@then("{player:Player} has {count:Number} {:BirdWord}", "Alice has 2 birds")
def bird_count(game: Game, player: str, count: int) -> None:
    game.check(assertions.total_bird_count(game.name(player), count))


@then("{player:Player} has {count:Number} {:BirdWord} in {habitat:Habitat}", "Alice has 2 birds in grassland")
def row_length(game: Game, player: str, count: int, habitat: str) -> None:
    game.check(assertions.habitat_bird_count(game.name(player), habitat, count))


@then(
    "{player:Player} has {birds:Birds} in {habitat:Habitat}",
    "Alice has Wild Turkey and Killdeer in grassland",
)
def birds_in_row(game: Game, player: str, birds: list[BirdCard], habitat: str) -> None:
    """Among others, in this order from the left."""
    row = [bird.card for bird in game.player(player).rows[habitat]]
    found = listing(row, empty="no birds")
    require(
        [card for card in row if card in birds] == birds,
        f"{game.name(player)}'s {habitat}",
        listing(birds),
        found,
    )


@then("{player:Player} has {count:Number} {:EggWord}", "Alice has 2 eggs")
def total_eggs(game: Game, player: str, count: int) -> None:
    expect(f"Eggs on {game.name(player)}'s mat", count, game.player(player).eggs)


@then("{bird:Bird} has {count:Number} {:EggWord}", "Wild Turkey has 2 eggs")
def eggs(game: Game, bird: BirdCard, count: int) -> None:
    game.check(assertions.bird_has_eggs(game.find(bird)[0], bird.id, count))


@then("{bird:Bird} has room for {count:Number} {:EggWord}", "Wild Turkey has room for 3 eggs")
def room(game: Game, bird: BirdCard, count: int) -> None:
    """Besides those that it has."""
    expect(f"Room for eggs on {bird}", count, room_on([game.find(bird)[1]]).get(bird, 0))


@then("{bird:Bird} has {nest:Nest} nest", "Wild Turkey has a ground nest")
def nest_kind(game: Game, bird: BirdCard, nest: str) -> None:
    """Bowl, cavity, ground, platform or star; or `has no nest`."""
    expect(f"The nest of {bird}", nest, bird.nest)


@then("{bird:Bird} has a wingspan of {span:Number} cm", "Wild Turkey has a wingspan of 135 cm")
def wingspan(game: Game, bird: BirdCard, span: int) -> None:
    expect(f"The wingspan of {bird}", span, bird.wingspan_cm)


@then("{bird:Bird} has {food:Cached}", "Wild Turkey has 1 cached seed")
def cached(game: Game, bird: BirdCard, food: dict[str, int]) -> None:
    """Only the named foods are checked. `has no cached food` checks them all."""
    game.check(assertions.bird_has_cached_food(game.find(bird)[0], bird.id, food))


@then("{bird:Bird} has {count:Number} tucked {:CardWord}", "Wild Turkey has 2 tucked cards")
def tucked_count(game: Game, bird: BirdCard, count: int) -> None:
    game.check(assertions.bird_has_tucked_cards(game.find(bird)[0], bird.id, count))


@then("{bird:Bird} has {birds:Birds} tucked behind it", "Killdeer has Bushtit tucked behind it")
def tucked(game: Game, bird: BirdCard, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among(f"Cards tucked behind {bird}", birds, game.find(bird)[1].tucked)


@then("{bird:Bird} is in {habitat:Habitat}", "Killdeer is in grassland")
def in_habitat(game: Game, bird: BirdCard, habitat: str) -> None:
    game.check(assertions.bird_is_in_habitat(game.find(bird)[0], bird.id, habitat))


@then("{bird:Bird} is in column {column:Number}", "Killdeer is in column 2")
def in_column(game: Game, bird: BirdCard, column: int) -> None:
    owner, placed = game.find(bird)
    expect(f"The column of {bird}", column, game.player(owner).rows[placed.habitat].index(placed) + 1)
