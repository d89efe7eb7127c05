"""The 38 bird powers, a module a family."""

from wingsim.powers import cards, eggs, everyone, food, hunting, pink, row, tucking  # noqa: F401
from wingsim.powers.registry import POWERS

__all__ = ["POWERS"]
