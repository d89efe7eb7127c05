"""Finds the names of cards in a text, however they are typed."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate

from wingsim.gherkin.language import Topic
from wingsim.text import squash

_WORD = re.compile(r"[^\W_]+")


class Mentions:
    def __init__(self, topics: Iterable[Topic]) -> None:
        self._named = {squash(topic.title): topic for topic in topics if topic.is_name}
        self._beginnings = {beginning for name in self._named for beginning in accumulate(name)}
        self.within = cache(lambda text: tuple(self._find(text)))

    def _find(self, text: str) -> Iterator[tuple[int, int, Topic]]:
        """Each name's start and end. Of two that begin at one word, the longer counts."""
        words = list(_WORD.finditer(text))
        at = 0
        while at < len(words):
            so_far, longest = "", None
            for last in range(at, len(words)):
                so_far += squash(words[last][0])
                if so_far not in self._beginnings:
                    break
                if so_far in self._named:
                    longest = last, self._named[so_far]
            if longest:
                yield words[at].start(), words[longest[0]].end(), longest[1]
            at = (longest[0] if longest else at) + 1
