"""The forms of the verbs that a table of variants declares, so that a rule can speak of any tense."""

import re
from collections.abc import Iterable

_ASKED = re.compile(r"([\w-]+)\+(s?)(?!\S)")


class Verbs:
    def __init__(self, declared: Iterable[str]) -> None:
        """Each is a plain form, followed by any irregular past forms: `take/took/taken`."""
        self._plain: dict[str, str] = {}
        forms: dict[str, list[str]] = {"Verb": [], "Verbs": [], "Verbed": [], "Verbing": []}
        for verb, *past in (each.split("/") for each in declared):
            stem = verb + verb[-1] if re.search("^[^aeiou]*[aeiou][bgnpt]$", verb) else verb.removesuffix("e")
            past = past or [re.sub("(?<=[^aeiou])y$", "i", stem) + "ed"]
            for name, words in zip(forms, ([verb], [_third(verb)], past, [stem + "ing"]), strict=True):
                forms[name] += words
                self._plain |= dict.fromkeys(words, verb)
        self.patterns = {name: "|".join(words) for name, words in forms.items()}

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._plain

    def inflected(self, text: str) -> str:
        """`took+` becomes "take", and `took+s` "takes"."""

        def form(asked: re.Match[str]) -> str:
            verb = self._plain.get(asked[1].lower())
            return asked[0] if verb is None else _third(verb) if asked[2] else verb

        return _ASKED.sub(form, text)


def _third(verb: str) -> str:
    if verb == "have":
        return "has"
    return verb + "es" if re.search("(s|sh|ch|o)$", verb) else re.sub("(?<=[^aeiou])y$", "ie", verb) + "s"
