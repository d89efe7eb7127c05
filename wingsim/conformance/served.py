"""wingsim's own engine, answering requests. It is the reference for anyone's adapter."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any, TypeVar, get_args

from wingsim import __version__, catalog
from wingsim.cards.facts import BASE, HABITATS, Box, OwnPower
from wingsim.cards.names import Names
from wingsim.cards.own_powers import with_powers
from wingsim.conformance.intentions import Sources, choice_of, kinds_for
from wingsim.conformance.protocol import VERSION, Ability, Greeting, Luck, PowerUse, Reply, Request, Result
from wingsim.game import choices, records
from wingsim.game.chance import Deck, Dice, StatedLuckError
from wingsim.game.engine import Game
from wingsim.game.prompts import ActivatePowerPrompt, TurnActionPrompt
from wingsim.game.refusals import IllegalChoiceError
from wingsim.game.state import Bird, Player, State
from wingsim.position import Position, Seat, position_of, position_seen
from wingsim.scenario import ScenarioObserver
from wingsim.scenario.agent import only_answer
from wingsim.wording.questions import asked

T = TypeVar("T")


def greeting(box: Box | None = None) -> Greeting:
    return Greeting(
        protocol=VERSION,
        name=f"wingsim {__version__}",
        boxes=[BASE, *(box or catalog.box()).shelf.titles],
        supports=list(get_args(Ability)),
    )


def answer(request: Request, box: Box) -> Reply:
    own = (OwnPower(**vars(each)) for each in getattr(request.position, "own_powers", ()))
    box = with_powers(box.including(getattr(request.position, "expansions", ())), *own)
    sources, observer = Sources(), ScenarioObserver()
    state = partial(_state, request.position, request.luck, box)
    game = Game(state(), [sources, observer], again=state)
    unused = dict(enumerate(request.intentions))
    used: list[int] = []
    unscripted: list[PowerUse] = []

    def reply(result: Result, **more: Any) -> Reply:
        return Reply(
            id=request.id, result=result, unused=list(unused), used=used, unscripted=unscripted, **more
        )

    while (
        (prompt := game.prompt)
        and request.intentions
        and not (game.answers and isinstance(prompt, TurnActionPrompt))
    ):
        birds, kinds = sources.of(prompt), kinds_for(prompt)
        waiting = [
            at
            for at, each in unused.items()
            if each.player == prompt.player and each.source in birds and (each.of or each.kind) in kinds
        ]
        choice, count = (waiting and choice_of(prompt, [unused[at] for at in waiting], box)) or (
            only_answer(prompt),
            0,
        )
        if choice is None and isinstance(prompt, ActivatePowerPrompt):
            unscripted.append(PowerUse(player=prompt.player, bird=prompt.bird.name))
            choice = choices.ActivatePower(True)
        for at in waiting[: count or None]:
            del unused[at]
            used.append(at)
        if choice is None:
            return reply("needs", reason=f"{asked(prompt)}.")
        try:
            game.skip_turn() if isinstance(choice, choices.Pass) else game.answer(choice)
        except IllegalChoiceError as refusal:
            return reply("refused", reason=str(refusal), intention=waiting[0])
        except StatedLuckError as misfit:
            return reply("needs", reason=str(misfit))
    views = {player: position_seen(game.view(player)) for player in request.views}
    return reply("done", position=position_of(game.state), trace=powers_used(observer.effects), views=views)


def powers_used(effects: Iterable[records.Effect]) -> list[PowerUse]:
    return [
        PowerUse(player=effect.player, bird=effect.bird.name)
        for effect in effects
        if isinstance(effect, records.ActivatePowerEffect) and effect.bird and effect.activated
    ]


def _state(position: Position, luck: Luck, box: Box) -> State:
    random, names = Random(0), [seat.name for seat in position.players]

    def deck(cards: Names[T], top_first: Any, discards: Any, reshuffles: list[list[str]]) -> Deck[T]:
        stated = [tuple(cards.all_of(order)) for order in reshuffles]
        return Deck(cards.all_of(top_first[::-1]), random, cards.all_of(discards), stated)

    return State(
        box=box,
        players=[_player(seat, number, box) for number, seat in enumerate(position.players)],
        deck=deck(box.birds, position.deck, position.discards, luck.reshuffles),
        bonus_deck=deck(box.bonus_cards, position.bonus_deck, position.bonus_discards, luck.bonus_reshuffles),
        dice=Dice(box.faces, random, [tuple(map(box.face, roll)) for roll in luck.rolls]),
        feeder=tuple(map(box.face, position.feeder)),
        tray=box.birds.all_of(position.tray),
        goals=tuple(box.goals.all_of(position.goals)),
        goal_board=position.goal_board,
        phase=position.phase,
        round=position.round,
        turn=1,
        first_seat=names.index(position.first_player),
        active_seat=names.index(position.active_player),
        shown=box.birds.all_of(position.shown),
    )


def _player(seat: Seat, number: int, box: Box) -> Player:
    player = Player(seat.name, number, seat.cubes, {food: seat.food.get(food, 0) for food in box.foods})
    player.hand, player.offered = box.birds.all_of(seat.hand), box.birds.all_of(seat.offered)
    player.bonus_cards = box.bonus_cards.all_of(seat.bonus_cards)
    player.offered_bonus = box.bonus_cards.all_of(seat.offered_bonus)
    player.goal_points = dict(seat.goal_points)
    player.spent = [box.birds[bird.name] for bird in seat.birds() if bird.power_used]
    player.sideways = tuple(box.birds[bird.name] for bird in seat.birds() if getattr(bird, "sideways", False))
    player.actions = list(Counter(getattr(seat, "cubes_on", {})).elements())
    player.spent_nectar = dict(getattr(seat, "spent_nectar", {}))
    for habitat in HABITATS:
        for bird in seat.rows[habitat]:
            cached, tucked = list(Counter(bird.cached).elements()), box.birds.all_of(bird.tucked)
            player.add_bird(Bird(box.birds[bird.name], habitat, bird.eggs, cached, tucked))
    return player
