"""A scenario that has passed on our engine, as turns for another to play and claims to hold it to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from wingsim.cards.facts import Box
from wingsim.conformance import served
from wingsim.conformance.intentions import Unit
from wingsim.conformance.protocol import Intention, Reply
from wingsim.conformance.turns import Turn, TurnKeeper
from wingsim.game import choices, prompts
from wingsim.game.chance import StatedLuckError
from wingsim.game.choices import Choice
from wingsim.game.engine import Game
from wingsim.game.payment import payments, selections
from wingsim.game.refusals import IllegalChoiceError
from wingsim.game.view import PlayerView
from wingsim.gherkin.stage import BrokenRule
from wingsim.position import LeftOutError, Position, position_seen
from wingsim.scenario import ScenarioAssertionError, ScenarioContext, ScenarioError, ScenarioObserver, script
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.claims import Claim, MoveClaim, QuestionClaim, SceneClaim
from wingsim.scenario.moves import branches, fits, give, implied_options, prompt_of_implied_play
from wingsim.scenario.scene import Scene

UNMET = (ScenarioAssertionError, BrokenRule)


@dataclass(eq=False)
class Exchange:
    """One request, with the claims that its reply settles."""

    turn: Turn
    claims: list[Claim] = field(default_factory=list)
    answering: dict[Claim, int] = field(default_factory=dict)
    """For a claim that a question is asked, the intention that answers it."""
    forbidden: Sequence[int] = ()
    """The intentions that must not all be carried out."""
    why_forbidden: str = ""
    is_aside: bool = False
    """It tries a move that the scenario does not make."""
    reads_scores: bool = False


@dataclass
class Case:
    box: Box
    exchanges: list[Exchange] = field(default_factory=list)
    left_out: dict[object, str] = field(default_factory=dict)
    """Why a step's claim is put to no engine."""


def refuses(reply: Reply, forbidden: Sequence[int]) -> bool:
    return reply.result == "refused" or any(at in forbidden for at in reply.unused)


def case_of(played: ScenarioContext, claims: Sequence[Claim]) -> Case:
    """Replays the scenario's answers. A turn that it leaves open is finished for it."""
    return _Builder(played).build(played.engine.answers, claims)


class _Builder:
    def __init__(self, played: ScenarioContext) -> None:
        self._case = Case(played.state.box)
        opening, observer = played.engine.opening, ScenarioObserver()
        self._context = replace(played, engine=Game(opening(), [observer], again=opening), observer=observer)
        self._keeper = TurnKeeper(self._context.engine)
        self._latest: tuple[Exchange, Scene] | None = None
        self._open: list[tuple[Claim, int]] = []
        self._ending = played.state

    def build(self, answers: Sequence[Choice], claims: Sequence[Claim]) -> Case:
        by_moment = defaultdict(list)
        for claim in claims:
            by_moment[claim.moment].append(claim)
        for moment, choice in enumerate([*answers, None]):
            for claim in by_moment[moment]:
                self._take(claim)
            if self._is_amid_passes(answers[moment : moment + 2]) and not by_moment[moment + 1]:
                self._keeper.game.skip_turn()
            elif choice and (turn := self._keeper.answer(choice)):
                self._close(turn)
        if self._context.state != self._ending:
            why = "a step changed the game by other means than a move"
            return Case(self._case.box, left_out={claim.step: why for claim in claims})
        if self._keeper.turn.answers or self._open:
            self._close(self._keeper.finish())
        return self._case

    def _is_amid_passes(self, coming: Sequence[Choice]) -> bool:
        """Two turns pass and the round goes on, so nobody will want the position between them."""
        passes = sum(isinstance(each, choices.Pass) for each in coming)
        return passes == 2 and sum(player.cubes for player in self._context.state.players) > passes

    def _take(self, claim: Claim) -> None:
        turn = self._keeper.turn
        if isinstance(claim, MoveClaim):
            self._try(claim)
        elif turn.answers or (isinstance(claim, QuestionClaim) and turn.before.phase == "deal"):
            self._open.append((claim, len(turn.intentions)))
        elif not isinstance(claim, SceneClaim):
            self._case.left_out[claim.step] = "every turn starts with that question"
        elif not (self._latest and self._latest[0].turn.intentions and self._settles(*self._latest, claim)):
            self._look(claim, turn.before)

    def _look(self, claim: SceneClaim, position: Position) -> None:
        """Before any move, an engine can add to what it is told only a score or a view."""

        def unknown(player: str) -> Position:
            raise LeftOutError("view")

        scene = self._scene()
        with suppress(LeftOutError, *UNMET):
            claim.check(replace(scene, position=self._keeper.turn.request().position, view=unknown))
            self._case.left_out[claim.step] = "the check only repeats what the engine would be told"
            return
        if not (self._latest and self._latest[0].turn.before is position):
            self._latest = Exchange(Turn(position, position)), scene
            self._case.exchanges.append(self._latest[0])
        if not self._settles(*self._latest, claim):
            self._case.left_out[claim.step] = "the check is about a position that the first move changed"

    def _close(self, turn: Turn) -> None:
        if turn.is_idle:
            return
        exchange, scene = self._latest = Exchange(turn), self._scene()
        self._case.exchanges.append(exchange)
        for claim, at in self._open:
            if not isinstance(claim, SceneClaim) and at < len(turn.intentions):
                exchange.claims.append(claim)
                exchange.answering[claim] = at
            elif not (isinstance(claim, SceneClaim) and self._settles(exchange, scene, claim)):
                self._case.left_out[claim.step] = "the check holds only in the middle of a turn"
        self._open = []

    def _scene(self) -> Scene:
        """The game as it stands, fixed, since the replay moves on."""
        trace, state = self._context.trace(), self._context.state.copy()
        position = self._keeper.turn.before
        return Scene(
            self._case.box,
            position,
            None,
            lambda: trace,
            lambda name: position_seen(PlayerView(state, state.player(name))),
        )

    def _settles(self, exchange: Exchange, scene: Scene, claim: SceneClaim) -> bool:
        """An engine tells only where a turn ends, so a claim is put to it if ours meets it there."""
        views = exchange.turn.views
        try:
            claim.check(replace(scene, view=lambda name: views.setdefault(name, scene.view(name))))
        except UNMET:
            return False
        exchange.claims.append(claim)
        try:
            claim.check(
                replace(
                    scene,
                    position=scene.position.but(players=[s.without("score") for s in scene.position.players]),
                )
            )
        except LeftOutError:
            exchange.reads_scores = True
        return True

    def _try(self, claim: MoveClaim) -> None:
        twin = TurnKeeper(self._context.engine.at_turn_start(), self._keeper.turn.before)
        for _, choice in self._keeper.turn.answers:
            twin.answer(choice)
        for option in _way_to(twin.game, claim):
            twin.answer(option)
        exchange = _allowed(twin, claim) if claim.allowed else _forbidden(twin, claim)
        if exchange:
            self._case.exchanges.append(exchange)
        else:
            self._case.left_out[claim.step] = "the refusal rests on wingsim's wording or order of questions"


