"""What can go wrong with a batch as a whole. A single game's failure is a result, not an error."""

_LONGEST_MESSAGE = 1_000


class SimulationError(Exception):
    """The request cannot be carried out. The message says why."""


def describe(error: BaseException) -> str:
    text = str(error)[:_LONGEST_MESSAGE]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
