"""Unsettled readings that a scenario about something else may lean on, found from the turn itself.

A tag would excuse every failure of such a scenario. These excuse only what the other reading explains.
"""

from collections.abc import Sequence

from wingsim.cards.facts import Box
from wingsim.conformance.differences import Difference
from wingsim.conformance.protocol import Intention, Reply, Request
from wingsim.conformance.turns import Turn
from wingsim.game import records
from wingsim.game.payment import payments
from wingsim.position import Position

_PILES = {"deck": "discards", "bonus_deck": "bonus_discards"}


def of_refusal(box: Box, position: Position, refused: Intention) -> str:
    """The position is that of the turn's start."""
    seat = next(seat for seat in position.players if seat.name == refused.player)
    if refused.action == "lay_eggs":
        is_idle = all(bird.eggs >= box.birds[bird.name].egg_limit for bird in seat.birds())
    else:
        is_idle = refused.action == "draw_cards" and not (position.tray or position.deck or position.discards)
    if is_idle:
        return "forbids an action that yields nothing (R5)"
    if refused.kind == "play_bird" and refused.bird and refused.foods:
        cost = box.birds[refused.bird].cost
        least = next(
            payments(cost, {box.foods[food]: count for food, count in seat.food.items()}, box.wild_food), None
        )
        is_wasteful = refused.source is None and least is not None and len(least) < len(refused.foods)
        if is_wasteful or ("/" in cost.text and len(refused.foods) == 2):
            return "allows two tokens for one in fewer cases (R11)"
    return ""


def idle_trade(request: Request, reply: Reply, found: Sequence[Difference]) -> str:
    """R5: an engine may withhold a trade that gains nothing. Then only its price is left over."""
    own = [
        at for at, each in enumerate(request.intentions) if not each.source and each.kind != "discard_card"
    ]
    if not own or own[-1] not in reply.unused or not request.intentions[own[-1]].kind.startswith("pay_"):
        return ""
    price = request.intentions[own[-1]]
    place = (price.bird, "eggs") if price.bird else (price.player, "food")
    return "offers no trade that gains nothing (R5)" if [each.place for each in found] == [place] else ""


def late_reshuffle(turn: Turn, theirs: Position, found: Sequence[Difference]) -> str:
    """R21: an engine may leave a deck empty until a card is needed, with the same cards in its discards."""
    shuffled = {each.deck for each in turn.log.effects if isinstance(each, records.ReshuffleDeckEffect)}
    piles, excused = vars(theirs), set()
    for deck, discards in _PILES.items():
        if ("bird" if deck == "deck" else "bonus") in shuffled and not piles.get(deck):
            ours = len(getattr(turn.after, deck)) + len(getattr(turn.after, discards))
            if discards not in piles or len(piles[discards]) == ours:
                excused |= {("", deck), ("", discards)}
    is_late = found and all(each.place in excused for each in found)
    return "reshuffles only when a card is needed (R21)" if is_late else ""
