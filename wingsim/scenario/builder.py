"""Builds a scenario's configuration into a game that waits for its first answer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import TypeVar

from wingsim import catalog
from wingsim.cards.facts import BirdCard, Box, Card
from wingsim.cards.names import Names
from wingsim.game.chance import Deck
from wingsim.game.engine import Game
from wingsim.game.setup import bare_table, deal
from wingsim.game.state import Bird, Player, State
from wingsim.scenario.agent import ScriptedAgent
from wingsim.scenario.config import ScenarioConfig, ScenarioPlayerConfig
from wingsim.scenario.context import ScenarioContext
from wingsim.scenario.errors import SetupError
from wingsim.scenario.invariants import cards_in_play
from wingsim.scenario.observer import ScenarioObserver
from wingsim.scenario.setup_checks import check_setup, placed_cards

AnyCard = TypeVar("AnyCard", bound=Card)


def build_scenario(config: ScenarioConfig | Mapping[str, object], box: Box | None = None) -> ScenarioContext:
    box = box or catalog.box()
    config = ScenarioConfig.of(config, box)
    box = config.cards(box)
    check_setup(config, box)
    state = _position(config, box)
    agents = {player.id: ScriptedAgent(player.id, box=box) for player in config.players}
    for number, block in enumerate(config.turns, 1):
        agents[block.player].extend(block.choices, block.label or f"number {number}")
    observer = ScenarioObserver()
    cards = frozenset(cards_in_play(state))
    given_out = sum(map(state.cubes_for, range(1, state.round + 1))) * len(state.players)
    turns_before = (
        0 if "start_turn" in config.model_fields_set else given_out - sum(p.cubes for p in state.players)
    )
    return ScenarioContext(
        Game(state, [observer]), list(agents.values()), config, observer, cards, turns_before
    )


def _position(config: ScenarioConfig, box: Box) -> State:
    birds, bonus = box.birds, box.bonus_cards
    placed = {card for card, _ in placed_cards(config, box)}
    reshuffled = {birds[name] for names in config.reshuffles for name in names}
    reshuffled_bonus = {bonus[name] for names in config.bonus_reshuffles for name in names}
    goals = {number: box.goals[name] for number, name in config.goals.items()}
    names = [player.id for player in config.players]
    # A round without a goal changes the cubes, which would surprise a scenario that did not ask for it.
    blanks = {goal for goal in box.goals if goal.counts == "nothing" and not config.start_at_deal}
    set_aside = placed | reshuffled | reshuffled_bonus | blanks
    state = bare_table(box, names, config.seed, config.goal_board, set_aside, goals)
    # What is not stated stays as a real game has it, so that the scenarios guard that too.
    if "start_round" in config.model_fields_set:
        state.round = config.start_round
    if "start_turn" in config.model_fields_set:
        state.turn = config.start_turn
    state.dice.stated = [tuple(map(box.face, roll)) for roll in config.rolls]

    for player, stated in zip(state.players, config.players, strict=True):
        _seat(state, player, stated, config)
    if _states_tray(config):
        state.tray = [birds[name] for name in config.bird_tray or () if name]
    elif not config.start_at_deal:
        state.tray = _unnamed(state, min(box.tray_cards, len(state.deck.cards)))
    if config.birdfeeder is not None:
        state.feeder = tuple(map(box.face, config.birdfeeder))
    elif not config.start_at_deal:
        plain = [face for face in box.faces if len(face) == 1]
        with_nectar = [face for face in box.faces if len(face) > 1 and box.wild_food in face]
        state.feeder = (*plain, *with_nectar)[: box.dice]
    _start(state, config)

    _stack(
        state.deck,
        birds,
        config.deck_top_cards,
        config.deck_is_exact or config.empty_bird_deck,
        config.discards,
    )
    _stack(
        state.bonus_deck,
        bonus,
        config.bonus_deck_top_cards,
        config.bonus_deck_is_exact,
        config.bonus_discards,
    )
    _state_reshuffles(state.deck, birds, config.reshuffles, placed)
    _state_reshuffles(state.bonus_deck, bonus, config.bonus_reshuffles, placed)
    return state


def _states_tray(config: ScenarioConfig) -> bool:
    return config.bird_tray is not None or config.empty_bird_deck


def _unnamed(state: State, count: int) -> list[BirdCard]:
    if count > len(state.deck.cards):
        raise SetupError(f"The set-up needs more than the game's {len(state.box.birds)} bird cards.")
    return [state.deck.cards.pop() for _ in range(count)]


def _made_up(state: State, names: list[str], size: int | None) -> list[BirdCard]:
    return [state.box.birds[name] for name in names] + _unnamed(state, (size or len(names)) - len(names))


def _seat(state: State, player: Player, stated: ScenarioPlayerConfig, config: ScenarioConfig) -> None:
    player.actions = list(Counter(stated.cubes_on).elements())
    player.spent_nectar = {row: count for row, count in stated.spent_nectar.items() if count}
    full = (player.cubes if state.round == 1 else state.cubes_for(state.round)) - len(player.actions)
    player.cubes = next(cubes for cubes in (stated.cubes, config.cubes, full) if cubes is not None)
    player.food |= stated.food
    player.hand = _made_up(state, stated.hand, stated.hand_size)
    player.bonus_cards = [state.box.bonus_cards[name] for name in stated.bonus_cards]
    player.offered = [state.box.birds[name] for name in stated.dealt_birds]
    player.offered_bonus = [state.box.bonus_cards[name] for name in stated.dealt_bonus_cards]
    player.goal_points = dict(stated.goal_points)
    if max(player.goal_points, default=0) >= state.round:
        raise SetupError(
            f"It is round {state.round}, so the round {max(player.goal_points)} goal is not scored yet."
        )
    for habitat, row in stated.board.items():
        for placed in row:
            card = state.box.birds[placed.card_id]
            tucked = _made_up(state, placed.tucked_cards, placed.tucked_count)
            cached = list(Counter(placed.cached_food).elements())
            if placed.power_used:
                player.spent.append(card)
            if placed.sideways:
                player.sideways += (card,)
            player.add_bird(Bird(card, habitat, placed.eggs, cached, tucked))
    for habitat, size in stated.row_sizes.items():
        while len(player.rows[habitat]) < size:
            player.add_bird(Bird(_idle_bird(state, habitat), habitat))
    for habitat, count in stated.row_eggs.items():
        birds = player.rows[habitat]
        is_open = not birds and habitat not in stated.row_sizes
        while (
            is_open
            and len(birds) < state.box.mat.row_length
            and sum(bird.card.egg_limit for bird in birds) < count
        ):
            player.add_bird(Bird(_idle_bird(state, habitat), habitat))
            birds = player.rows[habitat]
        _make_up_eggs(birds, birds, count, f"in {player.name}'s {habitat}")
    if stated.egg_count is not None:
        free = [bird for bird in player.birds if bird.habitat not in stated.row_eggs]
        _make_up_eggs(player.birds, free, stated.egg_count, f"on {player.name}'s mat")


def _make_up_eggs(counted: Iterable[Bird], free: Iterable[Bird], count: int, place: str) -> None:
    missing = count - sum(bird.eggs for bird in counted)
    for bird in free:
        laid = max(0, min(missing, bird.card.egg_limit - bird.eggs))
        bird.eggs, missing = bird.eggs + laid, missing - laid
    if missing:
        why = f"there is room for only {count - missing}" if missing > 0 else "more are on the named birds"
        raise SetupError(f"The eggs {place} cannot come to {count}: {why}.")


def _idle_bird(state: State, habitat: str) -> BirdCard:
    for card in state.deck.cards:
        is_idle = card.power is None or (card.colour == "white" and not card.standing.places)
        if habitat in card.habitats and is_idle:
            state.deck.cards.remove(card)
            return card
    raise SetupError(f"Too few birds with a white power or none are left for the {habitat}. Name the birds.")


def _start(state: State, config: ScenarioConfig) -> None:
    """Settle who begins, and deal if the game starts there."""
    with_cubes = [player.seat for player in state.players if player.cubes]
    if not with_cubes:
        raise SetupError("Nobody has an action cube left, so the round would be over already.")
    usual = state.first_seat if config.start_at_deal else with_cubes[0]
    stated = (config.starting_player_index, config.first_player_index, usual)
    state.active_seat = next(seat for seat in stated if seat is not None)
    state.first_seat = state.active_seat if config.first_player_index is None else config.first_player_index
    if not state.active.cubes:
        raise SetupError(f"{state.active.name} has no action cube left, so cannot have the turn.")
    if not config.start_at_deal:
        if any(player.offered or player.offered_bonus for player in state.players):
            raise SetupError("Cards can be dealt only in a game that starts at the deal.")
        state.phase = "play"
        return
    if state.round > 1 or any(
        p.hand or p.bonus_cards or p.birds or any(p.food.values()) for p in state.players
    ):
        raise SetupError(
            "A game that starts at the deal is in round 1, and nobody has birds, cards or food yet."
        )
    if state.active_seat != state.first_seat:
        raise SetupError("In a game that starts at the deal, the first player has the first turn.")
    deal(state, tray_is_laid=_states_tray(config))
    dealt = (state.box.birds_dealt, state.box.bonus_cards_dealt)
    if any((len(player.offered), len(player.offered_bonus)) != dealt for player in state.players):
        raise SetupError("Too few cards are left for the deal: say what each player is dealt.")


def _stack(
    deck: Deck[AnyCard], cards: Names[AnyCard], top: list[str], exact: bool, discards: list[str]
) -> None:
    if exact:
        deck.cards.clear()
    deck.cards += (cards[name] for name in reversed(top))
    deck.discards = [cards[name] for name in discards]


def _state_reshuffles(
    deck: Deck[AnyCard], cards: Names[AnyCard], reshuffles: list[list[str]], placed: Set[Card]
) -> None:
    deck.stated = [tuple(cards[name] for name in names) for names in reshuffles]
    deck.discards += dict.fromkeys(card for top in deck.stated for card in top if card not in placed)
