"""The mutation tool tells the fates of mutants apart, and deletes what it says it does."""

import shutil
from functools import partial
from textwrap import dedent

from tools.mutation import trials
from tools.mutation.deletions import deleted_statements
from tools.mutation.judge import judged
from tools.mutation.mutant import Mutant
from tools.mutation.workshop import copy_project
from wingsim import home

FEATURE = """\
Feature: Laying
  Scenario: Two eggs
    Given Alice has Wild Turkey in forest
    When Alice chooses to lay eggs
    Then Wild Turkey has 2 eggs
"""


def appended(addition, text):
    return f"{text}\n{addition}\n"


def test_each_fate_is_told_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "CPU_SECONDS", 1)
    copy_project(home.HOME, snapshot := tmp_path / "snapshot")
    shutil.rmtree(snapshot / "features" / "wingspan")
    (snapshot / "features" / "wingspan").mkdir()
    (snapshot / "features" / "wingspan" / "laying.feature").write_text(FEATURE)

    def fates(additions, *, engine):
        mutants = [
            Mutant("wingsim/game/effects.py", 1, "", partial(appended, each), ()) for each in additions
        ]
        return list(judged(snapshot, mutants, 1, engine=engine))

    assert fates(["def lay_eggs(*anything): pass", "import no_such_module", "unused = 1"], engine=True) == [
        ("failed a scenario", "failed a scenario"),
        ("did not load", "did not load"),
        ("survived", None),
    ]
    assert fates(["def lay_eggs(*anything):\n    while True: pass"], engine=False) == [("ran away", None)]


def test_statements_are_deleted_unless_that_could_only_crash(tmp_path):
    source = dedent('''\
        LIMIT = 1
        def rule(state, count):
            """Its words."""
            only = 0
            only += 1
            count = 2
            if state: state.name = "é"; return
            yield from ask(
                count
            )
    ''')
    (tmp_path / "beehives").mkdir()
    (tmp_path / "beehives" / "rule.py").write_text(source, encoding="utf-8")
    assert sorted(mutant.edit(source) for mutant in deleted_statements(tmp_path)) == sorted(
        source.replace(*change)
        for change in [
            ("only += 1", "pass"),
            ("count = 2", "pass"),
            ('state.name = "é"', "pass"),
            ("return", "pass"),
            ("ask(\n        count\n    )", "()"),
        ]
    )
