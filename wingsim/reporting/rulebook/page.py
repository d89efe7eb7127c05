"""Writes a book as one HTML file."""

import base64
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from wingsim import __version__
from wingsim.reporting.allure import Json
from wingsim.reporting.files import packed, write_whole
from wingsim.reporting.rulebook.book import Book, Chapter, Run

_RUNS_PER_PACK = 100
"""The browser unpacks the pictures of this many scenarios to show one's."""
_ASIDE = re.compile(r"<(\w[^<>]*)>|`([^`]+)`")
_END_OF_GIST = re.compile(r"(?<!:)\n")
_TEXTS = ("text/", "application/json", "application/xml")


def write_rulebook(book: Book, file: Path, report: str = "") -> None:
    """`report` is the name of the Allure page beside it, if there is one."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    marked = templates.filters["marked"] = lru_cache(maxsize=8192)(partial(_marked, book))
    templates.globals.update(book=book, topics={topic.key: topic for topic in book.topics})
    script = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
    page = templates.get_template("page.html").render(
        report=report,
        script=script,
        script_hash=base64.b64encode(sha256(script.encode()).digest()).decode(),
        version=__version__,
        index=packed(map(_indexed, book.chapters)),
        runs_per_pack=_RUNS_PER_PACK,
        packs=(
            packed(_details(book, run, marked) for run in book.runs[at : at + _RUNS_PER_PACK])
            for at in range(0, len(book.runs), _RUNS_PER_PACK)
        ),
    )
    write_whole(file, page)


def _marked(book: Book, text: str, placeholders: bool = False, links: bool = True) -> Markup:
    """The text with each bird a link to its card, and `code` or an outline's <placeholders> set off."""
    marks = [
        (start, end, f'<a class="name" href="#{escape(topic.key)}">{escape(text[start:end])}</a>')
        for start, end, topic in book.mentions.within(text)
        if links
    ]
    for aside in _ASIDE.finditer(text):
        if aside[2] or placeholders:
            tag = "code" if aside[2] else "var"
            marks.append((*aside.span(), f"<{tag}>{escape(aside[1] or aside[2])}</{tag}>"))
    parts, done = [], 0
    for start, end, mark in sorted(marks):
        if start >= done:
            parts += [str(escape(text[done:start])), mark]
            done = end
    return Markup("".join([*parts, escape(text[done:])]))


def _indexed(chapter: Chapter) -> Json:
    """What searches and lists are made from."""
    runs = [
        {
            "address": run.address,
            "title": run.name,
            "status": "failed" if run.failed else run.status,
            "why": _END_OF_GIST.split(run.message, maxsplit=1)[0],
            "topics": sorted(run.topics),
            "text": "\n".join(step[part] for step in run.steps for part in ("name", "below") if part in step),
        }
        for _, run in sorted(chapter.runs.items())
    ]
    where = " › ".join(chapter.placing.headings)
    return {"title": chapter.title, "where": where, "runs": runs, "prose": list(_prose(chapter))}


def _prose(chapter: Chapter) -> Iterator[Json]:
    """A scenario's title is searched with its runs, and so is not prose."""
    waiting = [chapter.feature]
    while waiting:
        section = waiting.pop()
        waiting += reversed(chapter.shown(section))
        title = "" if section.kind == "Scenario" else section.name
        if text := "\n".join(filter(None, [title, chapter.passages[section].text])):
            holder = section.parent if section.kind in ("Examples", "Background") else section
            assert holder is not None
            yield {"address": chapter.address(holder), "title": holder.name or chapter.title, "text": text}


def _details(book: Book, run: Run, marked: Callable[[str], Markup]) -> Json:
    attachments = []
    for attachment in run.attachments:
        body, kind = book.attached(attachment), attachment.get("type") or "application/octet-stream"
        text = body.decode(errors="replace") if kind.startswith(_TEXTS) else None
        data = {"base64": base64.b64encode(body).decode()} if text is None else {"text": text}
        attachments.append({"name": attachment.get("name", ""), "type": kind} | data)
    # The chapter shows an outline's steps only with their placeholders.
    steps = [
        [step["status"], marked(step["name"]), step.get("below", "")] for step in run.steps if run.is_row
    ]
    return {"title": run.name, "allure": run.in_allure, "steps": steps, "attachments": attachments}
