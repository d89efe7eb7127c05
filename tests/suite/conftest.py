import pytest

from tests.suite.jar import BELL, JAR
from wingsim.suite import home


@pytest.fixture
def jars(monkeypatch):
    """Puts the test languages in place of the real ones."""
    monkeypatch.setattr(home, "load_languages", lambda: (JAR, BELL))


@pytest.fixture
def run_steps(run_feature):
    """Runs one scenario, whose first step is on line 3."""

    def run(*steps, tags=""):
        return run_feature(
            f"{tags}\nFeature: F\n  Scenario: S\n" + "".join(f"    {step}\n" for step in steps)
        )

    return run
