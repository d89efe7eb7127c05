"""Scripted Wingspan scenarios in Python. The sentences are built on this; docs/python.md is its manual."""

from wingsim.scenario import assertions, script
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.builder import build_scenario
from wingsim.scenario.config import ScenarioBirdPlacement, ScenarioConfig, ScenarioPlayerConfig, ScenarioTurn
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import (
    ScenarioAssertionError,
    ScenarioError,
    ScriptExhaustedError,
    ScriptMismatchError,
    ScriptRefusedError,
    SetupError,
    UnusedScriptError,
)
from wingsim.scenario.observer import ScenarioObserver
from wingsim.scenario.runner import run_scenario

__all__ = [
    "ScenarioAssertionError",
    "ScenarioBirdPlacement",
    "ScenarioConfig",
    "ScenarioContext",
    "ScenarioError",
    "ScenarioObserver",
    "ScenarioPlayerConfig",
    "ScenarioTurn",
    "ScriptExhaustedError",
    "ScriptMismatchError",
    "ScriptRefusedError",
    "ScriptedAgent",
    "SetupError",
    "UnusedScriptError",
    "assertions",
    "build_scenario",
    "run_scenario",
    "script",
]
