"""Which hive or skep a variant may mean without naming it."""

import re
from collections.abc import Iterator, Mapping

from wingsim.gherkin.document import Step
from wingsim.gherkin.variants import Referents

_USUAL = {"hive": "A", "skep": "S"}


class ApiaryTalk(Referents):
    looks_ahead_from = "given"

    def __init__(self) -> None:
        self._named: dict[str, list[str]] = {"hive": [], "skep": []}
        self._empty: list[str] = []
        self._newest = self._unplaced = ""
        """The home that the last step brought in; the same, if that step did not say where it is."""
        self._spoken_of: set[str] = set()
        """The hives that the steps name, even those steps that were not understood."""
        self._near: str | None = "5"
        self._day: str | None = "1"
        """Known for as long as every step has said which day it leads to."""

    def in_view_of(self, standard: str, following: Iterator[str], *, is_first: bool) -> str:
        """A second hive may leave its place to the next step."""
        hive = re.fullmatch(r"a (hive \w+) with \S+ bees?", standard)
        if (
            hive
            and self._named["hive"][1:]
            and (step := next(following, "")).startswith(f"{hive[1]} stands ")
        ):
            self._named["hive"].pop()  # it is noted again with its place
            return f"{standard}, {step.removeprefix(f'{hive[1]} stands ')}"
        return standard

    def note(self, slots: Mapping[str, str]) -> None:
        if "name" in slots:
            self._named["skep" if "straw" in slots else "hive"].append(slots["name"])
            self._newest = f"{'skep' if 'straw' in slots else 'hive'} {slots['name']}"
            if not slots.keys() & {"straw", "number"}:
                self._empty.append(slots["name"])
        elif not slots.keys() - {"command"}:
            if "radius" in slots.get("command", "radius").lower():  # what is in range may have changed
                self._near = None
        elif slots.keys() & {"minutes", "swarmer"}:
            self._day = None
        elif "time" in slots and "hive" not in slots:
            self._day = slots["time"].split()[1]

    def hear(self, step: Step) -> None:
        self._spoken_of.update(re.findall(r"\b[Hh]ive ([A-Z]\w*)", step.text))
        self._unplaced, self._newest = "" if "block" in step.text.lower() else self._newest, ""

    def facts(self, prepared: str) -> Mapping[str, str]:
        hives, skeps = self._named.values()
        # With none placed, the step is read all the same, and then told that there is no such thing.
        facts = {kind: (names or [_USUAL[kind]])[0] for kind, names in self._named.items() if len(names) < 2}
        facts["no_swarm"] = " ; ".join(f"hive {name} has sent out no swarm" for name in hives or "A")
        if len(hives) == 2:
            facts["first_hive"], facts["second_hive"] = hives
        if hives:
            facts["first_placed"] = hives[0]
        if len(colonies := [name for name in hives or "A" if name not in self._empty]) == 1:
            facts["colony"] = colonies[0]
        if len(self._empty) == 1:
            facts["empty_hive"] = self._empty[0]
        if len(hives) < 2:
            facts["new_hive"] = "B" if hives else "A"
        if self._unplaced and prepared.lower().startswith(f"{self._unplaced.lower()} "):
            facts["unplaced"] = self._unplaced
        if not skeps:
            facts["new_skep"] = "S"
        return facts | {name: fact for name, fact in (("day", self._day), ("near", self._near)) if fact}

    def recast(self, offer: str) -> str:
        hives = self._named["hive"] or [_USUAL["hive"]]
        offer = re.sub(r"\bpass(es)?$", "pass" if re.search(r"s \w+$", offer) else "passes", offer)
        offer = re.sub(r"^there (is|are)", "there are" if offer.endswith("s") else "there is", offer)
        standing = r"(?<!^a )(?<!empty )hive (\w+)"
        known = {*hives, *self._spoken_of}
        return re.sub(standing, lambda hive: hive[0] if hive[1] in known else f"hive {hives[0]}", offer)

    def names(self) -> list[str]:
        return [name for names in self._named.values() for name in names]
