"""One Wingspan scenario: its set-up, its table, and what it has shown."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from wingsim.cards import UnknownNameError
from wingsim.cards.facts import OWN_POWER, BirdCard, Box
from wingsim.cards.names import Names
from wingsim.game import records
from wingsim.game.chance import StatedLuckError
from wingsim.game.prompts import ActivatePowerPrompt
from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import PART
from wingsim.gherkin.stage import Attachment, Mistake, Stage
from wingsim.pictures.table import story_html, table_html
from wingsim.position import Position
from wingsim.scenario import (
    ScenarioAssertionError,
    ScenarioBirdPlacement,
    ScenarioConfig,
    ScenarioContext,
    ScenarioError,
    ScenarioPlayerConfig,
)
from wingsim.scenario.claims import Claim, SceneClaim
from wingsim.scenario.playthrough import Playthrough
from wingsim.scenario.scene import Scene
from wingsim.text import nearest
from wingsim.wording.narration import narrate, situation

from .seating import unseated
from .words import Words

Check = Callable[[Scene], Iterable[tuple[str, str]] | None]

_FREE_TEXT = {"player", "players", "other_player", "words", "names"}


class Attempt(NamedTuple):
    """A move that has been tried, and waits for its check."""

    make: Callable[[], None]
    objection: ScenarioAssertionError | None = None
    """Why it does not count as rejected."""


class WingspanStage(Stage):
    def __init__(self, words: Words) -> None:
        self.words = words
        players = [ScenarioPlayerConfig(id="Alice"), ScenarioPlayerConfig(id="Bob")]
        self.config = ScenarioConfig(players=players)
        self.playthrough = Playthrough(self.config, words.base)
        self.proved: set[tuple[str, str]] = set()
        """(measure, id) for a card whose points were checked; ("refusals", id) for a handler held back."""
        self.attempt: Attempt | None = None
        self.eggs_in_hand: Counter[str] = Counter()
        """Laid "with more to come". The game gets them together with the next step's."""
        self.has_unnumbered_goal = False
        self._under_way = False
        self._claims: list[Claim] = []
        self._seen: tuple[object, Scene] | None = None
        self._is_lent = False

    @property
    def box(self) -> Box:
        return self.playthrough.box

    def introduce(self, names: Sequence[str]) -> None:
        if names:
            self.config.players = [ScenarioPlayerConfig(id=name) for name in names]

    def admit(self, slots: Mapping[str, str]) -> None:
        """A card or food of a box that is not in the game is refused, even where a step only denies it."""
        box = self.box
        for slot, text in slots.items():
            if slot not in _FREE_TEXT:
                self.words.admit(box, text)

    def names(self) -> list[str]:
        return [player.id for player in self.config.players]

    def name(self, typed: str) -> str:
        if typed in self.names():
            return typed
        players = Names("player", self.names())
        # Any word can be a player's name, so a misspelt bird may have made a sentence about a player.
        if self.step and not players.get(typed) and (birds := nearest(typed, map(str, self.box.birds), 85)):
            meant = f"{self.step.keyword} {self.step.text.replace(typed, birds[0], 1)}"
            raise Mistake(f'There is no player or bird called "{typed}". Did you mean:\n  {meant}')
        if not (players.get(typed) or nearest(typed, self.names(), 60)):
            raise Mistake(unseated(typed, self.names()))
        return players[typed]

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

    def judge(self, check: Check, *, about_turns: bool = False) -> None:
        context = self.playthrough.look_at_turn_order() if about_turns else self.playthrough.look()
        self.proved.update(check(self._scene_of(context)) or ())
        self.claim(SceneClaim, check)

    def _scene_of(self, context: ScenarioContext) -> Scene:
        """Checks with no move between them share one, unless a team's code could have changed the game."""
        moment = context.engine, len(context.engine.answers)
        if self._is_lent or self._seen is None or self._seen[0] != moment:
            self._seen = moment, context.scene()
        return self._seen[1]

    def claim(self, kind: Callable[..., Claim], *details: object) -> None:
        assert self.playthrough.context is not None
        self._claims.append(kind(self.step, len(self.playthrough.context.engine.answers), *details))

    def claims(self) -> list[Claim]:
        return self._claims

    def begin_step(self, step_type: StepType) -> None:
        if step_type != "when":
            self.require_all_eggs_laid()
        if step_type == "when":
            self._require_checked_attempt()
        if step_type != "given":
            self._under_way = True
        elif not (self._under_way or self.playthrough.has_moved()):
            self.playthrough.context = None  # a step of the team's own may have looked at the set-up so far
        else:
            raise Mistake(
                "The game is already under way, and a Given would rebuild it. "
                "Move this step above the first When or Then."
            )

    def require_all_eggs_laid(self) -> None:
        if self.eggs_in_hand:
            raise Mistake('After "with more to come", the next step must lay the rest of the eggs.')

    def _require_checked_attempt(self) -> None:
        if self.attempt:
            raise Mistake('A move was tried, but not checked. Follow it with "Then the move is rejected".')

    def finish(self, tags: Set[str]) -> None:
        self._require_checked_attempt()
        self.require_all_eggs_laid()
        context = self.playthrough.finish()
        in_play = {seen.handler for seen in context.activations}
        in_play |= {item for measure, item in self.proved if measure == "refusals"}
        prompt = context.engine.prompt
        if isinstance(prompt, ActivatePowerPrompt):
            in_play |= {bird.power.id for bird in prompt.birds if bird.power}
        for handler in sorted(tag.removeprefix("handler.") for tag in tags if tag.startswith("handler.")):
            if handler not in in_play:
                raise Mistake(
                    f"The scenario is tagged @handler.{handler}, but that handler never came into play."
                )

    def situation(self) -> str:
        context = self.playthrough.context
        return situation(context.engine, context.events, context.turns_before) if context else ""

    def history(self) -> Sequence[str]:
        context = self.playthrough.context
        return list(narrate(context.observer.records, context.turns_before)) if context else []

    def subject(self) -> ScenarioContext:
        self._is_lent = True
        return self.playthrough.look()

    def position(self) -> Position:
        return self.playthrough.look().position

    def next_steps(self) -> Iterator[str]:
        # The game's offers would count the eggs that are already laid a second time.
        return iter(()) if self.eggs_in_hand else self.playthrough.next_steps()

    def attachments(self, *, failed: bool) -> Iterator[Attachment]:
        context, opening = self.playthrough.context, self.playthrough.opening
        if context is None or opening is None:
            yield self._set_up_so_far()
            return
        last = "At the failing step" if failed else "After"
        story = story_html(self.box, opening, self.history(), self._scene_of(context).position, last)
        yield Attachment("The table", story, "html")

    def _set_up_so_far(self) -> Attachment:
        try:
            return Attachment("The table as set up so far", table_html(self.box, self.position()), "html")
        except (ScenarioError, UnknownNameError, StatedLuckError) as error:
            return Attachment("No table", f"This set-up cannot be laid out. {error}", "txt")

    def exercised(self, tags: Set[str]) -> Iterator[tuple[str, ...]]:
        context = self.playthrough.look()
        played = {event.bird.id for event in context.events if isinstance(event, records.BirdPlayed)}
        played -= {self.box.birds[own.bird].id for own in self.box.own_powers}
        goals = {goal for number, goal in self.config.goals.items() if number >= self.config.start_round}
        for measure, item in self.proved:  # a bird counts if it was played here, and a goal if it was stated
            if item in {"birds": played, "goals": goals, "bonus_cards": {item}}.get(measure, ()):
                yield measure, item
        yield from ((PART, expansion) for expansion in self.box.expansions)
        for handler, outcome in context.state.tally:
            if handler != OWN_POWER:
                yield "handlers", handler, outcome
        for event in context.events:
            if isinstance(event, records.HandlerResolved) and event.bird and event.handler != OWN_POWER:
                yield "birds", event.bird.id
