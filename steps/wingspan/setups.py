"""The Given steps that an author can fill in by choosing, for the scenario's own players and box."""

from collections.abc import Iterable, Iterator

from wingsim.cards.facts import BASE, HABITATS
from wingsim.gherkin.guide import Blank, Form
from wingsim.text import counted, listing
from wingsim.wording.questions import ACTION_PLACES

from .stage import WingspanStage

_GUESTS = ("Carol", "Dave", "Erin")
_MOST_PLAYERS = 5


def _amounts(nouns: Iterable[str], most: int) -> list[str]:
    return [counted(count, noun) for noun in nouns for count in range(1, most + 1)]


def forms(game: WingspanStage) -> Iterator[Form]:
    box, names = game.box, game.names()
    player, habitat = Blank("player", names), Blank("habitat", list(HABITATS))
    yield Form([player, " has ", Blank("food", _amounts(box.foods, 5))])
    placed = [box.birds[each.card_id] for seat in game.config.players for each in seat.placements()]
    if placed:
        loads = [
            *_amounts(["egg"], max(bird.egg_limit for bird in placed)),
            *_amounts(["tucked card", *(f"cached {food}" for food in box.foods)], 3),
        ]
        yield Form([Blank("bird", [bird.name for bird in placed]), " has ", Blank("load", loads)])
    row = Blank("birds", _amounts(["bird"], box.mat.row_length))
    yield Form([player, " has ", row, " in ", habitat])
    yield Form([player, " holds ", Blank("cards", _amounts(["card"], 8))])
    if others := [title for name, title in box.shelf.titles.items() if name not in box.expansions]:
        yield Form(["the game includes the ", Blank("expansion", others), " expansion"], first=True)
    if box.nectar:
        yield Form([player, " has spent ", Blank("nectar", default="1"), " nectar in ", habitat])
    dice = Blank("die", list(dict.fromkeys(map("/".join, box.faces))), most=box.dice)
    yield Form(["the birdfeeder holds ", dice], once=True)
    yield Form(["the next roll is ", dice])
    rounds = Blank("round", [str(number) for number, _ in enumerate(box.rounds, 1)])
    yield Form(["it is round ", rounds], once=True)
    yield Form(["the round ", rounds, " goal is ", Blank("goal", [goal.name for goal in box.goals])])
    if past := rounds.options[: game.config.start_round - 1]:
        points = Blank("points", _amounts(["point"], 7))
        yield Form([player, " scored ", points, " from the round ", Blank("past round", past), " goal"])
    yield Form(["the goal board is ", Blank("side", ["blue", "green"])], once=True)
    cubes = Blank("cubes", _amounts(["action cube"], box.rounds[game.config.start_round - 1].cubes))
    yield Form(["each player has ", cubes, " left"], once=True)
    if box.expansions:  # no card or goal of the base game counts them
        yield Form([player, " has ", cubes, " on ", Blank("action", list(ACTION_PLACES.values()))])
    yield Form(["it is ", player, "'s turn"], once=True)
    seats = list(dict.fromkeys([*names, *_GUESTS]))[:_MOST_PLAYERS]
    if tables := [listing(seats[:count]) for count in range(len(names) + 1, len(seats) + 1)]:
        yield Form(["a game with ", Blank("players", tables)], first=True, once=True)
    yield Form(["the game starts at the deal"], once=True)


def placings(game: WingspanStage, name: str) -> Iterator[Form]:
    box, config, player = game.box, game.config, Blank("player", game.names())
    card = box.whole.birds.get(name) or box.whole.bonus_cards[name]
    if card.box not in (BASE, *box.expansions):
        expansion = f"the {box.title(card.box)} expansion"
        yield Form([f"the game includes {expansion}"], f"first include {expansion}", first=True)
        return
    if f'"{card.id}"' in config.model_dump_json(exclude_defaults=True):
        return  # each card exists once
    if not (bird := box.birds.get(name)):
        yield Form([player, f" has the bonus card {name}"], "give")
        top = [*(box.bonus_cards[each] for each in config.bonus_deck_top_cards), card]
        yield Form([f"the bonus deck starts with {listing(top)}"], "deck", once=True)
        return
    for habitat in bird.habitats:
        yield Form([player, f" has {bird} in {habitat}"], habitat)
    yield Form([player, f" holds {bird}"], "hand")
    tray = [*(box.birds[shown] for shown in config.bird_tray or () if shown), bird][-box.tray_cards :]
    yield Form([f"the tray shows {listing(tray)}"], "tray", once=True)
    yield Form([f"the deck {'continues' if config.deck_top_cards else 'starts'} with {bird}"], "deck")
    yield Form([f"the discard pile holds {bird}"], "discards")
