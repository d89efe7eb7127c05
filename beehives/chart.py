"""A picture of a world's populations over time: one labelled row for each home and swarm.

Only the curves are SVG. All words are HTML, so that the browser lays them out for any width and font.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise

from beehives.area import Count
from beehives.clock import DAY, HOUR, describe_time
from beehives.home import Home
from beehives.swarm import DOING, ORDINALS, Phase, Swarm
from beehives.wording import counted
from beehives.world import World

MOST_ROWS = 12

_WIDTH, _HEIGHT = 600, 36
_MOST_ABSENCES_TOLD = 6
_MOST_TICKS = 5
_ROOM_FOR_A_TICK = _WIDTH // 6
_TICK_STEPS = (
    10,
    30,
    HOUR,
    2 * HOUR,
    4 * HOUR,
    12 * HOUR,
    *(n * DAY for n in (1, 2, 7, 30, 100, 1000, 10_000)),
)
# Text takes the colour of the page around it, and every fill is a tint, so one style serves light and dark.
_STYLE = (
    ".chart{font:13px/1.35 system-ui,sans-serif;overflow-wrap:anywhere}"
    ".chart p{display:flex;flex-wrap:wrap;gap:1px 12px;margin:3px 0}"
    ".chart section{margin:10px 0}.chart small{font-size:12px}"
    f".chart svg{{display:block;width:100%;height:{_HEIGHT}px;margin-top:8px;"
    "overflow:visible;box-shadow:0 1px #888}"
    ".chart path{fill:var(--c,#eb36)}"
    ".chart .line{fill:none;stroke:currentColor;stroke-width:1.2;vector-effect:non-scaling-stroke}"
    ".chart .key:before{content:'';display:inline-block;width:.9em;height:.9em;margin-right:.35em;"
    "vertical-align:-.1em;border-radius:2px;background:var(--c);box-shadow:0 0 0 1px #8888}"
    ".chart .building{--c:#39e7}.chart .hanging{--c:#a6e7}.chart .retrying{--c:#e647}"
    ".chart .migrating{--c:#2b77}.chart .unloaded{--c:#888}"
    ".chart .axis{flex-wrap:nowrap;gap:0;margin:-9px 0 8px}"
    ".chart .axis small{box-sizing:border-box;padding:3px 0 0 4px;box-shadow:inset 1px 0 #888}"
)


@dataclass(frozen=True)
class _Axis:
    start: int
    end: int

    def x(self, time: int) -> int:
        return (time - self.start) * _WIDTH // max(self.end - self.start, 1)


def chart(world: World) -> str:
    """An HTML fragment with its own style."""
    area = world.area
    everyone: list[Home | Swarm] = [*area.homes, *area.swarms]
    rows = {subject: _course(world, subject) for subject in everyone[:MOST_ROWS]}
    absences = world.absences if world.is_loaded else [*world.absences, (area.now, world.now)]
    firsts = [area.now, *(counts[0].time for counts in rows.values()), *(since for since, _ in absences)]
    axis = _Axis(min(firsts), world.now)
    spans = dict.fromkeys((axis.x(since), axis.x(until)) for since, until in absences)
    shade = "".join(f"M{left} -7h{max(right - left, 2)}v5H{left}z" for left, right in spans)
    # While no time has passed, a row is only a bar, and bars are for comparing.
    is_moment = axis.start == axis.end
    scale = max((count.bees for counts in rows.values() for count in counts if is_moment), default=0)

    span = "on" if is_moment else f"from {describe_time(axis.start)} to"
    parts = [f"<p><b>Bees {span} {describe_time(axis.end)}</b></p>"]
    for subject, counts in rows.items():
        name = _text(_name(subject, area.swarms))
        parts += [
            f"<section><p><b>{name}</b><span>{_sizes(subject, counts)}</span></p>",
            f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none" aria-hidden="true">',
            shade and f'<path class="unloaded" d="{shade}"/>',
            *_curve(counts, axis, scale),
            "</svg></section>",
            _ticks(axis),
        ]
        if isinstance(subject, Swarm):
            parts.append(f"<p>{''.join(_phases(subject, counts))}</p>")
    notes = [*_absences(world), *["Each row has its own scale."] * (len(rows) > 1 and not is_moment)]
    if len(everyone) > MOST_ROWS:
        notes.append(f"{len(everyone) - MOST_ROWS} more not shown.")
    parts += (f"<p><small>{note}</small></p>" for note in notes)
    return f'<style>{_STYLE}</style><div class="chart">{"".join(parts)}</div>'


def _course(world: World, subject: Home | Swarm) -> list[Count]:
    """The recorded counts, and what the beekeeper has changed since time last passed."""
    counts = world.area.counts.get(subject, [])
    if isinstance(subject, Swarm):
        return (
            counts if subject.is_gone else [*counts, Count(world.area.now, subject.population, subject.phase)]
        )
    return counts if subject.removed and counts else [*counts, Count(world.area.now, subject.population)]


def _name(subject: Home | Swarm, swarms: Sequence[Swarm]) -> str:
    if not isinstance(subject, Swarm):
        return subject.name
    siblings = [swarm for swarm in swarms if swarm.source is subject.source]
    if len(siblings) == 1:
        return subject.name
    place = siblings.index(subject)
    ordinal = ORDINALS[place] if place < len(ORDINALS) else f"{place + 1}th"  # MOST_ROWS ends before 21st
    return f"the {ordinal} swarm of {subject.source.name}"


def _sizes(subject: Home | Swarm, counts: Sequence[Count]) -> str:
    first, last, most = counts[0].bees, counts[-1].bees, max(count.bees for count in counts)
    if isinstance(subject, Swarm):
        if subject.is_gone:
            return f"at most {most:,} bees"
        return f"now {last:,} bees" + f", at most {most:,}" * (most > last)
    sizes = f"{last:,} bees" if first == last else f"from {first:,} to {last:,} bees"
    return sizes + f", at most {most:,}" * (most > max(first, last)) + ", then removed" * subject.removed


def _curve(counts: Sequence[Count], axis: _Axis, scale: int) -> Iterator[str]:
    """The area under it is tinted by phase."""
    # A dispersal is a drop at one moment, not a slope from the count before it.
    if counts[-1].phase is Phase.DISPERSED:
        counts = [*counts[:-1], counts[-2]._replace(time=counts[-1].time), counts[-1]]
    most = scale or max(count.bees for count in counts)
    points = [(axis.x(count.time), _HEIGHT - count.bees * _HEIGHT // max(most, 1)) for count in counts]
    if axis.start == axis.end:
        points.append((_WIDTH, points[-1][1]))
    for begin, end in pairwise([*_phase_starts(counts), len(points)]):
        phase, stretch = counts[begin].phase, points[begin : end + 1]
        tint = f' class="{phase.name.lower()}"' if phase else ""
        yield f'<path{tint} d="M{stretch[0][0]},{_HEIGHT} {_outline(stretch)}V{_HEIGHT}"/>'
    yield f'<path class="line" d="M{_outline(points)}"/>'


def _phase_starts(counts: Sequence[Count]) -> list[int]:
    return [at for at, count in enumerate(counts) if at == 0 or count.phase is not counts[at - 1].phase]


def _phases(swarm: Swarm, counts: Sequence[Count]) -> Iterator[str]:
    starts = [counts[at] for at in _phase_starts(counts)]
    last_move = max((count.time for count in starts if count.phase is Phase.MIGRATING), default=0)
    for time, _, phase in starts:
        assert phase is not None
        words = DOING[phase]
        if phase in (Phase.MIGRATING, Phase.SETTLED):
            # A swarm remembers only its last target.
            words += f" {_text(swarm.target.name)}" if swarm.target and time >= last_move else " a home"
        if phase in (Phase.SETTLED, Phase.DISPERSED):
            yield f"<small>{words} on {describe_time(time)}</small>"
        else:
            yield f'<small class="key {phase.name.lower()}">{words} from {describe_time(time)}</small>'


def _absences(world: World) -> Iterator[str]:
    told = [
        f"Unloaded on {describe_time(since)}, loaded again on {describe_time(until)}."
        for since, until in world.absences[:_MOST_ABSENCES_TOLD]
    ]
    if (more := len(world.absences) - _MOST_ABSENCES_TOLD) > 0:
        told.append(f"Unloaded and loaded again {counted(more, 'more time')}.")
    if not world.is_loaded:
        told.append(f"Unloaded since {describe_time(world.area.now)}.")
    return (f'<span class="key unloaded">{words}</span>' for words in told)


def _outline(points: Sequence[tuple[int, int]]) -> str:
    return " ".join(f"{x},{y}" for x, y in _thinned(points))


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


def _ticks(axis: _Axis) -> str:
    """Each label has a cell that reaches to the next tick, so no two can meet."""
    step = next(step for step in _TICK_STEPS if axis.end - axis.start <= _MOST_TICKS * step)
    times = range(axis.start + -axis.start % step, axis.end, step)
    ticks = [time for time in times if axis.x(time) <= _WIDTH - _ROOM_FOR_A_TICK]
    cells = [f'<span style="width:{axis.x(time) / _WIDTH:.1%}"></span>' for time in ticks[:1]]
    for time, following in pairwise([*ticks, axis.end]):
        day, _, clock = describe_time(time).partition(" at ")
        width = (axis.x(following) - axis.x(time)) / _WIDTH
        cells.append(f'<small style="width:{width:.1%}">{clock if time % DAY else day}</small>')
    return f'<p class="axis">{"".join(cells)}</p>' if cells else ""


def _text(text: str) -> str:
    return escape("".join(letter if letter.isprintable() else "\ufffd" for letter in text))
