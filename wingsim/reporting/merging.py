"""Puts the results of several shards and reruns together."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.language import Language
from wingsim.reporting.results import ResultsFolder, latest, read_results


@contextmanager
def merged(sources: Sequence[Path], languages: Iterable[Language]) -> Iterator[tuple[Path, list[str]]]:
    """A temporary folder of them all, and each scenario's last status."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for source in sources:
            if not any(read_results(source)):
                raise BadInput(f"{source}: there are no Allure results in it.")
            for file in filter(Path.is_file, source.iterdir()):
                shutil.copyfile(file, folder / file.name)
        results = list(read_results(folder))
        counted = latest(results)
        final = {result["file"] for result in counted}
        for result in results:
            if result["status"] == "skipped" and result["file"] not in final:
                result["file"].unlink()  # Allure would show it in place of an earlier verdict
        if all(result["status"] == "skipped" for result in counted):
            raise BadInput("No scenario in these results was judged.")
        ResultsFolder(folder).write_coverage(languages)
        yield folder, [result["status"] for result in counted]
