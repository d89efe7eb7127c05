"""What there is to see at the cursor, and which steps could be written next."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from wingsim.authoring.cursor import Cursor, cursor_at
from wingsim.authoring.draft import Draft, wording
from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import named
from wingsim.gherkin.guide import CardFace, Form, Guide, Panel
from wingsim.gherkin.stage import Stage
from wingsim.gherkin.trial import Trial

MOST_MOVES = 1200
_MOST_HAPPENINGS = 12


@dataclass(frozen=True)
class Offer:
    text: str
    label: str
    """What is left to say under its heading."""
    note: str = ""


@dataclass(frozen=True)
class Offers:
    heading: str
    offers: Sequence[Offer]


@dataclass(frozen=True)
class Sight:
    """After some of a scenario's steps. Changes are those since the latest run of moves began."""

    situation: str = ""
    picture: str = ""
    panels: Sequence[Panel] = ()
    moves: Sequence[Offers] = ()
    has_more_moves: bool = False
    move_forms: Sequence[Form] = ()
    checks: Sequence[Offers] = ()
    setups: Sequence[Form] = ()
    cards: Sequence[CardFace] = field(default=(), repr=False)


@dataclass(frozen=True)
class Outlook:
    sight: Sight
    scenario: str = ""
    line: int = 0
    """That of the step after which the table is shown."""
    stopped_at: int = 0
    """The line of the first step that did not hold or did not run, if that is above the cursor."""
    next_after: int = 0
    """The line below which a move or a check would go."""
    rows: Sequence[str] = ()
    row: int = 0
    has_cards: bool = False


def outlook(draft: Draft, line: int, row: int = 0) -> Outlook:
    if not (cursor := cursor_at(draft, line, row)):
        return Outlook(Sight("There is no scenario yet."))
    here, ahead = sight(draft, cursor, cursor.shown), cursor.ahead
    there = Sight(setups=here.setups) if ahead is None else sight(draft, cursor, ahead)
    written = {step.text for step in _checks_around(cursor.steps, ahead or 0)}
    checks = [
        replace(each, offers=[o for o in each.offers if o.text not in written]) for each in there.checks
    ]
    runs = draft.session.runs_at(line)
    return Outlook(
        replace(
            there,
            situation=here.situation,
            picture=here.picture,
            panels=here.panels,
            checks=[each for each in checks if each.offers],
            cards=(),
        ),
        cursor.scenario.name,
        cursor.line_after(cursor.shown),
        cursor.steps[cursor.held].line if cursor.held < max(cursor.asked, cursor.set_up) else 0,
        0 if ahead is None else max(cursor.line_after(ahead), cursor.line_after(0)),
        [", ".join(run.row.values()) for run in runs if run.row],
        runs.index(cursor.scenario),
        bool(here.cards),
    )


def sight(draft: Draft, cursor: Cursor, count: int) -> Sight:
    return draft.memory.recall(
        "sights", _key(draft, cursor, count), lambda: _look(draft, cursor, count), room=64
    )


def guide_of(trial: Trial) -> Guide:
    assert trial.language is not None
    return trial.language.guide(trial.stage)


def _look(draft: Draft, cursor: Cursor, count: int) -> Sight:
    trial = draft.played(cursor.scenario, count)
    guide = guide_of(trial)
    setups, cards = list(guide.setups()), guide.cards()
    try:
        moves = list(islice(guide.moves(), MOST_MOVES + 1))
        _stage_after(draft, cursor, count, trial)
        before = _stage_after(draft, cursor, _start_of_moves(cursor.steps[:count]))
        picture, panels = guide.picture(before), list(guide.panels())
        happened = trial.stage.history()[len(before.history()) :][-_MOST_HAPPENINGS:]
        return Sight(
            trial.stage.situation(),
            picture,
            [*panels, *([Panel("What just happened", [[each] for each in happened])] if happened else [])],
            list(_grouped(guide, dict.fromkeys(moves[:MOST_MOVES]))),
            len(moves) > MOST_MOVES,
            list(guide.move_forms()),
            list(_that_hold(trial, list(guide.checks(before)))),
            setups,
            cards,
        )
    except trial.mistakes as error:
        return Sight(f"The table cannot be laid out. {error}", setups=setups, cards=cards)
    except Exception as error:  # the step that meets this fault is marked, and that must stay in view
        return Sight(f"A fault in the code keeps the table from being shown: {named(error)}", cards=cards)


def _stage_after(draft: Draft, cursor: Cursor, count: int, known: Trial | None = None) -> Stage:
    """One that has been looked at serves as "before" for the next few moves, which spares a run."""

    def stage() -> Stage:
        return (known or draft.played(cursor.scenario, count)).stage

    return draft.memory.recall("stages", _key(draft, cursor, count), stage, room=8)


def _key(draft: Draft, cursor: Cursor, count: int) -> Hashable:
    return wording(cursor.scenario, count), draft.language(cursor.scenario)


def _start_of_moves(steps: Sequence[Step]) -> int:
    """How many steps come before the latest run of When steps."""
    types = "".join(step.step_type[0] for step in steps)
    return len(types[: types.rfind("w")].rstrip("w")) if "w" in types else len(types)


def _checks_around(steps: Sequence[Step], at: int) -> Sequence[Step]:
    types = "".join(step.step_type[0] for step in steps)
    return steps[len(types[:at].rstrip("t")) : len(types) - len(types[at:].lstrip("t"))]


def _that_hold(trial: Trial, checks: Iterable[tuple[str, str]]) -> Iterator[Offers]:
    groups: dict[str, list[Offer]] = {}
    tried = set()
    for heading, text in checks:
        if text not in tried and trial.holds(Step(0, 0, "Then", "then", text)):
            groups.setdefault(heading, []).append(Offer(text, text))
        tried.add(text)
    return (Offers(*group) for group in groups.items())


def _grouped(guide: Guide, moves: Iterable[str]) -> Iterator[Offers]:
    groups: dict[str, list[Offer]] = {}
    for move in moves:
        heading = guide.heading(move)
        groups.setdefault(heading, []).append(
            Offer(move, move.removeprefix(heading).strip(), guide.note(move))
        )
    return (Offers(*group) for group in groups.items())
