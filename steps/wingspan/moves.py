"""Making a move, or showing that the rules refuse it."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial, wraps

from steps.wingspan.language import WINGSPAN, then
from steps.wingspan.stage import Game
from steps.wingspan.words import PLACEHOLDERS, Payment
from wingsim.cards.facts import BirdCard, BonusCard
from wingsim.catalog import box
from wingsim.game.actions import ACTIONS
from wingsim.game.choices import ActionName, Pass
from wingsim.game.prompts import CardPurpose
from wingsim.scenario import script
from wingsim.scenario.assertions import require
from wingsim.scenario.moves import Move
from wingsim.suite.language import Placeholder, Sentence
from wingsim.suite.stage import Mistake

Counts = dict[str, int]
MakeMove = Callable[..., Move]

_MOVES: dict[Sentence, MakeMove] = {}


def move(pattern: str, example: str) -> Callable[[MakeMove], MakeMove]:
    """Define the When sentence "<player> ...". The function makes the move, for `cannot` too."""

    def register(make: MakeMove) -> MakeMove:
        @wraps(make)
        def play(game: Game, player: str, **slots: object) -> None:
            game.table.play(game.name(player), make(game, **slots))

        WINGSPAN.when("{player:Player} " + pattern, example)(play)
        _MOVES[WINGSPAN.sentences[-1]] = make
        return make

    return register


@move(
    "starts with {birds:BirdsOrNone} and the bonus card {card:Bonus}{food:GivingUp}",
    "Alice starts with Mallard and Osprey and the bonus card Falconer, giving up 1 seed and 1 fish",
)
def start(game: Game, birds: list[BirdCard], card: BonusCard, food: Counts) -> Move:
    """Or `starts with no birds and ...`. Players are asked clockwise from the first."""
    return script.StartingHand(birds=[bird.id for bird in birds], bonus_card=card.id, food_to_discard=food)


@move("chooses to {action:Action}{trade:WithTrade}", "Alice chooses to gain food")
def choose_action(game: Game, action: ActionName, trade: bool) -> Move:
    """The trade is offered after the row's yield: pay with `discards`, then take the extra."""
    return script.TurnAction(action=action, take_bonus=trade)


@move("declines the trade", "Alice declines the trade")
def decline_trade(game: Game) -> Move:
    return None


@move(
    "plays {bird:Bird} {:In} {habitat:Habitat}{payment:Paying}",
    "Alice plays Killdeer in grassland paying 1 seed and 1 egg from Wild Turkey",
)
def play_bird(game: Game, bird: BirdCard, habitat: str, payment: Payment) -> Move:
    """It implies choosing the action. Name the food or eggs where they could be paid in several ways,
    and always for two tokens in place of one."""
    return script.PlayBird(bird=bird.id, habitat=habitat, food_to_spend=payment[0], eggs_to_spend=payment[1])


@move("activates {bird:Bird}", "Alice activates Acorn Woodpecker")
def activate(game: Game, bird: BirdCard) -> Move:
    return script.ActivatePower(activate=True, bird=bird.id)


@move("declines {bird:Bird}", "Alice declines Acorn Woodpecker")
def decline(game: Game, bird: BirdCard) -> Move:
    return script.ActivatePower(activate=False, bird=bird.id)


def _dice(food: Counts, face: str | None) -> Move:
    dice = [script.Die(die=face, as_food_type=name) for name in Counter(food).elements()]
    return script.SelectFoodFromFeeder(dice_or_reroll=dice)


@move("takes {food:Foods} from the {:Feeder}", "Alice takes 1 seed from the birdfeeder")
def take_dice(game: Game, food: Counts) -> Move:
    """From a plain die if one shows that food, else from a split die. Several are taken in order."""
    return _dice(food, None)


@move("takes {food:Foods} from the split {:Dice}", "Alice takes 1 seed from the split die")
def take_split_die(game: Game, food: Counts) -> Move:
    splits = [face for face in box().faces if len(face) > 1]
    if not splits:
        raise Mistake("The die has no split face.")
    return _dice(food, "/".join(next((face for face in splits if set(food) <= set(face)), splits[0])))


@move("takes nothing from the {:Feeder}", "Bob takes nothing from the birdfeeder")
def refuse_die(game: Game) -> Move:
    """Only a die that another player's power offers can be refused."""
    return _dice({}, None)


@move("rerolls the {:Feeder}", "Alice rerolls the birdfeeder")
def reroll(game: Game) -> Move:
    return script.SelectFoodFromFeeder(dice_or_reroll="reroll")


@move("takes {food:Foods} from the supply", "Alice takes 1 fish and 1 fruit from the supply")
def take_from_supply(game: Game, food: Counts) -> Move:
    return script.SelectFoodFromSupply(food=food)


@move("caches the food", "Alice caches the food")
def cache_food(game: Game) -> Move:
    return script.SelectFoodDestination(destination="cache_on_source_bird")


@move("keeps the food", "Alice keeps the food")
def keep_food(game: Game) -> Move:
    return script.SelectFoodDestination(destination="player_supply")


