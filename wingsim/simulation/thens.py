"""What changed between two positions, in the words of Then steps."""

from collections.abc import Iterator

from wingsim.game.scoring import score, winners
from wingsim.game.state import Bird, Player, State
from wingsim.simulation import givens
from wingsim.text import counted, listing, tallied


def changes(before: State, after: State) -> Iterator[str]:
    for was, player in zip(before.players, after.players, strict=True):
        yield from _supplies(was, player)
        yield from _mat(was, player)
        if player.cubes != was.cubes:
            yield givens.cubes(player)
        for number in sorted(player.goal_points.keys() - was.goal_points.keys()):
            points = counted(player.goal_points[number], "point")
            yield f"{player.name} scores {points} from the round {number} goal"
    if after.feeder != before.feeder:
        yield givens.feeder(after)
    if after.tray != before.tray:
        yield givens.tray(after)
    if discarded := [card for card in after.deck.discards if card not in before.deck.discards]:
        yield f"the discard pile holds {listing(discarded)}"
    if after.round != before.round:
        yield f"it is round {after.round}"
    yield from _final_scores(after) if after.phase == "over" else [f"it is {after.active.name}'s turn"]


def _supplies(was: Player, player: Player) -> Iterator[str]:
    name = player.name
    if food := [counted(held, food) for food, held in player.food.items() if held != was.food[food]]:
        yield f"{name} has {listing(food)}"
    if gained := [card for card in player.hand if card not in was.hand]:
        yield f"{name} holds {listing(gained)}"
    if player.hand != was.hand:
        yield f"{name} holds {counted(len(player.hand), 'card')}"
    if kept := [card for card in player.bonus_cards if card not in was.bonus_cards]:
        yield f"{name} has {givens.bonus_cards(kept)}"


def _mat(was: Player, player: Player) -> Iterator[str]:
    earlier = {bird.card: bird for bird in was.birds}
    for bird in player.birds:
        old = earlier.get(bird.card) or Bird(bird.card, habitat="")
        if bird.habitat != old.habitat:
            yield f"{player.name} has {bird.card} in {bird.habitat}"
        if bird.eggs != old.eggs:
            yield f"{bird.card} has {counted(bird.eggs, 'egg')}"
        if bird.cached != old.cached:
            yield f"{bird.card} has {tallied(f'cached {food}' for food in bird.cached)}"
        if bird.tucked != old.tucked:
            yield f"{bird.card} has {counted(len(bird.tucked), 'tucked card')}"


def _final_scores(state: State) -> Iterator[str]:
    yield "the game is over"
    for player in state.players:
        points = score(player)
        for category, part in points._asdict().items():
            yield f"{player.name} scores {counted(part, 'point')} from {category.replace('_', ' ')}"
        yield f"{player.name} scores {counted(points.total, 'point')}"
    best = winners(state)
    yield f"{listing(best)} {'share the win' if len(best) > 1 else 'wins'}"
