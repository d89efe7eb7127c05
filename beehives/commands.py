"""The `/beehives` chat commands."""

import re
from decimal import Decimal

from pydantic import ValidationError
from pydantic.alias_generators import to_pascal

from beehives.hive import Hive
from beehives.refusal import Refused
from beehives.settings import Settings
from beehives.wording import counted, nearest
from beehives.world import World

LONGEST_COMMAND = 200

_FIELDS = {to_pascal(field): field for field in Settings.model_fields}
_OLDER_NAMES = {"TemperatureOptimal": "MaxTemperatureGrowth"}
_NAMES = {name.casefold(): name for name in (*_FIELDS, *_OLDER_NAMES, "setPopulation", "debugUnload")}
_SWITCH = {"true": True, "false": False}
_SHARE = "SwarmPopulationPercentage"
_PERCENTAGES = ("PopulationPercentRequirementForSwarm", "SwarmPopulationPercentageWhenNoBeehivesAvailable")

_WHOLE_NUMBER = re.compile(r"-?(\d+|[1-9]\d{0,2}(,\d{3})+)")
_NUMBER = re.compile(r"-?(\d*[.,])?\d+")


def run_command(world: World, line: str) -> bool:
    """Type a line into the chat, which gets the reply. False means that it was refused."""
    try:
        world.chat += _obey(world, line)
    except Refused as refusal:
        world.chat.append(str(refusal))
        return False
    return True


def _obey(world: World, line: str) -> list[str]:
    if len(line) > LONGEST_COMMAND:
        raise Refused(f"That command is too long: the limit is {LONGEST_COMMAND} characters.")
    command, _, arguments = " ".join(line.split()).partition(" ")
    typed_name, _, value = arguments.partition(" ")
    if command.casefold() != "/beehives":
        raise Refused(f'Unknown command "{command}". Did you mean /beehives?')
    if not typed_name:
        return [f"{name} is {_shown(world, name)}." for name in _FIELDS]
    if typed_name.casefold() not in _NAMES:
        raise Refused(f'Unknown setting "{typed_name}". Did you mean {nearest(typed_name, _NAMES.values())}?')
    match name := _NAMES[typed_name.casefold()]:
        case "setPopulation":
            return [_set_population(world, value)]
        case "debugUnload":
            return [_debug_unload(world, value)]
    return [_setting(world, _OLDER_NAMES.get(name, name), value)]


def _set_population(world: World, value: str) -> str:
    population = _whole_number("setPopulation", value)
    world.require_loaded()
    hive = world.in_sight
    if not isinstance(hive, Hive):
        raise Refused("There is no hive in sight: look at a hive before using setPopulation.")
    world.set_population(hive, population)
    return f"The population of {hive.name} is now {counted(population, 'bee')}."


def _debug_unload(world: World, value: str) -> str:
    if value.casefold() in _SWITCH:
        world.debug_unload = _SWITCH[value.casefold()]
    elif value:
        raise Refused(f'debugUnload takes true or false, not "{value}".')
    return f"debugUnload is {'true' if world.debug_unload else 'false'}."


def _setting(world: World, name: str, value: str) -> str:
    if not value:
        return f"{name} is {_shown(world, name)}."
    field = Settings.model_fields[_FIELDS[name]]
    number = _whole_number(name, value) if field.annotation is int else _number(name, value)
    try:
        settings = Settings.model_validate(world.settings.model_dump() | {_FIELDS[name]: number})
    except ValidationError:
        low, high = field.metadata
        reply = f"{value} is out of range: {name} must be from {low.ge} to {high.le}."
        if name == _SHARE and 0 < number <= 100 and not value.endswith("%"):
            reply += f" It is a share, so write {_plain(Decimal(number) / 100)} or {_plain(number)}%."
        raise Refused(reply) from None
    world.configure(settings)
    return f"{name} is now {_shown(world, name)}."


def _whole_number(name: str, value: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(value):
        raise Refused(f'{name} takes a whole number, not "{value}".')
    return int(value.replace(",", ""))


def _number(name: str, value: str) -> Decimal:
    digits = value.removesuffix("%").rstrip() if name in (_SHARE, *_PERCENTAGES) else value
    if not _NUMBER.fullmatch(digits):
        raise Refused(f'{name} takes a number, not "{value}".')
    # "1,000" is a thousand here as everywhere else; any other comma is a decimal one.
    number = Decimal(digits.replace(",", "" if _WHOLE_NUMBER.fullmatch(digits) else "."))
    return number / 100 if name == _SHARE and value.endswith("%") else number


def _shown(world: World, name: str) -> str:
    return _plain(getattr(world.settings, _FIELDS[name]))


def _plain(number: int | Decimal) -> str:
    return f"{Decimal(number).normalize():f}"
