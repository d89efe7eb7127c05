"""The predators (R36 to R38, E19, A3, A4)."""

from wingsim.cards.facts import Foods
from wingsim.game import effects, prompts, verbs
from wingsim.game.prompts import Flow
from wingsim.game.records import HuntMethod
from wingsim.powers.amounts import NamedFoods
from wingsim.powers.pieces import Deed, phrase
from wingsim.powers.use import Use


@phrase("part", "hunt: {step:sentence}")
class Hunt(Deed):
    """It succeeds if its steps catch anything."""

    step: Deed

    def usable(self, use: Use) -> bool:
        return self.step.usable(use)

    def run(self, use: Use) -> Flow[int]:
        use.hunting = True
        caught = yield from self.step.run(use)
        use.hunting = False
        method: HuntMethod = "DICE_ROLL" if use.dice else "WINGSPAN_CHECK" if use.seen else "OTHER"
        effects.end_hunt(use.state, use.player, use.bird, method, success=bool(caught))
        return caught


def _goes_on(use: Use, deed: str) -> Flow[bool]:
    return bool((yield from verbs.choose_or_stop(use.player, prompts.GOING_ON, {deed: True})))


@phrase(
    "step",
    "up to {tries:number} times, roll {dice:number} dice and cache here 1 {foods} that shows, "
    "but a miss ends it and loses what it cached",
)
class RiskDice(Deed):
    tries: int
    dice: int
    foods: NamedFoods

    def usable(self, use: Use) -> bool:
        return bool(use.here())

    def run(self, use: Use) -> Flow[int]:
        state, player = use.state, use.player
        stake: Foods = ()
        for _ in range(self.tries):
            if not use.here() or (stake and not (yield from _goes_on(use, "roll again"))):
                break
            use.dice = effects.roll_dice(state, player, min(self.dice, state.box.dice))
            hits = {food: food for food in self.foods.named if any(food in face for face in use.dice)}
            if not hits:
                effects.uncache_food(state, player, use.bird, stake)
                return 0
            stake += ((yield from verbs.choose(player, prompts.A_FOOD, hits)),)
            effects.cache_food(state, player, use.bird, stake[-1:], "SUPPLY")
        return len(stake)


@phrase(
    "step",
    "show up to {tries:number} cards from the deck, one at a time, "
    "and tuck them all here if they span under {cm} cm together, or else discard them",
)
class RiskCards(Deed):
    tries: int
    cm: int

    def usable(self, use: Use) -> bool:
        return bool(use.here() and use.state.deck.available())

    def run(self, use: Use) -> Flow[int]:
        state, player = use.state, use.player
        use.seen = ()
        for _ in range(self.tries):
            if not self.usable(use) or (use.seen and not (yield from _goes_on(use, "show another card"))):
                break
            use.seen += effects.show_top_cards(state, player, 1)
            if sum(card.wingspan_cm or 0 for card in use.seen) >= self.cm:
                effects.discard_cards(state, player, use.release(use.seen), from_revealed=True)
                return 0
        if use.seen:
            effects.tuck(state, player, use.bird, use.release(use.seen), "REVEALED")
        return len(use.seen)
