"""Engines that are built otherwise than ours: the right ones pass, and the wrong ones are told why."""

from pathlib import Path

import pytest

from tests.conformance.conftest import ours
from tests.conformance.test_verdicts import bent, saved

UNSETTLED = "0 passed, 0 failed, 0 failed as known, and 1 differ on an unsettled"
FISH = "When Alice chooses to gain food; And Alice takes 1 fish from the birdfeeder"


def refusing(kind):
    def answer(request):
        at = next((at for at, each in enumerate(request["intentions"]) if kind in each.values()), None)
        return ours(request) if at is None else {"id": 0, "result": "refused", "intention": at}

    return answer


def without_trade(request):
    """Ours, as an engine that is never told of a trade until its price is due."""
    request["intentions"][0]["trade"] = False
    return ours(request)


def test_a_forbidden_trade_is_judged_by_its_price(on_engine):
    def always_trading(request):
        return without_trade(request) | {"unused": []}

    feature = saved("Given Alice holds Mallard; Then Alice cannot choose to gain food with the trade")
    assert [on_engine(each, feature).status for each in (ours, without_trade)] == [0, 0]
    status, out, _ = on_engine(always_trading, feature)
    assert status == 1
    assert "allows Alice's trade (gain food), which the rules forbid. The forest offers no trade" in out


def test_a_forbidden_trade_without_a_price_is_not_judged(on_engine):
    assert on_engine(without_trade, saved("Then Alice cannot choose to gain food with the trade")).status == 2


@pytest.mark.parametrize(("first", "status"), [("1 card from the deck", 1), ("Mallard from the tray", 0)])
def test_a_trade_is_asked_after_a_yield_that_shows_something(on_engine, first, status):
    feature = saved(
        "Given Alice has King Rail in wetland; And King Rail has 1 egg; And the tray shows Mallard"
        f"; When Alice chooses to draw cards with the trade; And Alice draws {first}"
        "; And Alice discards 1 egg from King Rail; And Alice draws 1 card from the deck"
        "; Then Alice holds 2 cards"
    )
    assert on_engine(ours, feature).status == 0
    hasty = on_engine(bent(lambda reply, alice: reply.update(used=[0, 2, 1, 3])), feature)
    assert (hasty.status, "asks for the trade before the yield" in hasty.out) == (status, bool(status))


@pytest.mark.parametrize(
    ("steps", "kind", "is_reading"),
    [
        ("When Alice chooses to lay eggs", "lay_eggs", True),
        (
            "Given Alice has Wild Turkey in forest; When Alice chooses to lay eggs; And Alice takes no more",
            "lay_eggs",
            False,
        ),
        (
            "Given Alice holds Osprey; And Alice has 1 fish and 2 seeds"
            "; When Alice plays Osprey in wetland paying 2 seeds",
            "Osprey",
            True,
        ),
        (
            "Given Alice holds Osprey; And Alice has 2 seeds"
            "; When Alice plays Osprey in wetland paying 2 seeds",
            "Osprey",
            False,
        ),
    ],
)
def test_a_refusal_is_excused_only_by_an_unsettled_reading(on_engine, steps, kind, is_reading):
    status, out, _ = on_engine(refusing(kind), saved(f"{steps}; Then it is Bob's turn"))
    assert (status, UNSETTLED in out) == (int(not is_reading), is_reading)


def test_another_reading_hides_no_fault_in_a_later_turn(on_engine):
    def answer(request):
        return refusing("lay_eggs" if request["position"]["active_player"] == "Alice" else "take_die")(
            request
        )

    feature = saved(f"When Alice chooses to lay eggs; {FISH.replace('Alice', 'Bob')}; Then Bob has 1 fish")
    status, out, _ = on_engine(answer, feature)
    assert (status, "refuses Bob's choice of die (fish), which the rules allow" in out) == (1, True)


