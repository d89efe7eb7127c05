"""Runs one scenario on its stage, and judges how it ends."""

import re
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from wingsim.gherkin.document import Step
from wingsim.gherkin.failure import Failure, Kind, headed, named
from wingsim.gherkin.interpreter import Interpreter, language_of
from wingsim.gherkin.language import Language, Sentence
from wingsim.gherkin.phrasebook import Phrasebook
from wingsim.gherkin.scenarios import Scenario
from wingsim.gherkin.stage import BrokenRule, Mistake, Stage
from wingsim.gherkin.suggestions import Speller
from wingsim.gherkin.tags import WrongTag, check_tags

_Errors = tuple[type[Exception], ...]

_HISTORY_SHOWN = 12
_HINTS_SHOWN = 12
_MEDIA_TYPE = re.compile(
    r"[\w.+-]+/[\w.+-]+|csv|gherkin|html|json|markdown|md|plain|sql|te?xt|xml|ya?ml", re.I
)
_UNKNOWN_SHOWN = 50


class Trial:
    def __init__(self, scenario: Scenario, phrasebook: Phrasebook) -> None:
        self.scenario = scenario
        self.failure: Failure | None = None
        self.exercised: list[tuple[str, ...]] = []
        self._phrasebook = phrasebook
        self.language = language_of(scenario.all_steps, phrasebook)
        self._interpreter = Interpreter(phrasebook, self.language, scenario.all_steps)
        self.stage = self.language.stage() if self.language else Stage()
        self.stage.introduce(self._interpreter.cast)
        self._running: Step | None = None
        self._is_ours = self.language is not None

    @property
    def mistakes(self) -> _Errors:
        return (Mistake, *(self.language.mistakes if self.language else ()))

    def stage_of(self, language: Language) -> Stage:
        """A scenario that is made of a team's own steps takes the language that they first use."""
        if self.language is None:
            self.language, self.stage = language, language.stage()
            self.stage.step = self._running
            self._interpreter = Interpreter(self._phrasebook, language)
        if language is not self.language:
            raise Mistake(
                f"This sentence is about {language.name}, but the scenario is about "
                f"{self.language.name}. A scenario keeps to one of them."
            )
        return self.stage

    def run(self) -> "Trial":
        """The whole scenario, as far as it holds."""
        if all(map(self.perform, self.scenario.all_steps)):
            self.close()
        return self

    def perform(self, step: Step) -> bool:
        """Returns whether the step holds. If not, `failure` says why."""
        if step.flaw:
            self.failure = Failure(Kind.MISTAKE, step, self.place(step), step.flaw)
            return self._add_unknown_steps()
        return self._judge(step, lambda: self._perform(step))

    def holds(self, step: Step) -> bool:
        """Like `perform`, but spares the work of explaining a failure."""
        try:
            self._perform(step)
        except (*self._broken_rules(own=False), *self.mistakes):
            return False
        return True

    def perform_own(self, step: Step, function: Callable[[], None], where: str) -> bool:
        """A step that a team has defined itself."""

        def perform() -> None:
            if self._phrasebook.readings(step.step_type, step.text):
                raise Mistake(f"This is one of wingsim's sentences, but the step at {where} matches it too.")
            function()

        return self._judge(step, perform, own=True)

    def proofread(self) -> bool:
        """Whether every step could be read, without running any."""
        self.failure = next(self.unknown_steps(), None)
        return self._add_unknown_steps()

    def unknown_steps(self, *, after: Step | None = None) -> Iterator[Failure]:
        """Each step that cannot be read, found without running any."""
        interpreter = Interpreter(self._phrasebook, self.language, self.scenario.all_steps)
        for step in self.scenario.all_steps:
            is_known = not step.flaw and (
                self._phrasebook.is_own(step.step_type, step.text) or interpreter.read(step)
            )
            if after is None and not is_known:
                why = step.flaw or self._why_undefined(step, interpreter)
                yield Failure(Kind.MISTAKE, step, self.place(step), why)
            after = None if step is after else after

    def close(self) -> bool:
        """The checks at a scenario's end. They fail its last step. A team's own scenarios have none."""
        return not self._is_ours or self._judge(self.scenario.steps[-1], self._close, closing=True)

    def _why_undefined(self, step: Step, interpreter: Interpreter) -> str:
        languages = [self.language] if self.language else self._phrasebook.languages
        speller = Speller(self._phrasebook, languages, [*interpreter.referents.names(), *self.stage.names()])
        return speller.why_undefined(step, interpreter)

    def _judge(
        self, step: Step, deed: Callable[[], None], *, closing: bool = False, own: bool = False
    ) -> bool:
        self.failure = None
        if step.line:
            self._running = self.stage.step = step
        try:
            try:
                deed()
            except self._broken_rules(own=own) as error:
                self._fail(Kind.BROKEN_RULE, step, error, closing=closing)
            except WrongTag as error:
                place = self.scenario.document.place(self.scenario.line_of_tag(error.tag))
                self.failure = Failure(Kind.MISTAKE, step, place, str(error), at_end=True)
            except self.mistakes as error:
                self._fail(Kind.MISTAKE, step, error, closing=closing)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit and pytest.fail raise no Exception
            whose = "the step's" if own else "wingsim's"
            why = f"This is a fault in {whose} own code, not in the scenario: {named(error)}"
            self.failure = Failure(Kind.FAULT, step, self.place(step), why, trace=traceback.format_exc())
        return self._add_unknown_steps()

    def _add_unknown_steps(self) -> bool:
        """One run shows every step that needs rewording. Returns whether nothing has failed."""
        if self.failure:
            others = islice(self.unknown_steps(after=self.failure.step), _UNKNOWN_SHOWN)
            self.failure = replace(self.failure, others=tuple(others))
        return self.failure is None

    def _broken_rules(self, *, own: bool) -> _Errors:
        return (BrokenRule, *(self.language.broken_rules if self.language else ()), *[AssertionError] * own)

    def _perform(self, step: Step) -> None:
        if len(readings := self._phrasebook.readings(step.step_type, step.text)) > 1:
            patterns = " and ".join(repr(reading.sentence.pattern) for reading in readings)
            raise LookupError(f"The step matches more than one definition: {patterns}")
        if self.language is None and (language := language_of([step], self._phrasebook)):
            self.stage_of(language)  # the step comes from within one of a team's own
        wordings = self._interpreter.read(step)
        if not wordings:
            raise Mistake(self._why_undefined(step, self._interpreter))
        for _, reading, keeps_table in wordings:
            below = _table_and_text(reading.sentence, step if keeps_table else replace(step, rows=None))
            self.stage_of(reading.language).begin_step(step.step_type)
            self.stage.admit(reading.slots)
            reading.sentence.function(self.stage, **reading.values(), **below)

    def _close(self) -> None:
        assert self.language is not None
        if not any(step.step_type == "then" for step in self.scenario.steps):
            raise Mistake("Nothing has been checked. Add a Then step that says what should be true now.")
        tags = frozenset(self.scenario.all_tags)
        check_tags(tags, self.language, self._phrasebook.languages)
        self.stage.finish(tags)
        self.exercised = list(self.stage.exercised(tags))

    def place(self, step: Step) -> str:
        return f"{self.scenario.document.filename}:{step.line}  {step}"

    def _fail(self, kind: Kind, step: Step, error: Exception, *, closing: bool) -> None:
        place = self.place(step) + ("  (the step holds, but the scenario cannot end here)" if closing else "")
        details = filter(None, self._details(kind, step, closing=closing))
        self.failure = Failure(
            kind, step, place, str(error) or "Its assertion does not hold.", tuple(details), at_end=closing
        )

    def _details(self, kind: Kind, step: Step, *, closing: bool) -> Iterator[str]:
        yield self.stage.situation()
        if kind is Kind.BROKEN_RULE:
            history = list(self.stage.history())
            earlier = [f"({len(history) - _HISTORY_SHOWN} earlier)"] if len(history) > _HISTORY_SHOWN else []
            yield headed("What led to this:", earlier + history[-_HISTORY_SHOWN:])
        elif closing or step.step_type == "when":
            # "And" stands for When only straight after another When.
            keyword = "When" if closing or step.keyword == "When" else "And"
            hints = (f"{keyword} {hint}" for hint in islice(self.stage.next_steps(), _HINTS_SHOWN))
            yield headed(f"These steps would work {'next' if closing else 'here'}:", hints)


def _table_and_text(sentence: Sentence, step: Step) -> dict[str, object]:
    if step.media_type and not _MEDIA_TYPE.fullmatch(step.media_type):
        raise Mistake(f'"{step.media_type}" is beside the doc string\'s quotes, so it would be ignored.')
    given: dict[str, object] = {}
    for name, value, called in (("rows", step.rows, "table"), ("text", step.doc_string, "doc string")):
        parameter = sentence.parameters.get(name)
        if value is not None:
            if parameter is None:
                raise Mistake(f"This sentence takes no {called}, so the one under it would be ignored.")
            given[name] = value
        elif parameter is not None and parameter.default is parameter.empty:
            raise Mistake(f"This sentence needs a {called} under it.")
    return given
