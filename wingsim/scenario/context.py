"""A scenario under way, as assertions see it."""

from dataclasses import dataclass
from typing import NamedTuple

from wingsim.cards.facts import Card
from wingsim.game.engine import Game
from wingsim.game.records import Effect, Event
from wingsim.game.scoring import Score, score, winners
from wingsim.game.state import State
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.config import ScenarioConfig
from wingsim.scenario.errors import UnusedScriptError
from wingsim.scenario.observer import ScenarioObserver
from wingsim.scenario.phrasing import dice
from wingsim.text import counted, listing


class GameResult(NamedTuple):
    scores: dict[str, Score]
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
        return GameResult({player.name: score(player) for player in self.state.players}, winners(self.state))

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
