"""Every kind of step that wingsim can print is one that it runs."""

import ast
import sys
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from tests.simulation import trial_agents
from tests.simulation.walks import mixed, table
from wingsim import catalog
from wingsim.cards.names import Names
from wingsim.game.choices import RepeatPower
from wingsim.game.engine import Game
from wingsim.sessions import open_session
from wingsim.simulation import Table, play, record_game, record_turn
from wingsim.simulation.match import Breakdown, turn_in_play
from wingsim.simulation.recording import record_failure
from wingsim.wording import givens, questions, thens

PRINTERS = {module.__file__ for module in (givens, questions, thens)}


def lines_that_print():
    for file in PRINTERS:
        for node in ast.walk(ast.parse(Path(file).read_text(encoding="utf-8"))):
            if isinstance(node, ast.Yield | ast.YieldFrom | ast.Return):
                yield Path(file).name, node.lineno


def traced(job):
    reached = set()

    def note(frame, event, argument):
        if frame.f_code.co_filename in PRINTERS:
            reached.add((Path(frame.f_code.co_filename).name, frame.f_lineno))
            return note
        return None

    earlier = sys.gettrace()
    sys.settrace(note)
    try:
        return job(), reached
    finally:
        sys.settrace(earlier)


def stopped_at_each_kind_of_question(matches):
    """As if an agent had failed there, which is recorded with an `is asked` step."""
    seen = set()
    for match in matches:
        game = Game(match.table.deal(match.state.box, match.seed))
        for made, choice in enumerate(match.choices):
            if game.prompt.kind not in seen:
                seen.add(game.prompt.kind)
                yield replace(
                    match,
                    choices=match.choices[:made],
                    failure=Breakdown("agent", turn_in_play(game.state), ""),
                )
            game.answer(choice)
    assert seen == set(questions.QUESTIONS)


def test_every_line_that_prints_a_step_has_its_step_run():
    box = catalog.box()
    short = replace(box, bonus_cards=Names("bonus card", list(box.bonus_cards)[:11]))
    hoard = play(Table((trial_agents.named(trial_agents.Hoarder),) * 5, box=short), 0)
    games = (play(table(seed), seed) for seed in range(200))
    repeating = (match for match in games if RepeatPower in map(type, match.choices))
    frugal = play(Table((trial_agents.named(trial_agents.Frugal),) * 2, check=True), 2)
    matches = [hoard, frugal, *islice(games, 12), next(repeating)]
    matches += (play(mixed(seed), seed) for seed in range(8))
    stopped = list(stopped_at_each_kind_of_question(matches))

    turns = [(match, turn) for match in matches for turn in range(30, match.state.turn, 23)]
    turns += ((hoard, turn) for turn in range(86, 131, 3))
    jobs = [partial(record_failure, match) for match in stopped]
    jobs += (partial(record_turn, *turn) for turn in turns)
    jobs += (partial(record_game, match) for match in reversed(matches))

    unreached = set(lines_that_print())
    for job in jobs:
        feature, reached = traced(job)
        if reached & unreached:
            assert open_session(feature).diagnostics() == []
            unreached -= reached
        if not unreached:
            break
    assert sorted(unreached) == []
