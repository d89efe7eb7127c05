"""The Wingspan sentences. Importing a module defines its sentences, in the order of the reference."""

# isort: off
from . import given_players, given_table, moves, choosing, endings, attempts  # noqa: F401
from . import then_players, then_table, then_flow, then_records, then_score, then_sight, then_cards  # noqa: F401
from . import then_changes  # noqa: F401
from .plug import language

__all__ = ["language"]
