"""Changed operators, numbers, booleans, loops and decorators: cosmic-ray's standard mutants."""

import ast
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from tools.mutation.mutant import Mutant, rules_code


def changed_operators(root: Path) -> Iterator[Mutant]:
    operators = {
        name: get_operator(name)() for name in sorted(operator_names()) if not get_operator(name).arguments()
    }
    for path, source in rules_code(root):
        nodes, annotations = list(ast_nodes(get_ast(source))), list(_annotations(source))
        for name, operator in operators.items():
            starts = (start for node in nodes for start, _ in operator.mutation_positions(node))
            for occurrence, start in enumerate(starts):
                if not any(first <= start < last for first, last in annotations):
                    edit = partial(_changed, name, occurrence)
                    yield Mutant(path, start[0], "changed operators", edit, (path, start[0]))


def _changed(operator: str, occurrence: int, source: str) -> str:
    mutated: str = mutate_code(source, get_operator(operator)(), occurrence)
    return mutated


def _annotations(source: str) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """A changed `int | None` only crashes the import, and would be a kill that says nothing."""
    for node in ast.walk(ast.parse(source)):
        for hint in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            if hint is not None:
                yield (hint.lineno, hint.col_offset), (hint.end_lineno, hint.end_col_offset)
