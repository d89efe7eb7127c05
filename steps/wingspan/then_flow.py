"""Checking turns, questions and powers."""

from steps.wingspan.language import then
from steps.wingspan.stage import Game
from steps.wingspan.words import NUMBER, PLACEHOLDERS, birds, number
from wingsim.cards.facts import BirdCard
from wingsim.game.prompts import TurnActionPrompt
from wingsim.scenario.assertions import activations, expect, expect_times, outcome, require
from wingsim.scenario.phrasing import QUESTIONS, asked
from wingsim.suite.language import Placeholder
from wingsim.text import counted

_PLAIN_QUESTIONS = [*QUESTIONS.values(), "to tuck a card", "to discard a card", "to pick a card"]


def _question(text: str) -> str:
    """As `phrasing.question` words it."""
    words = text.lower().split()
    if named := birds(text):
        return " ".join([*words[:-1], named[0].name])
    return f"to lay {counted(number(words[2]), 'egg')}" if words[1] == "lay" and words[3:] else text.lower()


PLACEHOLDERS["Question"] = Placeholder(
    "|".join([*_PLAIN_QUESTIONS, r"(?:whether to activate|where to move) «\w+»", f"to lay {NUMBER} eggs?"]),
    _question,
)
PLACEHOLDERS["Outcome"] = Placeholder("activated|declined|skipped", str.lower, "activated|declined|skipped")


@then("it is {player:Whose} turn", "it is Bob's turn")
def whose_turn(game: Game, player: str) -> None:
    """The turn is about to begin: no earlier question is open."""
    name = game.name_from_possessive(player)
    prompt = game.table.look_at_turn_order().engine.prompt
    holds = isinstance(prompt, TurnActionPrompt) and prompt.player == name
    require(holds, "The turn", f"that {name} is asked to choose an action", f"that {asked(prompt)}")


@then("it is round {round_number:Number}", "it is round 3")
def which_round(game: Game, round_number: int) -> None:
    expect("The round", round_number, game.state.round)


@then("{player:Player} has the {:FirstPlayer} token", "Bob has the first-player token")
def first_player(game: Game, player: str) -> None:
    state = game.table.look_at_turn_order().state
    expect("The first player", game.name(player), state.players[state.first_seat].name)


@then("{player:Player} has {count:Number} {:CubeWord} left", "Carol has 2 action cubes left")
def cubes(game: Game, player: str, count: int) -> None:
    """A cube is spent when the action is chosen."""
    expect(f"{game.name(player)}'s action cubes", count, game.player(player).cubes)


@then("the game is{negated:Not} over", "the game is over")
def game_over(game: Game, negated: bool) -> None:
    prompt = game.table.look().engine.prompt
    require(
        (prompt is None) != negated,
        "The game",
        "it to go on" if negated else "its end",
        f"that {asked(prompt)}",
    )


@then("{player:Player} is asked {question:Question}", "Alice is asked whether to activate Acorn Woodpecker")
def is_asked(game: Game, player: str, question: str) -> None:
    """A scenario may end mid-turn on a question that this step or `cannot` has mentioned. The questions:
    `to choose a starting hand`, `to choose an action`, `to play a bird`, `whether to activate <bird>`,
    `to take food from the birdfeeder`, `to take food from the supply`, `whether to cache the food`,
    `to lay eggs`, `to lay <number> eggs`, `to discard eggs`, `to discard food`, `to draw cards`,
    `to tuck a card`, `to discard a card`, `to pick a card`, `to keep a bonus card`, `who goes first`,
    `which power to repeat`, `where to move <bird>`."""
    game.table.check_asked(game.name(player), question)


@then("{player:Player} has {count:Number} legal {:AnswerWord}", "Alice has 2 legal answers")
def legal_answers(game: Game, player: str, count: int) -> None:
    """To the question that is open. The order of the tokens within an answer makes no difference."""
    prompt = game.table.mention_question(game.name(player))
    expect(f"Legal answers when {asked(prompt)}", count, len(list(prompt.answers())))


@then(
    "the power of {bird:Bird} reads {words:Quotation}",
    'the power of Acorn Woodpecker reads "Take 1 seed from the birdfeeder; keep it or cache it here."',
)
def power_reads(game: Game, bird: BirdCard, words: str) -> None:
    """As the report and `wingsim birds` describe it."""
    expect(f"The power of {bird}", words, bird.power.describe() if bird.power else "no power")


def _outcomes(game: Game, bird: BirdCard) -> list[str]:
    game.find(bird)  # of a bird that is not in play, every "was not" would be true
    ways = (outcome(seen) for seen in activations(game.table.look()) if seen.bird is bird)
    return [way.replace("resolved", "activated") for way in ways]


@then("{bird:Bird} was {way:Outcome}{times:Times}", "Barn Owl was activated 2 times")
def power_was(game: Game, bird: BirdCard, way: str, times: int | None) -> None:
    """In the whole scenario so far. A repeat counts as an activation. A power is skipped, without a
    question, when it could do nothing."""
    expect_times(f"Times that {bird} was {way}", times, _outcomes(game, bird).count(way))


@then("{bird:Bird} was not {way:Outcome}", "Acorn Woodpecker was not activated")
def power_was_not(game: Game, bird: BirdCard, way: str) -> None:
    power_was(game, bird, way, 0)


@then("{bird:Bird} was not triggered", "Belted Kingfisher was not triggered")
def not_triggered(game: Game, bird: BirdCard) -> None:
    """Its power has not come up at all."""
    offered_now = getattr(game.table.look().engine.prompt, "bird", None) is bird
    expect(f"Times that {bird} was triggered", 0, len(_outcomes(game, bird)) or int(offered_now))
    if bird.power:
        game.handlers_put_to_the_test.add(bird.power.id)
