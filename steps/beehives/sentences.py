"""The language that the beehive sentences belong to."""

from collections.abc import Callable
from pathlib import Path

from pydantic.alias_generators import to_pascal

from beehives import Material, Refused
from beehives.settings import Settings
from wingsim.gherkin.language import Language, Sentences, StepFunction
from wingsim.gherkin.variants import Variants

from .apiary import Apiary
from .guide import ApiaryGuide
from .placeholders import DIRECTIONS, PLACEHOLDERS
from .referents import ApiaryTalk
from .swarm_checks import CHECK_TAGS, CHECKS, topics

_SETTING = "|".join(map(to_pascal, Settings.model_fields))
_SENTENCES = Sentences()
BEEHIVES = Language(
    "Beehives",
    Apiary,
    PLACEHOLDERS,
    _SENTENCES,
    mistakes=(Refused,),
    vocabulary={"direction": tuple(DIRECTIONS), "material": (*Material, "reed", "papyrus")},
    nouns={"bee", "beehive", "beekeeper", "colony", "flower", "hive", "honey", "skep", "swarm"},
    variants=Variants(
        Path(__file__).with_name("variants.txt"),
        {name: slot.pattern for name, slot in PLACEHOLDERS.items()} | {"Setting": _SETTING},
    ),
    referents=ApiaryTalk,
    tags=CHECK_TAGS,
    measures=(CHECKS,),
    topics=topics,
    guide=ApiaryGuide,
)
given, when, then = _SENTENCES.given, _SENTENCES.when, _SENTENCES.then


def given_or_when(pattern: str, example: str) -> Callable[[StepFunction], StepFunction]:
    """Define something that can be so from the start, or happen later."""
    return lambda function: when(pattern, example)(given(pattern, example)(function))
