"""How much a feature file may hold. Each limit is far above real use, and is checked before anything runs."""

FILE_BYTES = 5_000_000
LINE_CHARACTERS = 20_000
STEPS_PER_SCENARIO = 10_000
STEPS_PER_FILE = 250_000
"""Counted with outlines and backgrounds written out."""
