"""Mutation testing: the sources of mutants, and their trials. `tools/mutate.py` is the command."""
