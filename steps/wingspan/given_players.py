"""Setting up the players and their birds."""

import re

from wingsim.cards.facts import HABITATS, BirdCard, BonusCard, Colour, OwnPower
from wingsim.cards.names import Names
from wingsim.game.choices import ActionName
from wingsim.gherkin.language import tidy
from wingsim.gherkin.stage import Mistake
from wingsim.scenario import ScenarioBirdPlacement, ScenarioPlayerConfig

from .placeholders import NUMBER, number, owner
from .sentences import given
from .stage import WingspanStage
from .words import BIRDS, Load

_COLUMNS = Names(
    "column",
    ("bird", "habitat", "eggs", "cached", "tucked"),
    {"cached food": "cached", "tucked cards": "tucked", "name": "bird"},
)


@given(
    "the game includes the {names:Expansions} {:ExpansionWord}",
    "the game includes the European and Oceania expansions",
)
def include(game: WingspanStage, names: list[str]) -> None:
    """`European`, `Oceania`, `Asia`, or a box of your own. It comes before any step about their cards."""
    game.config.expansions = list(game.box.including(names).expansions)


@given(
    "{bird:Bird} has the {colour:Colour} power {words:Quotation}",
    'Wild Turkey has the brown power "draw 1 card, then lay 1 egg"',
)
def give_power(game: WingspanStage, bird: BirdCard, colour: Colour, words: str) -> None:
    """In this scenario only, and in [the language of powers](powers.md). The bird is then not counted as
    covered. It comes after any step about expansions."""
    game.config.own_powers.append(OwnPower(bird.name, colour, words))


@given("a game with {players:Players}", "a game with Alice, Bob and Carol")
def seat_players(game: WingspanStage, players: list[str]) -> None:
    """2 to 5 one-word names, clockwise. Without this step, those whom the Given and When steps name
    play in that order, with Bob if there is only one. If they name nobody else, Alice and Bob play."""
    config, earlier = game.config, game.names()
    stated = {player.id: player for player in config.players if player != ScenarioPlayerConfig(id=player.id)}
    starter, first = (
        None if seat is None else earlier[seat]
        for seat in (config.starting_player_index, config.first_player_index)
    )
    for name in filter(None, (*stated, starter, first)):
        if name not in players:
            raise Mistake(f"An earlier step is about {name}, who would not be playing.")
    config.players = [stated.get(name) or ScenarioPlayerConfig(id=name) for name in players]
    config.starting_player_index = players.index(starter) if starter else None
    config.first_player_index = players.index(first) if first else None


@given("it is {player:Whose} turn", "it is Bob's turn")
def give_turn(game: WingspanStage, player: str) -> None:
    """Without this step, whoever acts first has the turn."""
    game.config.starting_player_index = game.seat(owner(player, game.names()))


@given("{player:Player} has the {:FirstPlayer} token", "Bob has the first-player token")
def give_token(game: WingspanStage, player: str) -> None:
    """Without this step, the player who has the turn has it."""
    game.config.first_player_index = game.seat(player)


@given("each player has {count:Number} {:CubeWord} left", "each player has 1 action cube left")
def set_all_cubes(game: WingspanStage, count: int) -> None:
    game.config.cubes = count


@given("{player:Player} has {count:Number} {:CubeWord} left", "Carol has 2 action cubes left")
def set_cubes(game: WingspanStage, player: str, count: int) -> None:
    game.stated(player).cubes = count


@given(
    "{player:Player} has {count:Number} {:CubeWord} on {action:ActionPlace}",
    "Bob has 2 action cubes on grassland",
)
def place_cubes(game: WingspanStage, player: str, count: int, action: ActionName) -> None:
    """Those used so far in this round. Unless a step says otherwise, the rest are left."""
    game.stated(player).cubes_on[action] = count


@given(
    "{player:Player} has spent {count:Number} nectar in {habitat:Habitat}",
    "Alice has spent 2 nectar in forest",
)
def set_spent_nectar(game: WingspanStage, player: str, count: int, habitat: str) -> None:
    game.stated(player).spent_nectar[habitat] = count


