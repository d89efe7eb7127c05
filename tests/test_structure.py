"""The shape of the source, where the import rules cannot see it."""

import ast
import re
from collections import defaultdict

from wingsim import home
from wingsim.game import choices
from wingsim.scenario import script

SOURCE = [file for folder in ("wingsim", "steps") for file in sorted((home.HOME / folder).rglob("*.py"))]
MUTATORS = {"append", "extend", "insert", "remove", "pop", "clear", "update", "sort", "reverse", "roll"}


def nodes(file):
    return ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def test_a_class_name_means_one_thing():
    homes = defaultdict(list)
    for file in SOURCE:
        for node in nodes(file):
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(file.name)
    released_pairs = set(vars(choices)) & set(vars(script))  # a choice, and the way a script writes it
    assert {name: files for name, files in homes.items() if len(files) > 1 + (name in released_pairs)} == {}


def test_powers_change_the_game_only_through_effects():
    changes = [
        f"{file.name}:{node.lineno}"
        for file in SOURCE
        if file.parent.name == "powers" and file.name not in ("registry.py", "grammar.py", "pieces.py")
        for node in nodes(file)
        if isinstance(node, ast.Attribute | ast.Subscript)
        and (not isinstance(node.ctx, ast.Load) or getattr(node, "attr", "") in MUTATORS)
        and not re.fullmatch(r"(use|self)\.\w+(\[\w+\])?", ast.unparse(node))  # a power's own notes
    ]
    assert changes == []


def test_the_steps_never_fetch_the_default_box():
    fetching = [file.name for file in SOURCE if "steps" in file.parts[-3:-1] and "box()" in file.read_text()]
    assert fetching == []
