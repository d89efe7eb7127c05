"""An executable rulebook for Wingspan. docs/python.md lists the public interface."""
