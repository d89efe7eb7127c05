"""Starts a run from any folder, without behave's configuration files."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from behave.__main__ import run_behave
from behave.configuration import Configuration
from behave.exception import ConfigError, TagExpressionError

from wingsim import home
from wingsim.gherkin.errors import BadInput
from wingsim.suite.outputs import REFEREE_FORMAT


def configure(arguments: Sequence[str]) -> Any:
    """behave's configuration for these paths and options. Without a path, it is the bundled rulebook's."""
    answer_query(arguments)
    try:
        config = _parse(arguments)
    except (ConfigError, TagExpressionError, re.error) as error:
        raise BadInput(f"The options cannot be understood: {error}") from None
    config.format = config.format or [config.default_format]
    if len(config.outputs) > len(config.format):
        raise BadInput("Each --outfile needs a --format before it.")
    if not config.paths:
        in_checkout = Path.cwd() == home.HOME
        config.paths = ["features" if in_checkout else str(home.FEATURES)]
        if Path("features").is_dir() and not in_checkout:
            print(
                "This runs the bundled rulebook. To run your ./features, name that folder.", file=sys.stderr
            )
    return config


def answer_query(arguments: Sequence[str]) -> None:
    """If an option only asks something, as --tags-help does, let behave answer it, and end there."""
    with suppress(ConfigError, TagExpressionError, re.error):
        config = _parse(arguments)
        asks_help = "help" in (config.lang, config.runner, *(config.format or ()))
        if asks_help or config.version or config.tags_help or config.lang_list or config.lang_help:
            raise SystemExit(run_behave(config))


def _parse(arguments: Sequence[str]) -> Any:
    return Configuration(
        list(arguments), load_config=False, default_format=REFEREE_FORMAT, show_skipped=False
    )
