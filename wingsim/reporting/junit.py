"""JUnit files, one for each feature, named and laid out as behave's are."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes
from xml.etree import ElementTree

from wingsim.reporting.files import key_of, write_whole, writing
from wingsim.reporting.verdict import Status, Verdict, unfinished

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SOURCE = "wingsim.source"
_ELEMENTS = {"failed": "failure", "broken": "error"}


class JUnitFolder:
    def __init__(self, folder: Path, paths: Sequence[str]) -> None:
        self._folder = folder
        self._paths = [Path(re.sub(r"^@|:\d+$", "", path)).absolute() for path in paths]
        self._own_name = f"wingsim-run-{key_of(self._paths)}"

    def open(self, is_sentence: Callable[[str], bool]) -> None:
        """Clears what was said of these paths, or of files that are gone. Other shards' files stay."""
        with writing(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            for file in self._folder.glob("TESTS-*.xml"):
                source = self._source(file, is_sentence)
                if source and (not source.exists() or any(map(source.is_relative_to, self._paths))):
                    file.unlink(missing_ok=True)
        self._write(self._own_name, self._paths[0], [unfinished()])

    def close(self, verdicts: Sequence[Verdict]) -> None:
        by_file = defaultdict(list)
        for verdict in verdicts:
            by_file[None if verdict.is_of_the_run else verdict.scenario.document.filename].append(verdict)
        of_the_run = by_file.pop(None, [])
        sources = {file.name.lower(): self._source(file) for file in self._folder.iterdir()}
        for filename, own in by_file.items():
            file = Path(str(filename)).absolute()
            folders = (path if path.is_dir() else path.parent for path in self._paths)
            stem = ".".join(
                file.relative_to(os.path.commonpath([file.parent, *folders])).with_suffix("").parts
            )
            names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            name = next(
                each for each in names if sources.setdefault(f"tests-{each}.xml".lower(), file) == file
            )
            self._write(name, file, own)
        if of_the_run:
            self._write(self._own_name, self._paths[0], of_the_run)
        else:
            (self._folder / f"TESTS-{self._own_name}.xml").unlink(missing_ok=True)

    def _source(self, file: Path, is_sentence: Callable[[str], bool] = lambda text: False) -> Path | None:
        """The feature that a file of wingsim's is about. None for anyone else's file."""
        with suppress(OSError, ElementTree.ParseError):
            suite = ElementTree.parse(file)
            if (source := suite.find(f"properties/property[@name='{_SOURCE}']")) is not None:
                return Path(os.fsdecode(unquote_to_bytes(source.attrib["value"])))
            # The first release named no source, but its steps give it away.
            steps = re.findall(r"^    \w+ (.*) \.\.\. \w+ in ", "".join(suite.getroot().itertext()), re.M)
            return self._paths[0] if any(map(is_sentence, steps)) else None
        return None

    def _write(self, name: str, source: Path, verdicts: Sequence[Verdict]) -> None:
        title, statuses = f"{name}.{verdicts[0].scenario.feature.name or name}", [v.status for v in verdicts]
        counts: dict[str, Status] = {"errors": "broken", "failures": "failed", "skipped": "skipped"}
        suite = ElementTree.Element("testsuite", name=title, tests=str(len(verdicts)))
        suite.attrib |= {key: str(statuses.count(status)) for key, status in counts.items()}
        suite.set("time", f"{sum(verdict.seconds for verdict in verdicts):.6f}")
        suite.set("timestamp", datetime.now().isoformat())
        properties = ElementTree.SubElement(suite, "properties")
        ElementTree.SubElement(properties, "property", name=_SOURCE, value=quote(bytes(source)))
        suite.extend(_case(title, verdict) for verdict in verdicts)
        text = ElementTree.tostring(suite, encoding="unicode")
        declaration = "<?xml version='1.0' encoding='UTF-8'?>\n"
        write_whole(self._folder / f"TESTS-{name}.xml", declaration + _NOT_IN_XML.sub("\ufffd", text))


def _case(title: str, verdict: Verdict) -> ElementTree.Element:
    status = verdict.status.replace("broken", "error")
    case = ElementTree.Element("testcase", classname=title, name=verdict.scenario.name, status=status)
    case.set("time", f"{verdict.seconds:.6f}")
    if failure := verdict.failure:
        cause = ElementTree.SubElement(
            case, _ELEMENTS[verdict.status], type=failure.kind.value, message=str(failure)
        )
        cause.text = f"{failure}\n{failure.trace}"
    elif verdict.skipped:
        ElementTree.SubElement(case, "skipped", message=verdict.skipped)
    lines = [" ".join(f"@{tag}" for tag in verdict.scenario.all_tags)]
    lines += (f"{verdict.caption(step)} ... {status}" for step, status in verdict.steps())
    ElementTree.SubElement(case, "system-out").text = "\n".join(lines).strip()
    return case
