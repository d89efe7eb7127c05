"""Making the choices that the expansions' powers offer."""

from wingsim.cards.facts import BirdCard, BonusCard
from wingsim.game import prompts
from wingsim.game.spending import spending_words
from wingsim.powers.coded import reroll_words
from wingsim.scenario import script
from wingsim.scenario.moves import Move

from .moves import Counts, move
from .stage import WingspanStage


def _choose(name: object, *about: str) -> Move:
    return script.Choose.model_construct(name=str(name), about=about)


@move("chooses {other_player:Player}", "Alice chooses Bob")
def choose_player(game: WingspanStage, other_player: str) -> Move:
    return _choose(game.name(other_player), prompts.A_PLAYER)


@move("chooses {bird:Bird}", "Alice chooses Spotted Towhee")
def choose_bird(game: WingspanStage, bird: BirdCard) -> Move:
    """The bird whose power is copied, that gives up its eggs, or that is in the group meant."""
    return _choose(bird, prompts.A_BIRD, prompts.A_COPY, prompts.A_GROUP)


@move("names {name:Named}", "Alice names fish")
def name_thing(game: WingspanStage, name: str) -> Move:
    return _choose(name, prompts.A_FOOD, prompts.A_DIE, prompts.A_ROW)


@move("names the bonus card {card:Bonus}", "Alice names the bonus card Falconer")
def name_bonus_card(game: WingspanStage, card: BonusCard) -> Move:
    """To give it up, score it or copy it."""
    return _choose(card, prompts.A_BONUS_CARD)


@move("chooses {words:Quotation}", 'Alice chooses "reset the tray"')
def choose_option(game: WingspanStage, words: str) -> Move:
    """One of a power's options, by words of its description that no other option has.
    An option that begins with a move of its own needs no such step: just make the move."""
    return _choose(words)


@move("accepts", "Bob accepts")
def accept(game: WingspanStage) -> Move:
    """What a power says that the player may do."""
    return _choose("")


@move("declines", "Bob declines")
def decline_offer(game: WingspanStage) -> Move:
    return script.Stop()


@move("continues", "Alice continues")
def go_on(game: WingspanStage) -> Move:
    """Risks another roll or card."""
    return _choose("")


@move("stops", "Alice stops")
def stop(game: WingspanStage) -> Move:
    """Short of what `up to` or `any number` allows. It is not needed at the limit, or with nothing left."""
    return script.Stop()


@move("caches {food:Foods} on {bird:Bird}", "Alice caches 2 seeds on Mallard")
def cache_on(game: WingspanStage, food: Counts, bird: BirdCard) -> Move:
    """Where a power offers a choice of birds or of how much, or caches the player's own food."""
    return script.CacheFood.model_construct(food=food, bird=bird.id)


@move("spends 1 {food:Food} from {bird:Bird}", "Alice spends 1 seed from Coal Tit")
def spend_cached(game: WingspanStage, food: str, bird: BirdCard) -> Move:
    """After a payment that a cache could meet, once for each such token."""
    return _choose(spending_words(food, bird), prompts.A_SOURCE)


@move("spends 1 {food:Food} from the supply", "Alice spends 1 seed from the supply")
def spend_own(game: WingspanStage, food: str) -> Move:
    return _choose(spending_words(food, "the supply"), prompts.A_SOURCE)


@move("rerolls {dice:Faces}", "Alice rerolls seed and fish")
def reroll_some(game: WingspanStage, dice: list[str]) -> Move:
    """Some of the dice that a power has rolled."""
    return _choose(reroll_words(dice), prompts.REROLLS)
