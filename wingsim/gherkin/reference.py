"""The sentence reference, made from the step definitions."""

import inspect
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wingsim.gherkin.document import Step
from wingsim.gherkin.interpreter import Interpreter
from wingsim.gherkin.language import Language, Sentence
from wingsim.gherkin.phrasebook import STEP_TYPES, Phrasebook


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
A `<count>` is a number, perhaps after `at least`, `at most`, `more than` or `fewer than`. In a Then, so is
the number of a food. Many [variants](#variants) are understood too.

Each example runs, with any table that it takes, in the `sentences.feature` of
[Wingspan](../features/wingspan/sentences.feature) or [Beehives](../features/beehives/sentences.feature).
"""

_VARIANTS = """\
## Variants

A step that is no standard sentence runs if fixed rules turn it into exactly one, or into several in a row.
No negation, number, comparison, player or `only` is dropped on the way. Names may stand in quotation marks,
a list may be a table, and `and` may join two steps. `wingsim format` writes out the standard wording.
A name is not seated by a Then, nor if it is within a typo of another player or of a bird.

| Game | Kind | Such as | Is read as |
|---|---|---|---|"""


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


def as_markdown(languages: Sequence[Language]) -> Iterator[str]:
    yield _INTRODUCTION
    for language in languages:
        yield f"## {language.name}\n"
        for topic, entries in topics(language).items():
            yield f"### {topic}\n\n| Sentence | Example | Note |\n|---|---|---|"
            for form, example, note in entries:
                cells = (f"`{form}`", f"`{example.splitlines()[0]}`", note)
                yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
            yield ""
    yield _VARIANTS
    for language in languages:
        for kind, examples in language.variants.kinds():
            standard = [_standard(language, example) for example in examples]
            both = ("<br>".join(f"`{each}`" for each in column) for column in (examples, standard))
            yield f"| {language.name} | {kind} | {' | '.join(both)} |"


def _standard(language: Language, example: str) -> str:
    keyword, _, text = example.partition(" ")
    step_type = next(each for each in STEP_TYPES if each == keyword.lower())
    wordings = Interpreter(Phrasebook([language]), language).read(Step(0, 0, keyword, step_type, text))
    return "` and `".join(wording.text for wording in wordings)
