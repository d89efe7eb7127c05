"""A scenario under way, as assertions see it."""

from dataclasses import dataclass
from typing import NamedTuple

from wingsim.cards.facts import Card
from wingsim.game.engine import Game
from wingsim.game.prompts import ActivatePowerPrompt, TurnActionPrompt
from wingsim.game.records import ActivatePowerEffect, Effect, Event
from wingsim.game.scoring import AnyScore, full_score, winners
from wingsim.game.state import State
from wingsim.position import Position, position_of, position_seen
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.config import ScenarioConfig
from wingsim.scenario.errors import UnusedScriptError
from wingsim.scenario.observer import ScenarioObserver
from wingsim.scenario.scene import Activation, Scene
from wingsim.text import counted, listing
from wingsim.wording.questions import asked, dice


class GameResult(NamedTuple):
    scores: dict[str, AnyScore]
    winners: tuple[str, ...]


@dataclass
class ScenarioContext:
    engine: Game
    agents: list[ScriptedAgent]
    """In seating order."""
    config: ScenarioConfig
    observer: ScenarioObserver
    cards: frozenset[Card]
    """The cards that the game began with."""
    turns_before: int = 0
    """The turns that must have been played to reach the opening position."""

    @property
    def state(self) -> State:
        return self.engine.state

    @property
    def events(self) -> list[Event]:
        return self.observer.events

    @property
    def effects(self) -> list[Effect]:
        return self.observer.effects

    @property
    def result(self) -> GameResult | None:
        """None until the game is over."""
        if self.engine.prompt is not None:
            return None
        return GameResult(
            {player.name: full_score(self.state, player) for player in self.state.players},
            winners(self.state),
        )

    @property
    def position(self) -> Position:
        return position_of(self.state)

    @property
    def activations(self) -> list[ActivatePowerEffect]:
        return [effect for effect in self.effects if isinstance(effect, ActivatePowerEffect)]

    def scene(self) -> Scene:
        game = self.engine
        question = (
            asked(game.prompt) if game.prompt and not isinstance(game.prompt, TurnActionPrompt) else None
        )
        return Scene(
            self.state.box, self.position, question, self.trace, lambda name: position_seen(game.view(name))
        )

    def trace(self) -> list[Activation]:
        trace = [
            Activation(
                seen.player, seen.bird.name, "activated" if seen.outcome == "resolved" else seen.outcome
            )
            for seen in self.activations
            if seen.bird
        ]
        if isinstance(prompt := self.engine.prompt, ActivatePowerPrompt):
            trace += (Activation(prompt.player, bird.name, "offered") for bird in prompt.birds)
        return trace

    def agent(self, player: str) -> ScriptedAgent:
        return self.agents[self.state.player(player).seat]

    def check_nothing_is_left(self) -> None:
        for agent in self.agents:
            if agent.remaining:
                choice, label = agent.remaining[0]
                raise UnusedScriptError(
                    f"{agent.player_id}'s script has {counted(len(agent.remaining), 'unconsumed choice')}, "
                    f'starting with {choice.kind} in turn block "{label}".'
                )
        if rolls := self.state.dice.stated:
            raise UnusedScriptError(f"The stated roll ({dice(rolls[0])}) was never rolled.")
        if reshuffles := [*self.state.deck.stated, *self.state.bonus_deck.stated]:
            raise UnusedScriptError(f"The stated reshuffle ({listing(reshuffles[0])}) never happened.")
