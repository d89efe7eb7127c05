"""A picture of the table, for the report."""

from collections.abc import Callable, Mapping, Sequence

from wingsim.cards.facts import Box
from wingsim.pictures.canvas import Canvas, Line, Tile, card, chip
from wingsim.position import PlayedBird, Position, Seat
from wingsim.text import counted

_HEADING_FILL = "#dde"
_CARD_FILL = "#eee"
_ROW_FILLS = {"forest": "#cec", "grassland": "#feb", "wetland": "#cef"}
_FOOD_FILLS = {"invertebrate": "#cec", "seed": "#feb", "fish": "#cef", "fruit": "#fcc", "rodent": "#dcb"}
_MOST_EGGS_DRAWN = 6


def table_svg(box: Box, now: Position, before: Position | None = None) -> str:
    """With `before`, an earlier position of the same game, each change is outlined and marked."""
    before = before or now
    canvas = Canvas()
    canvas.strip("", _heading(box, now, before))
    canvas.strip("Feeder", _pile(now.feeder, before.feeder, _die))
    canvas.strip("Tray", _pile(now.tray, before.tray, _card))
    for player, earlier in zip(now.players, before.players, strict=True):
        canvas.space()
        _draw_player(canvas, player, earlier, _turn(player, now, before))
        if any(player.rows.values()):
            _draw_mat(canvas, box, player, earlier)
    return canvas.svg()


def _difference(now: int, then: int) -> str:
    return "" if now == then else f"+{now - then}" if now > then else f"−{then - now}"


def _new_if(changed: bool) -> str:
    return "new" if changed else ""


def _heading(box: Box, now: Position, before: Position) -> list[Tile]:
    stages = {"deal": "The deal", "play": f"Round {now.round} of {len(box.rounds)}", "over": "Game over"}
    moved_on = (now.phase, now.round) != (before.phase, before.round)
    piles = (("Deck", now.deck, before.deck), ("Discards", now.discards, before.discards))
    return [
        chip(stages[now.phase], "", _new_if(moved_on), style="bold"),
        chip(f"Goal: {now.goals[now.round - 1]}", "", _new_if(now.round != before.round)),
        *(chip(f"{name}: {len(pile)}", "", _difference(len(pile), len(then))) for name, pile, then in piles),
    ]


def _turn(player: Seat, now: Position, before: Position) -> list[Tile]:
    if now.phase == "over" or player.name != now.active_player:
        return []
    text = "► goes first" if now.phase == "deal" else "► to play"
    return [chip(text, "#fff", _new_if(now.active_player != before.active_player), style="bold")]


def _pile(
    now: Sequence[str | None], then: Sequence[str | None], look: Callable[[str | None], tuple[str, str]]
) -> list[Tile]:
    """What is there now, followed by what has gone."""
    left = list(then)
    tiles = []
    for thing in now:
        if stayed := thing in left:
            left.remove(thing)
        tiles.append(chip(*look(thing), _new_if(not stayed)))
    return tiles + [chip(*look(thing), "gone", gone=True) for thing in left]


def _die(face: str | None) -> tuple[str, str]:
    return str(face), _FOOD_FILLS.get(str(face), _CARD_FILL)


def _card(name: str | None) -> tuple[str, str]:
    return name or "a card", _CARD_FILL


def _offered_bonus(name: str | None) -> tuple[str, str]:
    return f"{name} (bonus)", _CARD_FILL


def _food(now: Mapping[str, int], then: Mapping[str, int]) -> list[Tile]:
    return [
        chip(counted(count, food), _FOOD_FILLS.get(food, _CARD_FILL), _difference(count, then[food]))
        for food, count in now.items()
        if count or then[food]
    ]


def _draw_player(canvas: Canvas, player: Seat, earlier: Seat, turn: list[Tile]) -> None:
    food = _food(player.food, earlier.food)
    hand = _pile(player.hand, earlier.hand, _card)
    heading = [chip(player.name, style="bold"), *turn]
    heading.append(chip(counted(player.cubes, "cube"), "", _difference(player.cubes, earlier.cubes)))
    for number, points in player.goal_points.items():
        mark = _new_if(earlier.goal_points.get(number) != points)
        heading.append(chip(f"goal {number}: {counted(points, 'point')}", "", mark))
    holdings = (("no food", food), ("empty hand", hand), ("empty mat", [*player.birds()]))
    if lacking := [note for note, held in holdings if not held]:
        heading.append(chip(", ".join(lacking), style="faint"))
    canvas.strip("", heading, _HEADING_FILL)
    offered = _pile(player.offered, earlier.offered, _card)
    offered += _pile(player.offered_bonus, earlier.offered_bonus, _offered_bonus)
    for label, tiles in (
        ("Food", food),
        (f"Hand ({len(player.hand)})", hand),
        ("Bonus", _pile(player.bonus_cards, earlier.bonus_cards, _card)),
        ("On offer", offered),
    ):
        if tiles:
            canvas.strip(label, tiles)


def _draw_mat(canvas: Canvas, box: Box, player: Seat, earlier: Seat) -> None:
    played = {bird.name: bird for bird in earlier.birds()}
    for habitat, row in player.rows.items():
        here, was_here = ([bird.name for bird in birds] for birds in (row, earlier.rows[habitat]))
        tiles = [_bird(box, bird, played.get(bird.name), bird.name in was_here) for bird in row]
        tiles += [card(name, (("", "moved away"),), gone=True) for name in was_here if name not in here]
        canvas.strip(habitat.capitalize(), tiles, _ROW_FILLS[habitat])


def _bird(box: Box, bird: PlayedBird, earlier: PlayedBird | None, stayed: bool) -> Tile:
    then = earlier or PlayedBird.bare(bird.name)
    lines: list[Line] = [
        (_eggs(bird.eggs, box.birds[bird.name].egg_limit), _difference(bird.eggs, then.eggs))
    ]
    for food in bird.cached | then.cached:
        count = bird.cached.get(food, 0)
        lines.append((f"{counted(count, food)} cached", _difference(count, then.cached.get(food, 0))))
    if bird.tucked or then.tucked:
        lines.append((f"{len(bird.tucked)} tucked", _difference(len(bird.tucked), len(then.tucked))))
    if bird.power_used or then.power_used:
        use = "power used" if bird.power_used else "power ready"
        lines.append((use, _new_if(bird.power_used != then.power_used)))
    if not stayed:
        lines.append(("", "moved here" if earlier else "new"))
    return card(bird.name, tuple(lines))


def _eggs(eggs: int, limit: int) -> str:
    drawn = "●" * eggs + "○" * (limit - eggs) if limit <= _MOST_EGGS_DRAWN else ""
    return f"{eggs}/{limit} eggs {drawn}".rstrip() if limit else "lays no eggs"
