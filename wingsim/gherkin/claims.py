"""What a step speaks of, and which way round it puts it. Only suggestions rest on this rough reading."""

import re
from collections.abc import Set

_TERM = re.compile(r"[«‹]\w+[»›]|[^\W_]+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|(?<!s)s)$")
_SMALL_WORD = re.compile(
    "the|an?|of|and|or|its?|to|i|is|are|was|were|be|been|has|have|does|do|in|on|at|for|with|by|as|that|this"
    "|there|s|any|all"
)
_NEGATION = re.compile(
    r"\b(not(?! empty)|cannot|cant|canot|doesnt|\w+n't|no|never|nothing|none|nobody|neither|zero|unable"
    r"|without|(?<!not )empty(?! \w)|declines?|rejected|refused|denied|fails?|unchanged|insufficient)\b"
    r"|(?<![\d:.,-])\b0\b(?![:.,\"]| degree)",
    re.IGNORECASE,
)
_OPPOSITES = [
    [re.compile(rf"\b({words})\b", re.IGNORECASE) for words in pair]
    for pair in (
        ("at least|more than", "at most|(fewer|less) than"),
        ("starts?|begins?", "ends|over"),
        ("wins?|gains?|gained", "loses?|lost"),
        ("receives?|received|takes in|took in", "sends?|sent"),
        ("the round", "the game"),
    )
]


def stems(text: str) -> set[str]:
    """The words that carry meaning, without their endings."""
    words = _TERM.findall(text.lower())
    return {_ENDING.sub("", word) for word in words if not _SMALL_WORD.fullmatch(word)}


def agree(typed: str, offered: str) -> bool:
    """Whether an offer leaves the step's claim the same way round."""
    return bool(_NEGATION.search(typed)) == bool(_NEGATION.search(offered)) and not any(
        one.search(typed) and other.search(offered) and not (other.search(typed) or one.search(offered))
        for pair in _OPPOSITES
        for one, other in (pair, pair[::-1])
    )


def deny_alike(typed: str, offered: str, wording: Set[str]) -> bool:
    """Not so "has not dispersed" and "there is no swarm". Only words of the sentences' `wording` can tell."""
    denied = _denied(typed) & wording
    return not denied or bool(denied & (_denied(offered) or (set() if "empty" in denied else stems(offered))))


def _denied(text: str) -> set[str]:
    found = re.search(r"(?i)\b(?:not|no|never|cannot)\b(.*)", text)
    return stems(found[1]) if found else set()
