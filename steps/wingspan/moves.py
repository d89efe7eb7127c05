"""Making a move."""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

from wingsim.cards.facts import BirdCard, BonusCard
from wingsim.game import choices
from wingsim.game.prompts import CardPurpose, NamingPrompt
from wingsim.gherkin.language import Sentence
from wingsim.gherkin.stage import Mistake
from wingsim.scenario import script
from wingsim.scenario.moves import Move
from wingsim.wording.questions import NAMINGS, Naming

from .sentences import SENTENCES
from .stage import WingspanStage
from .words import Payment

Counts = dict[str, int]
MakeMove = Callable[..., Move]

MOVES: dict[Sentence, MakeMove] = {}
_ACTION_OF: dict[type, choices.ActionName] = {
    script.SelectFoodFromFeeder: "gain_food",
    script.PlaceEggs: "lay_eggs",
    script.DrawCards: "draw_cards",
}
_NAMED = {"player": "{other_player:Player}", "bird": "{bird:Bird}", "habitat": "{habitat:Habitat}"}


def imply_action(game: WingspanStage, player: str, made: Move) -> None:
    """Only for a scenario's first move. A later one may be meant for a power that failed to come up."""
    if (action := _ACTION_OF.get(type(made))) and game.playthrough.is_before_first_turn():
        game.playthrough.play(game.name(player), script.TurnAction(action=action))


def move(pattern: str, example: str) -> Callable[[MakeMove], MakeMove]:
    """Define the When sentence "<player> ...". The function makes the move, for `cannot` too."""

    def register(make: MakeMove) -> MakeMove:
        @SENTENCES.when("{player:Player} " + pattern, example)
        @wraps(make)
        def play(game: WingspanStage, player: str, **slots: object) -> None:
            made = make(game, **slots)
            if isinstance(made, script.PlaceEggs) and game.eggs_in_hand:
                made = made.model_copy(update={"placements": game.eggs_in_hand + Counter(made.placements)})
            else:
                game.require_all_eggs_laid()
            imply_action(game, player, made)
            game.playthrough.play(game.name(player), made)
            game.eggs_in_hand.clear()

        MOVES[SENTENCES[-1]] = make
        return make

    return register


@move(
    "starts with {birds:BirdsOrNone} and the bonus card {card:Bonus}{food:GivingUp}",
    "Alice starts with Mallard and Osprey and the bonus card Falconer, giving up 1 seed and 1 fish",
)
def start(game: WingspanStage, birds: list[BirdCard], card: BonusCard, food: Counts) -> Move:
    """Or `starts with no birds and ...`. Players are asked clockwise from the first."""
    return script.StartingHand.model_construct(
        birds=[bird.id for bird in birds], bonus_card=card.id, food_to_discard=food
    )


@move("chooses to {action:Action}{trade:WithTrade}", "Alice chooses to gain food")
def choose_action(game: WingspanStage, action: choices.ActionName, trade: str) -> Move:
    """The trade is offered after the row's yield: pay with `discards`, then take the extra. Oceania's
    reset is offered before the yield, and the two are joined as `with the reset and the trade`.
    A scenario's first move may leave this step out, and just take food, lay eggs or draw cards."""
    return script.TurnAction(action=action, take_bonus="trade" in trade, reset="reset" in trade)


@move("declines the trade", "Alice declines the trade")
def decline_trade(game: WingspanStage) -> Move:
    return None


@move("declines the reset", "Alice declines the reset")
def decline_reset(game: WingspanStage) -> Move:
    return None


@move(
    "plays {bird:Bird}{sideways:Sideways} {:In} {habitat:Habitat}{payment:Paying}",
    "Alice plays Killdeer in grassland paying 1 seed and 1 egg from Wild Turkey",
)
def play_bird(game: WingspanStage, bird: BirdCard, sideways: bool, habitat: str, payment: Payment) -> Move:
    """It implies choosing the action. Name the food or eggs where they could be paid in several ways,
    and always for two tokens in place of one. A card that pays in place of food is named among them."""
    return _play(bird, payment, habitat=habitat, sideways=sideways)


