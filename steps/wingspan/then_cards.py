"""Checking the card tables."""

from wingsim.bounds import Count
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
    expect(f"The power of {bird}", words, bird.power.describe() if bird.power else "no power")
