import shutil
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest

from wingsim import catalog, sessions
from wingsim.cli import main


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every recorded game, not only a cover")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def wingsim(capsys, tmp_path, monkeypatch):
    """Calls the command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            status = exit_.code
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def run_feature(wingsim):
    """Saves text or bytes as my.feature, and runs it."""

    def run(content, *options, command="run"):
        data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        Path("my.feature").write_bytes(data)
        return wingsim(command, "my.feature", *options)

    return run


@pytest.fixture(scope="session")
def phrasebook():
    return sessions.phrasebook(catalog.box())


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or else the one that `playwright install chromium` fetches."""
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)
