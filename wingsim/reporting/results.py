"""A folder of Allure results, which may hold several runs and other people's files too."""

import json
import mimetypes
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from uuid import uuid4

from wingsim import home
from wingsim.conformance.scoreboard import EngineResult
from wingsim.gherkin.document import Document
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.language import Language
from wingsim.gherkin.stage import Attachment
from wingsim.reporting.allure import Json, result_of
from wingsim.reporting.coverage import Coverage
from wingsim.reporting.coverage_page import coverage_page
from wingsim.reporting.files import key_of, write_new, write_whole, writing
from wingsim.reporting.verdict import Verdict, unfinished

OURS = "wingsim-"
SOURCE = "-feature.json"
ATTACHMENT = re.compile(rf"{OURS}[0-9a-f-]{{36}}-attachment\.\w+")
"""The name of a scenario's attachment."""
_COVERAGE = f"{OURS}coverage"
_ENVIRONMENT = "environment.properties"
_TOTALS = re.compile(rb"(Engine=.*\n)?(.*=\d+ of \d+ covered\n)+")
_FIRST_RELEASE = re.compile(
    rb'"name": "epic", "value": "(Wingspan|Beehives|Unknown): |^{"attachments": \[{"name": "Coverage"'
)


class ResultsFolder:
    def __init__(self, folder: Path, run: str = "", link_patterns: Mapping[str, str | None] = {}) -> None:
        """`run` tells a run from other shards: only its own rerun takes back what it said of itself."""
        self.folder = folder
        self._run = f"{OURS}run-{run}"
        self._link_patterns = link_patterns
        self._last_start = 0
        self._added: dict[str, Json] = {}
        """By file name, so that the totals need not read this run's results back."""
        self._saved: tuple[Document | None, str] = None, ""

    def clear(self) -> None:
        """Removes what wingsim has written, and nothing else."""
        with writing(self.folder):
            for file in list(self.folder.iterdir()) if self.folder.is_dir() else ():
                if file.name.startswith(OURS):
                    file.unlink(missing_ok=True)
                elif file.suffix == ".json" and _FIRST_RELEASE.search(data := file.read_bytes()):
                    for name in re.findall(rb'"source": "([\w.-]+)"', data):
                        (self.folder / name.decode()).unlink(missing_ok=True)
                    file.unlink()
            if self._environment_is_ours():
                (self.folder / _ENVIRONMENT).unlink(missing_ok=True)

    def open(self) -> None:
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            for file in self.folder.glob(f"{self._run}-*"):
                file.unlink(missing_ok=True)
        self._write(unfinished(), f"{self._run}-unfinished")

    def add(self, verdict: Verdict) -> None:
        self._write(verdict, f"{self._run}-{uuid4()}" if verdict.is_of_the_run else f"{OURS}{uuid4()}")

    def close(self, languages: Iterable[Language]) -> None:
        self.write_coverage(languages)
        (self.folder / f"{self._run}-unfinished-result.json").unlink(missing_ok=True)

    def write_coverage(self, languages: Iterable[Language]) -> None:
        """That of all the runs in the folder together."""
        coverage = Coverage(languages)
        results = latest(read_results(self.folder, f"{OURS}*-result.json", self._added))
        entries = [EngineResult(*result["on_engine"]) for result in results if result.get("on_engine")]
        for result in results:
            coverage.add(result.get("exercised", ()))
        page = self._attach(Attachment("Coverage", coverage_page(coverage, entries), "html"), _COVERAGE)
        write_whole(
            self.folder / f"{_COVERAGE}-globals.json", json.dumps({"attachments": [page], "errors": []})
        )
        if self._environment_is_ours():
            names = sorted({entry.engine for entry in entries})
            engine = [f"Engine={', '.join(names)}\n"] if names else []
            keys = {measure.title.capitalize().replace(" ", "\\ "): measure for measure in coverage.measures}
            lines = (f"{key}={coverage.score(measure)} covered\n" for key, measure in keys.items())
            write_whole(self.folder / _ENVIRONMENT, "".join([*engine, *lines]))

    def _environment_is_ours(self) -> bool:
        file = self.folder / _ENVIRONMENT
        return not file.exists() or bool(_TOTALS.fullmatch(file.read_bytes()))

    def _write(self, verdict: Verdict, name: str) -> None:
        result = result_of(verdict, self._attach, self._link_patterns)
        if verdict.is_of_the_run:
            result["fullName"] = result["historyId"] = name  # one shard's trouble is no retry of another's
        else:
            result["written"] = {
                "source": self._save(verdict.scenario.document),
                "line": verdict.scenario.line,
                "domain": verdict.language.name if verdict.language else "",
                "tags": verdict.scenario.all_tags,
            }
        # Allure orders by start time, and several scenarios can start in one millisecond.
        start = self._last_start = max(round((verdict.started or time.time()) * 1000), self._last_start + 1)
        result |= {"uuid": str(uuid4()), "start": start, "stop": start + round(verdict.seconds * 1000)}
        write_whole(file := self.folder / f"{name}-result.json", json.dumps(result))
        self._added[file.name] = _gist(result, file)

    def _save(self, document: Document) -> str:
        """A feature's text is kept with its results, so that the rulebook page shows just what ran."""
        if self._saved[0] is not document:
            source = json.dumps([home.short_name(document.filename), "\n".join(document.lines)])
            self._saved = document, f"{OURS}{key_of(source)}{SOURCE}"
            write_whole(self.folder / self._saved[1], source)
        return self._saved[1]

    def _attach(self, attachment: Attachment, name: str = "") -> Json:
        source = f"{name or OURS + str(uuid4())}-attachment.{attachment.format}"
        # A new name needs no draft: no result names the file until it is whole.
        (write_whole if name else write_new)(self.folder / source, attachment.body)
        return {"name": attachment.name, "source": source, "type": _media_type(attachment.format)}


@cache
def _media_type(suffix: str) -> str | None:
    return mimetypes.guess_type(f"file.{suffix}")[0]


def read_results(
    folder: Path, pattern: str = "*-result.json", known: Mapping[str, Json] = {}
) -> Iterator[Json]:
    """The gist of each result. That of a `known` file is not read again."""
    for file in folder.glob(pattern):
        with suppress(FileNotFoundError):  # another shard has just finished, and taken its mark away
            try:
                yield known.get(file.name) or _gist(json.loads(file.read_bytes()), file)
            except (ValueError, KeyError, TypeError):
                raise BadInput(f"{file}: this is not a whole Allure result.") from None


def _gist(result: Json, file: Path) -> Json:
    """The little that totals need of a result, with its `file`."""
    needed = ("historyId", "start", "exercised", "on_engine", "written")
    kept = {key: result[key] for key in needed if key in result}
    return {"historyId": file.name, "start": 0, "status": result["status"], "file": file} | kept


def latest(results: Iterable[Json]) -> list[Json]:
    """Each scenario's last verdict. Not being run again takes none back."""
    ordered = sorted(results, key=lambda result: (result["status"] != "skipped", result["start"]))
    return list({result["historyId"]: result for result in ordered}.values())