def test_a_trade_that_gains_nothing_need_not_be_offered(on_engine):
    feature = saved(
        "Given Alice has Bronzed Cowbird in grassland; And Alice has 1 seed"
        "; When Alice chooses to lay eggs with the trade; And Alice discards 1 seed; Then Alice has no food"
    )
    assert UNSETTLED in on_engine(without_trade, feature).out


@pytest.mark.parametrize(("kept", "status"), [(2, 0), (1, 1)])
def test_a_deck_may_be_reshuffled_late_but_no_card_lost(on_engine, kept, status):
    def late(reply, alice):
        reply["position"].update(deck=[], discards=reply["position"]["deck"][:kept])

    feature = saved(
        "Given the deck holds only Blue Jay; And the discard pile holds Inca Dove and Wood Duck"
        "; When Alice chooses to draw cards; And Alice draws 1 card from the deck; Then Alice holds Blue Jay"
    )
    result = on_engine(bent(late), feature)
    assert (result.status, UNSETTLED in result.out) == (status, not status)


def test_a_repeat_that_can_do_nothing_comes_with_a_refusal(on_engine):
    seen = []
    feature = saved(f"Given Alice has Gray Catbird in forest; {FISH}; Then Gray Catbird was skipped")
    assert on_engine(lambda request: seen.append(request) or ours(request), feature).status == 0
    assert seen[0]["intentions"][-1] == {
        "player": "Alice",
        "source": "Gray Catbird",
        "kind": "decline",
        "forced": True,
    }


def test_a_skipped_choice_is_the_cause_of_the_refusal_that_follows(on_engine):
    feature = saved(
        f"Given Alice has Hermit Thrush in forest; And Bob has Hooded Warbler in forest; {FISH}"
        "; And Alice activates Hermit Thrush; And Alice chooses Bob to go first"
        "; And Bob takes 1 seed from the birdfeeder; And Alice takes 1 fruit from the birdfeeder"
        "; Then Bob has 1 seed"
    )
    out = on_engine(
        lambda request: {"id": 0, "result": "refused", "intention": 4, "unused": [3]}, feature
    ).out
    assert "It never asks for Alice's choice of who starts (Bob) for Hermit Thrush." in out
    assert "1  The engine never offers the choice of who starts." in out


def test_a_wrong_tray_is_the_cause_of_a_wrong_hand(on_engine):
    def swap(reply, alice):
        tray = reply["position"]["tray"]
        alice["hand"][0], tray[0] = tray[0], alice["hand"][0]

    feature = saved(
        "When Alice chooses to draw cards; And Alice draws 1 card from the deck; Then it is Bob's turn"
    )
    assert "1  The engine gets the tray wrong." in on_engine(bent(swap), feature).out


def test_compare_blames_a_misplaced_power_and_not_its_neighbours(on_engine):
    backwards = bent(lambda reply, alice: reply["trace"].reverse())
    assert on_engine(backwards, "--games", 1, command="compare").status == 1
    names = [file.stem for file in Path("differences").iterdir()]
    assert all(name.removeprefix("uses_powers_in_the_wrong_order_").isalpha() for name in names)


def test_a_power_that_was_to_be_declined_is_no_cause(on_engine):
    def change(reply, alice):
        reply["unused"], alice["food"] = [2], {}

    feature = saved(
        f"Given Alice has Northern Cardinal in forest; {FISH}; And Alice declines Northern Cardinal"
        "; Then Alice has 1 fish"
    )
    assert "1  The engine gets the food wrong." in on_engine(bent(change), feature).out


def test_compare_shrinks_to_no_tray_that_a_game_cannot_have(on_engine):
    def answer(request):
        reply, tray = ours(request), request["position"]["tray"]
        if reply["result"] == "done" and request["position"]["phase"] == "play":
            reply["position"]["tray"] = tray
            sizes.add(len(tray))
        return reply

    sizes = set()
    assert on_engine(answer, "--games", 1, command="compare").status == 1
    assert sizes == {3}
