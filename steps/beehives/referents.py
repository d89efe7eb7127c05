"""Which hive or skep a variant may mean without naming it."""

from collections.abc import Mapping

from wingsim.gherkin.variants import Referents


class ApiaryTalk(Referents):
    def __init__(self) -> None:
        self._named: dict[str, list[str]] = {"hive": [], "skep": []}
        self._day: str | None = "1"
        """Known for as long as every step has said which day it leads to."""

    def note(self, slots: Mapping[str, str]) -> None:
        if "name" in slots:
            self._named["skep" if "straw" in slots else "hive"].append(slots["name"])
        elif "minutes" in slots:
            self._day = None
        elif "time" in slots and "hive" not in slots:
            self._day = slots["time"].split()[1]

    def facts(self, prepared: str) -> Mapping[str, str]:
        hives, skeps = self._named.values()
        facts = {kind: names[0] for kind, names in self._named.items() if len(names) == 1}
        if len(hives) < 2:
            facts["new_hive"] = "B" if hives else "A"
        if not skeps:
            facts["new_skep"] = "S"
        return facts | ({"day": self._day} if self._day else {})

    def names(self) -> list[str]:
        return [name for names in self._named.values() for name in names]
