"""Refuses a position that could not occur in a game, with the cause."""

from collections.abc import Iterator

from wingsim.cards.facts import Box, Card
from wingsim.game.setup import PLAYER_COUNTS
from wingsim.scenario.config import ScenarioConfig, ScenarioPlayerConfig
from wingsim.scenario.errors import SetupError
from wingsim.scenario.invariants import may_stand_in, most_eggs
from wingsim.text import counted, did_you_mean, listing, squash


def check_setup(config: ScenarioConfig, box: Box) -> None:
    """Whatever is refused here stays wrong however the set-up goes on, so it can run after every Given."""
    for faults in (_seating, _cards, _table, _rounds):
        for fault in faults(config, box):
            raise SetupError(fault)
    for player in config.players:
        for fault in _mat(player, box):
            raise SetupError(fault)


def placed_cards(config: ScenarioConfig, box: Box) -> Iterator[tuple[Card, str]]:
    """Each card that the set-up puts somewhere, with that place."""
    birds = [
        (filter(None, config.bird_tray or ()), "in the tray"),
        (config.deck_top_cards, "in the deck"),
        (config.discards, "in the discard pile"),
        (config.left_out, "left out of the game"),
    ]
    bonus = [
        (config.bonus_deck_top_cards, "in the bonus deck"),
        (config.bonus_discards, "in the bonus discards"),
    ]
    for player in config.players:
        birds += [(player.hand, f"in {player.id}'s hand"), (player.dealt_birds, f"dealt to {player.id}")]
        bonus += [
            (player.bonus_cards, f"with {player.id}"),
            (player.dealt_bonus_cards, f"dealt to {player.id}"),
        ]
        for habitat, row in player.board.items():
            birds.append(([placed.card_id for placed in row], f"in {player.id}'s {habitat}"))
            birds += ((placed.tucked_cards, f"tucked behind {box.birds[placed.card_id]}") for placed in row)
    for cards, piles in ((box.birds, birds), (box.bonus_cards, bonus)):
        for names, place in piles:
            for name in names:
                yield cards[name], place


def _seating(config: ScenarioConfig, box: Box) -> Iterator[str]:
    names = [player.id for player in config.players]
    if len(names) not in PLAYER_COUNTS:
        yield f"Wingspan is for 2 to 5 players, not {len(names)}."
    for seat, name in enumerate(names):
        if not squash(name):
            yield f"A player's name needs a letter or a digit, and {name} has none."
        if squash(name) in map(squash, names[:seat]):
            yield f"Two players are called {name}."
        if box.birds.get(name):
            yield f"{name} is a bird's name, so it cannot be a player's."
    for index in (config.starting_player_index, config.first_player_index):
        if index is not None and index not in range(len(names)):
            yield f"There is no seat {index}: the seats are numbered 0 to {len(names) - 1}."
    for block in config.turns:
        if block.player not in names:
            yield f'No player is called "{block.player}". {did_you_mean(block.player, names)}'


def _cards(config: ScenarioConfig, box: Box) -> Iterator[str]:
    places: dict[Card, str] = {}
    for card, place in placed_cards(config, box):
        if card in places:
            where = f"twice {place}" if places[card] == place else f"both {places[card]} and {place}"
            yield f"There is only one {card} card, so it cannot be {where}."
        places[card] = place
    for reshuffle in (*config.reshuffles, *config.bonus_reshuffles):
        if len(set(reshuffle)) < len(reshuffle):
            yield "A stated reshuffle names a card twice."


def _table(config: ScenarioConfig, box: Box) -> Iterator[str]:
    if config.birdfeeder is not None and not 1 <= len(config.birdfeeder) <= box.dice:
        yield f"The birdfeeder holds 1 to {box.dice} dice, not {len(config.birdfeeder)}."
    for faces in (config.birdfeeder or (), *config.rolls):
        for face in faces:
            box.face(face)
    for roll in config.rolls:
        if not 1 <= len(roll) <= box.dice:
            yield f"A roll is of 1 to {box.dice} dice, not {len(roll)}."
    if len(config.bird_tray or ()) > box.tray_cards:
        yield f"The tray has room for {box.tray_cards} cards, not {len(config.bird_tray or ())}."