def _way_to(game: Game, claim: MoveClaim) -> list[Choice]:
    """The options that lead to the question which the move answers, if it is not the open one."""
    assert game.prompt is not None
    player, move = game.prompt.player, claim.move
    if fits(game.prompt, player, move):
        return []
    first = next((options for options, _ in branches(game, player, move)), [])
    return (claim.allowed and implied_options(game, player, move)) or first


def _allowed(twin: TurnKeeper, claim: MoveClaim) -> Exchange | None:
    """The move is made, and the turn played to its end."""
    trial = twin.game.copy()
    made = len(trial.answers)
    with suppress(ScenarioError, StatedLuckError):
        if trial.prompt and not isinstance(claim.move, choices.Pass):
            give(trial, ScriptedAgent(trial.prompt.player, box=trial.state.box), claim.move)
            *_, turn = map(twin.answer, trial.answers[made:])
            return Exchange(turn or twin.finish(), [claim], is_aside=True)
    return None


def _forbidden(twin: TurnKeeper, claim: MoveClaim) -> Exchange | None:
    """It is put to another engine only if ours refuses it as intentions too: then the rules forbid it."""
    turn, first = twin.turn, len(twin.turn.intentions)
    try:
        for prompt, choice in _attempt(twin.game, claim):
            turn.intentions += twin.intend(prompt, choice)
    except (IllegalChoiceError, ScenarioError):
        return None
    forbidden: Sequence[int] = range(first, len(turn.intentions))
    reply = served.answer(turn.request(), twin.game.state.box)
    if not refuses(reply, forbidden):
        return None
    if first == 0 and turn.intentions[0].trade:
        if not _spell_out_trade(twin):
            return None
        forbidden = 0, len(turn.intentions) - 1
    why = reply.reason if reply.result == "refused" else ""
    return Exchange(turn, [claim], forbidden=forbidden, why_forbidden=why, is_aside=True)


def _spell_out_trade(twin: TurnKeeper) -> bool:
    """A trade is decided after the yield (R22), so an engine may see nothing to refuse in the action.
    The turn is played without the trade, and then its price is offered. False if there is none to offer."""
    turn = twin.turn
    (action,) = turn.intentions
    seat = next(seat for seat in turn.before.players if seat.name == action.player)
    prices: dict[str | None, list[Unit]] = {
        "gain_food": [{"kind": "pay_card", "bird": card} for card in seat.hand],
        "lay_eggs": [{"kind": "pay_food", "food": food} for food, count in seat.food.items() if count],
        "draw_cards": [{"kind": "pay_egg", "bird": bird.name} for bird in seat.birds() if bird.eggs],
    }
    if not (action.action and prices.get(action.action)):
        return False
    turn.intentions = []
    try:
        twin.answer(choices.TurnAction(action.action)) or twin.finish()
    except StatedLuckError:
        return False
    price = Intention(player=action.player, source=None, forced=False, **prices[action.action][0])
    turn.intentions = [action, *turn.intentions[1:], price]
    return True


def _attempt(game: Game, claim: MoveClaim) -> Iterator[tuple[prompts.Prompt, Choice]]:
    prompt, move = game.prompt, claim.move
    assert prompt is not None
    if isinstance(prompt, prompts.TurnActionPrompt) and isinstance(move, script.PlayBird):
        yield prompt, choices.TurnAction("play_bird")
        prompt = prompt_of_implied_play(game)
    roomy = replace(prompt, remaining=99) if hasattr(prompt, "remaining") else prompt  # type: ignore[call-arg]
    while isinstance(move, script.Scripted):
        choice, move = move.translate(roomy, game.state.box)
        if isinstance(prompt, prompts.PlayBirdPrompt) and isinstance(choice, choices.PlayBird):
            choice = _with_best_payment(game, prompt, choice)
        yield prompt, choice


def _with_best_payment(game: Game, prompt: prompts.PlayBirdPrompt, play: choices.PlayBird) -> Choice:
    """A play that no payment helps is offered one all the same, so that it fails for its own reason."""
    if any(way.is_place_of(play) for way in prompt.ways()):
        return play
    costs, birds = game.state.box.mat.egg_costs, len(game.state.player(prompt.player).slots[play.habitat])
    eggs = next(selections(prompt.eggs, costs[min(birds, len(costs) - 1)]), ())
    return replace(play, food=next(payments(play.bird.cost, prompt.food, prompt.wild), ()), eggs=eggs)
