"""Holds each scenario that has passed on our engine to another one."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from wingsim.conformance import scoreboard
from wingsim.conformance.cases import Case, case_of
from wingsim.conformance.differences import demanded, filled_in, parts, side_by_side
from wingsim.conformance.judging import Engine, Finding, judge
from wingsim.conformance.known import KnownFailures, name_of
from wingsim.conformance.process import DEFAULT_SECONDS, EngineProcess
from wingsim.conformance.scoreboard import EngineResult, Standing
from wingsim.gherkin.document import Step
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import Failure, Kind, headed
from wingsim.gherkin.stage import Attachment
from wingsim.gherkin.trial import Trial
from wingsim.pictures.table import table_html
from wingsim.reporting.files import write_whole
from wingsim.reporting.verdict import Verdict
from wingsim.scenario import ScenarioContext
from wingsim.text import printable
from wingsim.wording.narration import narrate

_OWN_CHECK = "the check needs wingsim's own engine"


def case_for(trial: Trial) -> Case | None:
    """None for a scenario that is not about Wingspan. Each Then that makes no claim is left out."""
    played = trial.stage.subject()
    if not isinstance(played, ScenarioContext):
        return None
    claims: Any = trial.stage.claims()
    case = case_of(played, claims) if claims else Case(played.state.box)
    claimed = {claim.step for claim in claims}
    thens = (step for step in trial.scenario.all_steps if step.step_type == "then" and step not in claimed)
    case.left_out = dict.fromkeys(thens, _OWN_CHECK) | case.left_out
    return case


def examiner_for(settings: Any, stack: ExitStack) -> "Examiner":
    """From the options, which behave keeps as its user data."""
    try:
        seconds = settings.getfloat("engine_timeout", DEFAULT_SECONDS)
        rewriting = settings.getbool("write_known")
    except ValueError:
        raise BadInput("engine_timeout takes a number of seconds, and write_known yes or no.") from None
    if rewriting and "known" not in settings:
        raise BadInput("--write-known needs --known FILE.")
    if "engine" not in settings:
        raise BadInput('--known and --engine-timeout need --engine "COMMAND".')
    known = KnownFailures(Path(settings["known"]), rewriting=rewriting) if "known" in settings else None
    return Examiner(
        stack.enter_context(EngineProcess(settings["engine"], seconds)), known, rewriting=rewriting
    )


class Examiner:
    def __init__(
        self, engine: Engine, known: KnownFailures | None = None, *, rewriting: bool = False
    ) -> None:
        self._engine, self._known, self._rewriting = engine, known, rewriting
        self._name = printable(engine.greeting.name)
        self._entries: list[tuple[str, EngineResult]] = []
        self._causes_shown: set[str] = set()

    def examine(self, trial: Trial, verdict: Verdict) -> str:
        """Gives the trial its failure, or returns why the scenario counts neither way."""
        verdict.is_examined = True
        case = case_for(trial)
        if case is None:
            return "Not judged: only Wingspan scenarios can run on another engine."
        name, tags = name_of(trial.scenario), trial.scenario.all_tags
        judgement = judge(case, self._engine)
        finding = judgement.finding
        verdict.left_out = {
            step: why for step, why in judgement.left_out.items() if step not in judgement.held
        }
        standing: Standing = "passed"
        cause = remark = ""
        if finding:
            cause, standing = finding.cause, "failed"
            verdict.attachments += _attachments(case, finding)
            if finding.is_reading or ("unsettled" in tags and not finding.is_fault):
                standing, remark = "unsettled", f"The engine reads an unsettled rule otherwise. {finding.why}"
            elif self._known and (self._rewriting or name in self._known.names):
                standing, remark = "known", f"A known failure. {finding.why}"
            else:
                trial.failure = self._failure(trial, finding)
        elif judgement.unsupported or not judgement.held:
            reasons = sorted(judgement.left_out.values(), key=lambda why: why == _OWN_CHECK)
            cause = (judgement.unsupported or next(iter(reasons), _OWN_CHECK)).rstrip(".")
            standing, remark = "not judged", f"Not judged: {cause}."
        verdict.on_engine = EngineResult(self._name, standing, cause, tags)
        self._entries.append((name, verdict.on_engine))
        return remark

    def close(self) -> None:
        print(*scoreboard.summary(self._name, [entry for _, entry in self._entries]), sep="\n")
        if known := self._known:
            passing = [
                name for name, entry in self._entries if entry.standing == "passed" and name in known.names
            ]
            if passing:
                print(headed(f"These are listed in {known.file}, but now pass:", passing))
            if self._rewriting:
                failing = [name for name, entry in self._entries if entry.standing == "known"]
                write_whole(known.file, known.rewritten(failing, passing))
                print(f"Wrote {known.file}.")

    def _failure(self, trial: Trial, finding: Finding) -> Failure:
        scenario, turn = trial.scenario, finding.exchange.turn
        step = finding.claim.step if finding.claim else None
        assert step is None or isinstance(step, Step)
        place = trial.place(step) if step else scenario.document.place(scenario.line)
        cited = ", ".join(EngineResult("", "failed", "", scenario.all_tags).tagged("rule"))
        details = [
            f"The rule: {(scenario.rule or scenario.feature).name}" + (f" ({cited})" if cited else ""),
            headed("By the rules:", narrate(turn.log.records, None)),
        ]
        if finding.cause not in self._causes_shown:  # the report has these for every failure
            self._causes_shown.add(finding.cause)
            if finding.theirs:
                details.append(
                    headed(
                        "The table after:", side_by_side(parts(demanded(turn.after)), parts(finding.theirs))
                    )
                )
            details.append(
                headed("To replay it, send the engine this line:", [finding.request.line().decode().strip()])
            )
        side_effect = "A side effect. " if finding.theirs and not step else ""
        return Failure(Kind.BROKEN_RULE, step, place, side_effect + finding.why, tuple(filter(None, details)))


def _attachments(case: Case, finding: Finding) -> Iterator[Attachment]:
    turn = finding.exchange.turn
    if finding.theirs:
        yield Attachment("The turn by the rules", table_html(case.box, turn.after, turn.before), "html")
        # Our score beside the engine's birds would be neither's.
        unscored = turn.after.but(players=[seat.without("score") for seat in turn.after.players])
        with suppress(IndexError):  # a round that the game does not have
            theirs = table_html(case.box, filled_in(finding.theirs, unscored), turn.after)
            yield Attachment("The turn by the engine, marked where it differs", theirs, "html")
    yield Attachment("The request", finding.request.line(), "json")