@move(
    "plays {bird:Bird} {way:Over} of {other_bird:Bird}{payment:Paying}",
    "Alice plays Common Buzzard on top of Mallard",
)
def play_over(game: WingspanStage, bird: BirdCard, way: str, other_bird: BirdCard, payment: Payment) -> Move:
    return _play(bird, payment, **{f"{way.replace(' ', '_')}_of": other_bird.id})


def _play(bird: BirdCard, payment: Payment, **place: Any) -> Move:
    food, eggs, cards = payment
    return script.PlayBird.model_construct(
        bird=bird.id, food_to_spend=food, eggs_to_spend=eggs, cards_to_spend=cards, **place
    )


@move("activates {bird:Power}", "Alice activates Acorn Woodpecker")
def activate(game: WingspanStage, bird: BirdCard | None) -> Move:
    """`the power` is whichever the player is being asked about.
    Teal and yellow powers are used in the order in which their owner names them."""
    return script.ActivatePower.model_construct(activate=True, bird=bird and bird.id)


@move("declines {bird:Power}", "Alice declines Acorn Woodpecker")
def decline(game: WingspanStage, bird: BirdCard | None) -> Move:
    return script.ActivatePower.model_construct(activate=False, bird=bird and bird.id)


def _dice(food: Counts, face: str | None = None) -> Move:
    dice = [
        script.Die.model_construct(die=face, as_food_type=name, split=face == "split")
        for name in Counter(food).elements()
    ]
    return script.SelectFoodFromFeeder(dice_or_reroll=dice)


@move("takes {food:Foods} from the {:Feeder}", "Alice takes 1 seed from the birdfeeder")
def take_dice(game: WingspanStage, food: Counts) -> Move:
    """From a plain die if one shows that food, else from a split die. Several are taken in order."""
    return _dice(food)


@move("takes {food:Foods} from the {face:SplitFace} {:Dice}", "Alice takes 1 seed from the split die")
def take_split_die(game: WingspanStage, food: Counts, face: str) -> Move:
    """Where different split faces show that food, name one: `from the seed/invertebrate die`."""
    if all(len(each) == 1 for each in game.box.faces):
        raise Mistake("The die has no split face.")
    return _dice(food, face.lower())


@move("takes nothing from the {:Feeder}", "Bob takes nothing from the birdfeeder")
def refuse_die(game: WingspanStage) -> Move:
    """Only a die that another player's power offers can be refused."""
    return _dice({})


@move("takes no more", "Alice takes no more")
def waive(game: WingspanStage) -> Move:
    """Waives the rest of the dice, food, cards or eggs that the player is being asked about."""
    return script.TakeNoMore()


@move("rerolls the {:Feeder}", "Alice rerolls the birdfeeder")
def reroll(game: WingspanStage) -> Move:
    return script.SelectFoodFromFeeder(dice_or_reroll="reroll")


@move("takes{only:Only} {food:Foods} from the supply", "Alice takes 1 fish and 1 fruit from the supply")
def take_from_supply(game: WingspanStage, only: bool, food: Counts) -> Move:
    return script.SelectFoodFromSupply.model_construct(food=food, only=only)


@move("takes {food:Foods}", "Alice takes 1 fish")
def take_food(game: WingspanStage, food: Counts) -> Move:
    """From the supply if that is the open question, and otherwise from the birdfeeder."""
    prompt = game.playthrough.context and game.playthrough.context.engine.prompt
    from_supply = prompt and prompt.kind == "selectFoodFromSupply"
    return take_from_supply(game, False, food) if from_supply else _dice(food)


@move("caches the food", "Alice caches the food")
def cache_food(game: WingspanStage) -> Move:
    return script.SelectFoodDestination(destination="cache_on_source_bird")


@move("keeps the food", "Alice keeps the food")
def keep_food(game: WingspanStage) -> Move:
    return script.SelectFoodDestination(destination="player_supply")


@move("lays{only:Only} {eggs:EggsOn}", "Alice lays 2 eggs on Wild Turkey and 1 egg on Common Raven")
def lay_eggs(game: WingspanStage, only: bool, eggs: Counts) -> Move:
    """All the eggs that are due, as far as they fit; or fewer, with `only`."""
    return script.PlaceEggs.model_construct(placements=eggs, only=only)


