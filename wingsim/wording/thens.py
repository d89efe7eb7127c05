"""What changed between two positions, in the words of Then steps."""

from collections.abc import Iterator

from wingsim.position import PlayedBird, Position, Seat
from wingsim.text import counted, listing
from wingsim.wording import givens


def changes(before: Position, after: Position) -> Iterator[str]:
    for was, player in zip(before.players, after.players, strict=True):
        yield from _supplies(was, player)
        yield from _mat(was, player)
        if player.cubes != was.cubes:
            yield givens.cubes(player)
        yield from givens.placed(player, was)
        for number in sorted(player.goal_points.keys() - was.goal_points.keys()):
            points = counted(player.goal_points[number], "point")
            yield f"{player.name} scores {points} from the round {number} goal"
    if after.feeder != before.feeder:
        yield givens.feeder(after)
    if after.tray != before.tray:
        yield givens.tray(after)
    if discarded := [card for card in after.discards if card not in before.discards]:
        yield f"the discard pile holds {listing(discarded)}"
    if after.round != before.round:
        yield f"it is round {after.round}"
    yield from _final_scores(after) if after.phase == "over" else [f"it is {after.active_player}'s turn"]


def _supplies(was: Seat, player: Seat) -> Iterator[str]:
    name = player.name
    if food := [counted(held, food) for food, held in player.food.items() if held != was.food[food]]:
        yield f"{name} has {listing(food)}"
    if gained := [card for card in player.hand if card not in was.hand]:
        yield f"{name} holds {listing(gained)}"
    if player.hand != was.hand:
        yield f"{name} holds {counted(len(player.hand), 'card')}"
    if kept := [card for card in player.bonus_cards if card not in was.bonus_cards]:
        yield f"{name} has {givens.bonus_cards(kept)}"


def _mat(was: Seat, player: Seat) -> Iterator[str]:
    earlier = {bird.name: bird for bird in was.birds()}
    for habitat, row in player.rows.items():
        for bird in row:
            old = earlier.get(bird.name) or PlayedBird.bare(bird.name)
            if old not in was.rows[habitat]:
                yield f"{player.name} has {bird.name} in {habitat}"
            if getattr(bird, "sideways", False) and not getattr(old, "sideways", False):
                yield f"{bird.name} lies sideways"
            if bird.eggs != old.eggs:
                yield f"{bird.name} has {counted(bird.eggs, 'egg')}"
            if bird.cached != old.cached:
                yield givens.cached(bird)
            if bird.tucked != old.tucked:
                yield f"{bird.name} has {counted(len(bird.tucked), 'tucked card')}"


def _final_scores(end: Position) -> Iterator[str]:
    yield "the game is over"
    for player in end.players:
        for category, part in player.score.items():
            yield f"{player.name} scores {counted(part, 'point')} from {category.replace('_', ' ')}"
        yield f"{player.name} scores {counted(sum(player.score.values()), 'point')}"
    yield f"{listing(end.winners)} {'share the win' if len(end.winners) > 1 else 'wins'}"
