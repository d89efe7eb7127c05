"""The base game and the expansions beside it, and the mixing of them into one `Box` (M1 to M3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from wingsim.cards import rows
from wingsim.cards.boards import only_row, read_faces, read_mat, read_rounds
from wingsim.cards.errors import CardTableError
from wingsim.cards.facts import (
    BASE,
    HABITATS,
    NECTAR,
    OWN_POWER,
    BirdCard,
    BonusCard,
    Box,
    Card,
    Face,
    Food,
    Goal,
    Mat,
    NamedPower,
    NectarRules,
    PrintedPower,
)
from wingsim.cards.loading import CardReader
from wingsim.cards.names import Names
from wingsim.cards.power_table import PowerMakers, read_powers
from wingsim.cards.table import has_table, row_error
from wingsim.text import listing, squash

AnyCard = TypeVar("AnyCard", bound=Card)
T = TypeVar("T")
MOST_PLAYERS = 5


@dataclass
class _Contents:
    """What one folder brings. Its mat and die, if it has them, replace those before it."""

    id: str
    folder: Path
    about: rows.BoxRow | None
    foods: Names[Food]
    faces: tuple[Face, ...]
    mat: Mat | None
    powers: list[NamedPower] = field(default_factory=list)
    birds: list[BirdCard] = field(default_factory=list)
    bonus_cards: list[BonusCard] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)


class Shelf:
    def __init__(
        self, base: Path, usual: Sequence[Path], own: Sequence[Path], bundled: Path, makers: PowerMakers
    ) -> None:
        """Raises CardTableError for a faulty table. The usual boxes' powers wait until they are mixed in."""
        self._bundled, self._makers = bundled, makers
        self._places: dict[Card, tuple[Path, int]] = {}
        self._other_names: dict[Card, str] = {}
        self._boxes: dict[str, _Contents] = {}
        self._mixes: dict[tuple[str, ...] | None, Box] = {}
        self._powers = Names("handler", makers.named())
        self._read(base, is_base=True)
        self._setup = only_row(base / "setup.csv", rows.SetupRow)
        self._rounds = read_rounds(base / "rounds.csv")
        for folder in usual:
            self._read(folder, is_guest=base != bundled)
        for folder in own:
            self._read_powers(self._read(folder))
        self.titles = {box.id: box.about.name for box in self._boxes.values() if box.about}
        self._names = Names("expansion", self.titles.values())

    def mix(self, expansions: Iterable[str]) -> Box:
        """Raises CardTableError unless the tables give a game that 2 to 5 players can play to its end."""
        if (names := tuple(expansions)) in self._mixes:
            return self._mixes[names]
        wanted = {squash(self._names[name]) for name in names}
        key = tuple(box for box in self.titles if box in wanted)
        if key not in self._mixes:
            parts = [self._boxes[box] for box in (BASE, *key)]
            box = self._joined(parts, whole=False)
            self._check(box, parts)
            plain = not key and all(bird.is_plain for bird in box.birds)
            cubes = any(each.counts == "cubes on play a bird" for each in (*box.goals, *box.bonus_cards))
            self._mixes[key] = replace(box, is_plain=plain and not cubes)
        return self._mixes[key]

    def read_power(self, box: Box, text: str, place: str) -> PrintedPower:
        """Raises CardTableError."""
        handler = NamedPower(OWN_POWER, "", BASE, (), text, place)
        power = self._makers.written(handler, rows.Parameters.model_construct(), box.foods)
        power.describe()
        return power

    def whole(self) -> Box:
        if None not in self._mixes:
            self._mixes[None] = self._joined(list(self._boxes.values()), whole=True)
        return self._mixes[None]

    def tables(self) -> dict[str, Path]:
        """Every file that the boxes hold, by its place in a folder of them all."""
        found = {"powers.csv": self._bundled / "powers.csv"}
        for box in self._boxes.values():
            files = sorted(file for file in box.folder.iterdir() if file.suffix.lower() == ".csv")
            found |= {f"{box.id}/{file.name.lower()}".removeprefix(f"{BASE}/"): file for file in files}
        return found

    def _read(self, folder: Path, *, is_base: bool = False, is_guest: bool = False) -> _Contents:
        """A guest is a printed expansion beside a changed base game, whose foods and birds may be any."""

        def table(name: str, read: Callable[[Path], T]) -> T | None:
            return read(folder / name) if is_base or has_table(folder / name) else None

        faces = table("die.csv", read_faces) or ()
        dice = [faces, *(box.faces for box in self._boxes.values())]
        if is_guest:
            dice.append(read_faces(self._bundled / "die.csv"))
        foods = _foods(face for die in dice for face in die)
        about = None if is_base else only_row(folder / "box.csv", rows.BoxRow, foods)
        box = _Contents(
            squash(about.name) if about else BASE, folder, about, foods, faces, table("mat.csv", read_mat)
        )
        if box.id in self._boxes:
            raise CardTableError(f"{folder / 'box.csv'}: {self._boxes[box.id].folder} has this name already.")
        powers = folder / "powers.csv"
        if is_base or has_table(powers):
            box.powers += read_powers(
                powers if has_table(powers) else self._bundled / powers.name, box.id, self._powers
            )
            self._powers = Names("handler", (*self._powers, *box.powers))
        reader = CardReader(box.id, foods, self._powers, self._makers, self._places, self._other_names)
        for kind in ("birds", "bonus_cards", "goals"):
            earlier = Names(kind, (card for each in self._boxes.values() for card in getattr(each, kind)))
            for card in table(f"{kind}.csv", getattr(reader, kind)) or ():
                if not (twin := earlier.get(card.name)):
                    getattr(box, kind).append(card)
                elif not is_guest:
                    path, line = self._places[twin]
                    raise row_error(*self._places[card], "name", f"{card} is already in {path}, line {line}.")
        self._boxes[box.id] = box
        return box

    def _read_powers(self, box: _Contents) -> None:
        """Also those that no bird has yet, with some value for each parameter."""
        powers = [bird.power for bird in box.birds if bird.power]
        used = {power.id for power in powers}
        values = rows.Parameters.model_construct(food=next(iter(box.foods)))
        powers += (self._makers.make(each, values, box.foods) for each in box.powers if each.id not in used)
        for power in dict.fromkeys(powers):
            power.describe()

    def _joined(self, parts: list[_Contents], *, whole: bool) -> Box:
        abouts = [part.about for part in parts if part.about]
        gone = set() if whole else {squash(name) for each in abouts for name in each.leaves_out.split(",")}

        def cards(kind: str, field: str) -> Names[Any]:
            kept = [card for part in parts for card in getattr(part, field) if squash(card.name) not in gone]
            aliases = {self._other_names[card]: card for card in kept if card in self._other_names}
            return Names(kind, kept, aliases, None if whole else partial(self._why_absent, field, parts))

        dice = [part.faces for part in parts if part.faces]
        shown = [face for die in dice for face in die]
        faces = tuple({frozenset(face): face for face in shown[::-1]}.values())[::-1] if whole else dice[-1]
        order = list(_foods(shown))  # an expansion's die does not shuffle the order of the old foods
        foods = sorted(_foods(faces), key=order.index)
        mat = [part.mat for part in parts if part.mat][-1]
        prices = {
            row: price for each in abouts for row in HABITATS if (price := getattr(each, f"{row}_price"))
        }
        nectar = [
            NectarRules(each.nectar_at_start, (each.nectar_first, each.nectar_second))
            for each in abouts
            if each.nectar_at_start is not None and NECTAR in foods
        ]
        birds = cards("bird", "birds")
        return Box(
            birds=birds,
            bonus_cards=cards("bonus card", "bonus_cards"),
            goals=cards("goal", "goals"),
            foods=_foods([tuple(foods)], None if whole else self._why_no_food),
            faces=faces,
            mat=replace(mat, prices={**mat.prices, **prices}),
            rounds=self._rounds,
            **dict(self._setup),
            powers=Names("handler", self._powers_of(birds, parts[0])),
            expansions=tuple(part.id for part in parts[1:]),
            nectar=nectar[-1] if nectar else None,
            wild_food=NECTAR if nectar else None,
            is_plain=False,
            shelf=self,
        )

    def _powers_of(self, birds: Iterable[BirdCard], base: _Contents) -> list[NamedPower]:
        """The base game's, and those that the birds have. One in Python belongs to its first bird's box."""
        homes = {bird.power.id: bird.box for bird in reversed(list(birds)) if bird.power}
        others = (each for each in self._powers if each.id in homes and each not in base.powers)
        return [*base.powers, *(each if each.text else each._replace(box=homes[each.id]) for each in others)]

    def _check(self, box: Box, parts: list[_Contents]) -> None:
        for bird in box.birds:
            colours = bird.power.colours if bird.power else ("none",)
            if bird.colour not in colours:
                subject = f"a bird with {bird.power.id}" if bird.power else "a bird without a handler"
                cause = f"The colour of {subject} is {listing(colours, 'or')}."
                raise row_error(*self._places[bird], "colour", cause)
            for food in (
                *sorted(bird.cost.symbols - {"wild"}),
                *(bird.power.foods_named if bird.power else ()),
            ):
                if not box.foods.get(food):
                    cause = f"{bird} needs {food}, which this game lacks. {self._why_no_food(food) or ''}"
                    raise row_error(*self._places[bird], "name", cause.strip())
        for part in parts:
            self._read_powers(part)
        for name, what, found, needed in (
            ("birds.csv", "birds", len(box.birds), box.tray_cards + box.birds_dealt * MOST_PLAYERS),
            ("bonus_cards.csv", "bonus cards", len(box.bonus_cards), box.bonus_cards_dealt * MOST_PLAYERS),
            ("goals.csv", "tiles", len({goal.tile for goal in box.goals}), len(box.rounds)),
        ):
            if found < needed:
                raise CardTableError(
                    f"{parts[0].folder / name}: A game needs {needed} {what}, but the table has {found}."
                )

    def _why_absent(self, field: str, parts: list[_Contents], name: str) -> str | None:
        card = getattr(self.whole(), field).get(name)
        if card and card.box in (part.id for part in parts):
            leaver = next(
                p.about for p in parts if p.about and squash(card.name) in squash(p.about.leaves_out)
            )
            return f"{card} is taken out of a game that includes the {leaver.name} expansion."
        return card and self._advice(card.name, card.box)

    def _why_no_food(self, name: str) -> str | None:
        food = self.whole().foods.get(name)
        homes = (
            box.id for box in self._boxes.values() if box.about and any(food in face for face in box.faces)
        )
        return next((self._advice(str(food).capitalize(), home) for home in homes), None)

    def _advice(self, subject: str, box: str) -> str:
        title = self.titles[box]
        return (
            f"{subject} comes with the {title} expansion. Begin the scenario with:\n"
            f"  Given the game includes the {title} expansion"
        )


def _foods(faces: Iterable[Face], why_absent: Callable[[str], str | None] | None = None) -> Names[Food]:
    names = dict.fromkeys(food for face in faces for food in face)
    return Names("food", names, {food + ending: food for food in names for ending in ("s", "es")}, why_absent)
