"""What an author is shown of a game of Wingspan, and offered next."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wingsim.cards.facts import BASE, Box, Card
from wingsim.game import prompts
from wingsim.game.counting import goal_count
from wingsim.game.scoring import goal_points
from wingsim.game.state import State
from wingsim.gherkin.guide import CardFace, Form, Guide, Panel
from wingsim.gherkin.stage import Stage
from wingsim.pictures.table import table_html
from wingsim.position import Position
from wingsim.scenario.agent import only_answer
from wingsim.text import counted
from wingsim.wording import thens
from wingsim.wording.cards import bird_facts, bonus_facts
from wingsim.wording.questions import ACTION_WORDS, asked, sentence

from . import setups
from .stage import WingspanStage

_SCORE = re.compile(r" scores \d+ points?( from the round \d+ goal)?")
"""At the game's end these would bury the winner. They have headings of their own."""
_HEADING = re.compile(
    r"\S+ (chooses to|plays .+?(?= (?:in|sideways|on top) )|starts with .+? and the bonus card"
    r"|takes|lays|draws|discards|tucks|picks|names|gives away)|(?!the )\S+(?! passes)(?= )"
)


class TableGuide(Guide):
    stage: WingspanStage
    _forced = ""

    def moves(self) -> Iterator[str]:
        context = self.stage.playthrough.context
        if context and (waiting := context.engine.prompt) and (answer := only_answer(waiting)):
            self._forced = sentence(waiting, answer)
        yield from self.stage.next_steps()
        context = self.stage.subject()
        if isinstance(prompt := context.engine.prompt, prompts.TurnActionPrompt):
            yield from (f"{prompt.player} passes", "the round ends")
            if not _has_round_ends_to_play(context.state):
                yield "the game ends"

    def heading(self, move: str) -> str:
        found = _HEADING.match(move)
        return found[0] if found else "Skip ahead"

    def note(self, move: str) -> str:
        if move == self._forced:
            return "The only answer, so it may be left out. The table shows it made."
        is_copying = getattr(self.stage.subject().engine.prompt, "about", "") == prompts.A_COPY
        named = re.search(f" (?:activates|repeats{'|chooses' * is_copying}) (.+)", move)
        bird = self.stage.box.birds.get(named[1]) if named else None
        return bird.power.describe() if bird and bird.power else ""

    def setups(self) -> Iterator[Form]:
        return setups.forms(self.stage)

    def checks(self, before: Stage) -> Iterator[tuple[str, str]]:
        assert isinstance(before, WingspanStage)
        context, was, now = self.stage.subject(), before.position(), self.stage.position()
        goals = []
        for check in thens.changes(was, now) if now != was else ():
            if not (score := _SCORE.search(check)):
                yield "What changed", check
            elif score[1]:
                goals.append(check)
        earlier = sum(seen.outcome != "offered" for seen in before.subject().trace())
        for seen in context.trace()[earlier:]:
            if seen.outcome != "offered":
                yield "Powers", f"{seen.bird} was {seen.outcome}"
                yield from (("Powers", check) for check in _lacks(was, now, seen.bird))
        prompt = context.engine.prompt
        if prompt and not isinstance(prompt, prompts.TurnActionPrompt):
            yield "The open question", asked(prompt)
        yield from (("Round goals", check) for check in goals)
        yield from (("Scores", check) for check in _scores(now))
        if prompt:
            for deed in _deeds(context.state, prompt):
                yield "Not allowed", f"{prompt.player} cannot {deed}"
        for seat in now.players if now != was else ():
            for part in ("food", "hand", "mat"):
                yield "Still as set up", f"{seat.name}'s {part} is unchanged"

    def picture(self, before: Stage) -> str:
        assert isinstance(before, WingspanStage)
        return table_html(self.stage.box, self.stage.position(), before.position())

    def panels(self) -> Iterator[Panel]:
        seats, names = self.stage.position().players, self.stage.names()
        rows = [
            [category.replace("_", " ").capitalize(), *(str(seat.score[category]) for seat in seats)]
            for category in seats[0].score
        ]
        total = ["Total", *(str(sum(seat.score.values())) for seat in seats)]
        yield Panel("Scores", [*rows, total], ["", *names])
        yield Panel("Round goals", list(_standings(self.stage.subject().state)), ["", *names])

    def cards(self) -> Sequence[CardFace]:
        return _faces(self.stage.box.whole)

    def placings(self, card: str) -> Iterator[Form]:
        return setups.placings(self.stage, card)


def _has_round_ends_to_play(state: State) -> bool:
    """A teal power may be offered at each round's end, and no step skips a question."""
    colours = {bird.card.colour for player in state.players for bird in player.birds}
    return state.round < len(state.box.rounds) and "teal" in colours


def _lacks(was: Position, now: Position, name: str) -> Iterator[str]:
    """A power that came to nothing has left its bird as it was, and that is worth a check too."""
    earlier = [bird for seat in was.players for bird in seat.birds()]
    for bird in (bird for seat in now.players for bird in seat.birds()):
        if bird.name == name and bird in earlier:
            loads = {"eggs": bird.eggs, "cached food": bird.cached, "tucked cards": bird.tucked}
            yield from (f"{name} has no {noun}" for noun, load in loads.items() if not load)


def _scores(now: Position) -> Iterator[str]:
    for seat in now.players:
        yield f"{seat.name} scores {counted(sum(seat.score.values()), 'point')}"
        for category, points in seat.score.items():
            if points:
                yield f"{seat.name} scores {counted(points, 'point')} from {category.replace('_', ' ')}"


def _deeds(state: State, prompt: prompts.Prompt) -> Iterator[str]:
    """Moves that a player might think of here, legal or not."""
    player = state.player(prompt.player)
    if isinstance(prompt, prompts.TurnActionPrompt):
        yield from (f"choose to {action}" for action in ACTION_WORDS.values())
    if isinstance(prompt, prompts.TurnActionPrompt | prompts.PlayBirdPrompt):
        yield from (f"play {card} in {row}" for card in player.hand[:5] for row in player.rows)
    if isinstance(prompt, prompts.FeederPrompt):
        yield "reroll the birdfeeder"
        yield from (f"take 1 {food} from the birdfeeder" for food in state.box.foods)
    if isinstance(prompt, prompts.PlaceEggsPrompt):
        yield from (f"lay {counted(prompt.count, 'egg')} on {bird.card}" for bird in player.birds)


def _standings(state: State) -> Iterator[list[str]]:
    """A goal's points once it is scored. Until then its count, and for this round what that would earn."""
    for number, goal in enumerate(state.goals, 1):
        counts = [goal_count(goal, player) for player in state.players]
        if number < state.round or state.phase == "over":
            cells = [counted(player.goal_points.get(number, 0), "point") for player in state.players]
        elif number == state.round:
            cells = [f"{count} ({counted(goal_points(state, count, counts), 'point')})" for count in counts]
        else:
            cells = list(map(str, counts))
        yield [f"{number}. {goal}", *cells]


@lru_cache(maxsize=8)
def _faces(box: Box) -> list[CardFace]:
    def face(card: Card, facts: Iterator[str]) -> CardFace:
        return CardFace(
            card.name, [*facts, *([f"{box.title(card.box)} expansion"] if card.box != BASE else [])]
        )

    return [
        *(face(bird, bird_facts(bird)) for bird in box.birds),
        *(face(card, bonus_facts(card)) for card in box.bonus_cards),
    ]