@SENTENCES.when(
    "{player:Player} lays {eggs:EggsOn}, with more to come",
    "Alice lays 1 egg on Wild Turkey, with more to come",
)
def lay_some_eggs(game: WingspanStage, player: str, eggs: Counts) -> None:
    """The next step lays the rest. Two such steps of one action are understood without these words."""
    so_far = game.eggs_in_hand + Counter(eggs)
    name, whole, part = game.name(player), lay_eggs(game, False, so_far), lay_eggs(game, True, so_far)
    imply_action(game, player, whole)
    if game.playthrough.allows(name, part) and not game.playthrough.allows(name, whole):
        game.eggs_in_hand = so_far
    else:
        game.playthrough.play(name, whole)
        game.eggs_in_hand.clear()


@move("discards {eggs:EggsFrom}", "Alice discards 1 egg from Wild Turkey")
def discard_eggs(game: WingspanStage, eggs: Counts) -> Move:
    return script.DiscardEggs.model_construct(sources=eggs)


@move("discards {food:Foods}", "Alice discards 1 seed")
def discard_food(game: WingspanStage, food: Counts) -> Move:
    return script.DiscardFood.model_construct(food=food)


@move("draws {birds:Birds} from the tray", "Alice draws Mallard from the tray")
def draw_from_tray(game: WingspanStage, birds: list[BirdCard]) -> Move:
    return script.DrawCards.model_construct(tray_cards=[bird.id for bird in birds])


@move("draws {count:Number} {:CardWord} from the deck", "Alice draws 2 cards from the deck")
def draw_from_deck(game: WingspanStage, count: int) -> Move:
    return script.DrawCards.model_construct(num_deck_cards=count)


def _cards(birds: list[BirdCard], purpose: CardPurpose) -> Move:
    return script.SelectCards.model_construct(cards=[bird.id for bird in birds], purpose=purpose)


@move("tucks {birds:Birds}", "Alice tucks Mallard")
def tuck(game: WingspanStage, birds: list[BirdCard]) -> Move:
    return _cards(birds, "tuck")


@move("tucks {birds:Birds} behind {bird:Bird}", "Alice tucks Mallard behind Barn Swallow")
def tuck_behind(game: WingspanStage, birds: list[BirdCard], bird: BirdCard) -> Move:
    """Needed only where a power offers several birds."""
    return script.SelectCards.model_construct(
        cards=[card.id for card in birds], purpose="tuck", behind=bird.id
    )


@move("keeps {birds:Birds}", "Alice keeps Mallard")
def keep_cards(game: WingspanStage, birds: list[BirdCard]) -> Move:
    """Of the cards that a power lets the player look at."""
    return _cards(birds, "keep")


@move("gives away {birds:Birds}", "Alice gives away Mallard")
def give_cards(game: WingspanStage, birds: list[BirdCard]) -> Move:
    """Where there are several opponents, `chooses <player>` follows."""
    return _cards(birds, "give")


@move("discards {birds:Birds}", "Alice discards Mallard")
def discard_cards(game: WingspanStage, birds: list[BirdCard]) -> Move:
    return _cards(birds, "discard")


@move("picks {bird:Bird}", "Alice picks Mallard")
def pick(game: WingspanStage, bird: BirdCard) -> Move:
    """In a draft."""
    return _cards([bird], "pick")


@move("keeps the bonus {:CardWord} {cards:Bonuses}", "Alice keeps the bonus card Falconer")
def keep_bonus_cards(game: WingspanStage, cards: list[BonusCard]) -> Move:
    return script.SelectBonusCards.model_construct(cards=[card.id for card in cards])


def _define_naming(prompt: type[NamingPrompt], naming: Naming) -> None:
    def name_one(game: WingspanStage, other_player: str = "", **slots: Any) -> Move:
        named = slots | {"player": other_player and game.name(other_player)}
        choice = prompt.answer(*(named[field.name] for field in fields(prompt.answer)))
        return script.Verbatim(
            kind=prompt.kind, choice=choice, bird=slots["bird"].id if "bird" in slots else None
        )

    name_one.__doc__ = naming.note
    move(naming.template.format(**_NAMED), naming.example)(name_one)


for _prompt, _naming in NAMINGS.items():
    _define_naming(_prompt, _naming)


@move("passes", "Bob passes")
def pass_turn(game: WingspanStage) -> Move:
    """Not a move of the game, but a scenario's way to spend a turn in which nothing happens."""
    return choices.Pass()
