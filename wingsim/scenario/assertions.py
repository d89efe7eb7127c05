"""Ready-made checks. Each function returns an assertion, which takes the scenario's context.

A name that does not exist is an error, so that a misspelt "was not" can never pass.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from inspect import isfunction
from typing import Any

from wingsim.bounds import Count
from wingsim.cards.facts import HABITATS, Box
from wingsim.cards.names import Names
from wingsim.game import records
from wingsim.game.state import Outcome
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import ScenarioAssertionError
from wingsim.scenario.scene import Scene, Whereabouts
from wingsim.scenario.spelling import bird_named, handler_named
from wingsim.text import counted, listing, tallied
from wingsim.wording.narration import spelt_out

__all__ = [
    "ScenarioAssertion",
    "all_of",
    "bird_exists_on_board",
    "bird_has_cached_food",
    "bird_has_eggs",
    "bird_has_no_cached_food",
    "bird_has_tucked_cards",
    "bird_is_in_habitat",
    "custom",
    "effect_emitted_times",
    "effect_was_emitted",
    "effect_was_not_emitted",
    "event_emitted_times",
    "event_was_emitted",
    "event_was_not_emitted",
    "habitat_bird_count",
    "handler_invoked_times",
    "handler_was_invoked",
    "handler_was_not_invoked",
    "handler_was_skipped",
    "player_bonus_card_count",
    "player_hand_size",
    "player_has_card_in_hand",
    "player_has_food",
    "player_has_total_food",
    "total_bird_count",
]

ScenarioAssertion = Callable[[ScenarioContext], object]
"""It fails by raising AssertionError, or by returning something false other than None."""
PositionAssertion = Callable[[ScenarioContext | Scene], None]
"""One that reads only the position, so that it can judge any engine."""
Predicate = Callable[[Any], object]

EVENT_TYPES = Names("event", (record.type for record in records.Event.__subclasses__()))
EFFECT_TYPES = Names("effect", (record.type for record in records.Effect.__subclasses__()))


def require(holds: object, what: str, expected: object, actual: object) -> None:
    if not holds:
        raise ScenarioAssertionError(f"{what}: expected {expected}, but found {actual}.")


def expect(what: str, expected: object, actual: object) -> None:
    require(expected == actual, what, expected, actual)


def expect_times(what: str, times: Count | None, actual: int) -> None:
    """None stands for at least once."""
    require(
        actual if times is None else actual == times, what, "at least 1" if times is None else times, actual
    )


def _of_scene(check: Callable[[Scene], object]) -> PositionAssertion:
    def assertion(source: ScenarioContext | Scene) -> None:
        check(source if isinstance(source, Scene) else source.scene())

    return assertion


def _of_bird(player: str, bird: str, check: Callable[[Whereabouts, Box], object]) -> PositionAssertion:
    def find(scene: Scene) -> None:
        owner, card = scene.player(player), bird_named(scene.box, bird, player)
        names = [placed.name for placed in owner.birds()]
        require(card.name in names, f"{player}'s mat", card, listing(names, empty="no birds"))
        check(scene.find(card), scene.box)

    return _of_scene(find)


def _expect_food(box: Box, what: str, food: Mapping[str, Count], held: Mapping[str, int]) -> None:
    """Only the named foods are checked. Naming none at all means no food."""
    named = {box.foods[name]: count for name, count in food.items()}
    if named:
        expected = listing(counted(count, name) for name, count in named.items())
        holds = all(count == held.get(name, 0) for name, count in named.items())
        require(holds, what, expected, listing(counted(held.get(name, 0), name) for name in named))
    else:
        expect(what, "no food", tallied(Counter(held).elements(), empty="no food"))


def handler_ended(handler: str, way: Outcome, times: Count | None) -> ScenarioAssertion:
    def check(context: ScenarioContext) -> None:
        name = handler_named(context.state.box.whole, handler)
        found = sum(seen.handler == name and seen.outcome == way for seen in context.activations)
        expect_times(f"Times that {name} was {'invoked' if way == 'resolved' else way}", times, found)

    return check


def handler_was_invoked(handler: str) -> ScenarioAssertion:
    return handler_ended(handler, "resolved", None)


def handler_invoked_times(handler: str, times: Count) -> ScenarioAssertion:
    return handler_ended(handler, "resolved", times)


def handler_was_not_invoked(handler: str) -> ScenarioAssertion:
    """A declined or skipped power was not invoked."""
    return handler_ended(handler, "resolved", 0)


def handler_was_skipped(handler: str) -> ScenarioAssertion:
    return handler_ended(handler, "skipped", None)


def player_has_food(player: str, food: Mapping[str, Count]) -> PositionAssertion:
    return _of_scene(
        lambda scene: _expect_food(scene.box, f"{player}'s food", food, scene.player(player).food)
    )


def player_has_total_food(player: str, count: Count) -> PositionAssertion:
    what = f"{player}'s food in total"
    return _of_scene(lambda scene: expect(what, count, sum(scene.player(player).food.values())))


def player_hand_size(player: str, size: Count) -> PositionAssertion:
    return _of_scene(lambda scene: expect(f"Cards in {player}'s hand", size, len(scene.player(player).hand)))


def player_has_card_in_hand(player: str, card: str) -> PositionAssertion:
    def check(scene: Scene) -> None:
        name, hand = scene.box.birds[card].name, scene.player(player).hand
        require(name in hand, f"{player}'s hand", name, listing(hand, empty="no cards"))

    return _of_scene(check)


def player_bonus_card_count(player: str, count: Count) -> PositionAssertion:
    what = f"{player}'s bonus cards"
    return _of_scene(lambda scene: expect(what, count, len(scene.player(player).bonus_cards)))


def bird_has_cached_food(player: str, bird: str, food: Mapping[str, Count]) -> PositionAssertion:
    return _of_bird(
        player,
        bird,
        lambda at, box: _expect_food(box, f"Food cached on {at.bird.name}", food, at.bird.cached),
    )


def bird_has_no_cached_food(player: str, bird: str) -> PositionAssertion:
    return bird_has_cached_food(player, bird, {})


def bird_has_eggs(player: str, bird: str, eggs: Count) -> PositionAssertion:
    return _of_bird(player, bird, lambda at, _: expect(f"Eggs on {at.bird.name}", eggs, at.bird.eggs))


def bird_has_tucked_cards(player: str, bird: str, count: Count) -> PositionAssertion:
    return _of_bird(
        player, bird, lambda at, _: expect(f"Cards tucked behind {at.bird.name}", count, len(at.bird.tucked))
    )


def bird_is_in_habitat(player: str, bird: str, habitat: str) -> PositionAssertion:
    row = HABITATS[habitat]
    return _of_bird(player, bird, lambda at, _: expect(f"The row of {at.bird.name}", row, at.habitat))


def bird_exists_on_board(player: str, bird: str) -> PositionAssertion:
    return _of_bird(player, bird, lambda at, _: None)


def habitat_bird_count(player: str, habitat: str, count: Count) -> PositionAssertion:
    row = HABITATS[habitat]
    what = f"Birds in {player}'s {row}"
    return _of_scene(lambda scene: expect(what, count, len(scene.player(player).rows[row])))


def total_bird_count(player: str, count: Count) -> PositionAssertion:
    what = f"Birds on {player}'s mat"
    return _of_scene(lambda scene: expect(what, count, len([*scene.player(player).birds()])))


def recorded(record_type: str, times: Count | None, predicate: Predicate | None) -> ScenarioAssertion:
    def check(context: ScenarioContext) -> None:
        found = [record for record in context.observer.records if record.type == record_type]
        if predicate:
            wanted = "one that matches" if isfunction(predicate) else f"one with {predicate}"
            require(
                any(map(predicate, found)), record_type, wanted, "; ".join(map(spelt_out, found)) or "none"
            )
        else:
            expect_times(f"Times that {record_type} was emitted", times, len(found))

    return check


def event_was_emitted(event_type: str, predicate: Predicate | None = None) -> ScenarioAssertion:
    return recorded(EVENT_TYPES[event_type], None, predicate)


def event_emitted_times(event_type: str, times: Count) -> ScenarioAssertion:
    return recorded(EVENT_TYPES[event_type], times, None)


def event_was_not_emitted(event_type: str) -> ScenarioAssertion:
    return event_emitted_times(event_type, 0)


def effect_was_emitted(effect_type: str, predicate: Predicate | None = None) -> ScenarioAssertion:
    return recorded(EFFECT_TYPES[effect_type], None, predicate)


def effect_emitted_times(effect_type: str, times: Count) -> ScenarioAssertion:
    return recorded(EFFECT_TYPES[effect_type], times, None)


def effect_was_not_emitted(effect_type: str) -> ScenarioAssertion:
    return effect_emitted_times(effect_type, 0)


def _apply(assertion: ScenarioAssertion, context: ScenarioContext) -> None:
    """A check that returns its verdict, or another assertion, must not pass for having raised nothing."""
    verdict = assertion(context)
    if callable(verdict):
        _apply(verdict, context)
    else:
        require(verdict is None or verdict, "The check's result", True, verdict)


def custom(name: str, check: ScenarioAssertion) -> ScenarioAssertion:
    """A check of your own, with a name for its failure."""

    def named(context: ScenarioContext) -> None:
        try:
            _apply(check, context)
        except AssertionError as failure:
            raise ScenarioAssertionError(f"{name}: {failure}") from failure

    return named


def all_of(*assertions: ScenarioAssertion) -> ScenarioAssertion:
    def check(context: ScenarioContext) -> None:
        for assertion in assertions:
            _apply(assertion, context)

    return check
