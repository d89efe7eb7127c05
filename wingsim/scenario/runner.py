"""Runs a scripted scenario from start to end."""

from collections.abc import Iterable, Mapping

from wingsim.cards.facts import Box
from wingsim.scenario.assertions import ScenarioAssertion, all_of
from wingsim.scenario.builder import build_scenario
from wingsim.scenario.config import ScenarioConfig
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.invariants import check_invariants


def run_scenario(
    config: ScenarioConfig | Mapping[str, object],
    assertions: Iterable[ScenarioAssertion] = (),
    *,
    run_full_game: bool = False,
    verify_script_consumed: bool = True,
    box: Box | None = None,
) -> ScenarioContext:
    """Play `turns_to_run` turns, or to the game's end, and then make the assertions."""
    context = build_scenario(config, box)
    game = context.engine
    stop = game.state.turn + context.config.turns_to_run
    while game.prompt and (run_full_game or game.state.phase == "deal" or game.state.turn < stop):
        context.agent(game.prompt.player).play(game)
    check_invariants(game, context.cards)
    all_of(*assertions)(context)
    if verify_script_consumed:
        context.check_nothing_is_left()
    return context
