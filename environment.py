"""behave's hooks. The work is done by the runner that pyproject.toml names."""

from behave.runner import Context

# behave's own runner puts steps/ on the path, where steps/beehives would be taken for this package.
import beehives  # noqa: F401
from wingsim.suite.runner import Runner


def before_all(context: Context) -> None:
    # Under another runner no file is checked and no scenario is judged, so a pass would mean nothing.
    if not isinstance(context._runner, Runner):
        raise RuntimeError(
            "These steps need wingsim's runner. Use `wingsim run`, run behave from the top of the "
            "checkout, or add `--runner wingsim.suite.runner:Runner`."
        )
