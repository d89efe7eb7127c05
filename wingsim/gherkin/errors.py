"""The error that stops a run before any scenario is judged."""


class BadInput(Exception):
    """A wrong call or an unreadable file. Commands print the message and exit with status 2."""
