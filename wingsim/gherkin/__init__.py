"""From a feature's text to its verdicts, without behave.

It knows no rule of either domain: each one plugs in as a `Language` with a `Stage`.
"""