@given(
    "{player:Player} has {birds:Birds} in {habitat:Habitat}",
    "Alice has Wild Turkey and Killdeer in grassland",
)
def place_birds(game: WingspanStage, player: str, birds: list[BirdCard], habitat: str) -> None:
    """Left to right, after any birds already there."""
    row = game.stated(player).board.setdefault(habitat, [])
    row += (ScenarioBirdPlacement.of({"card_id": bird.id}, game.box) for bird in birds)


@given(
    "{player:Player} has {bird:Bird} in {habitat:Habitat} with {load:Load}",
    "Alice has Barn Owl in forest with 2 eggs, 1 cached rodent and 3 tucked cards",
)
def place_laden_bird(game: WingspanStage, player: str, bird: BirdCard, habitat: str, load: Load) -> None:
    place_birds(game, player, [bird], habitat)
    placement = game.placement(bird)
    placement.eggs, placement.cached_food, placement.tucked_count = load[0], load[1], load[2] or None


@given("{player:Player} has {count:Number} {:BirdWord} in {habitat:Habitat}", "Bob has 2 birds in wetland")
def set_row_size(game: WingspanStage, player: str, count: int, habitat: str) -> None:
    """The whole row, named birds first. The others have a white power or none, and score as printed."""
    game.stated(player).row_sizes[habitat] = count


@given("{player:Player} has no other birds", "Alice has no other birds")
def close_rows(game: WingspanStage, player: str) -> None:
    """Than those that the steps above have given the player."""
    stated = game.stated(player)
    for habitat in HABITATS:
        stated.row_sizes.setdefault(habitat, len(stated.board.get(habitat, ())))


@given(
    "{player:Player} has these birds",
    "Bob has these birds:\n"
    "| bird       | habitat | eggs | cached   | tucked |\n"
    "| Barred Owl | forest  | 1    |          | 2      |\n"
    "| Barn Owl   | forest  |      | 1 rodent |        |",
)
def place_table_of_birds(game: WingspanStage, player: str, rows: list[list[str]]) -> None:
    """The last three columns are optional. `tucked` is a number or a list of birds."""
    words, columns = game.words, [_COLUMNS[heading] for heading in rows[0]]
    if len(set(columns)) < len(columns) or not {"bird", "habitat"} <= set(columns) or len(rows) < 2:
        raise Mistake(
            "The table needs a heading row with bird and habitat, each once, and a row for each bird."
        )
    for row in rows[1:]:
        cells = {column: tidy(cell) for column, cell in zip(columns, row, strict=True) if cell.strip(" -")}
        bird = game.box.birds[words.prepare(cells.get("bird", ""))]
        habitat = re.sub("(?i)^(the|her|his|their) |s$", "", cells.get("habitat", ""))
        place_birds(game, player, [bird], HABITATS[habitat])
        if eggs := _cell(game, cells, "eggs", f"{NUMBER}(?: eggs?)?", "2"):
            set_eggs(game, bird, number(eggs.split()[0]))
        if cached := _cell(
            game, cells, "cached", f"{words.placeholders['Foods'].pattern}|0|no food", "1 seed and 2 fish"
        ):
            set_cache(game, bird, words.food_counts(cached))
        if tucked := _cell(game, cells, "tucked", f"{NUMBER}(?: cards?)?|{BIRDS}", "2, or Mallard"):
            if named := words.birds(tucked):
                tuck_birds(game, bird, named)
            else:
                set_tucked(game, bird, number(tucked.split()[0]))


def _cell(game: WingspanStage, cells: dict[str, str], column: str, pattern: str, example: str) -> str:
    text = game.words.prepare(cells.get(column, ""))
    if text and not re.fullmatch(pattern, text, re.IGNORECASE):
        raise Mistake(
            f'In the row of {cells["bird"]}, "{cells[column]}" does not fit the column {column}. '
            f"Write it like this: {example}."
        )
    return text


@given("{bird:Bird} has {count:Number} {:EggWord}", "Wild Turkey has 2 eggs")
def set_eggs(game: WingspanStage, bird: BirdCard, count: int) -> None:
    game.placement(bird).eggs = count


@given("{player:Player} has {count:Number} {:EggWord}", "Bob has 1 egg")
def set_egg_count(game: WingspanStage, player: str, count: int) -> None:
    """On the whole mat. Those that no step places go on the first birds with room, from the forest down."""
    game.stated(player).egg_count = count


