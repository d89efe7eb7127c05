"""Loads each domain's sentences."""

import importlib
import sys

for _name in ("steps.wingspan", "steps.beehives"):
    try:
        importlib.import_module(_name)
    except Exception as error:
        import traceback

        print(f"{_name} is not loaded: {traceback.format_exception(error, limit=-1)[-2:]}", file=sys.stderr)
