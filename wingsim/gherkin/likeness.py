"""Finds the sentences that are nearest to a step, and fills them with the step's own names and numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from math import log

from wingsim.gherkin.document import StepType
from wingsim.gherkin.language import Language, Sentence, tidy
from wingsim.gherkin.matching import FIELD
from wingsim.gherkin.stage import Mistake

_TERM = re.compile(r"[«‹]\w+[»›]|[^\W_]+")
_NEGATION = re.compile(
    r"\b(not|cannot|cant|canot|doesnt|\w+n't|no|never|nothing|none|nobody|neither|zero|empty|unable|without"
    r"|declines?|rejected|refused|denied|fails?|unchanged|insufficient)\b|(?<![\d:.,-])\b0\b(?![:.,])",
    re.IGNORECASE,
)
_DIRECTIONS = (
    re.compile(r"\b(at least|more than)\b", re.I),
    re.compile(r"\b(at most|(fewer|less) than)\b", re.I),
)
_SMALL_WORDS = {"the", "a", "an", "of", "and", "it", "to", "i", "ha", ""}


def agree(typed: str, offered: str) -> bool:
    """Whether an offer leaves the step's claim the same way round."""
    above, below = _DIRECTIONS
    return bool(_NEGATION.search(typed)) == bool(_NEGATION.search(offered)) and not any(
        one.search(typed) and other.search(offered) for one, other in ((above, below), (below, above))
    )


@lru_cache(maxsize=64)  # a Background's step is asked about for each of its scenarios
def nearest_sentences(
    step_type: StepType, text: str, languages: tuple[Language, ...], names: tuple[str, ...]
) -> Sequence[str]:
    """Likeliest first."""
    scores: dict[str, float] = {}
    for language in languages:
        sentences = [each for each in language.sentences if each.step_type == step_type]
        wordings = {each: _terms(f"{language.shown(each)} {each.example}") for each in sentences}
        uses = Counter(term for terms in wordings.values() for term in terms)
        typed = language.prepare(tidy(text)[:300])
        wanted = _terms(typed)

        for sentence in sentences:
            for offer, invented in _fillings(language, sentence, typed, names):
                terms = _terms(offer)
                # A rare word in common, such as "tray", says more than one that is in every sentence.
                weights = {term: log(2 + len(sentences) / max(3, uses[term])) for term in terms}
                score = sum(weight if term in wanted else -weight / 2 for term, weight in weights.items())
                if step_type == "when" or agree(typed, offer):
                    is_far = not (terms & wanted) or bool(sentence.parameters.keys() & {"rows", "text"})
                    penalty = invented + 4 * (not agree(typed, offer)) + 4 * is_far
                    scores[language.restore(offer)] = score - penalty + 2 * _open_alike(typed, offer)
    return sorted(scores, key=lambda offer: -scores[offer])


def _open_alike(typed: str, offer: str) -> bool:
    return typed.lower().split()[:2] == offer.lower().split()[:2]


def _terms(text: str) -> set[str]:
    return {term.lower().removesuffix("s") for term in _TERM.findall(text)} - _SMALL_WORDS


def _belongs(found: re.Match[str], pattern: str, example: str, names: Sequence[str]) -> bool:
    """Not so the "should" of "the hive should", nor as a number the "a" of "a hive"."""
    head, _, last = found[0].rpartition(" ")
    if head and re.fullmatch(pattern, f"{head} xyzzy", re.IGNORECASE):
        return last in names or last.isupper()
    if found[0].lower() in ("a", "an"):
        noun = re.match(r" (\w+)", found.string[found.end() :])
        return bool(noun and re.search(rf"\d {noun[1]}", example))
    return bool(found[0])


def _fillings(
    language: Language, sentence: Sentence, typed: str, names: Sequence[str]
) -> Iterator[tuple[str, int]]:
    """The sentence with the step's own words where they fit, and how many slots its example had to fill."""
    example = language.prepare(tidy(sentence.example.partition("\n")[0]))
    patterns = [language.placeholders[kind].pattern for _, kind in sentence.fields]
    literals = FIELD.split(sentence.pattern)[::3]
    whole = "".join(
        f"{re.escape(text)}({slot})" for text, slot in zip(literals, [*patterns, ""], strict=True)
    )
    if not (defaults := re.fullmatch(whole, example, re.IGNORECASE)):
        return
    rest, offer, invented = typed, "", 0
    for at, ((name, kind), pattern) in enumerate(zip(sentence.fields, patterns, strict=True)):
        default = defaults[at + 1]
        if re.fullmatch(pattern, "xyzzy"):  # it takes any word, so only a name can be told to belong there
            is_name = len(default.split()) == 1 and names and name != "name"
            pattern = "|".join(map(re.escape, names)) if is_name else "(?!)"
        fitting = re.finditer(rf"(?:(?<![\w«‹])|(?=\W))(?:{pattern})(?![\w»›])", rest, re.IGNORECASE)
        found = next((each for each in fitting if _belongs(each, pattern, example, names)), None)
        if found:
            rest = f"{rest[: found.start()]} ~ {rest[found.end() :]}"
            default = found[0] + ("'s" if default.endswith("'s") else "")
        elif re.fullmatch(pattern, ""):
            default = ""
        else:
            invented += bool(name)
            choices = re.split("[|/]", language.placeholders[kind].shown or "")
            fitting_words = (each for each in choices if re.fullmatch(pattern, each) and agree(typed, each))
            if default.lower() in ("eggs", "cards", "birds", "points") and not name:
                invented += 1  # a noun that the step does not have
            default = default if agree(typed, default) else next(fitting_words, default)
        offer += literals[at] + default
    offer += literals[-1]
    for reading in language.readings(sentence.step_type, offer):
        with suppress(Mistake, *language.mistakes):
            reading.values()
            yield offer, invented
