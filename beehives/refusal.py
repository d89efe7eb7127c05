"""How the model says no."""

from decimal import Decimal


class Refused(Exception):
    """What was asked for cannot be done. Nothing has changed."""


def require_within(what: str, value: int | Decimal, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refused(f"{value} is out of range: {what} must be from {low} to {high}.")
