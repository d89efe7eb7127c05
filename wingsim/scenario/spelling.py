"""Field types that accept any spelling of a name (`barn_owl`, `Barn Owl`, `SEED`) and store its id."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from wingsim import catalog
from wingsim.cards.errors import UnknownNameError
from wingsim.cards.facts import HABITATS, BirdCard, Box
from wingsim.cards.names import Names
from wingsim.scenario.errors import SetupError
from wingsim.text import squash

LARGEST_NUMBER = 9_999


class Model(BaseModel):
    """Keys may be snake_case or camelCase. An unknown key is an error."""

    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, extra="forbid", defer_build=True
    )

    @classmethod
    def of(cls, data: Self | Mapping[str, object], box: Box | None = None) -> Self:
        """Accepts plain data too, and words whatever is wrong with it as a SetupError."""
        try:
            return cls.model_validate(data, context=box)
        except ValidationError as error:
            faults = (
                f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
                for fault in error.errors()
            )
            raise SetupError("\n".join(faults)) from None


def _split_owner(box: Box, name: str) -> tuple[str, BirdCard]:
    for cut in re.finditer("_", name[:200]):
        if box.birds.get(name) is None and (card := box.birds.get(name[cut.end() :])):
            return name[: cut.start()], card
    return "", box.birds[name]


def bird_named(box: Box, name: str, player: str) -> BirdCard:
    """A card's name or id, or the id with its owner's in front, as in `alice_barn_owl`."""
    owner, card = _split_owner(box, name)
    if owner and squash(owner) != squash(player):
        raise UnknownNameError(f'"{name}" names a bird of {owner}, but a bird of {player} is needed here.')
    return card


def handler_named(box: Box, name: str) -> str:
    return _handler_ids(box)[name]


@lru_cache(maxsize=8)
def _handler_ids(box: Box) -> Names[str]:
    return Names("handler", catalog.handlers(box))


def _looked_up(find: Callable[[Box, str], object]) -> AfterValidator:
    """The box is the validation's context. A model that is built directly has none, and takes the default."""
    return AfterValidator(lambda name, info: find((info.context or catalog.box()).whole, name))


def _as_counts(tokens: object) -> object:
    return Counter(map(str, tokens)) if isinstance(tokens, list | tuple | set | frozenset) else tokens


def lower_case(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Number = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
BirdId = Annotated[str, _looked_up(lambda box, name: box.birds[name].id)]
BirdRef = Annotated[str, _looked_up(lambda box, name: _split_owner(box, name) and name)]
BonusId = Annotated[str, _looked_up(lambda box, name: box.bonus_cards[name].id)]
GoalId = Annotated[str, _looked_up(lambda box, name: box.goals[name].id)]
HandlerId = Annotated[str, _looked_up(handler_named)]
ExpansionName = Annotated[
    str, _looked_up(lambda box, name: squash(Names("expansion", box.shelf.titles.values())[name]))
]
HabitatName = Annotated[str, AfterValidator(lambda name: HABITATS[name])]
FoodName = Annotated[str, _looked_up(lambda box, name: box.foods[name])]
FaceName = Annotated[str, _looked_up(lambda box, name: "/".join(box.face(name)))]
FoodCounts = Annotated[dict[FoodName, Number], BeforeValidator(_as_counts)]
EggCounts = dict[BirdRef, Number]
