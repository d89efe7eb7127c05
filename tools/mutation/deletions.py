"""Deleted statements: each simple statement in a function of the rules code, one at a time."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.mutation.mutant import Mutant, rules_code

_DELETED = (
    *(ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Delete),
    *(ast.Return, ast.Raise, ast.Break, ast.Continue),
)


def deleted_statements(root: Path) -> Iterator[Mutant]:
    for path, source in rules_code(root):
        for statement in _deletable(ast.parse(source)):
            line = statement.lineno
            yield Mutant(path, line, "deleted statements", partial(_without, statement), (path, line))


def _deletable(node: ast.AST) -> Iterator[ast.stmt]:
    if not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _deletable(child)
        return
    bindings = _bindings(node)
    for statement in ast.walk(node):
        if not isinstance(statement, _DELETED) or _does_nothing(statement):
            continue
        # Without a name's only assignment the function just crashes, a kill that would say nothing.
        if not any(bindings[name] == 1 for name in _assigned(statement)):
            yield statement


def _assigned(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
            yield from _bindings(target)


def _bindings(node: ast.AST) -> Counter[str]:
    """How often each name gets a value of its own. `+=` needs an earlier one."""
    parts = list(ast.walk(node))
    stored = Counter(
        each.id for each in parts if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
    )
    stored.update(each.arg for each in parts if isinstance(each, ast.arg))
    stored.subtract(getattr(each.target, "id", "") for each in parts if isinstance(each, ast.AugAssign))
    return stored


def _does_nothing(statement: ast.stmt) -> bool:
    """A docstring, or an annotation without a value."""
    if isinstance(statement, ast.AnnAssign):
        return statement.value is None
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _without(statement: ast.stmt, source: str) -> str:
    """A generator stays one, since its caller would otherwise just crash."""
    asks = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(statement))
    lines = source.encode().splitlines(keepends=True)  # a column counts bytes
    first, last = statement.lineno - 1, (statement.end_lineno or 0) - 1
    before, after = lines[first][: statement.col_offset], lines[last][statement.end_col_offset :]
    lines[first : last + 1] = [before + (b"yield from ()" if asks else b"pass") + after]
    return b"".join(lines).decode()
