"""An engine's outcomes, counted: by first cause, then by handler and rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from wingsim.text import counted

Standing = Literal["passed", "failed", "known", "unsettled", "not judged"]


class EngineResult(NamedTuple):
    """What became of one scenario on another engine."""

    engine: str
    standing: Standing
    cause: str
    """Of a failure, or of not being judged."""
    tags: Sequence[str]

    def tagged(self, family: str) -> list[str]:
        return [tag.partition(".")[2] for tag in dict.fromkeys(self.tags) if tag.startswith(f"{family}.")]


def summary(engine: str, entries: Sequence[EngineResult]) -> Iterator[str]:
    counts = Counter(entry.standing for entry in entries)
    for standing, title in (("failed", "Failures"), ("unsettled", "Other readings of unsettled rules")):
        if failures := [entry for entry in entries if entry.standing == standing]:
            yield f"\n{title}, by first cause:"
            yield from _by_cause(failures)
    if unjudged := Counter(entry.cause for entry in entries if entry.standing == "not judged"):
        yield "\nNot judged:"
        yield from (f"{count:6}  {why}" for why, count in unjudged.most_common(12))
    judged = len(entries) - counts["not judged"]
    yield (
        f"\n{engine}: {judged} of {counted(len(entries), 'Wingspan scenario')} judged. "
        f"{counts['passed']} passed, {counts['failed']} failed, {counts['known']} failed as known, "
        f"and {counts['unsettled']} differ on an unsettled reading."
    )


def _by_cause(failures: Sequence[EngineResult]) -> Iterator[str]:
    for cause, count in Counter(entry.cause for entry in failures).most_common():
        yield f"{count:6}  The engine {cause}."
        handlers = by_handler(entry for entry in failures if entry.cause == cause)
        for handler, own in sorted(handlers.items(), key=lambda item: -len(item[1])):
            rules = Counter(rule for entry in own for rule in entry.tagged("rule")).most_common()
            yield f"{len(own):12}  {handler}  {', '.join(f'{rule} ({n})' for rule, n in rules)}".rstrip()


def by_handler(entries: Iterable[EngineResult]) -> dict[str, list[EngineResult]]:
    found = defaultdict(list)
    for entry in entries:
        for handler in entry.tagged("handler") or ["no handler"]:
            found[handler].append(entry)
    return found
