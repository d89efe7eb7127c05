"""An executable rulebook for Wingspan. docs/python.md lists the public interface."""

__version__ = "0.2.0"
