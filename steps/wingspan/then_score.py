"""Checking scores and the winner."""

from steps.wingspan.language import then
from steps.wingspan.stage import Game
from steps.wingspan.words import PLACEHOLDERS
from wingsim.game import records
from wingsim.game.scoring import Score, score
from wingsim.game.state import Player
from wingsim.scenario.assertions import expect, require
from wingsim.scenario.phrasing import asked
from wingsim.suite.language import Placeholder
from wingsim.suite.stage import BrokenRule
from wingsim.text import listing

_CATEGORIES = [field.replace("_", " ") for field in Score._fields]

PLACEHOLDERS["Category"] = Placeholder(
    "|".join(f"{category.removesuffix('s')}s?" for category in _CATEGORIES),
    lambda text: next(category for category in _CATEGORIES if category.startswith(text.lower()[:5])),
    "|".join(_CATEGORIES),
)


def _note_goals(game: Game, rounds: list[int]) -> None:
    game.scored |= {("goals", game.config.goals[number]) for number in rounds if number in game.config.goals}


def _note_scored(game: Game, player: Player, categories: list[str]) -> None:
    """Cards without a power are covered by a check of the points that they bring."""
    if "birds" in categories:
        plays = (event for event in game.table.look().events if isinstance(event, records.BirdPlayed))
        game.scored |= {("birds", p.bird.id) for p in plays if p.player == player.name and not p.bird.power}
    if "bonus cards" in categories:
        game.scored |= {("bonus_cards", card.id) for card in player.bonus_cards}
    if "round goals" in categories:
        _note_goals(game, [number for number in player.goal_points if number >= game.config.start_round])


@then("{player:Player} scores {points:Number} {:PointWord}", "Alice scores 12 points")
def total(game: Game, player: str, points: int) -> None:
    """At any time. A round's goal counts once it has been scored."""
    seat = game.player(player)
    found = score(seat)
    parts = listing(f"{part} from {name}" for name, part in zip(_CATEGORIES, found, strict=True) if part)
    require(found.total == points, f"{seat.name}'s points", points, f"{found.total} ({parts})")
    _note_scored(game, seat, _CATEGORIES)


@then(
    "{player:Player} scores {points:Number} {:PointWord} from {category:Category}",
    "Alice scores 2 points from bonus cards",
)
def by_category(game: Game, player: str, points: int, category: str) -> None:
    seat = game.player(player)
    expect(f"{seat.name}'s points from {category}", points, score(seat)[_CATEGORIES.index(category)])
    _note_scored(game, seat, [category])


@then(
    "{player:Player} scores {points:Number} {:PointWord} from the round {round_number:Number} goal",
    "Alice scores 4 points from the round 1 goal",
)
def from_goal(game: Game, player: str, points: int, round_number: int) -> None:
    seat = game.player(player)
    passed_over = 1 <= round_number < game.config.start_round
    found = seat.goal_points.get(round_number, 0 if passed_over else "that it has not been scored")
    expect(f"{seat.name}'s points from the round {round_number} goal", points, found)
    if not passed_over:
        _note_goals(game, [round_number])


def _winners(game: Game) -> list[str]:
    context = game.table.look()
    if context.result is None:
        raise BrokenRule(f"Expected the game to be over, but {asked(context.engine.prompt)}.")
    return sorted(context.result.winners)


@then("{player:Player} wins", "Alice wins")
def wins(game: Game, player: str) -> None:
    """Alone."""
    share_the_win(game, [player])


@then("{players:Players} share the win", "Alice and Bob share the win")
def share_the_win(game: Game, players: list[str]) -> None:
    expect("The winner", listing(sorted(map(game.name, players))), listing(_winners(game)))


@then("{player:Player} {:DoesNot} win", "Bob does not win")
def does_not_win(game: Game, player: str) -> None:
    name, winners = game.name(player), _winners(game)
    require(name not in winners, "The winner", f"someone other than {name}", listing(winners))
