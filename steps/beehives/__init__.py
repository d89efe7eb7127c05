"""The sentences about swarming beehives. Importing this package defines them."""

from steps.beehives import blocks, hives, swarms, texts, timeline, trials

__all__ = ["blocks", "hives", "swarms", "texts", "timeline", "trials"]
