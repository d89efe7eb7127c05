"""Cuts a turn on which two engines differ down to the steps that matter, and words it as a feature."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wingsim.cards.facts import Box
from wingsim.conformance.cases import Case, Exchange
from wingsim.conformance.judging import Engine, Finding, judge
from wingsim.conformance.served import powers_used
from wingsim.conformance.turns import Turn, TurnKeeper
from wingsim.game.actions import ACTIONS
from wingsim.scenario import ScenarioContext, build_scenario
from wingsim.sessions import open_session
from wingsim.wording import givens, thens
from wingsim.wording.layout import comment, steps
from wingsim.wording.questions import sentence


@dataclass
class Sample:
    """A turn as steps, and what the other engine gets wrong in it."""

    givens: list[str]
    finding: Finding
    spare_luck: bool

    @property
    def turn(self) -> Turn:
        return self.finding.exchange.turn

    @property
    def whens(self) -> list[str]:
        return [sentence(*answer) for answer in self.turn.answers]

    def size(self) -> tuple[bool, int, int, int]:
        return (
            self.spare_luck,
            len(powers_used(self.turn.log.effects)),
            len(self.whens),
            len("".join(self.givens)),
        )


def finding_in(turn: Turn, box: Box, engine: Engine) -> Finding | None:
    return judge(Case(box, [Exchange(turn)]), engine).finding


def handlers_in(turn: Turn, box: Box, *, with_action: bool = False) -> frozenset[str]:
    """The powers that were used, or else the action."""
    powers = (box.birds[use.bird].power for use in powers_used(turn.log.effects))
    actions = (ACTIONS[each.action].id for each in turn.intentions if each.action)
    used = frozenset(power.id for power in powers if power)
    return used.union(actions) if with_action or not used else used


def handlers_at_fault(finding: Finding, box: Box) -> frozenset[str]:
    """The power that went astray, or else all that may have."""
    power = box.birds[finding.bird].power if finding.bird else None
    return frozenset([power.id]) if power else handlers_in(finding.exchange.turn, box)


class Shrinker:
    def __init__(self, box: Box, engine: Engine) -> None:
        self._box, self._engine = box, engine

    def shrunk(self, finding: Finding) -> Sample | None:
        """None if the difference does not show again."""
        turn = finding.exchange.turn
        stated = [
            *givens.setting(turn.before),
            *givens.luck_to_come(turn.before, turn.after, turn.log.effects),
        ]
        best = self._tried(finding.cause, stated, [sentence(*answer) for answer in turn.answers])
        skipped = 0
        while best:
            # Going on from the same place saves trying again what has just failed; a last pass starts afresh.
            candidates = list(self._smaller(best))
            for at in (*range(skipped, len(candidates)), *range(min(skipped, len(candidates)))):
                if (sample := self._tried(finding.cause, *candidates[at])) and sample.size() < best.size():
                    best, skipped = sample, at
                    break
            else:
                return best
        return None

    def _smaller(self, sample: Sample) -> Iterator[tuple[list[str], list[str]]]:
        stated, whens, before = sample.givens, sample.whens, sample.turn.before
        for at in range(len(whens)):
            yield stated, whens[:at] + whens[at + 1 :]
        for at in reversed(range(len(stated))):
            yield stated[:at] + stated[at + 1 :], whens
        cards = (
            card
            for seat in before.players
            for card in (*(b.name for b in seat.birds()), *seat.hand, *seat.bonus_cards)
        )
        # The tray stays whole: no turn starts with a gap in it while the deck has cards.
        for name in (*cards, *(seat.name for seat in before.players)):
            if str(name) in "".join(stated):
                yield list(_without(str(name), stated)), whens

    def _tried(self, cause: str, stated: Sequence[str], whens: Sequence[str]) -> Sample | None:
        """A When that no longer fits is passed over, and a turn that is left open is finished."""
        session = open_session(_feature("", stated, whens, []), self._box)
        trial = session.trial(session.scenarios[0])
        if not all(trial.perform(step) or step.step_type == "when" for step in trial.scenario.steps):
            return None
        with suppress(*trial.mistakes):
            played = trial.stage.subject()
            assert isinstance(played, ScenarioContext)
            context = build_scenario(played.config, self._box)
            keeper, state = TurnKeeper(context.engine), context.state
            turn = next(filter(None, map(keeper.answer, played.engine.answers)), None) or keeper.finish()
            finding = finding_in(turn, self._box, self._engine)
            if finding and finding.cause == cause:
                return Sample(
                    list(stated),
                    finding,
                    bool(state.dice.stated or state.deck.stated or state.bonus_deck.stated),
                )
        return None


def _without(name: str, stated: Sequence[str]) -> Iterator[str]:
    """Takes a card or player out of every list, and drops the steps that are about it alone."""
    named = rf"(?<![\w-]){re.escape(name)}(?![\w-])"
    for step in stated:
        shorter = re.sub(rf"{named}, |, {named}|{named} and ", "", step, count=1)
        if re.search(rf" and {named}", shorter):
            shorter = " and ".join(re.sub(rf" and {named}", "", shorter).rsplit(", ", 1))
        if not re.search(named, shorter):
            yield shorter


def feature_of(sample: Sample, box: Box, origin: str) -> str:
    finding, turn = sample.finding, sample.turn
    heading = [
        " ".join(["@recorded", *(f"@handler.{each}" for each in sorted(handlers_at_fault(finding, box)))]),
        f"Feature: The engine {finding.cause}",
        "  The expectations here come from wingsim's engine. Check them against the rules.",
        "",
        *comment(origin),
        *(line for why in finding.why.splitlines()[:8] for line in comment(why)),
    ]
    return _feature(
        "\n".join(heading), sample.givens, sample.whens, list(thens.changes(turn.before, turn.after))
    )


def _feature(heading: str, stated: Sequence[str], whens: Sequence[str], checks: Sequence[str]) -> str:
    lines = [*steps("Given", stated), *steps("When", whens), *steps("Then", checks)]
    return "\n".join([heading or "Feature:", "  Scenario: The smallest turn that shows it", *lines, ""])
