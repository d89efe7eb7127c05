"""The language in which powers are written, and the few powers that need code.

Each module adds its phrases to the grammar. docs/powers.md lists them all.
"""

from wingsim.powers import (  # noqa: F401
    bonus,
    cards,
    coded,
    conditions,
    control,
    dice,
    eggs,
    food,
    hunting,
    mat,
    players,
    tucking,
)
from wingsim.powers.registry import POWERS, power
from wingsim.powers.written import WrittenPower

__all__ = ["POWERS", "WrittenPower", "power"]
