import pytest


@pytest.fixture
def play(run_feature):
    """Runs one scenario, whose steps are parted by semicolons. Its first step is on line 4."""

    def run(steps, tags=""):
        lines = "".join(f"    {step.strip()}\n" for step in steps.split(";"))
        return run_feature(f"Feature: Mine\n  {tags}\n  Scenario: Mine\n{lines}".encode())

    return run
