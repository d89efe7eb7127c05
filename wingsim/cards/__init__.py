"""The printed facts of the game, and the reading of the tables that hold them."""

from wingsim.cards.errors import CardTableError, UnknownNameError

__all__ = ["CardTableError", "UnknownNameError"]
