"""A picture of the table, for the report."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from wingsim.cards.facts import BirdCard, Card, Face, Food
from wingsim.game.state import Bird, Player, State
from wingsim.scenario.canvas import Canvas, Line, Tile, card, chip
from wingsim.text import counted

T = TypeVar("T")

_HEADING_FILL = "#dde"
_CARD_FILL = "#eee"
_ROW_FILLS = {"forest": "#cec", "grassland": "#feb", "wetland": "#cef"}
_FOOD_FILLS = {"invertebrate": "#cec", "seed": "#feb", "fish": "#cef", "fruit": "#fcc", "rodent": "#dcb"}
_MOST_EGGS_DRAWN = 6


def table_svg(state: State, before: State | None = None) -> str:
    """With `before`, an earlier position of the same game, each change is outlined and marked."""
    before = before or state
    canvas = Canvas()
    canvas.strip("", _round(state, before) + _decks(state, before))
    canvas.strip("Feeder", _pile(state.feeder, before.feeder, _die))
    canvas.strip("Tray", _pile(state.tray, before.tray, _card))
    for player, earlier in zip(state.players, before.players, strict=True):
        canvas.space()
        _draw_player(canvas, player, earlier, _turn(player, state, before))
    return canvas.svg()


def _difference(now: int, then: int) -> str:
    return "" if now == then else f"+{now - then}" if now > then else f"−{then - now}"


def _new_if(changed: bool) -> str:
    return "new" if changed else ""


def _round(state: State, before: State) -> list[Tile]:
    stage = {
        "deal": "The deal",
        "play": f"Round {state.round} of {len(state.box.rounds)}",
        "over": "Game over",
    }
    goal = state.goals[state.round - 1]
    return [
        chip(
            stage[state.phase],
            "",
            _new_if((state.phase, state.round) != (before.phase, before.round)),
            style="bold",
        ),
        chip(f"Goal: {goal}", "", _new_if(goal is not before.goals[before.round - 1])),
    ]


def _decks(state: State, before: State) -> list[Tile]:
    counts = (
        (f"Deck: {len(state.deck.cards)}", state.deck.cards, before.deck.cards),
        (f"Discards: {len(state.deck.discards)}", state.deck.discards, before.deck.discards),
    )
    return [chip(text, "", _difference(len(now), len(then))) for text, now, then in counts]


def _turn(player: Player, state: State, before: State) -> list[Tile]:
    if state.phase == "over" or player.seat != state.active_seat:
        return []
    text = "► goes first" if state.phase == "deal" else "► to play"
    return [chip(text, "#fff", _new_if(state.active_seat != before.active_seat), style="bold")]


def _pile(now: Sequence[T], then: Sequence[T], look: Callable[[T], tuple[str, str]]) -> list[Tile]:
    """What is there now, followed by what has gone."""
    if now == then:
        return [chip(*look(thing)) for thing in now]
    left = list(then)
    tiles = []
    for thing in now:
        if stayed := thing in left:
            left.remove(thing)
        tiles.append(chip(*look(thing), _new_if(not stayed)))
    return tiles + [chip(*look(thing), "gone", gone=True) for thing in left]


def _die(face: Face) -> tuple[str, str]:
    return "/".join(face), _FOOD_FILLS.get(face[0], _CARD_FILL) if len(face) == 1 else _CARD_FILL


def _card(held: Card) -> tuple[str, str]:
    return held.name, _CARD_FILL


def _offered_bonus(bonus: Card) -> tuple[str, str]:
    return f"{bonus} (bonus)", _CARD_FILL


def _food(now: dict[Food, int], then: dict[Food, int]) -> list[Tile]:
    return [
        chip(counted(count, food), _FOOD_FILLS.get(food, _CARD_FILL), _difference(count, then[food]))
        for food, count in now.items()
        if count or then[food]
    ]


def _draw_player(canvas: Canvas, player: Player, earlier: Player, turn: list[Tile]) -> None:
    food = _food(player.food, earlier.food)
    hand = _pile(player.hand, earlier.hand, _card)
    birds = player.birds
    heading = [chip(player.name, style="bold"), *turn]
    heading.append(chip(counted(player.cubes, "cube"), "", _difference(player.cubes, earlier.cubes)))
    for number, points in player.goal_points.items():
        mark = _new_if(earlier.goal_points.get(number) != points)
        heading.append(chip(f"goal {number}: {counted(points, 'point')}", "", mark))
    holdings = (("no food", food), ("empty hand", hand), ("empty mat", birds))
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
    if birds:
        _draw_mat(canvas, player, earlier)


def _draw_mat(canvas: Canvas, player: Player, earlier: Player) -> None:
    played: dict[BirdCard, Bird] = {bird.card: bird for bird in earlier.birds}
    for habitat, row in player.rows.items():
        tiles = [
            _bird(bird, played.get(bird.card), bird.card in player.spent, bird.card in earlier.spent)
            for bird in row
        ]
        here = [bird.card for bird in row]
        tiles += [
            card(bird.card.name, (("", "moved away"),), gone=True)
            for bird in earlier.rows[habitat]
            if bird.card not in here
        ]
        canvas.strip(habitat.capitalize(), tiles, _ROW_FILLS[habitat])


def _bird(bird: Bird, earlier: Bird | None, spent: bool, was_spent: bool) -> Tile:
    then = earlier or Bird(bird.card, bird.habitat)
    lines: list[Line] = [(_eggs(bird.eggs, bird.card.egg_limit), _difference(bird.eggs, then.eggs))]
    for food in dict.fromkeys(bird.cached + then.cached):
        count = bird.cached.count(food)
        lines.append((f"{counted(count, food)} cached", _difference(count, then.cached.count(food))))
    if bird.tucked or then.tucked:
        lines.append((f"{len(bird.tucked)} tucked", _difference(len(bird.tucked), len(then.tucked))))
    if spent or was_spent:
        lines.append(("power used" if spent else "power ready", _new_if(spent != was_spent)))
    if earlier is None or earlier.habitat != bird.habitat:
        lines.append(("", "moved here" if earlier else "new"))
    return card(bird.card.name, tuple(lines))


def _eggs(eggs: int, limit: int) -> str:
    drawn = "●" * eggs + "○" * (limit - eggs) if limit <= _MOST_EGGS_DRAWN else ""
    return f"{eggs}/{limit} eggs {drawn}".rstrip() if limit else "lays no eggs"
