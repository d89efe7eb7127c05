"""Starts a run from any folder, without behave's configuration files."""

import re
from collections.abc import Sequence
from typing import Any

from behave.__main__ import run_behave
from behave.configuration import Configuration
from behave.exception import ConfigError, TagExpressionError

from wingsim.gherkin.errors import BadInput
from wingsim.suite.runner import REFEREE_FORMAT


def configure(arguments: Sequence[str]) -> Any:
    """behave's configuration for these paths and options."""
    try:
        config = Configuration(
            list(arguments), load_config=False, default_format=REFEREE_FORMAT, show_skipped=False
        )
    except (ConfigError, TagExpressionError, re.error) as error:
        raise BadInput(f"The options cannot be understood: {error}") from None
    config.format = config.format or [config.default_format]
    if len(config.outputs) > len(config.format):
        raise BadInput("Each --outfile needs a --format before it.")
    return config


def answer_query(config: Any) -> bool:
    """Let behave answer an option that only asks something, such as --tags-help. False if there is none."""
    if config.version or config.tags_help or config.lang_list or config.lang_help or "help" in config.format:
        run_behave(config)
        return True
    return False
