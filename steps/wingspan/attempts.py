"""Showing that the rules allow a move, or refuse it."""

import re
from collections.abc import Callable
from functools import partial
from textwrap import indent

from wingsim.bounds import Bound
from wingsim.cards.facts import BirdCard
from wingsim.game.actions import ACTIONS
from wingsim.gherkin.language import Language, Placeholder, Sentence, mentions, tidy
from wingsim.gherkin.stage import BrokenRule, Mistake
from wingsim.scenario import ScenarioAssertionError, script
from wingsim.scenario.assertions import expect, require
from wingsim.scenario.claims import MoveClaim
from wingsim.scenario.moves import Move
from wingsim.scenario.scene import Scene
from wingsim.wording.questions import asked

from .moves import MOVES, imply_action
from .sentences import SENTENCES, own_engine_then
from .stage import Attempt, WingspanStage

Deed = Callable[[WingspanStage], Move]


def deed_placeholder(language: Language) -> Placeholder:
    """Any move, in the infinitive: "take <food> ..." for "<player> takes <food> ..."."""

    def infinitive(sentence: Sentence) -> str:
        words = re.sub(r"^\S+ (pass|\w+?)(?:(?<=ss)es|s)\b", r"\1", sentence.pattern)
        return re.sub(r"\{\w*:(\w+)\}", lambda slot: f"(?:{language.placeholders[slot[1]].pattern})", words)

    def deed(text: str) -> Deed:
        verb, space, rest = text.partition(" ")
        reading = next(
            language.readings("when", f"anyone {verb}{'es' if verb.lower() == 'pass' else 's'}{space}{rest}")
        )
        values = reading.values()
        del values["player"]
        return partial(MOVES[reading.sentence], **values)

    return Placeholder("|".join(map(infinitive, MOVES)), deed, "<any move>")


@SENTENCES.then("{player:Player} {allowed:Can} {deed:Deed}", "Alice cannot take 1 fish from the birdfeeder")
def can(game: WingspanStage, player: str, allowed: bool, deed: Deed) -> None:
    """Either holds only if the player is being asked that kind of question, except that a bird
    without room never takes eggs, and that no power is on offer once a turn is over. The move is not made."""
    move = deed(game)
    try:
        _check(game, player, allowed, move)
    except ScenarioAssertionError:
        if allowed or not (_lacks_room(game, player, move) or _is_past_activating(game, player, move)):
            raise


def _is_past_activating(game: WingspanStage, player: str, move: Move) -> bool:
    """Not before the first move nor in mid-turn, where the power might yet be offered."""
    if not (isinstance(move, script.ActivatePower) and move.activate and move.bird):
        return False
    if not game.playthrough.last_mover() or game.playthrough.look().scene().asked:
        return False
    game.judge(partial(_check_not_on_offer, player, game.box.birds[str(move.bird)]))
    game.playthrough.last_refusal = None
    return True


def _check_not_on_offer(player: str, bird: BirdCard, scene: Scene) -> None:
    expect(f"The owner of {bird}", scene.name(player), scene.find(bird).owner.name)
    require(not scene.asked, "The turn", "its end", f"that {scene.asked}")


def _lacks_room(game: WingspanStage, player: str, move: Move) -> bool:
    if not isinstance(move, script.PlaceEggs):
        return False
    for bird in game.playthrough.look().state.players[game.seat(player)].birds:
        if (eggs := move.placements.get(bird.card.id, 0)) > bird.card.egg_limit - bird.eggs:
            game.judge(partial(_check_room, bird.card, eggs))
            game.playthrough.last_refusal = None
            return True
    return False


def _check_room(bird: BirdCard, eggs: int, scene: Scene) -> None:
    expect(
        f"Room for eggs on {bird}", Bound("at most", eggs - 1), bird.egg_limit - scene.find(bird).bird.eggs
    )


def _check(game: WingspanStage, player: str, allowed: bool, move: Move) -> None:
    game.playthrough.check_move(game.name(player), move, allowed=allowed)
    game.claim(MoveClaim, move, allowed)
    if not allowed and isinstance(move, script.TurnAction | script.PlayBird):
        game.proved.add(("refusals", ACTIONS[getattr(move, "action", "play_bird")].id))


@SENTENCES.when("{player:Player} tries to {deed:Deed}", "Alice tries to reroll the birdfeeder")
def attempt(game: WingspanStage, player: str, deed: Deed) -> None:
    """`the move is rejected` or `accepted` must follow. Unlike with `cannot`, being out of turn counts."""
    imply_action(game, player, deed(game))

    def make() -> None:
        _check(game, player, True, deed(game))
        game.playthrough.play(game.name(player), deed(game))

    game.attempt = Attempt(make)
    try:
        _check(game, player, False, deed(game))
    except ScenarioAssertionError as objection:
        assert game.playthrough.context is not None
        prompt = game.playthrough.context.engine.prompt
        if prompt and prompt.player == game.name(player):
            game.attempt = Attempt(make, objection)
        else:
            game.playthrough.last_refusal = f"It is not {game.name(player)}'s turn: {asked(prompt)}."


@SENTENCES.then("the move is rejected", "the move is rejected")
def rejected(game: WingspanStage) -> None:
    tried, game.attempt = game.attempt, None
    if tried is None:
        raise Mistake('This step goes after a try, such as "When Alice tries to reroll the birdfeeder".')
    if tried.objection:
        raise tried.objection


@SENTENCES.then("the move is accepted", "the move is accepted")
def accepted(game: WingspanStage) -> None:
    """A move that was only tried is now made."""
    tried, game.attempt = game.attempt, None
    if tried:
        tried.make()
    elif not game.playthrough.last_mover():
        raise Mistake("This step goes after a move.")


@own_engine_then("the reason is {words:Quotation}", 'the reason is "No die in the birdfeeder shows a fish"')
def check_reason(game: WingspanStage, words: str) -> None:
    """The last `cannot` or try was refused with these words, among others."""
    reason = _reason(game)
    require(mentions(reason, words), "The reason", f'"{words}"', f'"{reason}"')


@own_engine_then("the reason reads", "the reason reads:")
def check_whole_reason(game: WingspanStage, text: str) -> None:
    """With a doc string of all of it."""
    if _laid_out(reason := _reason(game)) != _laid_out(text):
        wanted, found = (indent(each, "  ") for each in (text, reason))
        raise BrokenRule(f"The reason should read:\n{wanted}\nInstead, it reads:\n{found}")


def _laid_out(text: str) -> list[tuple[int, str]]:
    """A line's indent counts, since it places the mark under a faulty word."""
    return [(len(line) - len(line.lstrip()), tidy(line)) for line in text.splitlines() if line.strip()]


def _reason(game: WingspanStage) -> str:
    if game.playthrough.last_refusal is None:
        raise Mistake('This step goes after a "cannot" step.')
    return game.playthrough.last_refusal
