"""One Wingspan scenario: its set-up, its table, and what it has shown."""

from collections.abc import Iterator, Sequence, Set

from wingsim.cards.facts import BirdCard
from wingsim.cards.names import Names
from wingsim.catalog import HANDLERS
from wingsim.game import records
from wingsim.game.prompts import ActivatePowerPrompt
from wingsim.game.state import Bird, Player, State
from wingsim.scenario import ScenarioBirdPlacement, ScenarioConfig, ScenarioPlayerConfig
from wingsim.scenario.assertions import ScenarioAssertion, activations
from wingsim.scenario.narration import narrate, situation
from wingsim.scenario.picture import table_svg
from wingsim.scenario.table import Table
from wingsim.suite.stage import Attachment, BrokenRule, Mistake, Stage, StepType


class Game(Stage):
    def __init__(self) -> None:
        self.config = ScenarioConfig(
            players=[ScenarioPlayerConfig(id="Alice"), ScenarioPlayerConfig(id="Bob")]
        )
        self.table = Table(self.config)
        self.handlers_put_to_the_test: set[str] = set()
        """Those that a Then step showed to be refused or not triggered."""
        self.scored: set[tuple[str, str]] = set()
        """The cards whose points a Then step has checked, as (measure, id)."""
        self._under_way = False

    def names(self) -> list[str]:
        return [player.id for player in self.config.players]

    def name(self, typed: str) -> str:
        return Names("player", self.names())[typed]

    def name_from_possessive(self, typed: str) -> str:
        known = Names("player", self.names())
        return known.get(typed) or known[typed[:-1].removesuffix("'") if typed[-1] in "sS" else typed]

    def seat(self, typed: str) -> int:
        return self.names().index(self.name(typed))

    def stated(self, typed: str) -> ScenarioPlayerConfig:
        return self.config.players[self.seat(typed)]

    def placement(self, card: BirdCard) -> ScenarioBirdPlacement:
        for player in self.config.players:
            for placement in player.placements():
                if placement.card_id == card.id:
                    return placement
        example = f"{self.names()[0]} has {card} in {card.habitats[0]}"
        raise Mistake(f'{card} is on no mat yet. Put it on one first, as in "Given {example}".')

    @property
    def state(self) -> State:
        return self.table.look().state

    def player(self, typed: str) -> Player:
        return self.state.player(self.name(typed))

    def find(self, card: BirdCard) -> tuple[str, Bird]:
        """A played bird and its owner's name."""
        for player in self.state.players:
            for bird in player.birds:
                if bird.card is card:
                    return player.name, bird
        raise BrokenRule(f"Expected {card} to be on a mat, but it is on none.")

    def check(self, assertion: ScenarioAssertion) -> None:
        assertion(self.table.look())

    def begin_step(self, step_type: StepType) -> None:
        if step_type != "given":
            self._under_way = True
        elif self._under_way:
            raise Mistake(
                "The game is already under way, and a Given would rebuild it. "
                "Move this step above the first When or Then."
            )

    def finish(self, tags: Set[str]) -> None:
        context = self.table.finish()
        in_play = {seen.handler for seen in activations(context)} | self.handlers_put_to_the_test
        prompt = context.engine.prompt
        if isinstance(prompt, ActivatePowerPrompt) and prompt.bird.power:
            in_play.add(prompt.bird.power.id)
        for handler in HANDLERS:
            if f"handler.{handler}" in tags and handler not in in_play:
                raise Mistake(
                    f"The scenario is tagged @handler.{handler}, but that handler never came into play."
                )

    def situation(self) -> str:
        context = self.table.context
        return situation(context.engine, context.events) if context else ""

    def history(self) -> Sequence[str]:
        return list(narrate(self.table.context.observer.records)) if self.table.context else []

    def hints(self) -> list[str]:
        return self.table.hints()

    def attachments(self, *, failed: bool) -> Iterator[Attachment]:
        context, opening = self.table.context, self.table.opening
        if context is None or opening is None:
            return
        yield Attachment("The table before", table_svg(opening), "svg")
        title = "The table at the failing step" if failed else "The table after"
        yield Attachment(title, table_svg(context.state, opening), "svg")
        yield Attachment("What happened", "\n".join(self.history()) or "Nothing has been played.", "txt")

    def exercised(self, tags: Set[str]) -> Iterator[tuple[str, ...]]:
        context = self.table.look()
        yield from self.scored
        for handler, outcome in context.state.tally:
            yield "handlers", handler, outcome
        for event in context.events:
            if isinstance(event, records.HandlerResolved) and event.bird:
                yield "birds", event.bird.id
