"""Whole games between agents: batches, their statistics, and recordings. docs/simulation.md is the manual."""

from wingsim.simulation.agents import Agent
from wingsim.simulation.batch import play_batch
from wingsim.simulation.errors import SimulationError
from wingsim.simulation.greedy_agent import GreedyAgent
from wingsim.simulation.match import Table, play
from wingsim.simulation.random_agent import RandomAgent
from wingsim.simulation.recording import record_game, record_turn
from wingsim.simulation.summary import Summary

__all__ = [
    "Agent",
    "GreedyAgent",
    "RandomAgent",
    "SimulationError",
    "Summary",
    "Table",
    "play",
    "play_batch",
    "record_game",
    "record_turn",
]
