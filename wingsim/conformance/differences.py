"""Compares an engine's position with ours, in what the rules decide and nothing else."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from wingsim.cards.facts import HABITATS
from wingsim.position import Part, PlayedBird, Position, Seat
from wingsim.text import counted, listing

P = TypeVar("P", bound=Part)
Place = tuple[str, str]
"""Whose it is (a player's, a bird's or, if empty, the table's), and which part."""

_IN_ORDER = {"deck", "bonus_deck", "goals", *HABITATS}
_IDLE_AT_THE_END = ("round", "active_player", "first_player", "tray", "deck", "discards")
_NOUNS = {"tucked": "tucked cards", "cached": "cached food", "feeder": "birdfeeder"}
_CARDS_SHOWN = 3


class Difference(NamedTuple):
    place: Place
    expected: str
    found: str

    def __str__(self) -> str:
        return f"{label(self.place)}: expected {self.expected}, but found {self.found}."


def noun(part: str) -> str:
    return _NOUNS.get(part, part).replace("_", " ")


def label(place: Place) -> str:
    owner, part = place
    return f"{owner}'s {noun(part)}" if owner else f"The {noun(part)}"


def demanded(ours: Position, *, scores: bool = False) -> Position:
    """Ours, without what an engine is free to keep otherwise."""
    over = ours.phase == "over"
    seats = []
    for seat in ours.players:
        if over or seat.name == ours.active_player:  # a pink power may be readied a moment early
            seat = seat.but(
                rows={h: [bird.without("power_used") for bird in row] for h, row in seat.rows.items()}
            )
        seats.append(seat if over or scores else seat.without("score"))
    free = ("shown", "expansions", "own_powers", *(_IDLE_AT_THE_END if over else ["winners"]))
    return ours.without(*free).but(players=seats)


def parts(position: Position) -> dict[Place, Any]:
    """Each player's parts and birds first, then the table's."""
    found: dict[Place, Any] = {}
    for seat in vars(position).get("players", ()):
        own = {name: part for name, part in vars(seat).items() if name != "name"}
        rows, score = own.pop("rows", {}), own.pop("score", {})
        found |= {(seat.name, habitat): [bird.name for bird in row] for habitat, row in rows.items()}
        for bird in (bird for row in rows.values() for bird in row):
            found |= {(bird.name, name): part for name, part in vars(bird).items() if name != "name"}
        found |= {(seat.name, name): part for name, part in own.items()}
        found |= {(seat.name, f"points from {name}"): dict.__getitem__(score, name) for name in score}
    return found | {("", name): part for name, part in vars(position).items() if name != "players"}


def differences(expected: Mapping[Place, Any], found: Mapping[Place, Any]) -> list[Difference]:
    return [
        Difference(place, *_shown_apart(place[1], part, found[place]))
        for place, part in expected.items()
        if place in found and part != found[place] and not _same(place[1], part, found[place])
    ]


def _same(name: str, ours: Any, theirs: Any) -> bool:
    if isinstance(ours, dict):
        return +Counter(ours) == Counter({key: count for key, count in theirs.items() if count})
    if not isinstance(ours, list) or len(ours) != len(theirs):
        return False
    if name in _IN_ORDER:
        return all(other in (one, None) for one, other in zip(ours, theirs, strict=True))
    return Counter(filter(None, theirs)) <= Counter(ours)


def shown(name: str, part: Any) -> str:
    if isinstance(part, dict):
        words = (
            f"{n} in round {key}" if name == "goal_points" else counted(n, key)
            for key, n in part.items()
            if n
        )
        return listing(words, empty="none")
    if not isinstance(part, list):
        return {True: "yes", False: "no"}[part] if isinstance(part, bool) else str(part)
    names = [each or "a card" for each in part]
    if name.endswith("deck") and len(names) > _CARDS_SHOWN:
        return f"{len(names)} cards: {', '.join(names[:_CARDS_SHOWN])}, ..."
    return listing(names if name in _IN_ORDER else sorted(names), empty="none")


def _shown_apart(name: str, ours: Any, theirs: Any) -> tuple[str, str]:
    if shown(name, ours) == shown(name, theirs):  # two decks that begin alike
        at = next(
            at for at, (one, other) in enumerate(zip(ours, theirs, strict=True)) if other not in (one, None)
        )
        return f"{ours[at]} as card {at + 1}", str(theirs[at])
    return shown(name, ours), shown(name, theirs)


def side_by_side(expected: Mapping[Place, Any], found: Mapping[Place, Any]) -> Iterator[str]:
    """The two tables as text, without what is empty on both."""
    marked = {difference.place for difference in differences(expected, found)}
    rows = [(" ", "", "By the rules", "By the engine")]
    for place, part in expected.items():
        ours = shown(place[1], part)
        if place in marked:
            rows.append(("!", label(place), ours, shown(place[1], found[place])))
        elif part and ours != "none" and (place[0] or place[1] in ("feeder", "tray")):
            rows.append((" ", label(place), ours, "the same" if place in found else "left out"))
    _, first, second, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    return (f"{mark} {name:{first}}  {ours:{second}}  {theirs}" for mark, name, ours, theirs in rows)


def filled_in(theirs: P, ours: P) -> P:
    """For drawing: whatever the engine left out is taken from ours."""
    own = vars(theirs).copy()
    if isinstance(ours, Position) and "players" in own:
        own["players"] = list(map(filled_in, own["players"], ours.players))
    if isinstance(ours, Seat) and "rows" in own:
        known = {bird.name: bird for bird in ours.birds()}
        own["rows"] = {
            habitat: [filled_in(bird, known.get(bird.name) or PlayedBird.bare(bird.name)) for bird in row]
            for habitat, row in own["rows"].items()
        }
    return ours.but(**own)
