"""Play turns of seeded random games on wingsim's engine and on another, and write each kind of difference
as a feature, shrunk to the birds and steps that matter.

examples:
  wingsim compare --engine "node adapter.js" --games 50
  wingsim run differences --engine "node adapter.js"
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wingsim.cards.facts import Box
from wingsim.conformance.cases import Case, Exchange
from wingsim.conformance.judging import judge
from wingsim.conformance.process import DEFAULT_SECONDS, EngineProcess
from wingsim.conformance.shrinking import Shrinker, feature_of, handlers_at_fault, handlers_in
from wingsim.conformance.turns import Turn, TurnKeeper
from wingsim.game.engine import Game
from wingsim.gherkin.errors import BadInput
from wingsim.simulation import SimulationError, Table, play
from wingsim.simulation.chunks import game_seeds
from wingsim.simulation.files import save_feature
from wingsim.simulation.options import add_expansions_option, expansions_from
from wingsim.suite.engine_options import add_engine_options
from wingsim.text import counted, identifier, listing

_AGENTS = ("random", "greedy") * 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_engine_options(parser, required=True)
    add_expansions_option(parser)
    parser.add_argument("--games", type=int, default=20, metavar="N", help="by default 20")
    parser.add_argument("--seed", type=int, default=0, help="of the batch, by default 0")
    parser.add_argument("--out", type=Path, default="differences", metavar="DIR", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    try:
        return _compare(args)
    except SimulationError as error:
        raise BadInput(str(error)) from None


def _compare(args: argparse.Namespace) -> int:
    box, counts = Table(expansions=expansions_from(args)).cards, Counter[str]()
    kinds: set[tuple[str, frozenset[str]]] = set()
    seeds = game_seeds(args.games, args.seed)
    with EngineProcess(
        args.engine, DEFAULT_SECONDS if args.engine_timeout is None else args.engine_timeout
    ) as engine:
        for origin, turn in _turns(box, seeds):
            judgement = judge(Case(box, [Exchange(turn)]), engine)
            finding, handlers = judgement.finding, handlers_in(turn, box, with_action=True)
            if finding and finding.is_reading:
                counts["unsettled"] += 1
                continue
            counts["differ" if finding else "agree" if judgement.compared else "unsupported"] += 1
            if finding and finding.bird:
                handlers = handlers_at_fault(finding, box)
            if finding and not any(cause == finding.cause and known <= handlers for cause, known in kinds):
                sample = Shrinker(box, engine).shrunk(finding)
                kind = finding.cause, handlers_at_fault(sample.finding if sample else finding, box)
                if kind not in kinds:
                    kinds.add(kind)
                    name = identifier(" ".join([kind[0], *sorted(kind[1])]))[:150]
                    where = (
                        save_feature(args.out, name, feature_of(sample, box, origin))
                        if sample
                        else f"{origin} It did not show again."
                    )
                    print(
                        f"The engine {kind[0]} ({listing(sorted(kind[1]), empty='the deal')}): {where}",
                        flush=True,
                    )
    print(
        f"{counted(counts.total(), 'turn')}: {counts['agree']} agree, {counts['differ']} differ in "
        f"{counted(len(kinds), 'way')}, {counts['unsettled']} differ on an unsettled reading, "
        f"and {counts['unsupported']} could not be compared."
    )
    return 1 if kinds else 0 if counts["agree"] else 2


def _turns(box: Box, seeds: range) -> Iterator[tuple[str, Turn]]:
    """Two to five players by turns. Greedy ones fill their mats, and random ones do the odd things."""
    for seed in seeds:
        table = Table(_AGENTS[seed // 4 % 2 :][: 2 + seed % 4], "blue" if seed % 3 == 2 else "green", box=box)
        keeper = TurnKeeper(Game(table.deal(box, seed)))
        for number, turn in enumerate(filter(None, map(keeper.answer, play(table, seed).choices))):
            yield f"Found in turn {number} of the game with seed {seed}.", turn
