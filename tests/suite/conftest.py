import pytest

from tests.suite.jar import BELL, JAR
from wingsim import sessions
from wingsim.gherkin.phrasebook import Phrasebook


@pytest.fixture
def jars(monkeypatch):
    """Puts the test languages in place of the real ones."""
    monkeypatch.setattr(sessions, "phrasebook", lambda box: Phrasebook((JAR, BELL)))


@pytest.fixture
def run_steps(run_feature):
    """Runs one scenario, whose first step is on line 3."""

    def run(*steps, tags=""):
        return run_feature(
            f"{tags}\nFeature: F\n  Scenario: S\n" + "".join(f"    {step}\n" for step in steps)
        )

    return run
