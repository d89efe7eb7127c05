"""What an agent is, and how one is found by name."""

import importlib
import inspect
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Protocol

from wingsim.game.choices import Choice
from wingsim.game.prompts import Prompt
from wingsim.game.view import PlayerView
from wingsim.simulation.errors import SimulationError, describe
from wingsim.simulation.greedy_agent import GreedyAgent
from wingsim.simulation.random_agent import RandomAgent
from wingsim.text import listing


class Agent(Protocol):
    """Plays one seat of one game. A constructor that takes an argument gets the seat's own `Random`."""

    def choose(self, view: PlayerView, prompt: Prompt) -> Choice: ...


AgentMaker = Callable[[Random], Agent]

BUILT_IN: dict[str, AgentMaker] = {"random": RandomAgent, "greedy": GreedyAgent}


@cache
def find_agent(name: str) -> AgentMaker:
    """A built-in agent, or the class that `module:Class` names."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        raise SimulationError(f"{name!r} is no agent. Name {listing([*BUILT_IN, 'module:Class'], 'or')}.")
    try:
        agent: Callable[..., Agent] = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise SimulationError(f"The agent {name} cannot be loaded: {describe(error)}") from error
    if not (callable(agent) and hasattr(agent, "choose")):
        raise SimulationError(f"The agent {name} must be a class with a method choose(view, prompt).")
    return agent if inspect.signature(agent).parameters else lambda random: agent()
