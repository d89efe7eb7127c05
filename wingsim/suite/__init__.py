"""The adapter to behave."""
