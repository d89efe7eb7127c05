"""Why an answer is refused, in the game's words. The prompts decide; this module only explains."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from wingsim.cards.facts import BirdCard, Food, Foods
from wingsim.game import choices, prompts
from wingsim.game.actions import ROW_ACTIONS
from wingsim.game.choices import Choice
from wingsim.game.payment import affords, pays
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
        case prompts.TurnActionPrompt(), choices.TurnAction(action, trade) if action in ROW_ACTIONS:
            habitat = ROW_ACTIONS[action].habitat
            lacking = "reset" if prompt.allows(choices.TurnAction(action, trade)) else "trade"
            birds, slots = len(player.rows[habitat]), len(player.slots[habitat])
            filling = f"{counted(birds, 'bird')} in it" if birds == slots else f"{slots} slots covered"
            return f"The {habitat} offers no {lacking} with {filling}."
        case prompts.TurnActionPrompt(), choices.TurnAction("play_bird", trade, reset):
            return (
                f"Playing a bird has no {'trade' if trade else 'reset'}."
                if trade or reset
                else f"{player.name} holds no bird that can be played now."
            )
        case prompts.PlayBirdPrompt() as question, choices.PlayBird() as play:
            return _why_no_place(state, question, play) or _payment(player, question, play)
        case _, choices.Stop():
            return "Only what a card says a player may do can be turned down here."
        case prompts.ActivatePowerPrompt() as question, choices.ActivatePower(_, bird):
            return f"The question is about {listing(question.birds, 'or')}, not {bird}."
        case prompts.ChoosePrompt(options=options), choices.Choose(name):
            names = (option.name for option in options if isinstance(option, choices.Choose))
            return f"{name} is not on offer: the choice is among {listing(names)}."
        case prompts.CacheFoodPrompt(options=options), choices.CacheFood(food, bird):
            caches = [option for option in options if isinstance(option, choices.CacheFood)]
            foods, homes = (
                dict.fromkeys(getattr(each, part) for each in caches) for part in ("food", "bird")
            )
            allowed = f"{listing(foods, 'or')} on {listing(homes, 'or')}"
            return f"This power can cache {allowed} now, not {food} on {bird}."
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
        case _, choices.TakeNoMore():
            return "Only a gain can be waived, and this is none."
        case prompts.TokensPrompt() as question, choices.TakeOnly(items) if question.is_gain():
            return _tokens(player, question, items, only=True)
        case prompts.TokensPrompt() as question, choices.Selection() as tokens if isinstance(
            choice, question.answer
        ):
            return _tokens(player, question, tokens.items)
        case prompts.DrawCardsPrompt(), choices.DrawCard(None):
            return "No card can be drawn from the deck here."
        case prompts.DrawCardsPrompt(), choices.DrawCard(card):
            if card not in state.tray:
                return f"The tray does not show {card}."
            face_up = [
                each.card for each in prompt.answers() if isinstance(each, choices.DrawCard) and each.card
            ]
            return (
                f"This power draws {listing(face_up, 'or')}, not {card}."
                if face_up
                else "This draw is from the deck only."
            )
        case prompts.SelectCardsPrompt(), choices.SelectCard(None):
            return "Only a trade can be declined here."
        case prompts.SelectCardsPrompt() as question, choices.SelectCard() as selection:
            return _card(player, question, selection)
        case prompts.BonusCardsPrompt(), choices.KeepBonusCard(card):
            return f"{card} is not on offer: the choice is among {listing(player.offered_bonus)}."
        case prompts.NamingPrompt() as question, _ if isinstance(choice, question.answer):
            return question.refusal.format(prompt=prompt, choice=choice)
    return f"{choice!r} does not answer a {prompt.kind} question."


def _card(player: Player, prompt: prompts.SelectCardsPrompt, choice: choices.SelectCard) -> str:
    options = [option for option in prompt.options if isinstance(option, choices.SelectCard) and option.card]
    cards = list(dict.fromkeys(option.card for option in options))
    if choice.card in cards:
        birds = dict.fromkeys(option.behind or prompt.behind for option in options)
        wrong = f", not {choice.behind}" if choice.behind else ""
        return f"This card goes behind {listing(birds, 'or')}{wrong}."
    if choice.card not in player.hand and all(card in player.hand for card in cards):
        return f"{player.name} does not hold {choice.card}."
    return f"{choice.card} is not on offer: the choice is among {listing(cards)}."


def _why_no_place(state: State, prompt: prompts.PlayBirdPrompt, play: choices.PlayBird) -> str | None:
    """Why no payment at all would do, if that is so."""
    player, bird, habitat = state.player(prompt.player), play.bird, play.habitat
    if any(way.is_place_of(play) for way in prompt.ways()):
        return None
    if bird not in player.hand:
        return f"{player.name} does not hold {bird}."
    if habitat not in bird.habitats:
        return f"{bird} lives in the {listing(bird.habitats, 'or')}, not in the {habitat}."
    if under := play.covers or play.replaces:
        return f"{bird} cannot be played {'on top' if play.covers else 'in place'} of {under} now."
    if play.sideways and (bird, habitat) in prompt.plays:
        why = "two free slots are needed" if bird.standing.sideways_in == habitat else "no power allows it"
        return f"{bird} cannot lie sideways in the {habitat}: {why}."
    if not state.free_slots(player, habitat):
        return f"{player.name}'s {habitat} is full."
    if habitat not in prompt.egg_costs:
        return f"This additional bird must go in the {listing(prompt.egg_costs, 'or')}."
    if not affords(bird.cost, prompt.food, prompt.wild):
        return f"{bird} costs {bird.cost.text}, but {player.name} has {_stock(prompt.food)}."
    held = counted(sum(prompt.eggs.values()), "egg")
    return (
        f"The next column of the {habitat} costs "
        f"{counted(prompt.egg_costs[habitat], 'egg')}, but {player.name} has {held}."
    )


def _stock(food: Mapping[Food, int]) -> str:
    return tallied(Counter(food).elements(), empty="no food")


def _lacking_food(player: Player, food: Foods, spendable: Mapping[Food, int]) -> str | None:
    stock = Counter(player.food) | Counter(spendable)
    if Counter(food) - stock:
        return f"{player.name} cannot pay {tallied(food)} out of {_stock(stock)}."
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
    if lacking := _lacking_food(player, play.food, prompt.food) or _lacking_eggs(player, play.eggs):
        return lacking
    ways = [way for way in prompt.ways() if way.is_place_of(play)]
    spare = prompt.spare_cards(ways[0])
    if play.cards and (Counter(play.cards) - Counter(spare) or not any(way.cards for way in ways)):
        return f"{listing(play.cards)} cannot pay for {play.bird}."
    if play.covers:
        return f"{play.bird} costs nothing on top of another bird."
    paid = [way for way in ways if way.cards == len(play.cards) and pays(play.food, way.cost, prompt.wild)]
    if not paid:
        offer = tallied([*play.food, *["card"] * len(play.cards)], empty="no food")
        never = (
            f" {prompt.wild.capitalize()} is never one of the two."
            if prompt.wild and prompt.wild in play.food
            else ""
        )
        return (
            f"{play.bird} costs {play.bird.cost.text}, and {offer} is not "
            f"that price, even with two tokens standing in for one.{never}"
        )
    due = counted(min(way.eggs for way in paid), "egg")
    return f"The next column of the {play.habitat} costs {due}, not {len(play.eggs)}."


def _starting_hand(player: Player, hand: choices.StartingHand) -> str:
    dealt = Counter([*player.offered, *player.offered_bonus])
    if extra := Counter([*hand.birds, hand.bonus_card]) - dealt:
        return f"{player.name} was dealt {listing(dealt)}, which leaves no {listing(extra)} to keep."
    return (
        _lacking_food(player, hand.food, {})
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
    player: Player, prompt: prompts.TokensPrompt[Any], tokens: tuple[Any, ...], *, only: bool = False
) -> str:
    fewer = len(tokens) in range(1, prompt.count)
    if len(tokens) != prompt.count and not (fewer and (only or prompt.or_fewer)):
        verb = {prompts.SupplyPrompt: "take", prompts.PlaceEggsPrompt: "lay"}.get(type(prompt), "discard")
        noun = "food" if isinstance(prompt, prompts.SupplyPrompt | prompts.DiscardFoodPrompt) else "egg"
        less = f' To {verb} less, say "only".' if prompt.is_gain() and fewer else ""
        must = f"may {verb} up to" if prompt.or_fewer else f"must {verb}"
        return f"{player.name} {must} {counted(prompt.count, noun)} here, not {len(tokens)}.{less}"
    (wrong, *_) = Counter(tokens) - Counter(prompt.stock)
    allowed = listing(prompt.stock, "or")
    match prompt:
        case prompts.SupplyPrompt():
            return f"This gain is {allowed}, not {wrong}."
        case prompts.DiscardFoodPrompt():
            return (
                _lacking_food(player, tokens, prompt.stock)
                or f"This power is paid with {allowed}, not {wrong}."
            )
        case prompts.DiscardEggsPrompt():
            return _lacking_eggs(player, tokens) or f"This egg must come from {allowed}, not from {wrong}."
    room = {bird.card: max(0, bird.card.egg_limit - bird.eggs) for bird in player.birds}
    if wrong not in room:
        return f"{wrong} is not on {player.name}'s mat."
    if tokens.count(wrong) > room[wrong]:
        return (
            f"{wrong} holds at most {counted(wrong.egg_limit, 'egg')}, and has room for {room[wrong]} more."
        )
    return f"This power lays on {listing(f'{card} (at most {most})' for card, most in prompt.stock.items())}."
