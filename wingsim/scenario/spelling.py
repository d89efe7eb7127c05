"""Field types that accept any spelling of a name (`barn_owl`, `Barn Owl`, `SEED`) and store its id."""

import re
from collections import Counter
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from wingsim.cards.errors import UnknownNameError
from wingsim.cards.facts import HABITATS, BirdCard, Face
from wingsim.cards.names import Names
from wingsim.catalog import HANDLERS, box
from wingsim.text import squash

LARGEST_NUMBER = 9_999
HANDLER_IDS = Names("handler", HANDLERS)


class Model(BaseModel):
    """Keys may be snake_case or camelCase. An unknown key is an error."""

    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, extra="forbid", defer_build=True
    )


def face_named(name: str) -> Face:
    """A split face may be written in either order, joined by "/" or "_"."""
    foods = {box().foods[part] for part in re.split("[/_]", name)}
    for face in box().faces:
        if set(face) == foods:
            return face
    faces = ", ".join(map("/".join, box().faces))
    raise UnknownNameError(f'No face of the die shows "{name}". The faces are {faces}.')


def _split_owner(name: str) -> tuple[str, BirdCard]:
    for cut in re.finditer("_", name[:200]):
        if box().birds.get(name) is None and (card := box().birds.get(name[cut.end() :])):
            return name[: cut.start()], card
    return "", box().birds[name]


def bird_named(name: str, player: str) -> BirdCard:
    """A card's name or id, or the id with its owner's in front, as in `alice_barn_owl`."""
    owner, card = _split_owner(name)
    if owner and squash(owner) != squash(player):
        raise UnknownNameError(f'"{name}" names a bird of {owner}, but a bird of {player} is needed here.')
    return card


def _known_bird(name: str) -> str:
    _split_owner(name)
    return name


def _as_counts(tokens: object) -> object:
    return Counter(map(str, tokens)) if isinstance(tokens, list | tuple | set | frozenset) else tokens


def lower_case(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Number = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
BirdId = Annotated[str, AfterValidator(lambda name: box().birds[name].id)]
BirdRef = Annotated[str, AfterValidator(_known_bird)]
BonusId = Annotated[str, AfterValidator(lambda name: box().bonus_cards[name].id)]
GoalId = Annotated[str, AfterValidator(lambda name: box().goals[name].id)]
HandlerId = Annotated[str, AfterValidator(lambda name: HANDLER_IDS[name])]
HabitatName = Annotated[str, AfterValidator(lambda name: HABITATS[name])]
FoodName = Annotated[str, AfterValidator(lambda name: box().foods[name])]
FaceName = Annotated[str, AfterValidator(lambda name: "/".join(face_named(name)))]
FoodCounts = Annotated[dict[FoodName, Number], BeforeValidator(_as_counts)]
EggCounts = dict[BirdRef, Number]
