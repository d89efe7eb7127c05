class CardTableError(Exception):
    """A card table cannot be used. The message names the file, and the line and column where it can."""


class UnknownNameError(ValueError):
    """No card, food or player has this name. The message offers the nearest ones."""
