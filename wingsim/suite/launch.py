"""Starts a run from any folder, without behave's configuration files."""

import re
from collections.abc import Sequence
from typing import Any

from behave.configuration import Configuration
from behave.exception import ConfigError, TagExpressionError

from wingsim.suite.errors import BadInput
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
