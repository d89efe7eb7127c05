"""A batch's summary as tables for the terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from wingsim.cards.facts import Box
from wingsim.simulation.match import NAMES
from wingsim.text import counted

Figures = Mapping[str, Any]

_BIRDS_AT_EACH_END = 5
_WIN_HEADING = ("wins", "win rate", "95% interval")
_CAUTION = (
    "These win rates do not measure a card's strength. They show what suits these agents, and wingsim's own\n"
    "play far worse than people do. --json has every bird, and how often each power was used."
)


def summary_text(summary: Figures, box: Box) -> str:
    """`summary` is what `Summary.as_dict` gives."""
    sections = [f"{counted(summary['games'], 'game')}, {summary['failures']} failed."]
    if summary["games"] > summary["failures"]:
        sections += (*_wins(summary), _scores(summary), _birds(summary, box), _CAUTION)
    if listed := summary["first_failures"]:
        lines = [f"seed {one['seed']}, turn {one['turn']}: {one['message']}" for one in listed]
        if unlisted := summary["failures"] - len(listed):
            lines.append(f"and {unlisted} more")
        sections.append("\n  ".join(["Failures", *lines]))
    return "\n\n".join(sections)


def _wins(summary: Figures) -> Iterator[str]:
    groups = {
        "Seat": {f"{n + 1} {NAMES[n]} ({seat['agent']})": seat for n, seat in enumerate(summary["seats"])},
        "Agent, in any seat": summary["agents"],
        "Turn order at the start": dict(enumerate(summary["turn_order"], 1)),
    }
    if len(summary["agents"]) in (1, len(summary["seats"])):  # the seats say it all
        del groups["Agent, in any seat"]
    for title, rows in groups.items():
        yield _table((title, *_WIN_HEADING), ((name, *_win_cells(row)) for name, row in rows.items()))


def _win_cells(row: Figures) -> tuple[object, ...]:
    low, high = row["interval"]
    return row["wins"], f"{row['win_rate']:.1%}", f"{low:.1%} to {high:.1%}"


def _scores(summary: Figures) -> str:
    heading = ("Mean score", "total", *(name.replace("_", " ") for name in summary["mean_by_category"]))
    rows = (
        (agent, *(f"{mean:.1f}" for mean in (row["mean_score"], *row["mean_by_category"].values())))
        for agent, row in summary["agents"].items()
    )
    return _table(heading, rows)


def _birds(summary: Figures, box: Box) -> str:
    """Ranked by the interval's near end, so that a bird with one lucky game does not head the list."""
    played = [(box.birds[bird], row) for bird, row in summary["birds"].items() if row["played"]]
    played.sort(key=lambda entry: -entry[1]["interval"][0])
    best, others = played[:_BIRDS_AT_EACH_END], played[_BIRDS_AT_EACH_END:]
    worst = sorted(others, key=lambda entry: -entry[1]["interval"][1])[-_BIRDS_AT_EACH_END:]
    rows = ((bird, row["played"], f"{row['play_rate']:.1%}", *_win_cells(row)) for bird, row in best + worst)
    return _table(("Birds whose owners won most and least", "played", "play rate", *_WIN_HEADING), rows)


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [list(heading), *([f"  {name}", *map(str, cells)] for name, *cells in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines)
