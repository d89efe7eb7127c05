"""What became of each scenario. The exit status and every output are made from these alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from wingsim.conformance.scoreboard import EngineResult
from wingsim.gherkin.document import Document, Section, Step
from wingsim.gherkin.failure import Failure, Kind
from wingsim.gherkin.language import Language
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.stage import Attachment

Status = Literal["passed", "failed", "broken", "skipped"]

_THE_RUN = Section("Feature", "Feature", "The run", 0, 0)
_NO_FILE = Document("wingsim", [], _THE_RUN)


@dataclass
class Verdict:
    scenario: Scenario
    failure: Failure | None = None
    skipped: str = ""
    """Why it was not judged."""
    held: int = 0
    """How many of its steps, from the first, held."""
    language: Language | None = None
    exercised: list[tuple[str, ...]] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    left_out: dict[object, str] = field(default_factory=dict)
    """The Then steps that another engine was not held to, each with the reason."""
    is_examined: bool = False
    """The run is about another engine, which may not be able to take this scenario at all."""
    on_engine: EngineResult | None = None
    started: float = 0
    seconds: float = 0

    @classmethod
    def of_the_run(cls, name: str, why: str, kind: Kind = Kind.FAULT, trace: str = "") -> "Verdict":
        """A failure that belongs to no scenario, such as that of a hook."""
        step = Step(0, 0, "", "given", name, flaw=why)
        return cls(
            Scenario(_NO_FILE, _THE_RUN, name, 0, [], [step]), Failure(kind, step, "", why, trace=trace)
        )

    @property
    def is_of_the_run(self) -> bool:
        return self.scenario.section is _THE_RUN

    @property
    def status(self) -> Status:
        if self.failure:
            return "broken" if self.failure.kind is Kind.FAULT else "failed"
        return "skipped" if self.skipped else "passed"

    @property
    def was_judged(self) -> bool:
        """A known failure of another engine is shown as skipped, but it was judged."""
        return self.status != "skipped" or bool(self.on_engine and self.on_engine.standing != "not judged")

    def caption(self, step: Step) -> str:
        return f"{step}  (left out: {self.left_out[step]})" if step in self.left_out else str(step)

    def steps(self) -> Iterator[tuple[Step, Status]]:
        held = 0 if self.is_examined and self.skipped else self.held  # they held on our engine only
        for at, step in enumerate(self.scenario.all_steps):
            if self.failure and step is self.failure.step:
                yield step, self.status
            else:
                yield step, "passed" if at < held and step not in self.left_out else "skipped"


def unfinished(cause: str = "") -> Verdict:
    """It is written before a run and removed after it, so that half a run never looks like a whole one."""
    return Verdict.of_the_run("The run did not finish", cause or "It was stopped, or it is still under way.")
