"""The sentences about swarming beehives. Importing a module defines its sentences."""

from wingsim.gherkin.language import Language

from . import blocks, hives, swarms, texts, timeline, trials  # noqa: F401
from .sentences import BEEHIVES


def language(box: object) -> Language:
    return BEEHIVES
