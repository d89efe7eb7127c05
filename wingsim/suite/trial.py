"""Runs one scenario on its stage, and judges how it ends."""

import time
import traceback
from collections.abc import Iterator
from itertools import islice

from behave.model import Feature, Scenario, Step

from wingsim.suite.failure import CodeFault, Failure, Kind, ScenarioFailed, listing
from wingsim.suite.flaws import FlawStep
from wingsim.suite.language import Language, Sentence
from wingsim.suite.phrasebook import Phrasebook, Reading
from wingsim.suite.stage import Attachment, BrokenRule, Mistake, Stage
from wingsim.suite.suggestions import Speller
from wingsim.suite.tags import check_tags

_Errors = tuple[type[Exception], ...]

_HISTORY_SHOWN = 12
_HINTS_SHOWN = 12


class Trial:
    def __init__(self, scenario: Scenario, phrasebook: Phrasebook, *, illustrated: bool) -> None:
        assert scenario.feature is not None
        self.scenario = scenario
        self.feature: Feature = scenario.feature
        self.steps: list[Step] = list(scenario.all_steps)
        self.tags = frozenset(map(str, scenario.effective_tags))
        self.started = time.time()
        self.failure: Failure | None = None
        self.exercised: list[tuple[str, ...]] = []
        self.attachments: list[Attachment] = []
        self._phrasebook = phrasebook
        self._illustrated = illustrated
        self._stage: Stage | None = None
        self.language = self._first_language()

    def run(self, step: Step) -> None:
        """Run the next step, and after the last one the closing checks."""
        try:
            self._judge(step)
            if self._illustrated and self._stage and (self.failure or step is self.steps[-1]):
                self.attachments = list(self._stage.attachments(failed=self.failure is not None))
        except Exception as error:
            why = f"This is a fault in wingsim's own code, not in the scenario: {error!r}"
            self.failure = Failure(Kind.FAULT, _place(step), why, trace=traceback.format_exc())
            raise CodeFault(str(self.failure)) from error
        if self.failure:
            raise ScenarioFailed(str(self.failure))

    def _judge(self, step: Step) -> None:
        if isinstance(step, FlawStep):
            self.failure = Failure(Kind.MISTAKE, _place(step), step.why)
            return
        mistakes: _Errors = (Mistake, *(self.language.mistakes if self.language else ()))
        broken_rules: _Errors = (BrokenRule, *(self.language.broken_rules if self.language else ()))
        closing = False
        try:
            stage = self._perform(step)
            if closing := step is self.steps[-1]:
                self._close(stage)
        except broken_rules as error:
            self._fail(Kind.BROKEN_RULE, step, error, closing=closing)
        except mistakes as error:
            self._fail(Kind.MISTAKE, step, error, closing=closing)

    def _first_language(self) -> Language | None:
        for step in self.steps:
            for reading in self._phrasebook.readings(step.step_type, step.name):
                return reading.sentence.language
        return None

    def _perform(self, step: Step) -> Stage:
        if self._stage is None and self.language:
            self._stage = self.language.stage()
        sentence, slots = self._read(step)
        assert self._stage is not None, "a step that can be read has a language"
        self._stage.begin_step(step.step_type)
        sentence.func(self._stage, **sentence.convert(slots), **_table_and_text(sentence, step))
        return self._stage

    def _read(self, step: Step) -> Reading:
        readings = self._phrasebook.readings(step.step_type, step.name)
        if not readings:
            languages = [self.language] if self.language else self._phrasebook.languages
            names = self._stage.names() if self._stage else ()
            raise Mistake(Speller(self._phrasebook, languages, names).why_undefined(step))
        if len(readings) > 1:
            patterns = " and ".join(repr(reading.sentence.pattern) for reading in readings)
            raise LookupError(f"The step matches more than one definition: {patterns}")
        language = readings[0].sentence.language
        if self.language and language is not self.language:
            raise Mistake(
                f"This sentence is about {language.name}, but the scenario is about "
                f"{self.language.name}. A scenario keeps to one of them."
            )
        return readings[0]

    def _close(self, stage: Stage) -> None:
        assert self.language is not None
        if not any(step.step_type == "then" for step in self.scenario.steps):
            raise Mistake("Nothing has been checked. Add a Then step that says what should be true now.")
        check_tags(self.tags, self.language, self._phrasebook.languages)
        stage.finish(self.tags)
        self.exercised = list(stage.exercised(self.tags))

    def _fail(self, kind: Kind, step: Step, error: Exception, *, closing: bool) -> None:
        place = _place(step) + ("  (the step holds, but the scenario cannot end here)" if closing else "")
        details = filter(None, self._details(kind, step, closing=closing))
        self.failure = Failure(kind, place, str(error), tuple(details))

    def _details(self, kind: Kind, step: Step, *, closing: bool) -> Iterator[str]:
        stage = self._stage
        if stage is None:
            return
        yield stage.situation()
        if kind is Kind.BROKEN_RULE:
            history = list(stage.history())
            earlier = [f"({len(history) - _HISTORY_SHOWN} earlier)"] if len(history) > _HISTORY_SHOWN else []
            yield listing("What led to this:", earlier + history[-_HISTORY_SHOWN:])
        elif closing or step.step_type == "when":
            # "And" stands for When only straight after another When.
            keyword = "When" if closing or step.keyword.lower() == "when" else "And"
            hints = (f"{keyword} {hint}" for hint in islice(stage.hints(), _HINTS_SHOWN))
            yield listing(f"These steps would work {'next' if closing else 'here'}:", hints)


def _place(step: Step) -> str:
    return f"{step.location}  {step.keyword} {step.name}".rstrip()


def _table_and_text(sentence: Sentence, step: Step) -> dict[str, object]:
    rows = None if step.table is None else [step.table.headings, *(row.cells for row in step.table.rows)]
    text = None if step.text is None else str(step.text)
    given: dict[str, object] = {}
    for name, value, called in (("rows", rows, "table"), ("text", text, "doc string")):
        parameter = None if name in dict(sentence.fields) else sentence.parameters.get(name)
        if value is not None:
            if parameter is None:
                raise Mistake(f"This sentence takes no {called}, so the one under it would be ignored.")
            given[name] = value
        elif parameter is not None and parameter.default is parameter.empty:
            raise Mistake(f"This sentence needs a {called} under it.")
    return given
