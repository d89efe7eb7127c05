"""Checking the players and their birds."""

from wingsim.bounds import Count
from wingsim.cards.facts import NECTAR, BirdCard, BonusCard
from wingsim.scenario import assertions
from wingsim.scenario.assertions import expect, require
from wingsim.scenario.scene import Scene
from wingsim.text import listing

from .comparing import expect_among, expect_none_of
from .sentences import then


@then("{player:Player} has {food:FoodCountsOrNone}", "Alice has 2 seeds and 1 fish")
def food_held(scene: Scene, player: str, food: dict[str, Count]) -> None:
    """Only the named foods are checked. `has no food` checks them all."""
    scene.check(assertions.player_has_food(scene.name(player), food))


@then("{player:Player} has {count:Count} food in total", "Alice has 3 food in total")
def total_food(scene: Scene, player: str, count: Count) -> None:
    scene.check(assertions.player_has_total_food(scene.name(player), count))


@then("{player:Player} holds {birds:Birds}", "Alice holds Mallard and Osprey")
def holds(scene: Scene, player: str, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among(f"{scene.name(player)}'s hand", birds, scene.player(player).hand)


@then("{player:Player} {:DoesNot} hold {birds:Birds}", "Alice does not hold Brant")
def does_not_hold(scene: Scene, player: str, birds: list[BirdCard]) -> None:
    expect_none_of(f"{scene.name(player)}'s hand", birds, scene.player(player).hand)


@then("{player:Player} holds {count:Count} {:CardWord}", "Alice holds 3 cards")
def hand_size(scene: Scene, player: str, count: Count) -> None:
    scene.check(assertions.player_hand_size(scene.name(player), count))


@then("{player:Player} has the bonus {:CardWord} {cards:Bonuses}", "Alice has the bonus card Falconer")
def has_bonus_cards(scene: Scene, player: str, cards: list[BonusCard]) -> None:
    """Among others."""
    expect_among(f"{scene.name(player)}'s bonus cards", cards, scene.player(player).bonus_cards)


@then(
    "{player:Player} {:DoesNot} have the bonus {:CardWord} {cards:Bonuses}",
    "Alice does not have the bonus card Oologist",
)
def lacks_bonus_cards(scene: Scene, player: str, cards: list[BonusCard]) -> None:
    expect_none_of(f"{scene.name(player)}'s bonus cards", cards, scene.player(player).bonus_cards)


@then("{player:Player} has {count:Count} bonus {:CardWord}", "Alice has 1 bonus card")
def bonus_card_count(scene: Scene, player: str, count: Count) -> None:
    scene.check(assertions.player_bonus_card_count(scene.name(player), count))


@then("{player:Player} is offered {count:Count} {:BirdWord}", "Alice is offered 5 birds")
def birds_offered(scene: Scene, player: str, count: Count) -> None:
    """At the deal, or in a draft."""
    expect(f"Birds offered to {scene.name(player)}", count, len(scene.player(player).offered))


@then("{player:Player} is offered {count:Count} bonus {:CardWord}", "Alice is offered 2 bonus cards")
def bonus_cards_offered(scene: Scene, player: str, count: Count) -> None:
    expect(f"Bonus cards offered to {scene.name(player)}", count, len(scene.player(player).offered_bonus))


@then("{player:Player} has {count:Count} {:BirdWord}", "Alice has 2 birds")
def bird_count(scene: Scene, player: str, count: Count) -> None:
    scene.check(assertions.total_bird_count(scene.name(player), count))


@then("{player:Player} has {count:Count} {:BirdWord} in {habitat:Habitat}", "Alice has 2 birds in grassland")
def row_length(scene: Scene, player: str, count: Count, habitat: str) -> None:
    scene.check(assertions.habitat_bird_count(scene.name(player), habitat, count))


@then(
    "{player:Player} has {birds:Birds} in {habitat:Habitat}",
    "Alice has Wild Turkey and Killdeer in grassland",
)
def birds_in_row(scene: Scene, player: str, birds: list[BirdCard], habitat: str) -> None:
    """Among others, in this order from the left."""
    row = [scene.box.birds[bird.name] for bird in scene.player(player).rows[habitat]]
    found = listing(row, empty="no birds")
    require(
        [card for card in row if card in birds] == birds,
        f"{scene.name(player)}'s {habitat}",
        listing(birds),
        found,
    )


@then(
    "{player:Player} {:DoesNot} have {birds:Birds} in {habitat:Habitat}",
    "Alice does not have Killdeer in forest",
)
def birds_not_in_row(scene: Scene, player: str, birds: list[BirdCard], habitat: str) -> None:
    row = scene.player(player).rows[habitat]
    expect_none_of(f"{scene.name(player)}'s {habitat}", birds, [bird.name for bird in row])


@then("{player:Player} has {birds:Birds} on the mat", "Alice has Killdeer on the mat")
def birds_on_mat(scene: Scene, player: str, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among(f"{scene.name(player)}'s mat", birds, [bird.name for bird in scene.player(player).birds()])


@then("{player:Player} has {count:Count} {:EggWord}", "Alice has 2 eggs")
def total_eggs(scene: Scene, player: str, count: Count) -> None:
    expect(
        f"Eggs on {scene.name(player)}'s mat", count, sum(bird.eggs for bird in scene.player(player).birds())
    )


@then("{player:Player} has {count:Count} {:EggWord} in {habitat:Habitat}", "Bob has 3 eggs in wetland")
def row_eggs(scene: Scene, player: str, count: Count, habitat: str) -> None:
    found = sum(bird.eggs for bird in scene.player(player).rows[habitat])
    expect(f"Eggs in {scene.name(player)}'s {habitat}", count, found)


@then("{bird:Bird} has {count:Count} {:EggWord}", "Wild Turkey has 2 eggs")
def eggs(scene: Scene, bird: BirdCard, count: Count) -> None:
    scene.check(assertions.bird_has_eggs(scene.find(bird).owner.name, bird.id, count))


@then("{bird:Bird} has room for {count:Count} {:EggWord}", "Wild Turkey has room for 3 eggs")
def room(scene: Scene, bird: BirdCard, count: Count) -> None:
    """Besides those that it has."""
    expect(f"Room for eggs on {bird}", count, max(0, bird.egg_limit - scene.find(bird).bird.eggs))


@then("{bird:Bird} has {food:CachedCounts}", "Wild Turkey has 1 cached seed")
def cached(scene: Scene, bird: BirdCard, food: dict[str, Count]) -> None:
    """Only the named foods are checked. `has no cached food` checks them all."""
    scene.check(assertions.bird_has_cached_food(scene.find(bird).owner.name, bird.id, food))


@then("{bird:Bird} has {count:Count} cached food in total", "Wild Turkey has 1 cached food in total")
def total_cached(scene: Scene, bird: BirdCard, count: Count) -> None:
    expect(f"Food cached on {bird}", count, sum(scene.find(bird).bird.cached.values()))


@then("{bird:Bird} has {count:Count} tucked {:CardWord}", "Wild Turkey has 2 tucked cards")
def tucked_count(scene: Scene, bird: BirdCard, count: Count) -> None:
    scene.check(assertions.bird_has_tucked_cards(scene.find(bird).owner.name, bird.id, count))


@then("{bird:Bird} has {birds:Birds} tucked behind it", "Killdeer has Bushtit tucked behind it")
def tucked(scene: Scene, bird: BirdCard, birds: list[BirdCard]) -> None:
    """Among others."""
    expect_among(f"Cards tucked behind {bird}", birds, scene.find(bird).bird.tucked)


@then("{bird:Bird} is in {habitat:Habitat}", "Killdeer is in grassland")
def in_habitat(scene: Scene, bird: BirdCard, habitat: str) -> None:
    scene.check(assertions.bird_is_in_habitat(scene.find(bird).owner.name, bird.id, habitat))


@then("{bird:Bird} is in column {column:Number}", "Killdeer is in column 2")
def in_column(scene: Scene, bird: BirdCard, column: int) -> None:
    expect(f"The column of {bird}", column, scene.find(bird).column)


@then("{bird:Bird} lies sideways", "Common Blackbird lies sideways")
def lies_sideways(scene: Scene, bird: BirdCard) -> None:
    expect(f"The slots that {bird} covers", 2, _slots(scene, bird))


@then("{bird:Bird} stands upright", "Killdeer stands upright")
def stands_upright(scene: Scene, bird: BirdCard) -> None:
    expect(f"The slots that {bird} covers", 1, _slots(scene, bird))


def _slots(scene: Scene, bird: BirdCard) -> int:
    played = scene.find(bird).bird
    return 1 + (not scene.box.is_plain and played.sideways)


@then(
    "{player:Player} has spent {count:Count} nectar in {habitat:Habitat}",
    "Alice has spent 2 nectar in forest",
)
def spent_nectar(scene: Scene, player: str, count: Count, habitat: str) -> None:
    seat = scene.player(player)
    spent = seat.spent_nectar.get(habitat, 0) if scene.box.nectar else scene.box.foods[NECTAR]
    expect(f"The nectar that {seat.name} has spent in the {habitat}", count, spent)
