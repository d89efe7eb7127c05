"""A position, and the luck that followed it, in the words of Given steps."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wingsim.game import records
from wingsim.position import Pile, PlayedBird, Position, Seat
from wingsim.text import counted, listing, tallied
from wingsim.wording.questions import ACTION_PLACES, dice

_CARDS_ON_A_LINE = 5
ROLLS = (records.RerollBirdfeederEffect, records.RefillBirdfeederEffect, records.RollDiceEffect)


def setting(now: Position) -> Iterator[str]:
    """All but the decks, for a position at the deal or between two turns."""
    if expansions := getattr(now, "expansions", ()):
        yield including(expansions)
    yield f"a game with {listing(player.name for player in now.players)}"
    yield "the game starts at the deal" if now.phase == "deal" else f"it is round {now.round}"
    yield f"{now.first_player} has the first-player token"
    yield f"it is {now.active_player}'s turn"
    yield goal_board(now)
    for number, goal in enumerate(now.goals, 1):
        yield f"the round {number} goal is {goal}"
    for player in now.players:
        yield from _dealt(player) if now.phase == "deal" else _belongings(player)
    yield feeder(now)
    yield tray(now)


def including(expansions: Sequence[str]) -> str:
    return (
        f"the game includes the {listing(map(str.title, expansions))} expansion{'s' * (len(expansions) > 1)}"
    )


def luck_to_come(before: Position, after: Position, effects: Sequence[records.Effect]) -> Iterator[str]:
    # Some powers of the expansions look through the discards.
    whole = hasattr(before, "expansions")
    for kind, deck, cards, discards, left in (
        ("", "bird", before.deck, before.discards, len(after.deck)),
        ("bonus ", "bonus", before.bonus_deck, before.bonus_discards, len(after.bonus_deck)),
    ):
        orders = shuffles(effects, deck)
        last = next(
            (each for each in reversed(orders) if isinstance(each, records.ReshuffleDeckEffect)), None
        )
        if left and not last:
            yield from _from_the_top(kind, "starts with", cards[:-left])
        else:
            yield from _from_the_top(kind, "holds only", cards) if cards else [f"the {kind}deck is empty"]
        if discards and (whole or orders or not left):
            yield f"the {kind}discard pile holds {listing(discards)}"
        for order in orders:  # only the cards that were drawn matter
            drawn = order.cards[: len(order.cards) - left] if order is last else order.cards
            if drawn or order is not orders[-1]:
                yield f"the next {kind}reshuffle starts with {listing(drawn or order.cards[:1])}"
    yield from (f"the next roll is {dice(effect.faces)}" for effect in effects if isinstance(effect, ROLLS))


def shuffles(
    effects: Sequence[records.Effect], deck: str
) -> list[records.ReshuffleDeckEffect | records.ShuffleDiscardsEffect]:
    kinds = records.ReshuffleDeckEffect, records.ShuffleDiscardsEffect
    return [each for each in effects if isinstance(each, kinds) and getattr(each, "deck", "bird") == deck]


def placed(player: Seat, earlier: Seat | None = None) -> Iterator[str]:
    """The cubes and spent nectar on a mat, where an expansion counts them, or the changes in them."""
    for action, place in ACTION_PLACES.items():
        if (count := getattr(player, "cubes_on", {}).get(action, 0)) != getattr(earlier, "cubes_on", {}).get(
            action, 0
        ):
            yield f"{player.name} has {counted(count, 'action cube')} on {place}"
    for row, count in getattr(player, "spent_nectar", {}).items():
        if count != getattr(earlier, "spent_nectar", {}).get(row):
            yield f"{player.name} has spent {count} nectar in {row}"


def goal_board(now: Position) -> str:
    return f"the goal board is {now.goal_board}"


def feeder(now: Position) -> str:
    return f"the birdfeeder holds {listing(now.feeder)}"


def tray(now: Position) -> str:
    return f"the tray shows {listing(now.tray)}" if now.tray else "the tray is empty"


def cubes(player: Seat) -> str:
    return f"{player.name} has {counted(player.cubes, 'action cube')} left"


def bonus_cards(cards: Pile) -> str:
    return f"the bonus card{'s' if len(cards) > 1 else ''} {listing(cards)}"


def cached(bird: PlayedBird) -> str:
    tokens = (f"cached {food}" for food in Counter(bird.cached).elements())
    return f"{bird.name} has {tallied(tokens, empty='no cached food')}"


def _dealt(player: Seat) -> Iterator[str]:
    yield f"{player.name} is dealt {listing(player.offered)}"
    yield f"{player.name} is dealt {bonus_cards(player.offered_bonus)}"


def _belongings(player: Seat) -> Iterator[str]:
    name = player.name
    yield cubes(player)
    yield from placed(player)
    for number, points in player.goal_points.items():
        yield f"{name} scored {counted(points, 'point')} from the round {number} goal"
    if food := [counted(held, food) for food, held in player.food.items() if held]:
        yield f"{name} has {listing(food)}"
    if player.hand:
        yield f"{name} holds {listing(player.hand)}"
    if player.bonus_cards:
        yield f"{name} has {bonus_cards(player.bonus_cards)}"
    for habitat, row in player.rows.items():
        if row:
            yield f"{name} has {listing(bird.name for bird in row)} in {habitat}"
    for bird in player.birds():
        if bird.eggs:
            yield f"{bird.name} has {counted(bird.eggs, 'egg')}"
        if bird.cached:
            yield cached(bird)
        if bird.tucked:
            yield f"{bird.name} has {listing(bird.tucked)} tucked behind it"
        if getattr(bird, "sideways", False):
            yield f"{bird.name} lies sideways"
        if bird.power_used:
            yield f"{bird.name} has used its power"


def _from_the_top(kind: str, verb: str, cards: Pile) -> Iterator[str]:
    per_line = max(len(cards), 1) if kind else _CARDS_ON_A_LINE  # only the bird deck can be continued
    for start in range(0, len(cards), per_line):
        names = listing(cards[start : start + per_line])
        yield f"the {kind}deck {'continues with' if start else verb} {names}"
