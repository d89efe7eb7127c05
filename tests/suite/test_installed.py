"""The package, installed into a new environment and used from another folder."""

import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

from wingsim import __version__, home

SHIPPED = ("wingsim", "beehives", "steps", "features", "data", "docs")
SHIPPED_FILES = ("pyproject.toml", "README.md", "environment.py", ".gitignore", "reports/allurerc.json")
MINE = """\
Feature: Mine
  Scenario: A fish
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    Then Alice has 1 fish
"""


def call(*command, cwd, **variables):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHON"))
    }
    done = subprocess.run(command, cwd=cwd, env=environment | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(source):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        call(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def test_an_installed_copy_runs_and_reports_own_and_bundled_features(tmp_path):
    """It is installed from a git URL. A wheel holds the very same files, so one install speaks for both."""
    source, desk, environment = tmp_path / "source", tmp_path / "my desk", tmp_path / "environment"
    for name in SHIPPED:
        shutil.copytree(home.HOME / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    (source / "reports").mkdir()
    for name in SHIPPED_FILES:
        shutil.copy(home.HOME / name, source / name)
    venv.create(environment, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", environment)
    call(*pip, "install", "--no-compile", git_url(source), cwd=tmp_path)
    (packages,) = environment.glob("lib/*/site-packages")
    with ZipFile(wheel(source)) as built:
        in_wheel = {name: built.read(name) for name in built.namelist() if ".dist-info/" not in name}
    installed = (file for top in ("wingsim", "beehives") for file in (packages / top).rglob("*.*"))
    assert in_wheel == {file.relative_to(packages).as_posix(): file.read_bytes() for file in installed}
    shutil.rmtree(source)

    # A folder of the user's own that is called "steps" must not get in the way.
    (desk / "steps").mkdir(parents=True)
    (desk / "steps" / "__init__.py").write_text("raise SystemExit('The wrong steps were loaded.')")
    (desk / "my.feature").write_text(MINE)
    wingsim = environment / "bin" / "wingsim"
    assert "1 scenario passed" in call(wingsim, "run", "my.feature", cwd=desk)
    bundled = ["--include", "sentences.feature"]
    assert "2 features passed" in call(wingsim, "run", *bundled, cwd=desk)
    assert not (desk / "reports").exists()
    own_and_bundled = ("my.feature", packages / "wingsim/bundled/features/beehives/placement.feature")
    assert "2 features passed" in call(wingsim, "report", *own_and_bundled, cwd=desk)
    assert "allureReportData" in (desk / "reports" / "index.html").read_text(encoding="utf-8")
    assert call(wingsim, "--version", cwd=desk) == f"wingsim {__version__}\n"
    call(wingsim, "init", "team", "--cards", cwd=desk)
    behave = wingsim.with_name("behave")
    assert "3 scenarios passed" in call(behave, cwd=desk / "team")
    assert not any((packages / name).exists() for name in ("steps", "data", "features"))
