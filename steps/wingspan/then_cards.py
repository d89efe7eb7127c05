"""Checking the card tables."""

from wingsim.bounds import Count
from wingsim.cards.errors import CardTableError
from wingsim.cards.facts import BirdCard, Goal
from wingsim.gherkin.stage import BrokenRule
from wingsim.scenario.assertions import expect
from wingsim.text import listing

from .sentences import own_engine_then
from .stage import WingspanStage


@own_engine_then("{bird:Bird} has {nest:Nest} nest", "Wild Turkey has a ground nest")
def nest_kind(game: WingspanStage, bird: BirdCard, nest: str) -> None:
    """Bowl, cavity, ground, platform or star; or `has no nest`."""
    expect(f"The nest of {bird}", nest, bird.nest)


@own_engine_then("{bird:Bird} has a wingspan of {span:Count} cm", "Wild Turkey has a wingspan of 135 cm")
def wingspan(game: WingspanStage, bird: BirdCard, span: Count) -> None:
    if bird.wingspan_cm is None:
        raise BrokenRule(f"The wingspan of {bird}: expected {span}, but it is flightless.")
    expect(f"The wingspan of {bird}", span, bird.wingspan_cm)


@own_engine_then(
    "the goal {goal:Goal} shares its tile with {other_goal:Goal}",
    "the goal birds in forest shares its tile with eggs in forest",
)
def same_tile(game: WingspanStage, goal: Goal, other_goal: Goal) -> None:
    backs = [back for back in game.box.goals if back.tile == goal.tile and back is not goal]
    expect(f'The other face of "{goal}"', other_goal.name, listing(backs))


@own_engine_then(
    "the power of {bird:Bird} reads {words:Quotation}",
    'the power of Acorn Woodpecker reads "Take 1 seed from the birdfeeder; keep it or cache it here."',
)
def power_reads(game: WingspanStage, bird: BirdCard, words: str) -> None:
    """As the report and `wingsim birds` describe it."""
    power = game.box.birds[bird.id].power
    expect(f"The power of {bird}", words, power.describe() if power else "no power")


@own_engine_then("the power {words:Quotation} is refused", 'the power "drwa 1 card" is refused')
def power_refused(game: WingspanStage, words: str) -> None:
    """It is not in [the language of powers](powers.md). `the reason is` may follow."""
    try:
        power = game.box.shelf.read_power(game.box, words, "The power")
    except CardTableError as fault:
        game.playthrough.last_refusal = str(fault)
    else:
        raise BrokenRule(f'Expected this power to be refused, but it reads "{power.describe()}"')
