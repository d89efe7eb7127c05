"""A real Dask scheduler and two workers, all on the loopback address."""

import json
import shutil
import socket
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest
from distributed import Client

from wingsim.simulation import SimulationError, Table, cluster, play_batch

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, and the workers' processes."""
    note = tmp_path / "scheduler.json"
    processes = []

    def start(program, *options):
        command = [sys.executable, "-m", f"distributed.cli.{program}", *LOOPBACK, "--scheduler-file", note]
        processes.append(subprocess.Popen([*command, *options], cwd=tmp_path))

    try:
        start("dask_scheduler", "--port", "0")
        for _ in range(2):
            start("dask_worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path)
        deadline = time.monotonic() + 120
        while not note.exists():
            assert processes[0].poll() is None and time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)
        with Client(scheduler_file=str(note), timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_local_results_until_its_last_worker_is_gone(dask, wingsim, monkeypatch):
    """One test, since starting the cluster is most of its cost."""
    address, workers = dask
    call = ("simulate", "--games", 20, "--agents", "greedy", "random", "--check", "--json")
    remote = wingsim(*call, "--scheduler", address)
    assert json.loads(remote.out)["games"] == 20
    assert remote[:2] == wingsim(*call)[:2]

    for difference in ("other wingsim code", "other card tables"):
        with monkeypatch.context() as patch:
            patch.setitem(cluster._installation(), difference, "changed here only")
            refused = wingsim(*call, "--scheduler", address)
        assert (refused.status, refused.out) == (2, "")
        assert refused.err.startswith(f"A Dask worker has {difference} than this machine")

    with monkeypatch.context() as patch:
        patch.setattr(cluster, "version", lambda package: "2025.0")
        refused = wingsim(*call, "--scheduler", address)
    assert (refused.status, refused.out) == (2, "")
    assert refused.err.startswith(
        f"The scheduler at {address} has Dask {version('distributed')} and this machine has 2025.0."
    )

    with monkeypatch.context() as patch:
        older = {"tcp://127.0.0.1:0": {"packages": {"distributed": "2025.0"}}}
        patch.setattr(Client, "get_versions", lambda client: {"workers": older})
        refused = wingsim(*call, "--scheduler", address)
    assert (refused.status, refused.out) == (2, "")
    assert refused.err.startswith("The worker at tcp://127.0.0.1:0 has Dask 2025.0")

    batch = play_batch(Table(), 300, 1, scheduler=address)
    first = next(batch)
    workers[0].kill()
    assert [first, *batch] == list(play_batch(Table(), 300, 1))

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    monkeypatch.setattr(cluster, "WORKER_WAIT_SECONDS", 0.5)
    batch = play_batch(Table(), 5000, 1, scheduler=address)
    next(batch)
    workers[1].kill()
    with pytest.raises(SimulationError, match="has had no worker"):
        list(batch)


def test_the_digest_of_the_code_follows_its_modules_and_nothing_else(tmp_path):
    package = Path(cluster.__file__).parents[1]
    copy = shutil.copytree(package, tmp_path / "elsewhere", ignore=shutil.ignore_patterns("__pycache__"))
    for path in copy.rglob("*.py"):
        path.write_bytes(b"".join(line + b"\r\n" for line in path.read_bytes().splitlines()))
    for stray in ("bundled/steps/given.py", ".ipynb_checkpoints/cli.py", "game/._turns.py"):
        (copy / stray).parent.mkdir(parents=True, exist_ok=True)
        (copy / stray).write_text("pass")
    assert cluster._code_digest(copy) == cluster._installation()["other wingsim code"]

    turns = copy / "game" / "turns.py"
    turns.write_bytes(turns.read_bytes() + b"play_on = None")
    assert cluster._code_digest(copy) != cluster._code_digest(package)


@pytest.mark.parametrize("listening", [False, True], ids=["refusing", "silent"])
def test_an_unreachable_scheduler_is_explained(wingsim, monkeypatch, listening):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        address = f"tcp://127.0.0.1:{port.getsockname()[1]}"
        outcome = wingsim("simulate", "--scheduler", address, "--out", "games.csv")
    assert outcome.status == 2
    assert f"No Dask scheduler answers at {address}" in outcome.err
    assert not Path("games.csv").exists()


def test_a_missing_dask_is_explained(wingsim, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    outcome = wingsim("simulate", "--scheduler", "tcp://127.0.0.1:0")
    assert outcome.status == 2
    assert "wingsim[cluster]" in outcome.err