@given("{player:Player} has {count:Number} {:EggWord} in {habitat:Habitat}", "Bob has 3 eggs in wetland")
def set_row_eggs(game: WingspanStage, player: str, count: int, habitat: str) -> None:
    """On the row's first birds with room. If no step gives it birds, it gets unnamed ones to hold them."""
    game.stated(player).row_eggs[habitat] = count


@given("{bird:Bird} has {food:Cached}", "Wild Turkey has 1 cached seed")
def set_cache(game: WingspanStage, bird: BirdCard, food: dict[str, int]) -> None:
    placement = game.placement(bird)
    placement.cached_food = placement.cached_food | food if food else {}


@given("{bird:Bird} has {count:Number} tucked {:CardWord}", "Wild Turkey has 2 tucked cards")
def set_tucked(game: WingspanStage, bird: BirdCard, count: int) -> None:
    game.placement(bird).tucked_count = count


@given("{bird:Bird} has {birds:Birds} tucked behind it", "Killdeer has Bushtit tucked behind it")
def tuck_birds(game: WingspanStage, bird: BirdCard, birds: list[BirdCard]) -> None:
    game.placement(bird).tucked_cards += [card.id for card in birds]


@given("{bird:Bird} lies sideways", "Common Blackbird lies sideways")
def lay_sideways(game: WingspanStage, bird: BirdCard) -> None:
    game.placement(bird).sideways = True


@given("{bird:Bird} has used its power", "Belted Kingfisher has used its power")
def spend_pink_power(game: WingspanStage, bird: BirdCard) -> None:
    """A pink power that waits for its owner's next turn."""
    game.placement(bird).power_used = True


@given("{player:Player} has {food:FoodsOrNone}", "Alice has 2 seeds and 1 fish")
def set_food(game: WingspanStage, player: str, food: dict[str, int]) -> None:
    stated = game.stated(player)
    stated.food = stated.food | food if food else {}


@given("{player:Player} holds {birds:Birds}", "Alice holds Mallard and Osprey")
def add_to_hand(game: WingspanStage, player: str, birds: list[BirdCard]) -> None:
    game.stated(player).hand += [card.id for card in birds]


@given("{player:Player} holds {count:Number} {:CardWord}", "Alice holds 3 cards")
def set_hand_size(game: WingspanStage, player: str, count: int) -> None:
    """The whole hand, named cards included."""
    game.stated(player).hand_size = count


@given("{player:Player} has the bonus {:CardWord} {cards:Bonuses}", "Alice has the bonus card Falconer")
def give_bonus_cards(game: WingspanStage, player: str, cards: list[BonusCard]) -> None:
    game.stated(player).bonus_cards += [card.id for card in cards]


@given("{player:Player} has no bonus cards", "Bob has no bonus cards")
def deny_bonus_cards(game: WingspanStage, player: str) -> None:
    """Never needed. It fails if a step above has given the player one."""
    if cards := game.stated(player).bonus_cards:
        raise Mistake(f"But an earlier step gave {game.name(player)} {game.box.bonus_cards[cards[0]]}.")


@given(
    "{player:Player} scored {points:Number} {:PointWord} from the round {round_number:Number} goal",
    "Alice scored 4 points from the round 1 goal",
)
def set_goal_points(game: WingspanStage, player: str, points: int, round_number: int) -> None:
    """Without this step, rounds before the starting one have scored nothing."""
    game.stated(player).goal_points[round_number] = points


@given("the game starts at the deal", "the game starts at the deal")
def start_at_deal(game: WingspanStage) -> None:
    """Cards and food are dealt and the dice are rolled; each player then chooses a starting hand."""
    game.config.start_at_deal = True


@given("{player:Player} is dealt {birds:Birds}", "Alice is dealt Mallard, Osprey, Brant, Willet and Killdeer")
def deal_birds(game: WingspanStage, player: str, birds: list[BirdCard]) -> None:
    game.stated(player).dealt_birds += [card.id for card in birds]


@given(
    "{player:Player} is dealt the bonus {:CardWord} {cards:Bonuses}",
    "Alice is dealt the bonus cards Falconer and Oologist",
)
def deal_bonus_cards(game: WingspanStage, player: str, cards: list[BonusCard]) -> None:
    game.stated(player).dealt_bonus_cards += [card.id for card in cards]
