"""A folder of results, put back into the features that they came from."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wingsim.gherkin.document import Document, Section, Step
from wingsim.gherkin.language import Topic
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.reader import read
from wingsim.reporting.allure import Json, address_in_allure
from wingsim.reporting.contents import Placing, placing_of
from wingsim.reporting.files import key_of
from wingsim.reporting.rulebook.mentions import Mentions
from wingsim.reporting.rulebook.passages import Passage, passages

_LOOSE = "The run itself, and other results"
_NO_DOMAIN = "Other"


@dataclass(slots=True)
class Run:
    """One scenario's last result, or one row's."""

    name: str
    status: str
    kind: str
    """Of its failure."""
    message: str
    trace: str
    steps: list[Json]
    attachments: list[Json]
    tags: list[str]
    in_allure: str
    topics: set[str]
    is_row: bool
    number: int = 0
    """Its place in the book."""

    @property
    def address(self) -> str:
        return _address(self.name, self.in_allure)

    @property
    def failed(self) -> bool:
        return self.status not in ("passed", "skipped")

    def unheld(self) -> dict[int, Json]:
        """The steps that failed or were not judged, by line."""
        return {step["line"]: step for step in self.steps if step["status"] != "passed"}


@dataclass(eq=False)
class Chapter:
    file: str
    placing: Placing
    feature: Section
    runs: dict[int, Run]
    """By the line of the heading or row."""
    passages: dict[Section, Passage]
    edition: str = ""
    """Tells it from a later text of its file, if results of both are reported."""

    @property
    def title(self) -> str:
        return self.feature.name or PurePosixPath(self.file).name

    def address(self, section: Section | None = None) -> str:
        """It rests on names and not on lines, so that it outlasts edits elsewhere in the file."""
        section = section or self.feature
        if run := self.runs.get(section.line) if section.kind == "Scenario" else None:
            return run.address
        names = [each.name or each.line for each in section.ancestry()[1:]]
        title = section.name if names else PurePosixPath(self.file).stem
        return _address(title, key_of(self.file, self.edition, *names))

    def runs_under(self, section: Section) -> list[Run]:
        lines = (line for each in section.walk() for line in (each.line, *each.rows))
        return [self.runs[line] for line in lines if line in self.runs]

    def shown(self, section: Section) -> list[Section]:
        """Its children, without those that the run left out."""
        return [each for each in section.children if each.kind == "Background" or self.runs_under(each)]

    @cached_property
    def failures(self) -> int:
        return sum(run.failed for run in self.runs.values())


@dataclass
class Division:
    """A heading of the contents."""

    title: str
    divisions: dict[str, "Division"] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)
    scenarios: int = 0
    failures: int = 0


class Unsettled(NamedTuple):
    rule: Topic | None
    chapter: Chapter
    scenario: Section


class Book:
    def __init__(self, folder: Path, results: Sequence[Json], phrasebook: Phrasebook) -> None:
        """`results` are those that count, as `read_results` gives them."""
        self.folder = folder
        domains = {result["written"]["domain"] for result in results if "written" in result}
        languages = [each for each in phrasebook.languages if each.name in domains]
        self.topics = [topic for language in languages for topic in language.topics()]
        self.mentions = Mentions(self.topics)
        self.engines = sorted({result["on_engine"][0] for result in results if result.get("on_engine")})
        self.chapters = sorted(
            self._chapters(results, phrasebook), key=lambda each: (each.placing, each.file)
        )
        self.runs = [run for chapter in self.chapters for _, run in sorted(chapter.runs.items())]
        for number, run in enumerate(self.runs):
            run.number = number
        self.counts = Counter(key for run in self.runs for key in run.topics)
        self.failures = Counter(key for run in self.runs if run.failed for key in run.topics)
        self.passes = Counter(key for run in self.runs if run.status == "passed" for key in run.topics)
        self.statuses = Counter("failed" if run.failed else run.status for run in self.runs)

    def contents(self) -> Division:
        top = Division("")
        for chapter in self.chapters:
            division = top
            for heading in chapter.placing.headings:
                division = division.divisions.setdefault(heading, Division(heading))
                division.scenarios += len(chapter.runs)
                division.failures += chapter.failures
            division.chapters.append(chapter)
        return top

    def indexes(self) -> dict[str, dict[str, list[Topic]]]:
        """The topics that have scenarios, by index and section."""
        found: dict[str, dict[str, list[Topic]]] = defaultdict(lambda: defaultdict(list))
        for topic in self.topics:
            if self.counts[topic.key]:
                found[topic.index][topic.section].append(topic)
        return found

    def unsettled(self) -> list[tuple[Topic | None, list[Unsettled]]]:
        """Each rule that has a reading, with the scenarios that rest on it. The rest follow, by chapter."""
        rules = [topic for topic in self.topics if topic.reading]
        found = []
        for chapter in self.chapters:
            for section in (each for each in chapter.feature.walk() if each.kind == "Scenario"):
                tags = {
                    tag for run in chapter.runs_under(section) if "unsettled" in run.tags for tag in run.tags
                }
                cited: list[Topic | None] = [rule for rule in rules if rule.key in tags]
                found += [Unsettled(rule, chapter, section) for rule in cited or [None] if tags]
        found.sort(key=lambda each: rules.index(each.rule) if each.rule else len(rules))
        groups = groupby(found, key=lambda each: (each.rule, None if each.rule else each.chapter))
        return [(rule, list(own)) for (rule, _), own in groups]

    def _chapters(self, results: Iterable[Json], phrasebook: Phrasebook) -> Iterator[Chapter]:
        by_source = defaultdict(list)
        for result in sorted(results, key=lambda result: -result["start"]):
            by_source[result.get("written", {}).get("source")].append(result)
        loose = by_source.pop(None, [])
        files: set[str] = set()
        for source, own in by_source.items():
            if not (saved := self.folder / Path(source).name).is_file():
                loose += own
                continue
            file, text = json.loads(saved.read_bytes())
            chapter = self._chapter(read(text, phrasebook, file), own, loose, source if file in files else "")
            files.add(file)
            yield from filter(lambda each: each.runs, [chapter])
        if loose:
            yield self._loose_chapter(loose[::-1])

    def _chapter(
        self, document: Document, results: Sequence[Json], loose: list[Json], edition: str
    ) -> Chapter:
        assert document.feature is not None, "it was read before it ran"
        lines = {line for section in document.feature.walk() for line in (section.line, *section.rows)}
        runs = {}
        for result in results:
            if (line := result["written"]["line"]) in lines and line not in runs:
                runs[line] = self._run(result)
            else:
                loose.append(result)
        domains = Counter(filter(None, (result["written"]["domain"] for result in results)))
        domain = max(sorted(domains), key=domains.__getitem__, default=_NO_DOMAIN)
        placing = placing_of(document.filename, domain)
        return Chapter(document.filename, placing, document.feature, runs, passages(document), edition)

    def _loose_chapter(self, results: Sequence[Json]) -> Chapter:
        """Results that have no feature's text, such as a hook's failure or another tool's."""
        feature = Section("Feature", "Feature", _LOOSE, 0, 0)
        runs = dict(enumerate(map(self._run, results), 1))
        for line, run in runs.items():
            steps = []
            for at, step in enumerate(run.steps):
                step["line"] = at
                steps.append(Step(at, 0, "", "given", step["name"]))
            feature.children.append(
                Section("Scenario", "Scenario", run.name, line, line, feature, steps=steps)
            )
        return Chapter("", Placing(-1, (_NO_DOMAIN,)), feature, runs, defaultdict(Passage))

    def _run(self, summary: Json) -> Run:
        result = json.loads(summary["file"].read_bytes())
        details, labels = result.get("statusDetails") or {}, result.get("labels", ())
        steps = [
            {"name": step.get("name", ""), "status": step.get("status", ""), "line": step.get("line")}
            | ({"below": self._below(step)} if step.get("attachments") and "line" in step else {})
            for step in result.get("steps", ())
        ]
        tags = summary.get("written", {}).get("tags", [])
        texts = (step[part] for step in steps for part in ("name", "below") if part in step)
        return Run(
            name=result.get("name", ""),
            status=result["status"],
            kind=next((label["value"] for label in labels if label["name"] == "verdict"), ""),
            message=details.get("message") or "",
            trace=details.get("trace") or "",
            steps=steps,
            attachments=result.get("attachments", []),
            tags=tags,
            is_row=bool(result.get("parameters")),
            in_allure=address_in_allure(result),
            topics={*tags, *(topic.key for text in texts for *_, topic in self.mentions.within(text))},
        )

    def _below(self, step: Json) -> str:
        """Its table and doc string, as they ran."""
        return "".join(self.attached(each).decode(errors="replace") for each in step["attachments"])

    def attached(self, attachment: Json) -> bytes:
        try:
            return Path(self.folder, attachment["source"].rpartition("/")[2]).read_bytes()
        except OSError:
            return b""


def _address(title: str, key: str) -> str:
    """The words are for people. The page goes by the key, which Allure's address begins with too."""
    return "-".join([*re.findall("[a-z0-9]+", title.lower().replace("'", ""))[:8], key[:12]])
