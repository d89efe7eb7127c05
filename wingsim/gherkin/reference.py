"""The sentence reference, made from the step definitions."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wingsim.gherkin.language import Language, Sentence
from wingsim.gherkin.phrasebook import STEP_TYPES


class Listing(NamedTuple):
    form: str
    example: str
    note: str


_INTRODUCTION = """\
# The sentences

Every sentence that a scenario may use. `wingsim steps WORD` searches them, and
`wingsim steps --markdown > docs/sentences.md` writes this page from their definitions.

`<this>` stands for a value, and `[this]` may be left out. Letter case, extra spaces, curly quotes and a
final full stop make no difference. A scenario keeps to one game's sentences, and needs a Then.

Each example runs, with any table that it takes, in the `sentences.feature` of
[Wingspan](../features/wingspan/sentences.feature) or [Beehives](../features/beehives/sentences.feature).
"""


def topics(language: Language) -> dict[str, list[Listing]]:
    """The sentences under the first line of their module's docstring, Given topics first."""
    found: dict[str, list[Listing]] = {}
    twins: dict[tuple[object, str], list[Sentence]] = {}
    for sentence in sorted(language.sentences, key=lambda each: STEP_TYPES.index(each.step_type)):
        twins.setdefault((sentence.function, sentence.pattern), []).append(sentence)
    for sentence, *others in twins.values():
        keywords = "/".join(each.step_type.title() for each in (sentence, *others))
        example = f"{sentence.step_type.title()} {sentence.example}"
        note = " ".join((inspect.getdoc(sentence.function) or "").split())
        entry = Listing(f"{keywords} {language.shown(sentence)}", example, note)
        found.setdefault(_topic(sentence), []).append(entry)
    return found


def _topic(sentence: Sentence) -> str:
    return (
        (sys.modules[sentence.function.__module__].__doc__ or "Other").strip().partition("\n")[0].rstrip(".")
    )


def as_markdown(languages: Iterable[Language]) -> Iterator[str]:
    yield _INTRODUCTION
    for language in languages:
        yield f"## {language.name}\n"
        for topic, entries in topics(language).items():
            yield f"### {topic}\n\n| Sentence | Example | Note |\n|---|---|---|"
            for form, example, note in entries:
                cells = (f"`{form}`", f"`{example.splitlines()[0]}`", note)
                yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
            yield ""
