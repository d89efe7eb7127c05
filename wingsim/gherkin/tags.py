"""Checks tags such as `@rule.R12`, which claim that a scenario shows something."""

import re
from collections.abc import Iterable, Sequence

from wingsim.gherkin.language import Language
from wingsim.gherkin.stage import Mistake
from wingsim.text import nearest


class WrongTag(Mistake):
    def __init__(self, tag: str, why: str) -> None:
        super().__init__(why)
        self.tag = tag


def check_tags(tags: Iterable[str], language: Language, languages: Sequence[Language]) -> None:
    """Refuse a tag that looks like one of the languages' own, but is not one of this language's."""
    for tag in sorted(tags):
        family, *ids = re.split("[.:=]", tag)
        if not ids or tag in language.tags:
            continue
        for other in languages:
            if tag in other.tags:
                raise WrongTag(
                    tag, f"The tag @{tag} is about {other.name}, but the scenario is about {language.name}."
                )
        if nearest(family, {known.partition(".")[0] for each in languages for known in each.tags}, 85):
            offer = " or ".join(f"@{near}" for near in nearest(tag, language.tags, 60))
            raise WrongTag(tag, f"There is no tag @{tag}." + (f" Did you mean {offer}?" if offer else ""))
