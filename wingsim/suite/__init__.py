"""Reads and checks feature files, runs them under behave, and reports on the run.

It knows no rule of either domain: each one plugs in as a `Language` with a `Stage`.
"""
