"""What happened in a game, in plain sentences."""

from collections.abc import Iterable, Iterator, Sequence

from wingsim.game import records as r
from wingsim.game.engine import Game
from wingsim.game.prompts import PlayBirdPrompt, TurnActionPrompt
from wingsim.text import counted, listing, tallied
from wingsim.wording.cards import span
from wingsim.wording.questions import ACTION_WORDS, asked, dice, eggs

_DOING = {
    "gain_food": "gaining food in the forest",
    "lay_eggs": "laying eggs in the grassland",
    "draw_cards": "drawing cards in the wetland",
    "play_bird": "playing a bird",
}
_FROM: dict[r.Source, str] = {
    "SUPPLY": " from the supply",
    "BIRDFEEDER": " from the birdfeeder",
    "DECK": " from the deck",
    "TRAY": " from the tray",
    "HAND": " from the hand",
    "REVEALED": "",
    "OWN_SUPPLY": " from their own food",
    "PLAYER": "",
    "CACHE": "",
    "DISCARDS": " from the discards",
    "MAT": " from the mat",
}


def situation(game: Game, events: Sequence[r.Event], turns_before: int) -> str:
    """Where the game stands."""
    state, prompt = game.state, game.prompt
    if prompt is None:
        return "The game is over."
    if state.phase == "deal":
        return f"The cards have been dealt, and {asked(prompt)}."
    when = f"(round {state.round}, turn {turns_before + state.turn})"
    if isinstance(prompt, TurnActionPrompt):
        return f"It is {prompt.player}'s turn {when}."
    if state.closing:
        return f"Round {state.round} is ending, and {asked(prompt)}."
    turn = next(event for event in reversed(events) if isinstance(event, r.TurnStarted))
    if isinstance(prompt, PlayBirdPrompt):
        return f"{turn.player} is playing a bird {when}."
    waiting = asked(prompt).removeprefix(f"{turn.player} ")
    return f"{turn.player} is {_DOING[turn.action]} {when}, and {waiting}."


def words_of(value: object) -> list[str]:
    """A record's field as the things that it names."""
    items = value if isinstance(value, tuple) else (value,)
    return ["/".join(item) if isinstance(item, tuple) else str(item) for item in items]


def spelt_out(record: r.Record) -> str:
    return "one with " + ", ".join(
        f"{name} {listing(words_of(value))}" for name, value in vars(record).items()
    )


def narrate(records: Iterable[r.Record], turns_before: int | None) -> Iterator[str]:
    """Records that only repeat a neighbour are passed over."""
    for record in records:
        if told := _event(record, turns_before) or _effect(record):
            yield told


def _event(record: r.Record, turns_before: int | None) -> str | None:
    match record:
        case r.TurnStarted(player, round_number, turn, action):
            deed = next(
                (f"chooses to {words}" for name, words in ACTION_WORDS.items() if name == action), "passes"
            )
            when = "" if turns_before is None else f"Round {round_number}, turn {turns_before + turn}: "
            return f"{when}{player} {deed}."
        case r.BirdPlayed(player, bird, habitat, column):
            return f"{player} plays {bird} in the {habitat}, column {column}."
        case r.PredatorPowerResolved(_, bird, _, success):
            return f"The hunt of {bird} {'succeeds' if success else 'fails'}."
        case r.RoundEnded(round_number):
            return f"Round {round_number} ends."
        case r.GameEnded(winners):
            return f"The game is over. It is won by {listing(winners)}."
    return None


def _effect(record: r.Record) -> str | None:
    match record:
        case r.ActivatePowerEffect(player, handler, bird, activated, skipped) if bird and bird.power:
            if handler != bird.power.id:
                return f"{bird} uses the copied power."
            if skipped:
                return f"{bird} is skipped, since its power could do nothing."
            return (
                f"{player} activates {bird}: {bird.power.describe()}"
                if activated
                else f"{player} declines {bird}."
            )
        case r.GainFoodEffect(player, food, source):
            return f"{player} gains {tallied(food)}{_FROM[source]}."
        case r.CacheFoodEffect(player, bird, food, source):
            return f"{player} caches {tallied(food)}{_FROM[source]} on {bird}."
        case r.DiscardFoodEffect(player, food):
            return f"{player} gives up {tallied(food)}."
        case r.SpendNectarEffect(player, habitat, count):
            return f"{player} adds {count} to the nectar spent in the {habitat}."
        case r.UncacheFoodEffect(player, bird, food):
            return f"{player} takes {tallied(food)} off {bird}."
        case r.HandOverFoodEffect(player, taker, food):
            return f"{player} hands {tallied(food)} to {taker}."
        case r.DiscardBonusCardsEffect(player, bonus_cards):
            return f"{player} discards the bonus card {listing(bonus_cards)}."
        case r.CopyBonusCardEffect(player, bonus_card):
            return f"{player} copies the bonus card {bonus_card}."
        case r.RemoveBirdEffect(player, bird):
            return f"{bird} leaves {player}'s mat, and its eggs and cached food are lost."
        case r.PassBirdEffect(player, bird, taker, habitat):
            return f"{player} passes {bird} to {taker}'s {habitat}."
        case r.RemoveDieEffect(player, faces):
            return f"{player} puts the {dice(faces)} die out of the birdfeeder."
        case r.LayEggsEffect(player, birds):
            return f"{player} lays {listing(eggs(birds, 'on'))}."
        case r.DiscardEggsEffect(player, birds):
            return f"{player} gives up {listing(eggs(birds, 'from'))}."
        case r.DrawCardsEffect(player, cards, source):
            return f"{player} takes {listing(cards)}{_FROM[source]}."
        case r.DiscardCardsEffect(player, cards):
            return f"{player} discards {listing(cards)}."
        case r.TuckCardsEffect(player, bird, cards, source):
            return f"{player} tucks {listing(cards)}{_FROM[source]} behind {bird}."
        case r.RevealCardsEffect(player, cards, source):
            seen = listing(f"{card} ({span(card)})" for card in cards)
            return f"{player} looks at {seen}{_FROM[source]}."
        case r.DrawBonusCardsEffect(player, bonus_cards):
            return f"{player} looks at {listing(bonus_cards)} from the bonus deck."
        case r.KeepBonusCardsEffect(player, kept, discarded):
            return f"{player} keeps the bonus card {listing(kept)}, and discards {listing(discarded)}."
        case r.MoveBirdEffect(player, bird, origin, destination):
            return f"{player} moves {bird} from the {origin} to the {destination}."
        case r.RerollBirdfeederEffect(player, faces):
            return f"{player} rerolls the birdfeeder: {dice(faces)}."
        case r.RefillBirdfeederEffect(faces):
            return f"The empty birdfeeder is refilled: {dice(faces)}."
        case r.RollDiceEffect(player, faces):
            return f"{player} rolls {dice(faces)}."
        case r.RefillTrayEffect(cards):
            return f"The tray is refilled with {listing(cards)}."
        case r.ClearTrayEffect(cards):
            return f"The tray is cleared of {listing(cards)}."
        case r.ReshuffleDeckEffect(deck, order):
            return f"The {deck} discards become a new deck of {counted(len(order), 'card')}."
        case r.ScoreGoalEffect(player, _, goal, count, points):
            return f'{player} counts {count} for "{goal}" and scores {counted(points, "point")}.'
    return None
