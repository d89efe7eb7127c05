"""A picture of the table. It is HTML, so that the browser lays it out for any width and font."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from wingsim.cards.facts import Box
from wingsim.game.actions import ROW_ACTIONS
from wingsim.position import PlayedBird, Position, Seat
from wingsim.text import counted, printable

_YIELDS = {"forest": "die", "grassland": "egg", "wetland": "card"}
_PLACES: dict[str, str] = {name: action.habitat for name, action in ROW_ACTIONS.items()}
_MOST_EGGS_DRAWN = 8


def table_html(box: Box, now: Position, before: Position | None = None) -> str:
    """A fragment with its own style. With `before`, an earlier position, each change is marked."""
    return _styled(_table(box, now, before or now))


def story_html(box: Box, before: Position, happenings: Sequence[str], now: Position, last: str) -> str:
    """The table before, what happened, and the table now, which is headed `last`."""
    if not happenings and now == before:
        return table_html(box, now)
    told = "".join(f"<li>{escape(line)}</li>" for line in happenings)
    return _styled(
        f"<h4>Before</h4>{_table(box, before, before)}"
        + (told and f"<h4>What happened</h4><ul>{told}</ul>")
        + f"<h4>{last}</h4>{_table(box, now, before)}"
    )


def _styled(markup: str) -> str:
    return f'<style>{_style()}</style><div class="tabletop">{markup}</div>'


def _table(box: Box, now: Position, before: Position) -> str:
    parts = [
        f"<header>{''.join(_heading(box, now, before))}</header>",
        _strip("Birdfeeder", _pile(now.feeder, before.feeder, tinted=True)),
        _strip("Tray", _pile(now.tray, before.tray)),
    ]
    for player, earlier in zip(now.players, before.players, strict=True):
        heading = "".join(_player_heading(player, earlier, _turn(player, now, before)))
        parts += [f"<section><header>{heading}</header>", *_holdings(player, earlier)]
        if any(player.rows.values()):
            parts += (_row(box, habitat, player, earlier) for habitat in player.rows)
        parts.append("</section>")
    return "".join(parts)


@cache
def _style() -> str:
    """Without comments and spare spaces, as a report holds it thousands of times."""
    css = Path(__file__).with_name("table.css").read_text(encoding="utf-8")
    return re.sub(r"\s*([{};,>]|: )\s*", lambda sign: sign[1].strip(), re.sub(r"/\*.*?\*/\s*", "", css))


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return escape(printable(text))


def _mark(word: str, changed: bool) -> str:
    return f" <ins>{word}</ins>" if changed else ""


def _difference(now: int, then: int) -> str:
    return _mark(f"+{now - then}" if now > then else f"−{then - now}", now != then)


def _count(now: int, then: int, noun: str) -> str:
    return _text(counted(now, noun)) + _difference(now, then)


def _strip(label: str, chips: str) -> str:
    return chips and f"<p><small>{label}</small>{chips}</p>"


def _heading(box: Box, now: Position, before: Position) -> Iterator[str]:
    stages = {"deal": "The deal", "play": f"Round {now.round} of {len(box.rounds)}", "over": "Game over"}
    moved_on = (now.phase, now.round) != (before.phase, before.round)
    yield f"<b>{stages[now.phase]}{_mark('new', moved_on)}</b>"
    yield f"<span>Goal: {_text(now.goals[now.round - 1])}{_mark('new', now.round != before.round)}</span>"
    for name, pile, then in (("Deck", now.deck, before.deck), ("Discards", now.discards, before.discards)):
        yield f"<span>{name}: {len(pile)}{_difference(len(pile), len(then))}</span>"


def _pile(now: Sequence[str | None], then: Sequence[str | None], *, tinted: bool = False) -> str:
    """What is there now, followed by what has gone."""
    left = list(then)
    chips = []
    for thing in now:
        if stayed := thing in left:
            left.remove(thing)
        name = _text(thing or "a card")
        tint = f' class="{name}"' if tinted else ""
        chips.append(f"<i{tint}>{name}{_mark('new', not stayed)}</i>")
    return "".join(chips + [_gone(thing or "a card", "gone") for thing in left])


def _gone(thing: str, word: str) -> str:
    return f'<i class="gone"><del>{_text(thing)}</del> <ins>{word}</ins></i>'


def _turn(player: Seat, now: Position, before: Position) -> str:
    if now.phase == "over":
        return "<i>winner</i>" if player.name in now.winners else ""
    if player.name != now.active_player:
        return ""
    text = "goes first" if now.phase == "deal" else "to play"
    return f"<i>{text}{_mark('now', now.active_player != before.active_player)}</i>"


def _player_heading(player: Seat, earlier: Seat, turn: str) -> Iterator[str]:
    yield f"<b>{_text(player.name)}</b>{turn}<span>{_count(player.cubes, earlier.cubes, 'cube')}</span>"
    for number, points in player.goal_points.items():
        mark = _mark("new", earlier.goal_points.get(number) != points)
        yield f"<span>goal {number}: {counted(points, 'point')}{mark}</span>"
    holdings = {
        "no food": any(player.food.values()) or any(earlier.food.values()),
        "empty hand": player.hand or earlier.hand,
        "empty mat": any(player.rows.values()),
    }
    if lacking := [note for note, held in holdings.items() if not held]:
        yield f"<small>{', '.join(lacking)}</small>"


def _holdings(player: Seat, earlier: Seat) -> Iterator[str]:
    food = (
        f'<i class="{_text(food)}">{_count(count, earlier.food.get(food, 0), food)}</i>'
        for food, count in player.food.items()
        if count or earlier.food.get(food)
    )
    yield _strip("Food", "".join(food))
    for label, pile, then in (
        (f"Hand ({len(player.hand)})", player.hand, earlier.hand),
        ("Bonus", player.bonus_cards, earlier.bonus_cards),
        ("On offer", player.offered + player.offered_bonus, earlier.offered + earlier.offered_bonus),
    ):
        yield _strip(label, _pile(pile, then))
    placed, then_on = (getattr(seat, "cubes_on", {}) for seat in (player, earlier))
    cubes = (
        f"<i>{count} on {_PLACES.get(action, 'play a bird')}{_difference(count, then_on.get(action, 0))}</i>"
        for action, count in placed.items()
    )
    yield _strip("Cubes", "".join(cubes))
    yield _strip("Points", "".join(_points(player, earlier)))


def _points(player: Seat, earlier: Seat) -> Iterator[str]:
    """Another engine need not tell the score."""
    for source, points in getattr(player, "score", {}).items():
        then = getattr(earlier, "score", {}).get(source, points)
        if points or then:
            yield f"<i>{points} from {_text(source.replace('_', ' '))}{_difference(points, then)}</i>"


def _row(box: Box, habitat: str, player: Seat, earlier: Seat) -> str:
    row, was_here = player.rows[habitat], [bird.name for bird in earlier.rows[habitat]]
    birds = [_bird(box, bird, _on_mat(earlier, bird.name), bird.name in was_here) for bird in row]
    covered = len(row) + sum(map(_is_sideways, row))
    spent, then = (getattr(seat, "spent_nectar", {}).get(habitat, 0) for seat in (player, earlier))
    notes = f'<i class="nectar">{spent} nectar spent{_difference(spent, then)}</i>' if spent else ""
    for name in was_here:
        if all(bird.name != name for bird in row):
            notes += _gone(name, "moved away" if _on_mat(player, name) else "gone")
    return (
        f'<div class="row {habitat}" style="--slots:{box.mat.row_length}"><b>{habitat.capitalize()}</b>'
        + "".join([*birds, *_empty_slots(box, habitat)[covered:]])
        + (notes and f"<p>{notes}</p>")
        + "</div>"
    )


def _on_mat(player: Seat, name: str) -> PlayedBird | None:
    return next((bird for bird in player.birds() if bird.name == name), None)


@lru_cache(maxsize=32)
def _empty_slots(box: Box, habitat: str) -> list[str]:
    """Each says what the row yields while it is the first one free."""
    yields = box.mat.yields[habitat][: box.mat.row_length]
    return [f"<small>{counted(amount, _YIELDS[habitat])}</small>" for amount in yields]


def _bird(box: Box, bird: PlayedBird, earlier: PlayedBird | None, stayed: bool) -> str:
    card, then = box.birds[bird.name], earlier or bird
    lines = [_eggs(bird.eggs, card.egg_limit) + _difference(bird.eggs, then.eggs)]
    for food in bird.cached | then.cached:
        count = bird.cached.get(food, 0)
        lines.append(f"{_text(counted(count, food))} cached{_difference(count, then.cached.get(food, 0))}")
    if bird.tucked or then.tucked:
        lines.append(f"{len(bird.tucked)} tucked{_difference(len(bird.tucked), len(then.tucked))}")
    if bird.power_used or then.power_used:
        use = "power used" if bird.power_used else "power ready"
        lines.append(use + _mark("now", bird.power_used != then.power_used))
    shape = " sideways" if _is_sideways(bird) else ""
    facts = (
        counted(card.points, "point") + (f", {card.colour}" if card.power else "") + (shape and ", sideways")
    )
    return (
        f'<div class="bird {card.colour}{shape}"><b>{_text(bird.name)}</b><small>{facts}</small>'
        + "".join(f"<span>{line}</span>" for line in lines)
        + _mark("moved here" if earlier else "new", not stayed)
        + "</div>"
    )


def _is_sideways(bird: PlayedBird) -> bool:
    return getattr(bird, "sideways", False)


def _eggs(eggs: int, limit: int) -> str:
    drawn = "●" * eggs + "○" * (limit - eggs) if max(eggs, limit) <= _MOST_EGGS_DRAWN else ""
    return f"{eggs}/{limit} eggs {drawn}".rstrip() if limit or eggs else "lays no eggs"