@move("lays {eggs:EggsOn}", "Alice lays 2 eggs on Wild Turkey and 1 egg on Common Raven")
def lay_eggs(game: Game, eggs: Counts) -> Move:
    """All the eggs that are due, as far as they fit."""
    return script.PlaceEggs(placements=eggs)


@move("discards {eggs:EggsFrom}", "Alice discards 1 egg from Wild Turkey")
def discard_eggs(game: Game, eggs: Counts) -> Move:
    return script.DiscardEggs(sources=eggs)


@move("discards {food:Foods}", "Alice discards 1 seed")
def discard_food(game: Game, food: Counts) -> Move:
    return script.DiscardFood(food=food)


@move("draws {birds:Birds} from the tray", "Alice draws Mallard from the tray")
def draw_from_tray(game: Game, birds: list[BirdCard]) -> Move:
    return script.DrawCards(tray_cards=[bird.id for bird in birds])


@move("draws {count:Number} {:CardWord} from the deck", "Alice draws 2 cards from the deck")
def draw_from_deck(game: Game, count: int) -> Move:
    return script.DrawCards(num_deck_cards=count)


def _cards(birds: list[BirdCard], purpose: CardPurpose) -> Move:
    return script.SelectCards(cards=[bird.id for bird in birds], purpose=purpose)


@move("tucks {birds:Birds}", "Alice tucks Mallard")
def tuck(game: Game, birds: list[BirdCard]) -> Move:
    return _cards(birds, "tuck")


@move("discards {birds:Birds}", "Alice discards Mallard")
def discard_cards(game: Game, birds: list[BirdCard]) -> Move:
    return _cards(birds, "discard")


@move("picks {bird:Bird}", "Alice picks Mallard")
def pick(game: Game, bird: BirdCard) -> Move:
    """In a draft."""
    return _cards([bird], "pick")


@move("keeps the bonus {:CardWord} {cards:Bonuses}", "Alice keeps the bonus card Falconer")
def keep_bonus_cards(game: Game, cards: list[BonusCard]) -> Move:
    return script.SelectBonusCards(cards=[card.id for card in cards])


@move("chooses {other_player:Player} to go first", "Alice chooses Bob to go first")
def choose_starter(game: Game, other_player: str) -> Move:
    return script.SelectPlayer(player=game.name(other_player))


@move("repeats {bird:Bird}", "Alice repeats Barn Owl")
def repeat(game: Game, bird: BirdCard) -> Move:
    """The repeated power runs without being offered again."""
    return script.RepeatPower(bird=bird.id)


@move("moves {bird:Bird} to {habitat:Habitat}", "Alice moves Song Sparrow to wetland")
def move_bird(game: Game, bird: BirdCard, habitat: str) -> Move:
    return script.SelectHabitat(habitat=habitat, bird=bird.id)


@move("passes", "Bob passes")
def pass_turn(game: Game) -> Move:
    """Not a move of the game, but a scenario's way to spend a turn in which nothing happens."""
    return Pass()


def _infinitive(sentence: Sentence) -> str:
    """The pattern of "<player> takes <food> ..." as that of "take <food> ..."."""
    _, verb, *rest = sentence.pattern.split(" ")
    words = " ".join(["pass" if verb == "passes" else verb.removesuffix("s"), *rest])
    return re.sub(r"\{\w*:(\w+)\}", lambda slot: f"(?:{PLACEHOLDERS[slot[1]].pattern})", words)


def _deed(text: str) -> Callable[[Game], Move]:
    verb, space, rest = text.partition(" ")
    said = f"anyone {verb}{'es' if verb.lower() == 'pass' else 's'}{space}{rest}"
    sentence, slots = next((each, slots) for each in _MOVES if (slots := each.slots(said)))
    values = sentence.convert(slots)
    del values["player"]
    return partial(_MOVES[sentence], **values)


PLACEHOLDERS["Deed"] = Placeholder("|".join(map(_infinitive, _MOVES)), _deed, "<any move>")


@then("{player:Player} {:Cannot} {deed:Deed}", "Alice cannot take 1 fish from the birdfeeder")
def cannot(game: Game, player: str, deed: Callable[[Game], Move]) -> None:
    """Holds only if the player is being asked that kind of question, and the rules refuse this answer."""
    refused = deed(game)
    game.table.check_refused(game.name(player), refused)
    if isinstance(refused, script.TurnAction):
        game.handlers_put_to_the_test.add(ACTIONS[refused.action].id)
    elif isinstance(refused, script.PlayBird):
        game.handlers_put_to_the_test.add(ACTIONS["play_bird"].id)


@then("the reason is {words:Quotation}", 'the reason is "No die in the birdfeeder shows a fish"')
def check_reason(game: Game, words: str) -> None:
    """The last `cannot` was refused with these words, among others."""
    reason = game.table.last_refusal
    if reason is None:
        raise Mistake('This step goes after a "cannot" step.')
    require(words.casefold() in reason.casefold(), "The reason", f'"{words}"', f'"{reason}"')
