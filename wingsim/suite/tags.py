"""Checks tags such as `@rule.R12`, which claim that a scenario shows something."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache

from wingsim.suite.language import Language
from wingsim.suite.stage import Mistake


def check_tags(tags: Iterable[str], language: Language, languages: Sequence[Language]) -> None:
    """Refuse a tag that looks like one of the languages' own, but is not one of this language's."""
    for tag in sorted(tags):
        family, *ids = re.split("[.:=]", tag)
        if not ids or tag in language.tags:
            continue
        for other in languages:
            if tag in other.tags:
                raise Mistake(
                    f"The tag @{tag} is about {other.name}, but the scenario is about {language.name}."
                )
        if any(get_close_matches(family.lower(), _families(each), cutoff=0.85) for each in languages):
            by_lower_case = {known.lower(): known for known in language.tags}
            nearest = [f"@{by_lower_case[near]}" for near in get_close_matches(tag.lower(), by_lower_case)]
            raise Mistake(
                f"There is no tag @{tag}." + (f" Did you mean {' or '.join(nearest)}?" if nearest else "")
            )


@cache
def _families(language: Language) -> set[str]:
    return {tag.partition(".")[0] for tag in language.tags}
