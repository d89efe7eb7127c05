"""Lists the mutants of the rules code, as cosmic-ray's standard operators make them."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

RULES_CODE = ("wingsim/game", "wingsim/powers", "beehives")
NOT_RULES = ("beehives/chart.py",)


class Mutant(NamedTuple):
    path: str
    line: int
    operator: str
    occurrence: int

    def applied_to(self, source: str) -> str:
        mutated: str = mutate_code(source, get_operator(self.operator)(), self.occurrence)
        return mutated


def all_mutants(root: Path) -> Iterator[Mutant]:
    operators = {
        name: get_operator(name)() for name in sorted(operator_names()) if not get_operator(name).arguments()
    }
    for file in sorted(file for folder in RULES_CODE for file in (root / folder).glob("*.py")):
        path = file.relative_to(root).as_posix()
        if path in NOT_RULES:
            continue
        source = file.read_text(encoding="utf-8")
        nodes, annotations = list(ast_nodes(get_ast(source))), list(_annotations(source))
        for name, operator in operators.items():
            starts = (start for node in nodes for start, _ in operator.mutation_positions(node))
            for occurrence, start in enumerate(starts):
                if not any(first <= start < last for first, last in annotations):
                    yield Mutant(path, start[0], name, occurrence)


def _annotations(source: str) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """A changed `int | None` only crashes the import, and would be a kill that says nothing."""
    for node in ast.walk(ast.parse(source)):
        for hint in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            if hint is not None:
                yield (hint.lineno, hint.col_offset), (hint.end_lineno, hint.end_col_offset)
