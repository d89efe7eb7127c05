"""Why an answer is refused, in the game's words. The prompts decide; this module only explains."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from wingsim.cards.facts import BirdCard, Food, Foods
from wingsim.game import choices, prompts
from wingsim.game.actions import ROW_ACTIONS
from wingsim.game.choices import Choice
from wingsim.game.payment import cheapest, pays
from wingsim.game.playing import has_room
from wingsim.game.state import Player, State
from wingsim.text import counted, listing, tallied


class IllegalChoiceError(Exception):
    """The rules refuse this answer. The game is as it was."""


def why_refused(state: State, prompt: prompts.Prompt | None, choice: Choice) -> str:
    if prompt is None:
        return "The game is over."
    player = state.player(prompt.player)
    match prompt, choice:
        case prompts.TurnActionPrompt(), choices.Pass():
            return "There is no passing: a turn is one of the four actions."
        case prompts.TurnActionPrompt(), choices.TurnAction(action, True) if action in ROW_ACTIONS:
            habitat = ROW_ACTIONS[action].habitat
            return f"The {habitat} offers no trade with {counted(len(player.rows[habitat]), 'bird')} in it."
        case prompts.TurnActionPrompt(), choices.TurnAction("play_bird", trade):
            return (
                "Playing a bird has no trade."
                if trade
                else f"{player.name} holds no bird that can be played now."
            )
        case prompts.PlayBirdPrompt() as question, choices.PlayBird() as play:
            return why_not_playable(state, question, play.bird, play.habitat) or _payment(
                player, question, play
            )
        case prompts.StartingHandPrompt(), choices.StartingHand() as hand:
            return _starting_hand(player, hand)
        case prompts.FeederPrompt() as question, choices.TakeDice() as dice:
            return _dice(state, question, dice)
        case prompts.FeederPrompt(), choices.Reroll():
            return "The birdfeeder may be rerolled only when all its dice show the same face."
        case prompts.FeederPrompt() as question, choices.RefuseDie():
            rule = "Only a die that another player's power offers can be refused, and not after a reroll."
            return rule if question.binding else f'{rule} To waive a gain, say "takes no more".'
        case prompts.FeederPrompt(), choices.TakeNoMore():
            return "A reroll commits the player to a die."
        case prompts.DrawCardsPrompt(), choices.TakeNoMore():
            return "These cards are for everyone, so all must be drawn."
        case prompts.TokensPrompt() as question, choices.TakeOnly(items) if question.is_gain():
            return _tokens(player, question, items, exact=not 0 < len(items) <= question.count)
        case prompts.TokensPrompt() as question, choices.Selection() as tokens if isinstance(
            choice, question.answer
        ):
            return _tokens(player, question, tokens.items)
        case prompts.DrawCardsPrompt(), choices.DrawCard(None):
            return "No card can be drawn from the deck here."
        case prompts.DrawCardsPrompt(), choices.DrawCard(card):
            return (
                "This draw is from the deck only."
                if card in state.tray
                else f"The tray does not show {card}."
            )
        case prompts.SelectCardsPrompt(), choices.SelectCard(None):
            return "Only a trade can be declined here."
        case prompts.SelectCardsPrompt(purpose="pick"), choices.SelectCard(card):
            return f"{card} is not on offer: the choice is among {listing(player.offered)}."
        case prompts.SelectCardsPrompt(), choices.SelectCard(card):
            return f"{player.name} does not hold {card}."
        case prompts.BonusCardsPrompt(), choices.KeepBonusCard(card):
            return f"{card} is not on offer: the choice is among {listing(player.offered_bonus)}."
        case prompts.NamingPrompt() as question, _ if isinstance(choice, question.answer):
            return question.refusal.format(prompt=prompt, choice=choice)
    return f"{choice!r} does not answer a {prompt.kind} question."


def why_not_playable(
    state: State, prompt: prompts.PlayBirdPrompt, bird: BirdCard, habitat: str
) -> str | None:
    """Why no payment at all would do, if that is so."""
    player = state.player(prompt.player)
    if (bird, habitat) in prompt.plays:
        return None
    if bird not in player.hand:
        return f"{player.name} does not hold {bird}."
    if habitat not in bird.habitats:
        return f"{bird} lives in the {listing(bird.habitats, 'or')}, not in the {habitat}."
    if not has_room(state, player, habitat):
        return f"{player.name}'s {habitat} is full."
    if habitat not in prompt.egg_costs:
        return f"This additional bird must go in the {listing(prompt.egg_costs, 'or')}."
    if cheapest(bird.cost, player.food) > sum(player.food.values()):
        return f"{bird} costs {bird.cost.text}, but {player.name} has {_stock(player.food)}."
    held = counted(sum(prompt.eggs.values()), "egg")
    return (
        f"The next column of the {habitat} costs "
        f"{counted(prompt.egg_costs[habitat], 'egg')}, but {player.name} has {held}."
    )


def _stock(food: Mapping[Food, int]) -> str:
    return tallied(Counter(food).elements(), empty="no food")


def _lacking_food(player: Player, food: Foods) -> str | None:
    if Counter(food) - Counter(player.food):
        return f"{player.name} cannot pay {tallied(food)} out of {_stock(player.food)}."
    return None


def _lacking_eggs(player: Player, birds: tuple[BirdCard, ...]) -> str | None:
    eggs = {bird.card: bird.eggs for bird in player.birds}
    for card, count in Counter(birds).items():
        if card not in eggs:
            return f"{card} is not on {player.name}'s mat."
        if count > eggs[card]:
            return f"{card} has {counted(eggs[card], 'egg')}, not {count}."
    return None


def _payment(player: Player, prompt: prompts.PlayBirdPrompt, play: choices.PlayBird) -> str:
    if lacking := _lacking_food(player, play.food) or _lacking_eggs(player, play.eggs):
        return lacking
    if not pays(play.food, play.bird.cost):
        return (
            f"{play.bird} costs {play.bird.cost.text}, and {tallied(play.food, empty='no food')} is not "
            "that price, even with two tokens standing in for one."
        )
    due = counted(prompt.egg_costs[play.habitat], "egg")
    return f"The next column of the {play.habitat} costs {due}, not {len(play.eggs)}."


def _starting_hand(player: Player, hand: choices.StartingHand) -> str:
    dealt = Counter([*player.offered, *player.offered_bonus])
    if extra := Counter([*hand.birds, hand.bonus_card]) - dealt:
        return f"{player.name} was dealt {listing(dealt)}, which leaves no {listing(extra)} to keep."
    return (
        _lacking_food(player, hand.food)
        or f"Keeping {counted(len(hand.birds), 'bird')} costs {len(hand.birds)} food, not {len(hand.food)}."
    )


def _dice(state: State, prompt: prompts.FeederPrompt, dice: choices.TakeDice) -> str:
    if prompt.foods and dice.food not in prompt.foods:
        return f"This power takes {listing(prompt.foods, 'or')}, not {dice.food}."
    showing = sum(dice.food in face for face in state.feeder)
    if not showing:
        return (
            "No die in the birdfeeder shows "
            f"{'an' if dice.food.startswith(tuple('aeiou')) else 'a'} {dice.food}."
        )
    return (
        f"The birdfeeder holds {listing(map('/'.join, state.feeder))}, and these "
        "dice cannot be taken from it."
    )


def _tokens(
    player: Player, prompt: prompts.TokensPrompt[Any], tokens: tuple[Any, ...], *, exact: bool = True
) -> str:
    if exact and len(tokens) != prompt.count:
        verb = {prompts.SupplyPrompt: "take", prompts.PlaceEggsPrompt: "lay"}.get(type(prompt), "discard")
        noun = "food" if isinstance(prompt, prompts.SupplyPrompt | prompts.DiscardFoodPrompt) else "egg"
        less = f' To {verb} less, say "only".' if prompt.is_gain() and 0 < len(tokens) < prompt.count else ""
        return f"{player.name} must {verb} {counted(prompt.count, noun)} here, not {len(tokens)}.{less}"
    (wrong, *_) = Counter(tokens) - Counter(prompt.stock)
    allowed = listing(prompt.stock, "or")
    match prompt:
        case prompts.SupplyPrompt():
            return f"This gain is {allowed}, not {wrong}."
        case prompts.DiscardFoodPrompt():
            return _lacking_food(player, tokens) or f"This power is paid with {allowed}, not {wrong}."
        case prompts.DiscardEggsPrompt():
            return _lacking_eggs(player, tokens) or f"This egg must come from {allowed}, not from {wrong}."
    room = {bird.card: bird.card.egg_limit - bird.eggs for bird in player.birds}
    if wrong not in room:
        return f"{wrong} is not on {player.name}'s mat."
    if tokens.count(wrong) > room[wrong]:
        return (
            f"{wrong} holds at most {counted(wrong.egg_limit, 'egg')}, and has room for {room[wrong]} more."
        )
    return f"This power lays on {listing(f'{card} (at most {most})' for card, most in prompt.stock.items())}."
