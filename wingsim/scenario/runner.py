"""Runs a scripted scenario from start to end."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from wingsim.cards.facts import Box
from wingsim.scenario import script
from wingsim.scenario.assertions import ScenarioAssertion, all_of
from wingsim.scenario.builder import build_scenario
from wingsim.scenario.config import ScenarioConfig
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import ScenarioError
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
    config = ScenarioConfig.of(config, box)

    def played(reading: ScenarioConfig) -> ScenarioContext:
        context = build_scenario(reading, box)
        game = context.engine
        stop = game.state.turn + reading.turns_to_run
        while game.prompt and (run_full_game or game.state.phase == "deal" or game.state.turn < stop):
            context.agent(game.prompt.player).play(game)
        check_invariants(game, context.cards)
        return context

    def fits(reading: ScenarioConfig) -> bool:
        try:
            context = played(reading)
            if verify_script_consumed:
                context.check_nothing_is_left()
        except ScenarioError:
            return False
        return True

    shorter = _without_confirmed_repeats(config)
    context = played(shorter if shorter != config and not fits(config) and fits(shorter) else config)
    all_of(*assertions)(context)
    if verify_script_consumed:
        context.check_nothing_is_left()
    return context


def _without_confirmed_repeats(config: ScenarioConfig) -> ScenarioConfig:
    """Other engines offer a repeated power again. A script that accepts it is read so only if it must be."""
    yes = script.ActivatePower(activate=True)
    turns = [
        block.model_copy(
            update={
                "choices": [
                    choice
                    for before, choice in pairwise([None, *block.choices])
                    if not (isinstance(before, script.RepeatPower) and choice == yes)
                ]
            }
        )
        for block in config.turns
    ]
    return config.model_copy(update={"turns": turns})
