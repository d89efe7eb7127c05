"""Holds another Wingspan engine to the features. docs/engines.md is the manual."""
