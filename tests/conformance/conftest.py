import json
import shlex
import sys
from pathlib import Path

import pytest

from wingsim import catalog
from wingsim.conformance import served
from wingsim.conformance.protocol import Reply, Request
from wingsim.suite import examining

SERVED = f"{shlex.quote(sys.executable)} -m wingsim engine"


def ours(request):
    """Our own engine's reply, as plain data."""
    return json.loads(served.answer(Request.model_validate(request), catalog.box()).line())


@pytest.fixture
def on_engine(wingsim, monkeypatch):
    """Runs with an engine in this process: a function from a request to a reply, both as plain data."""

    def call(answer, *arguments, command="run", **greeting):
        class InProcess:
            def __init__(self, command, seconds):
                self.greeting = served.greeting().model_copy(update=greeting)

            def __enter__(self):
                return self

            def __exit__(self, *error):
                return None

            def ask(self, request):
                return Reply.model_validate(answer(json.loads(request.line())))

        monkeypatch.setattr(examining, "EngineProcess", InProcess)
        monkeypatch.setattr("wingsim.commands.compare.EngineProcess", InProcess)
        return wingsim(command, *arguments, "--engine", "in process")

    return call


def results(folder="results"):
    return [json.loads(file.read_text()) for file in Path(folder).glob("*-result.json")]
