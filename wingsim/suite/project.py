"""A team's own steps and hooks, found where behave would find them."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import behave.runner
from behave.matchers import Match
from behave.runner_util import PathManager, exec_file, load_step_modules

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.phrasebook import Phrasebook

# behave's decorators write to this one. Plain behave puts an empty one in `step_registry.registry`.
registry = behave.runner.the_step_registry

# A folder called "steps" may be anyone's, and must not be run for its name alone.
_MEANT_FOR_BEHAVE = re.compile(
    rb"behave|@(given|when|then|step)\b|\b(before|after)_(all|feature|rule|scenario|step|tag)\b", re.I
)


def find_project(filenames: Iterable[str], config: Any) -> Path | None:
    """The nearest folder at or above the features that has a steps folder or an environment file."""
    folders = {Path(name).absolute().parent for name in filenames}
    found = sorted({project for folder in folders if (project := _above(folder, config))})
    if len(found) > 1:
        raise BadInput(
            f"{found[0]} and {found[1]} each have steps or hooks of their own. Run them one at a time."
        )
    return found[0] if found else None


def _above(start: Path, config: Any) -> Path | None:
    for folder in (start, *start.parents):
        if _is_a_rulebook(folder):
            break
        files = [folder / config.environment_file, *(folder / config.steps_dir).glob("*.py")]
        if any(file.is_file() and _MEANT_FOR_BEHAVE.search(file.read_bytes()) for file in files):
            return folder
        if (folder / ".git").exists():
            break
    return None


def _is_a_rulebook(folder: Path) -> bool:
    """Any copy of wingsim, of any release, has steps and hooks that are no team's."""
    hooks = folder / "environment.py"
    return hooks.is_file() and b"These steps need wingsim's runner" in hooks.read_bytes()


@contextmanager
def own_steps_loaded(filenames: Iterable[str], config: Any) -> Iterator[Callable[[str, str], Match | None]]:
    """For a command that must tell a team's steps from the sentences, but runs neither."""
    registry.clear()
    project = find_project(filenames, config)
    with PathManager([str(project), str(Path.cwd())] if project else []):
        try:
            if project and (hooks := project / config.environment_file).is_file():
                exec_file(str(hooks), {})
            if project and (steps := project / config.steps_dir).is_dir():
                load_step_modules([str(steps)])
        except (Exception, SystemExit):
            raise BadInput(f"{project}: its steps cannot be loaded.\n{traceback.format_exc(-3)}") from None
        yield own_step


def own_step(step_type: str, text: str) -> Match | None:
    for definition in registry.steps[step_type] + registry.steps["step"]:
        match: Match | None = definition.match(text)
        if match:
            return match
    return None


def clashes(phrasebook: Phrasebook) -> Iterable[str]:
    """The team's steps that also say one of the sentences' examples."""
    examples = {
        str(match.location): sentence.example
        for language in phrasebook.languages
        for sentence in language.sentences
        if (match := own_step(sentence.step_type, sentence.example))
    }
    return (f'The step at {at} also matches wingsim\'s "{text}". Reword it.' for at, text in examples.items())
