"""Caches for what games work out again and again. Their bounds let go of a box that was reloaded."""

from functools import lru_cache

remembered = lru_cache(maxsize=8192)
"""It has room for any one box's cards and questions."""
remembered_briefly = lru_cache(maxsize=16)
"""For large things, of which a box has one or two."""
