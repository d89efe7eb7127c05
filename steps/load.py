"""The languages that scenarios are written in. Importing a domain's package defines its sentences."""

from steps.beehives.language import BEEHIVES
from steps.wingspan.language import WINGSPAN

LANGUAGES = (WINGSPAN, BEEHIVES)
