"""Ready-made checks. Each function returns an assertion, which takes the scenario's context.

A name that does not exist is an error, so that a misspelt "was not" can never pass.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from inspect import isfunction
from typing import Any

from wingsim.cards.facts import HABITATS
from wingsim.cards.names import Names
from wingsim.catalog import box
from wingsim.game import records
from wingsim.game.state import Bird, Outcome, Player
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import ScenarioAssertionError
from wingsim.scenario.narration import spelt_out
from wingsim.scenario.spelling import HANDLER_IDS, bird_named
from wingsim.text import counted, listing, tallied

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
Predicate = Callable[[Any], object]

EVENT_TYPES = Names("event", (record.type for record in records.Event.__subclasses__()))
EFFECT_TYPES = Names("effect", (record.type for record in records.Effect.__subclasses__()))


def require(holds: object, what: str, expected: object, actual: object) -> None:
    if not holds:
        raise ScenarioAssertionError(f"{what}: expected {expected}, but found {actual}.")


def expect(what: str, expected: object, actual: object) -> None:
    require(expected == actual, what, expected, actual)


def expect_times(what: str, times: int | None, actual: int) -> None:
    """None stands for at least once."""
    require(
        actual if times is None else actual == times, what, "at least 1" if times is None else times, actual
    )


def outcome(activation: records.ActivatePowerEffect) -> Outcome:
    return "resolved" if activation.activated else "skipped" if activation.skip_reason else "declined"


def activations(context: ScenarioContext) -> list[records.ActivatePowerEffect]:
    return [effect for effect in context.effects if isinstance(effect, records.ActivatePowerEffect)]


def _player(context: ScenarioContext, player: str) -> Player:
    return context.state.player(Names("player", (seat.name for seat in context.state.players))[player])


def _bird(context: ScenarioContext, player: str, bird: str) -> Bird:
    owner, card = _player(context, player), bird_named(bird, player)
    cards = [placed.card for placed in owner.birds]
    require(card in cards, f"{player}'s mat", card, listing(cards, empty="no birds"))
    return owner.bird(card)


def _expect_food(what: str, food: Mapping[str, int], held: Mapping[str, int]) -> None:
    """Only the named foods are checked. Naming none at all means no food."""
    named = {box().foods[name]: count for name, count in food.items()}
    if named:
        expected = listing(counted(count, name) for name, count in named.items())
        expect(what, expected, listing(counted(held.get(name, 0), name) for name in named))
    else:
        expect(what, "no food", tallied(Counter(held).elements(), empty="no food"))


def handler_ended(handler: str, way: Outcome, times: int | None) -> ScenarioAssertion:
    handler = HANDLER_IDS[handler]
    return lambda context: expect_times(
        f"Times that {handler} was {'invoked' if way == 'resolved' else way}",
        times,
        sum(seen.handler == handler and outcome(seen) == way for seen in activations(context)),
    )


def handler_was_invoked(handler: str) -> ScenarioAssertion:
    return handler_ended(handler, "resolved", None)


def handler_invoked_times(handler: str, times: int) -> ScenarioAssertion:
    return handler_ended(handler, "resolved", times)


def handler_was_not_invoked(handler: str) -> ScenarioAssertion:
    """A declined or skipped power was not invoked."""
    return handler_ended(handler, "resolved", 0)


def handler_was_skipped(handler: str) -> ScenarioAssertion:
    return handler_ended(handler, "skipped", None)


def player_has_food(player: str, food: Mapping[str, int]) -> ScenarioAssertion:
    return lambda context: _expect_food(f"{player}'s food", food, _player(context, player).food)


def player_has_total_food(player: str, count: int) -> ScenarioAssertion:
    return lambda context: expect(
        f"{player}'s food in total", count, sum(_player(context, player).food.values())
    )


def player_hand_size(player: str, size: int) -> ScenarioAssertion:
    return lambda context: expect(f"Cards in {player}'s hand", size, len(_player(context, player).hand))


def player_has_card_in_hand(player: str, card: str) -> ScenarioAssertion:
    def check(context: ScenarioContext) -> None:
        hand = _player(context, player).hand
        require(
            box().birds[card] in hand, f"{player}'s hand", box().birds[card], listing(hand, empty="no cards")
        )

    return check


def player_bonus_card_count(player: str, count: int) -> ScenarioAssertion:
    return lambda context: expect(f"{player}'s bonus cards", count, len(_player(context, player).bonus_cards))


def bird_has_cached_food(player: str, bird: str, food: Mapping[str, int]) -> ScenarioAssertion:
    what = f"Food cached on {bird_named(bird, player)}"
    return lambda context: _expect_food(what, food, Counter(_bird(context, player, bird).cached))


def bird_has_no_cached_food(player: str, bird: str) -> ScenarioAssertion:
    return bird_has_cached_food(player, bird, {})


def bird_has_eggs(player: str, bird: str, eggs: int) -> ScenarioAssertion:
    return lambda context: expect(
        f"Eggs on {bird_named(bird, player)}", eggs, _bird(context, player, bird).eggs
    )


def bird_has_tucked_cards(player: str, bird: str, count: int) -> ScenarioAssertion:
    what = f"Cards tucked behind {bird_named(bird, player)}"
    return lambda context: expect(what, count, len(_bird(context, player, bird).tucked))


def bird_is_in_habitat(player: str, bird: str, habitat: str) -> ScenarioAssertion:
    what = f"The row of {bird_named(bird, player)}"
    return lambda context: expect(what, HABITATS[habitat], _bird(context, player, bird).habitat)


def bird_exists_on_board(player: str, bird: str) -> ScenarioAssertion:
    def check(context: ScenarioContext) -> None:
        _bird(context, player, bird)

    return check


def habitat_bird_count(player: str, habitat: str, count: int) -> ScenarioAssertion:
    row = HABITATS[habitat]
    return lambda context: expect(
        f"Birds in {player}'s {row}", count, len(_player(context, player).rows[row])
    )


def total_bird_count(player: str, count: int) -> ScenarioAssertion:
    return lambda context: expect(f"Birds on {player}'s mat", count, len(_player(context, player).birds))


def _recorded(record_type: str, times: int | None, predicate: Predicate | None) -> ScenarioAssertion:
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
    return _recorded(EVENT_TYPES[event_type], None, predicate)


def event_emitted_times(event_type: str, times: int) -> ScenarioAssertion:
    return _recorded(EVENT_TYPES[event_type], times, None)


def event_was_not_emitted(event_type: str) -> ScenarioAssertion:
    return event_emitted_times(event_type, 0)


def effect_was_emitted(effect_type: str, predicate: Predicate | None = None) -> ScenarioAssertion:
    return _recorded(EFFECT_TYPES[effect_type], None, predicate)


def effect_emitted_times(effect_type: str, times: int) -> ScenarioAssertion:
    return _recorded(EFFECT_TYPES[effect_type], times, None)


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
