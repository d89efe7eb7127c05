"""Commands whose packages are installed only on request."""

from importlib.util import find_spec

from wingsim.gherkin.errors import BadInput


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise BadInput(
            f"This command needs wingsim's {extra} extra. In a clone, run: pip install '.[{extra}]'"
        )
