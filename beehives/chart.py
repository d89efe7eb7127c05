"""A picture of a world's populations over time: one labelled row for each home and swarm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise

from beehives.area import Count
from beehives.clock import DAY, HOUR, describe_time
from beehives.home import Home
from beehives.swarm import Phase, Swarm
from beehives.world import World

MOST_ROWS = 12

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW, _RISE = 760, 190, 690, 44, 54, 32
_LETTER_WIDTH = 7
_LONGEST_NAME = 26
_TICK_STEPS = (
    10,
    30,
    HOUR,
    2 * HOUR,
    4 * HOUR,
    12 * HOUR,
    *(n * DAY for n in (1, 2, 7, 30, 100, 1000, 10_000)),
)
_PHASES = {
    Phase.BUILDING: "Building",
    Phase.HANGING: "Hanging out",
    Phase.RETRYING: "Retrying",
    Phase.MIGRATING: "Migrating",
}
_STYLE = (
    "<style>text{font:12px sans-serif;fill:#222}.b{font-weight:700}.m{text-anchor:middle}"
    ".g{stroke:#999;fill:none}.h,.s{stroke-width:1.5;fill-opacity:.45}"
    ".h{stroke:#8a5a00;fill:#f5c04a}.s{stroke:#14538a;fill:#8cc0ea}</style>"
    '<pattern id="u" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">'
    '<path d="M1 0v7" stroke="#ccc"/></pattern>'
)


@dataclass(frozen=True)
class _Axis:
    start: int
    end: int

    def x(self, time: int) -> int:
        return _LEFT + (time - self.start) * (_RIGHT - _LEFT) // max(self.end - self.start, 1)


def chart(world: World) -> str:
    area = world.area
    everyone: list[Home | Swarm] = [*area.homes, *area.swarms]
    rows = {subject: _course(world, subject) for subject in everyone[:MOST_ROWS]}
    absences = world.absences if world.is_loaded else [*world.absences, (area.now, world.now)]
    firsts = [area.now, *(counts[0].time for counts in rows.values()), *(since for since, _ in absences)]
    axis = _Axis(min(firsts), world.now)
    bottom = _TOP + _ROW * len(rows)

    span = f"from {describe_time(axis.start)} to" if axis.start < axis.end else "on"
    parts = [_text(8, 18, f"Bees {span} {describe_time(axis.end)}", "b")]
    for since, until in absences:
        left, width = axis.x(since), max(axis.x(until) - axis.x(since), 1)
        parts.append(f'<path d="M{left} {_TOP - 4}h{width}V{bottom}H{left}z" fill="url(#u)" stroke="#bbb"/>')
        parts.append(_label(left, left + width, _TOP - 8, "Unloaded"))
    for index, (subject, counts) in enumerate(rows.items()):
        parts += _row(subject, counts, axis, base=_TOP + _ROW * index + _RISE + 4)
    parts += _ticks(axis, bottom)
    notes = ["Each row has its own scale."]
    if area.swarms:
        notes.append(", ".join(f"{name[0]}: {name.lower()}" for name in _PHASES.values()) + ".")
    if absences:
        notes.append("Hatched: unloaded.")
    if len(everyone) > MOST_ROWS:
        notes.append(f"{len(everyone) - MOST_ROWS} more not shown.")
    parts.append(_text(8, bottom + 38, " ".join(notes)))
    height = bottom + 46
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" role="img"><title>Populations over time</title>{_STYLE}'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _course(world: World, subject: Home | Swarm) -> list[Count]:
    """The recorded counts, and what the beekeeper has changed since time last passed."""
    counts = world.area.counts.get(subject, [])
    if isinstance(subject, Swarm):
        return (
            counts if subject.is_gone else [*counts, Count(world.area.now, subject.population, subject.phase)]
        )
    return counts if subject.removed and counts else [*counts, Count(world.area.now, subject.population)]


def _row(subject: Home | Swarm, counts: Sequence[Count], axis: _Axis, base: int) -> Iterator[str]:
    # A dispersal is a drop at one moment, not a slope from the count before it.
    if counts[-1].phase is Phase.DISPERSED:
        counts = [*counts[:-1], counts[-1]._replace(bees=counts[-2].bees), counts[-1]]
    most = max(count.bees for count in counts)
    points = [(axis.x(count.time), base - count.bees * _RISE // max(most, 1)) for count in counts]
    if axis.start == axis.end:
        points.append((_RIGHT, points[-1][1]))
    outline = " ".join(f"{x},{y}" for x, y in _thinned(points))
    name = subject.name if len(subject.name) <= _LONGEST_NAME else subject.name[: _LONGEST_NAME - 1] + "…"
    yield _text(8, base - 18, name, "b")
    yield _text(8, base - 3, f"from {counts[0].bees:,}, at most {most:,}")
    yield f'<path class="g" d="M{_LEFT} {base}H{_RIGHT}"/>'
    style = "s" if isinstance(subject, Swarm) else "h"
    yield f'<path class="{style}" d="M{points[0][0]},{base} {outline}V{base}"/>'
    yield _text(_RIGHT + 6, base - 10, _outcome(subject), "b")
    changes = [next(same) for _, same in groupby(counts, key=lambda count: count.phase)]
    for begin, end in pairwise([*changes, counts[-1]]):
        if begin.phase in _PHASES:
            left, right = axis.x(begin.time), axis.x(end.time)
            yield f'<path class="g" d="M{left} {base}v14M{right} {base}v14"/>'
            yield _label(left, right, base + 13, _PHASES[begin.phase])


def _outcome(subject: Home | Swarm) -> str:
    if isinstance(subject, Swarm):
        return subject.phase.value.lower() if subject.is_gone else f"{subject.population:,}"
    return "removed" if subject.removed else f"{subject.population:,}"


def _thinned(points: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Keep what can be seen: the ends and extremes of each pixel column, and the ends of level runs."""
    kept: list[tuple[int, int]] = []
    for x, column in groupby(points, key=lambda point: point[0]):
        heights = [y for _, y in column]
        for y, _ in groupby((heights[0], min(heights), max(heights), heights[-1])):
            if len(kept) > 1 and kept[-2][1] == kept[-1][1] == y:
                kept.pop()
            kept.append((x, y))
    return kept


def _ticks(axis: _Axis, y: int) -> Iterator[str]:
    step = next(step for step in _TICK_STEPS if axis.end - axis.start <= 7 * step)
    for time in range(axis.start + -axis.start % step, axis.end + 1, step):
        day, _, clock = describe_time(time).partition(" at ")
        yield f'<path class="g" d="M{axis.x(time)} {y}v5"/>'
        yield _text(axis.x(time), y + 17, clock if time % DAY else day, "m")


def _label(left: int, right: int, y: int, word: str) -> str:
    """The word if it fits between `left` and `right`, else its initial if that does."""
    fitting = [text for text in (word, word[0]) if len(text) * _LETTER_WIDTH <= right - left]
    return _text((left + right) // 2, y, fitting[0], "m") if fitting else ""


def _text(x: int, y: int, text: str, style: str = "") -> str:
    # XML has no way to write a control character.
    printable = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    styled = f' class="{style}"' if style else ""
    return f'<text x="{x}" y="{y}"{styled}>{escape(printable)}</text>'
