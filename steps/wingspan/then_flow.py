"""Checking turns, questions and powers."""

from itertools import islice

from wingsim.bounds import Count
from wingsim.cards.facts import BirdCard
from wingsim.game.choices import ActionName
from wingsim.game.prompts import CHOICES
from wingsim.gherkin.stage import Mistake
from wingsim.scenario.assertions import expect, expect_times, require
from wingsim.scenario.claims import QuestionClaim
from wingsim.scenario.scene import Scene
from wingsim.scenario.spelling import LARGEST_NUMBER
from wingsim.text import counted
from wingsim.wording.questions import ACTION_PLACES, QUESTIONS, asked

from .comparing import awaited
from .placeholders import number, owner
from .sentences import SENTENCES, own_engine_then, then
from .stage import WingspanStage


@then("it is {player:Whose} turn", "it is Bob's turn", about_turns=True)
def whose_turn(scene: Scene, player: str) -> None:
    """The turn is about to begin: no earlier question is open."""
    name = owner(player, (seat.name for seat in scene.position.players))
    expect("The turn", f"that {name} is asked {QUESTIONS['turnAction']}", f"that {awaited(scene)}")


@then("it is round {round_number:Number}", "it is round 3")
def which_round(scene: Scene, round_number: int) -> None:
    expect("The round", round_number, scene.position.round)


@then("{player:Player} has the {:FirstPlayer} token", "Bob has the first-player token", about_turns=True)
def first_player(scene: Scene, player: str) -> None:
    expect("The first player", scene.name(player), scene.position.first_player)


@then("{player:Player} has {count:Count} {:CubeWord} left", "Carol has 2 action cubes left")
def cubes(scene: Scene, player: str, count: Count) -> None:
    """A cube is spent when the action is chosen."""
    expect(f"{scene.name(player)}'s action cubes", count, scene.player(player).cubes)


@then(
    "{player:Player} has {count:Count} {:CubeWord} on {action:ActionPlace}",
    "Bob has 2 action cubes on grassland",
)
def cubes_placed(scene: Scene, player: str, count: Count, action: ActionName) -> None:
    """In this round. Only the expansions count them."""
    if scene.box.is_plain:
        raise Mistake("Where the cubes lie is kept only in a game that includes an expansion.")
    seat = scene.player(player)
    expect(f"{seat.name}'s cubes on {ACTION_PLACES[action]}", count, seat.cubes_on.get(action, 0))


@then("the game is{negated:Not} over", "the game is over")
def game_over(scene: Scene, negated: bool) -> None:
    holds = (scene.position.phase == "over") != negated
    require(holds, "The game", "it to go on" if negated else "its end", f"that {awaited(scene)}")


@SENTENCES.then(
    "{player:Player} is asked {question:Question}", "Alice is asked whether to activate Acorn Woodpecker"
)
def is_asked(game: WingspanStage, player: str, question: str) -> None:
    *words, last = question.lower().split()
    if named := game.words.birds(question):
        last = named[0].name
    elif words[:2] == ["to", "lay"] and words[2:]:
        last = counted(number(words.pop()), "egg")
    game.playthrough.check_asked(game.name(player), " ".join([*words, last]))
    game.claim(QuestionClaim)


is_asked.__doc__ = f"""A scenario may end mid-turn on a question that this, `can` or `cannot` has mentioned.
    The questions: `{"`, `".join(QUESTIONS.values())}`;
    or more exactly `whether to activate <bird>`, `to lay <number> eggs`, `to tuck a card`,
    `to discard a card`, `to pick a card`, `to keep a card`, `to give a card`, `where to move <bird>`;
    or `to choose` with `{"`, `".join(CHOICES)}`."""


@own_engine_then("{player:Player} has {count:Count} legal {:AnswerWord}", "Alice has 2 legal answers")
def legal_answers(game: WingspanStage, player: str, count: Count) -> None:
    """To the question that is open. The order of the tokens within an answer makes no difference."""
    prompt = game.playthrough.mention_question(game.name(player))
    found = len(list(islice(prompt.answers(), LARGEST_NUMBER + 1)))
    more = f"more than {LARGEST_NUMBER}"
    require(
        count == found,
        f"Legal answers when {asked(prompt)}",
        count,
        more if found > LARGEST_NUMBER else found,
    )


def _outcomes(scene: Scene, bird: BirdCard) -> list[str]:
    outcomes: list[str] = [seen.outcome for seen in scene.trace() if seen.bird == bird.name]
    if not outcomes:
        scene.find(bird)  # of a bird that is not in play, every "was not" would be true
    return outcomes


@then("{bird:Bird} was {way:Outcome}{times:Times}", "Barn Owl was activated 2 times")
def power_was(scene: Scene, bird: BirdCard, way: str, times: Count | None) -> None:
    """In the whole scenario so far. A repeat counts as an activation. A power is skipped, without a
    question, when it could do nothing."""
    expect_times(f"Times that {bird} was {way}", times, _outcomes(scene, bird).count(way))


@then("{bird:Bird} was not {way:Outcome}", "Acorn Woodpecker was not activated")
def power_was_not(scene: Scene, bird: BirdCard, way: str) -> None:
    power_was(scene, bird, way, 0)


@then("{bird:Bird} was not triggered", "Belted Kingfisher was not triggered")
def not_triggered(scene: Scene, bird: BirdCard) -> list[tuple[str, str]]:
    """Its power has not come up at all."""
    expect(f"Times that {bird} was triggered", 0, len(_outcomes(scene, bird)))
    return [("refusals", bird.power.id)] if bird.power else []
