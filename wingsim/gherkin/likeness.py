"""Ranks the sentences by how much of a step they account for, rare words counting for most."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import log

from wingsim.gherkin.claims import agree, deny_alike, stems
from wingsim.gherkin.document import StepType
from wingsim.gherkin.filling import Filler
from wingsim.gherkin.language import Language, Sentence, tidy

_BY_VARIANT, _BY_NOTE = 0.6, 0.3
"""What a word is worth that the sentence lacks, but that a variant of it has, or its note."""
_UNASKED = 0.35
"""What a word of the sentence costs that the step lacks."""


@lru_cache(maxsize=64)  # a Background's step is asked about for each of its scenarios
def nearest_sentences(
    step_type: StepType,
    text: str,
    languages: tuple[Language, ...],
    names: tuple[str, ...],
    spares: tuple[str, ...],
) -> Sequence[str]:
    """Likeliest first. `names` and `spares` are the scenario's, for slots that the step does not fill."""
    scores: dict[str, float] = {}
    for language in languages:
        typed = language.prepare(tidy(text)[:300])
        filler = Filler(language, typed, names, (_move(language, typed, names, spares), *spares))
        scores |= _scores(step_type, language, filler)
    return sorted(scores, key=lambda offer: -scores[offer])


def _move(language: Language, typed: str, names: Sequence[str], spares: Sequence[str]) -> str:
    """What follows "can" or "tries to", as the nearest When sentence would put it, in the infinitive."""
    if not (parts := re.match(r"(?i)(\S+) .*?\b(?:can|cannot|tries)\b(?: to)? (.+)", typed)):
        return ""
    scores = _scores("when", language, Filler(language, f"{parts[1]} {parts[2]}", names, spares))
    best = max(scores, key=scores.__getitem__, default="")
    return language.prepare(re.sub(r"^\S+ (\w+?)(?:(?<=ss)es|s)\b", r"\1", best))


def _scores(step_type: StepType, language: Language, filler: Filler) -> dict[str, float]:
    typed, wanted = filler.typed, stems(filler.typed)
    evidence = _evidence(language, step_type)
    uses = _uses(language)

    def weight(term: str) -> float:
        return log(2 + len(language.sentences) / 2 / max(3, uses[term]))

    scores = {}
    for sentence, known in evidence.items():
        if not (filled := filler.filled(sentence)) or not agree(typed, filled.text):
            continue
        if (quoted := re.search('"[^"]+"', sentence.example)) and quoted[0] in language.restore(filled.text):
            continue  # the example's message has nothing to do with this step
        said = stems(filled.text)
        worth = {term: 1 if term in said else min(known.get(term, 0), _BY_VARIANT) for term in wanted}
        is_related = any(worth[term] for term in wanted if not term.isdigit())
        if is_related and deny_alike(typed, filled.text, uses.keys()):
            shared = sum(weight(term) * worth[term] for term in wanted)
            unasked = sum(weight(term) for term in said - wanted if term in known)
            if shared >= unasked + filled.invented:  # or it says more of its own than of the step's
                score = shared + _open_alike(typed, filled.text) - _UNASKED * unasked - filled.invented
                scores[language.restore(filled.text)] = score
    return scores


def _open_alike(typed: str, offer: str) -> int:
    return 2 * (typed.lower().split()[:2] == offer.lower().split()[:2])


def _wording(language: Language, sentence: Sentence) -> set[str]:
    return stems(re.sub("<.*?>", " ", language.shown(sentence)))


@lru_cache(maxsize=4)
def _uses(language: Language) -> Counter[str]:
    return Counter(term for sentence in language.sentences for term in _wording(language, sentence))


@lru_cache(maxsize=16)
def _evidence(language: Language, step_type: StepType) -> Mapping[Sentence, Mapping[str, float]]:
    """The words that point to each sentence. One that needs a table or a doc string is never offered."""
    leads = [(stems(said), stems(meant)) for said, meant in language.variants.wordings(step_type)]
    evidence = {}
    for sentence in language.sentences:
        if sentence.step_type == step_type and not sentence.parameters.keys() & {"rows", "text"}:
            own = _wording(language, sentence)
            evidence[sentence] = (
                dict.fromkeys(stems(sentence.function.__doc__ or ""), _BY_NOTE)
                | dict.fromkeys(_leading_to(own, leads), _BY_VARIANT)
                | dict.fromkeys(own, 1.0)
            )
    return evidence


def _leading_to(own: set[str], leads: Iterable[tuple[set[str], set[str]]]) -> set[str]:
    return {term for said, meant in leads if meant and meant <= own for term in said}
