"""The Wingspan sentences. Importing a module defines its sentences, in the order of the reference."""

# isort: off
from steps.wingspan import given_players, given_table, moves  # noqa: F401
from steps.wingspan import then_players, then_table, then_flow, then_records, then_score, then_sight  # noqa: F401
