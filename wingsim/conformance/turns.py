"""A game on our engine, cut into turns that another engine can be asked to play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wingsim.conformance.intentions import Sources, declines_trade, units_of
from wingsim.conformance.protocol import Ability, Intention, Luck, Request
from wingsim.game import choices, records
from wingsim.game.choices import Choice
from wingsim.game.engine import Game
from wingsim.game.prompts import ActivatePowerPrompt, Prompt, TurnActionPrompt
from wingsim.position import Position, position_of
from wingsim.scenario import ScenarioObserver
from wingsim.scenario.agent import only_answer
from wingsim.wording.givens import ROLLS, shuffles

_LONGEST_FINISH = 1000


@dataclass(eq=False)
class Turn:
    before: Position
    after: Position
    intentions: list[Intention] = field(default_factory=list)
    answers: list[tuple[Prompt, Choice]] = field(default_factory=list)
    log: ScenarioObserver = field(default_factory=ScenarioObserver)
    views: dict[str, Position] = field(default_factory=dict)
    """Those that a check needs."""

    @property
    def ends_round(self) -> bool:
        return any(isinstance(event, records.RoundEnded) for event in self.log.events)

    @property
    def is_idle(self) -> bool:
        """Passing is no rule of the game, so it is asked of an engine only to reach a round's end."""
        return [each.kind for each in self.intentions] == ["pass"] and not self.ends_round

    def luck(self) -> Luck:
        effects = self.log.effects
        birds, bonus = (
            [list(map(str, s.cards)) for s in shuffles(effects, deck)] for deck in ("bird", "bonus")
        )
        rolls = [list(map("/".join, each.faces)) for each in effects if isinstance(each, ROLLS)]
        return Luck(rolls=rolls, reshuffles=birds, bonus_reshuffles=bonus)

    def abilities(self) -> list[Ability]:
        """What an engine must support to play it."""
        luck = self.luck()
        needs: dict[Ability, object] = {
            "deal": self.before.phase == "deal",
            "own_powers": hasattr(self.before, "own_powers"),
            "round_ends": self.ends_round,
            "stated_dice": luck.rolls,
            "stated_reshuffles": luck.reshuffles or luck.bonus_reshuffles,
        }
        return [ability for ability, needed in needs.items() if needed]

    def request(self, still_used: frozenset[str] = frozenset()) -> Request:
        """It holds no score. Engines ready a pink power before its owner's turn or as it starts, so the
        active player's are sent as ready, but for those that this engine has left `still_used`."""
        seats = []
        for seat in self.before.players:
            if seat.name == self.before.active_player and any(bird.power_used for bird in seat.birds()):
                rows = {
                    h: [b.but(power_used=b.name in still_used) for b in row] for h, row in seat.rows.items()
                }
                seat = seat.but(rows=rows)
            seats.append(seat.without("score"))
        position = self.before.without("winners").but(players=seats)
        return Request(
            id=0, position=position, luck=self.luck(), intentions=self.intentions, views=list(self.views)
        )


def _idle_repeats(effects: Iterable[records.Effect]) -> Iterator[Intention]:
    """Ours does not offer a repeat that can do nothing. Another engine may, and must not guess its target."""
    for each in (each for each in effects if isinstance(each, records.ActivatePowerEffect)):
        if each.skip_reason and each.bird and each.handler.startswith("repeat"):
            yield Intention(player=each.player, source=each.bird.name, kind="decline", forced=True)


class TurnKeeper:
    """Plays a game on from a turn's start, and keeps the turn that is under way."""

    def __init__(self, game: Game, position: Position | None = None) -> None:
        """`position` is the game's, for a caller that has it already."""
        self.game, self._sources = game, Sources()
        game.add_observer(self._sources)
        self._begin(position or position_of(game.state))

    def _begin(self, position: Position) -> None:
        self.turn = Turn(position, position)
        self.game.add_observer(self.turn.log)

    def intend(self, prompt: Prompt, choice: Choice) -> list[Intention]:
        source, forced = self._sources.of(prompt)[0], only_answer(prompt) == choice
        if isinstance(choice, choices.ActivatePower) and choice.bird:
            source = choice.bird.name
        return [
            Intention(player=prompt.player, source=source, forced=forced, **unit)
            for unit in units_of(prompt, choice)
        ]

    def answer(self, choice: Choice) -> Turn | None:
        """Returns the turn, if this ends it."""
        game, turn, prompt = self.game, self.turn, self.game.prompt
        assert prompt is not None
        turn.answers.append((prompt, choice))
        if declines_trade(choice) and not any(
            game.state.box.mat.resets
        ):  # else it may not be the only option
            turn.intentions[0] = turn.intentions[0].model_copy(update={"trade": False})
        else:
            turn.intentions += self.intend(prompt, choice)
        game.skip_turn() if isinstance(choice, choices.Pass) else game.answer(choice)
        if game.prompt and not isinstance(game.prompt, TurnActionPrompt):
            return None
        turn.intentions += _idle_repeats(turn.log.effects)
        turn.after = position_of(game.state)
        game.state.observers[:] = [each for each in game.state.observers if each is not turn.log]
        self._begin(turn.after)
        return turn

    def finish(self) -> Turn:
        """The open question gets its first answer, and no further power is used."""
        for made in range(_LONGEST_FINISH):
            prompt = self.game.prompt
            assert prompt is not None
            declined = made and isinstance(prompt, ActivatePowerPrompt)
            if turn := self.answer(
                choices.ActivatePower(False) if declined else next(iter(prompt.answers()))
            ):
                return turn
        raise RuntimeError("The turn does not end.")
