"""The messages that pass between wingsim and an engine, one JSON object a line."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_snake
from pydantic.json_schema import models_json_schema

from wingsim.game.choices import ActionName
from wingsim.position import Position
from wingsim.wording.questions import NAMINGS

VERSION = 1

Result = Literal["done", "refused", "needs", "unsupported"]
Ability = Literal[
    "stated_dice", "stated_reshuffles", "deal", "round_ends", "scoring", "trace", "views", "own_powers"
]
KINDS = (
    *(
        "starting_hand",
        "action",
        "pass",
        "play_bird",
        "activate",
        "decline",
        "take_die",
        "reroll",
        "take_food",
    ),
    *("cache", "keep", "lay_egg", "draw_card", "tuck_card", "pick_card", "discard_card", "keep_bonus_card"),
    *("pay_card", "pay_egg", "pay_food", "stop"),
    *("keep_card", "give_card", "cache_food", "choose"),
    *(to_snake(prompt.answer.__name__) for prompt in NAMINGS),
)


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, defer_build=True)

    def line(self) -> bytes:
        return self.model_dump_json(exclude_unset=True).encode() + b"\n"


class Greeting(Message):
    """An engine's first line."""

    protocol: int
    name: Annotated[str, Field(min_length=1, max_length=200)]
    boxes: list[str] = ["base"]
    supports: list[Ability] = []


class Intention(Message):
    """One thing that a player means to do in the turn."""

    player: str
    source: str | None
    """The bird whose power it belongs to, or null for the turn's own action."""
    kind: Annotated[str, Field(json_schema_extra={"enum": list(KINDS)})]
    forced: bool
    """The rules leave no other answer, so an engine need not ask."""
    action: ActionName | None = None
    trade: bool | None = None
    """Whether the row's trade is made."""
    reset: bool | None = None
    """Whether the row's reset is asked for. Left out unless it is."""
    bird: str | None = None
    habitat: str | None = None
    food: str | None = None
    face: str | None = None
    bonus_card: str | None = None
    target: str | None = None
    """A player."""
    birds: list[str] | None = None
    foods: list[str] | None = None
    eggs: list[str] | None = None
    """A bird for each egg that is paid."""
    sideways: bool | None = None
    on_top_of: str | None = None
    in_place_of: str | None = None
    behind: str | None = None
    """The bird that a card is tucked behind, where there is a choice."""
    option: str | None = None
    """What is chosen: a name, or a deed in the words of the table of powers."""
    of: str | None = None
    """For a stop: the kind of intention of which no more are wanted."""


class Luck(Message):
    rolls: list[list[str]] = []
    """The faces of each roll to come, in order."""
    reshuffles: list[list[str]] = []
    """The new deck after each reshuffle to come, from the top."""
    bonus_reshuffles: list[list[str]] = []


class Request(Message):
    """Play one turn from this position. Without intentions, play nothing and only answer."""

    id: int
    position: Position
    luck: Luck
    intentions: list[Intention]
    views: list[str]
    """The players whose view of the new position is wanted."""


class PowerUse(Message):
    player: str
    bird: str


class Reply(Message):
    id: int
    result: Result
    position: Position | None = None
    """When done. Any part of it may be left out."""
    reason: Annotated[str, Field(max_length=2000)] = ""
    """Why it is refused or unsupported, or which choice is needed."""
    intention: int | None = None
    """The index of the intention that is refused."""
    unused: list[int] = []
    """The indexes of the intentions that were never used."""
    used: list[int] | None = None
    """The indexes of the others, in the order in which the engine asked for them."""
    unscripted: list[PowerUse] = []
    """The powers that were offered without an intention, and so were accepted."""
    trace: list[PowerUse] | None = None
    """The powers that were used, in the order in which they began."""
    views: dict[str, Position] = {}
    """By player: the position with all that is hidden from them left out, or null."""


def schema(*more: type[BaseModel]) -> dict[str, Any]:
    kinds: list[type[BaseModel]] = [Greeting, Request, Reply, *more]
    _, definitions = models_json_schema([(kind, "validation") for kind in kinds])
    title = f"wingsim's engine protocol, version {VERSION}"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **definitions}
