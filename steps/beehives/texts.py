"""Commands, the chat and info texts"""

from collections.abc import Sequence

from beehives import hive_info, swarm_info
from wingsim.gherkin.language import mentions, tidy
from wingsim.gherkin.stage import BrokenRule, Mistake

from .apiary import Apiary
from .placeholders import SwarmName
from .sentences import given_or_when, then

_MOST_QUOTED = 20


@given_or_when("the beekeeper looks at {home:Home}", "the beekeeper looks at hive A")
def look_at(apiary: Apiary, home: str) -> None:
    """Chooses the hive that `/beehives setPopulation` changes."""
    apiary.world.in_sight = apiary.world.home(home)


@given_or_when("the beekeeper types {command:Text}", 'the beekeeper types "/beehives BeehiveRadius 35"')
def type_command(apiary: Apiary, command: str) -> None:
    """A refused command fails the scenario, unless a later Then expects its reply in the chat."""
    apiary.type_command(command)


@given_or_when("the beekeeper types", "the beekeeper types:")
def type_commands(apiary: Apiary, text: str) -> None:
    """With a doc string of commands, one a line."""
    for command in _lines(text):
        apiary.type_command(command)


@then("the chat {shows:Shows} {words:Text}", 'the chat shows "BeehiveRadius is now 35"')
def check_chat_shows(apiary: Apiary, shows: bool, words: str) -> None:
    """Part of a line, in any letter case, but never part of a number."""
    _expect_shown("The chat", apiary.world.chat, words, shows)
    apiary.notice([line for line in apiary.world.chat if mentions(line, words)])


@then("the chat reads", "the chat reads:")
def check_whole_chat(apiary: Apiary, text: str) -> None:
    """With a doc string of all its lines."""
    _expect_lines("The chat", apiary.world.chat, _lines(text))
    apiary.notice(apiary.world.chat)


@then("the chat is empty", "the chat is empty")
def check_empty_chat(apiary: Apiary) -> None:
    _expect_lines("The chat", apiary.world.chat, [])


@then("the info of {hive:Hive} {shows:Shows} {words:Text}", 'the info of hive A shows "Ready to swarm"')
def check_hive_shows(apiary: Apiary, hive: str, shows: bool, words: str) -> None:
    _expect_shown(f"The info of {hive}", hive_info(apiary.world.area, apiary.hive(hive)), words, shows)


@then("the info of {hive:Hive} reads", "the info of hive A reads:")
def check_whole_hive_info(apiary: Apiary, hive: str, text: str) -> None:
    """With a doc string of all its lines."""
    _expect_lines(f"The info of {hive}", hive_info(apiary.world.area, apiary.hive(hive)), _lines(text))


@then(
    "the info of {swarm:Swarm} {shows:Shows} {words:Text}", 'the info of the swarm shows "Population: 4500"'
)
def check_swarm_shows(apiary: Apiary, swarm: SwarmName, shows: bool, words: str) -> None:
    found = apiary.swarm(swarm)
    _expect_shown(f"The info of {found.name}", swarm_info(apiary.world.area, found), words, shows)


@then("the info of {swarm:Swarm} reads", "the info of the swarm reads:")
def check_whole_swarm_info(apiary: Apiary, swarm: SwarmName, text: str) -> None:
    """With a doc string of all its lines."""
    found = apiary.swarm(swarm)
    _expect_lines(f"The info of {found.name}", swarm_info(apiary.world.area, found), _lines(text))


def _lines(text: str) -> list[str]:
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if not lines:
        raise Mistake('This step needs at least one line of text below it, between two lines of """.')
    return lines


def _expect_shown(what: str, lines: Sequence[str], words: str, shows: bool) -> None:
    if any(mentions(line, words) for line in lines) != shows:
        raise BrokenRule(f'{what} should {"" if shows else "not "}show "{words}", but {_quoted(lines)}')


def _expect_lines(what: str, lines: Sequence[str], expected: Sequence[str]) -> None:
    if [tidy(line) for line in lines] != [tidy(line) for line in expected]:
        wanted = "\n  ".join(["should read:", *expected]) if expected else "should be empty."
        raise BrokenRule(f"{what} {wanted}\nInstead, {_quoted(lines)}")


def _quoted(lines: Sequence[str]) -> str:
    if not lines:
        return "it is empty."
    return "\n  ".join(["it reads:" if len(lines) <= _MOST_QUOTED else "it ends:", *lines[-_MOST_QUOTED:]])