def _rounds(config: ScenarioConfig, box: Box) -> Iterator[str]:
    scored = [number for player in config.players for number in player.goal_points]
    for number in (config.start_round, *config.goals, *scored):
        if not 1 <= number <= len(box.rounds):
            yield f"The game has rounds 1 to {len(box.rounds)}, and no round {number}."
    for player in config.players:
        for number, points in player.goal_points.items():
            scale = box.rounds[number - 1]
            if points > (best := max(*scale.green, scale.blue_limit)):
                yield f"The round {number} goal pays at most {best} points, not {points}."
    spared = sum(
        box.goals[name].counts == "nothing" for n, name in config.goals.items() if n < config.start_round
    )
    most = box.rounds[config.start_round - 1].cubes + spared
    for player in config.players:
        left = (config.cubes if player.cubes is None else player.cubes) or 0
        if (placed := sum(player.cubes_on.values())) and placed + left > most:
            yield f"In round {config.start_round} {player.id} has {most} action cubes, not {placed + left}."
    for cubes in (config.cubes, *(player.cubes for player in config.players)):
        if cubes is not None and cubes > most:
            yield f"In round {config.start_round} a player has at most {most} action cubes, not {cubes}."
    goals = [box.goals[name] for name in config.goals.values()]
    for goal in goals:
        if len(twins := [other for other in goals if other.tile == goal.tile]) > 1:
            yield f"The goals {listing(twins)} are on the same tile, so they cannot be in one game."


def _mat(player: ScenarioPlayerConfig, box: Box) -> Iterator[str]:
    for foods in (player.food, *(placed.cached_food for placed in player.placements())):
        for food in foods:
            box.foods[food]
    if player.spent_nectar and not box.nectar:
        yield "Nectar is spent only in a game that includes the Oceania expansion."
    if player.hand_size is not None and len(player.hand) > player.hand_size:
        yield f"{player.id} cannot hold {counted(player.hand_size, 'card')}: {len(player.hand)} are named."
    if len(player.dealt_birds) > box.birds_dealt or len(player.dealt_bonus_cards) > box.bonus_cards_dealt:
        yield f"A player is dealt {box.birds_dealt} birds and {box.bonus_cards_dealt} bonus cards."
    for habitat, size in player.row_sizes.items():
        if size > box.mat.row_length:
            yield f"{player.id}'s {habitat} has room for {box.mat.row_length} birds, not {size}."
        if (named := len(player.board.get(habitat, ()))) > size:
            yield f"{player.id} cannot have {counted(size, 'bird')} in the {habitat}: {named} are named."
    for habitat, row in player.board.items():
        if len(row) > box.mat.row_length:
            yield f"{player.id}'s {habitat} has room for {box.mat.row_length} birds, not {len(row)}."
        covered = max(len(row), player.row_sizes.get(habitat, 0)) + sum(placed.sideways for placed in row)
        if covered > box.mat.row_length:
            yield f"{player.id}'s {habitat} has {box.mat.row_length} slots, and these birds cover {covered}."
        for placed in row:
            card = box.birds[placed.card_id]
            if not may_stand_in(card, habitat):
                yield f"{card} lives in the {listing(card.habitats, 'or')}, not in the {habitat}."
            if placed.sideways and not any(bird.standing.sideways_in == habitat for bird in box.birds):
                yield f"No bird of this game lies sideways in the {habitat}."
            if placed.sideways and not (card.standing.places or card.standing.copies):
                yield f"{card} has no power that could lay it sideways."
            if placed.eggs > card.egg_limit and placed.eggs > most_eggs(box, card):
                yield f"{card} holds at most {counted(card.egg_limit, 'egg')}, not {placed.eggs}."
            if placed.tucked_count is not None and len(placed.tucked_cards) > placed.tucked_count:
                yield f"{card} cannot have {counted(placed.tucked_count, 'tucked card')}: more are named."
            if placed.power_used and card.colour != "pink":
                yield f"Only a pink power is used up between turns, and {card} has none."
