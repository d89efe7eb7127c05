"""Intentions and parts of the table in a referee's words, for failures and the causes that group them."""

from collections.abc import Iterable

from wingsim.conformance.differences import Difference, noun
from wingsim.conformance.protocol import Intention
from wingsim.text import listing

_MOVES = {
    "starting_hand": "starting hand",
    "play_bird": "bird play",
    "activate": "use of a power",
    "decline": "waiver of a power",
    "take_die": "choice of die",
    "take_food": "choice of food",
    "cache": "choice to cache",
    "keep": "choice not to cache",
    "lay_egg": "choice of nest",
    "draw_card": "draw",
    "pay_egg": "payment of an egg",
    "pay_food": "payment of food",
    "pay_card": "payment of a card",
    "tuck_card": "tuck",
    "discard_card": "discard",
    "pick_card": "pick from a draft",
    "keep_bonus_card": "choice of bonus card",
    "select_player": "choice of who starts",
    "select_habitat": "choice of habitat",
    "repeat_power": "choice of power to repeat",
    "stop": "choice to take less",
    "keep_card": "choice of card to keep",
    "give_card": "gift of a card",
    "cache_food": "choice of cache",
    "choose": "choice",
}
_UPSTREAM = ("tray", "feeder")
"""Cards and food come from these, so a difference in one explains those in hands and supplies."""


def move(intention: Intention) -> str:
    if intention.action:
        return "trade" if intention.trade else "choice of action"
    return _MOVES.get(intention.kind) or intention.kind.replace("_", " ")


def described(intention: Intention) -> str:
    """Such as "Alice's choice of die (seed/invertebrate, seed) for Blue Jay"."""
    named = intention.model_dump(exclude={"player", "source", "kind", "forced", "trade", "of", "eggs"})
    values = [
        name if it is True else listing(it) if isinstance(it, list) else it
        for name, it in named.items()
        if it
    ]
    values += [f"an egg from {bird}" for bird in intention.eggs or ()]
    if intention.kind == "draw_card" and not intention.bird:
        values.append("from the deck")
    details = f" ({', '.join(dict.fromkeys(values))})".replace("_", " ") if values else ""
    source = f" for {intention.source}" if intention.source else ""
    return f"{intention.player}'s {move(intention)}{details}{source}"


def never_asked(intention: Intention) -> str:
    if intention.kind == "activate":
        return "never offers a power that is due"
    return f"never offers the {move(intention)}"


def first_part(found: Iterable[Difference]) -> str:
    names = [each.place[1] for each in found]
    return noun(next((name for name in _UPSTREAM if name in names), names[0]))
