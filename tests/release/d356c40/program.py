"""A user's program, written against docs/python.md and docs/simulation.md of release d356c40."""

from collections import Counter
from contextlib import contextmanager
from decimal import Decimal
from random import Random
from typing import get_args

import beehives
from wingsim.catalog import box
from wingsim.game import choices
from wingsim.scenario import (
    ScenarioAssertionError,
    ScenarioBirdPlacement,
    ScenarioConfig,
    ScenarioContext,
    ScenarioError,
    ScenarioObserver,
    ScenarioPlayerConfig,
    ScenarioTurn,
    ScriptedAgent,
    ScriptExhaustedError,
    ScriptMismatchError,
    ScriptRefusedError,
    SetupError,
    UnusedScriptError,
    assertions,
    build_scenario,
    run_scenario,
    script,
)
from wingsim.simulation import (
    Agent,
    GreedyAgent,
    RandomAgent,
    SimulationError,
    Summary,
    Table,
    play,
    play_batch,
    record_game,
    record_turn,
)

EVENTS = {
    "GAME_STARTED": "players",
    "GAME_ENDED": "winners",
    "ROUND_STARTED": "round",
    "ROUND_ENDED": "round",
    "TURN_STARTED": "player round turn action",
    "TURN_ENDED": "player",
    "HABITAT_ACTIVATED": "player habitat",
    "BIRD_PLAYED": "player bird habitat column",
    "FOOD_GAINED_FROM_HABITAT_ACTIVATION": "player food",
    "EGGS_LAID_FROM_HABITAT_ACTIVATION": "player count",
    "PREDATOR_POWER_RESOLVED": "player bird predator_type success",
    "HANDLER_RESOLVED": "player handler bird",
}
EFFECTS = {
    "ACTIVATE_POWER": "player handler bird activated skip_reason",
    "GAIN_FOOD": "player food source",
    "CACHE_FOOD": "player bird food source",
    "DISCARD_FOOD": "player food",
    "ALL_PLAYERS_GAIN_FOOD": "food",
    "LAY_EGGS": "player birds",
    "DISCARD_EGGS": "player birds",
    "DRAW_CARDS": "player cards source",
    "REVEAL_CARDS": "player cards source",
    "ALL_PLAYERS_DRAW_CARDS": "count",
    "DISCARD_CARDS": "player cards from_revealed",
    "TUCK_CARDS": "player bird cards source",
    "DRAW_BONUS_CARDS": "player cards",
    "KEEP_BONUS_CARDS": "player kept discarded",
    "PLAY_BIRD": "player bird habitat",
    "MOVE_BIRD": "player bird from_habitat to_habitat",
    "REROLL_BIRDFEEDER": "player faces",
    "ROLL_DICE": "player faces",
    "REFILL_BIRDFEEDER": "faces",
    "REFILL_TRAY": "cards",
    "CLEAR_TRAY": "cards",
    "RESHUFFLE_DECK": "deck cards",
    "SCORE_GOAL": "player round goal count points",
}
PROMPTS = {
    "startingHand": "birds bonus_cards food",
    "turnAction": "options",
    "playBird": "plays food eggs egg_costs",
    "activatePower": "options bird",
    "selectFoodFromFeeder": "options foods remaining",
    "selectFoodFromSupply": "stock count trade",
    "discardFood": "stock count trade",
    "selectFoodDestination": "options",
    "placeEggs": "stock count trade",
    "discardEggs": "stock count trade",
    "drawCards": "options remaining",
    "selectCards": "options purpose remaining",
    "selectBonusCards": "options remaining",
    "selectPlayer": "options",
    "repeatPower": "options",
    "selectHabitat": "options bird",
}
CHOICES = {
    choices.StartingHand: "birds bonus_card food",
    choices.TurnAction: "action take_bonus",
    choices.PlayBird: "bird habitat food eggs",
    choices.ActivatePower: "activate",
    choices.TakeDice: "food faces",
    choices.Reroll: "",
    choices.RefuseDie: "",
    choices.FoodDestination: "cache",
    choices.TakeFood: "items",
    choices.DiscardFood: "items",
    choices.PlaceEggs: "items",
    choices.DiscardEggs: "items",
    choices.DrawCard: "card",
    choices.SelectCard: "card",
    choices.KeepBonusCard: "card",
    choices.SelectPlayer: "player",
    choices.RepeatPower: "bird",
    choices.SelectHabitat: "habitat",
}

HUNT = {
    "players": [{"id": "alice", "board": {"forest": [{"card_id": "barn_owl"}]}}, {"id": "bob"}],
    "rolls": [["rodent"]],
    "turns": [
        {
            "player": "alice",
            "label": "the hunt",
            "choices": [
                {"kind": "turnAction", "action": "gain_food"},
                {"kind": "selectFoodFromFeeder", "dice_or_reroll": [{"die": "fish"}]},
                {"kind": "activatePower", "activate": True},
            ],
        }
    ],
}


def read(thing, fields):
    return tuple(getattr(thing, field) for field in fields.split())


def names(cards):
    return [card.name for card in cards]


@contextmanager
def raises(error, text=""):
    try:
        yield
    except error as raised:
        assert text in str(raised), raised
    else:
        raise AssertionError(f"{error.__name__} was not raised")


class Copyist:
    """Answers at random, but builds each choice itself."""

    def __init__(self, random):
        self.fallback: Agent = RandomAgent(random)
        self.asked = {}
        self.built = set()

    def choose(self, view, prompt):
        assert prompt.player == view.me.name
        self.asked[prompt.kind] = read(prompt, PROMPTS[prompt.kind])
        picked = self.fallback.choose(view, prompt)
        kind = type(picked)
        values = read(picked, CHOICES[kind])
        choice = kind(*values)
        assert choice == picked == kind(**dict(zip(CHOICES[kind].split(), values, strict=True)))
        assert isinstance(choice, choices.Choice) and prompt.allows(choice)
        assert not prompt.allows(choices.Pass())
        self.built.add(kind)
        return choice


class Eager:
    """Plays a bird whenever it can, and is otherwise random."""

    def __init__(self, random):
        self.fallback = RandomAgent(random)

    def choose(self, view, prompt):
        if view.hand and prompt.allows(choices.TurnAction("play_bird")):
            return choices.TurnAction("play_bird")
        return self.fallback.choose(view, prompt)


class Broken:
    def choose(self, view, prompt):
        raise ValueError("no idea")


def cards():
    assert (len(box().birds), len(box().bonus_cards), len(box().goals)) == (180, 26, 16)
    bird = box().birds["acorn_woodpecker"]
    assert bird is box().birds["Acorn Woodpecker"] is next(iter(box().birds))
    assert read(bird, "id name points habitats") == ("acorn_woodpecker", "Acorn Woodpecker", 5, ("forest",))
    assert read(bird, "nest egg_limit wingspan_cm colour") == ("cavity", 4, 46, "brown")
    assert set(box().foods) == {"invertebrate", "seed", "fish", "fruit", "rodent"}


def the_manuals_scenario():
    context = run_scenario(HUNT, [assertions.bird_has_cached_food("alice", "barn_owl", {"rodent": 1})])
    assert isinstance(context, ScenarioContext) and isinstance(context.config, ScenarioConfig)
    assert context.result is None
    assert read(context.engine.prompt, "player kind") == ("bob", "turnAction")
    assert [agent.is_script_fully_consumed() for agent in context.agents] == [True, True]
    seen = {event.type: read(event, EVENTS[event.type]) for event in context.events}
    seen |= {effect.type: read(effect, EFFECTS[effect.type]) for effect in context.effects}
    owl = box().birds["Barn Owl"]
    assert seen["TURN_STARTED"] == ("alice", 1, 1, "gain_food")
    assert seen["HABITAT_ACTIVATED"] == ("alice", "forest")
    assert seen["GAIN_FOOD"] == ("alice", ("fish",), "BIRDFEEDER")
    assert seen["ROLL_DICE"] == ("alice", (("rodent",),))
    assert seen["CACHE_FOOD"] == ("alice", owl, ("rodent",), "SUPPLY")
    assert seen["PREDATOR_POWER_RESOLVED"] == ("alice", owl, "DICE_ROLL", True)


def every_assertion_holds_and_fails():
    alice = {
        "id": "alice",
        "hand": ["Mallard"],
        "bonusCards": ["Falconer"],
        "board": {
            "FOREST": [{"cardId": "Barn Owl", "eggs": 2, "tuckedCount": 3}],
            "wetland": [{"cardId": "American Coot"}],
        },
    }
    context = run_scenario(HUNT | {"players": [alice, {"id": "bob"}]})
    a, hunt, owl = assertions, "rollDiceAndCacheIfMatch", "alice_barn_owl"
    for check, holds, fails in [
        (a.bird_exists_on_board, ("alice", owl), ("alice", "mallard")),
        (a.bird_has_cached_food, ("alice", owl, {"rodent": 1}), ("alice", owl, {"rodent": 2})),
        (a.bird_has_eggs, ("alice", owl, 2), ("alice", owl, 1)),
        (a.bird_has_no_cached_food, ("alice", "american_coot"), ("alice", owl)),
        (a.bird_has_tucked_cards, ("alice", owl, 3), ("alice", owl, 0)),
        (a.bird_is_in_habitat, ("alice", owl, "FOREST"), ("alice", owl, "wetland")),
        (a.effect_emitted_times, ("CACHE_FOOD", 1), ("CACHE_FOOD", 2)),
        (a.effect_was_emitted, ("CACHE_FOOD",), ("CACHE_FOOD", lambda effect: effect.player == "bob")),
        (a.effect_was_not_emitted, ("LAY_EGGS",), ("CACHE_FOOD",)),
        (a.event_emitted_times, ("TURN_ENDED", 1), ("TURN_ENDED", 2)),
        (a.event_was_emitted, ("TURN_ENDED", lambda event: event.player == "alice"), ("BIRD_PLAYED",)),
        (a.event_was_not_emitted, ("BIRD_PLAYED",), ("TURN_ENDED",)),
        (a.habitat_bird_count, ("alice", "forest", 1), ("alice", "grassland", 1)),
        (a.handler_invoked_times, (hunt, 1), (hunt, 2)),
        (a.handler_was_invoked, (hunt,), ("tuckAndDraw",)),
        (a.handler_was_not_invoked, ("tuckAndDraw",), (hunt,)),
        (a.player_bonus_card_count, ("alice", 1), ("bob", 1)),
        (a.player_hand_size, ("alice", 1), ("bob", 1)),
        (a.player_has_card_in_hand, ("alice", "mallard"), ("bob", "mallard")),
        (a.player_has_food, ("alice", {"fish": 1}), ("alice", {"seed": 1})),
        (a.player_has_total_food, ("alice", 1), ("bob", 1)),
        (a.total_bird_count, ("alice", 2), ("bob", 2)),
        (a.custom, ("mine", lambda seen: seen is context), ("mine", lambda seen: False)),
        (a.all_of, (a.total_bird_count("bob", 0),), (lambda seen: True, a.total_bird_count("bob", 1))),
    ]:
        a.all_of(check(*holds))(context)
        with raises(ScenarioAssertionError):
            a.all_of(check(*fails))(context)

    skipped: a.ScenarioAssertion = a.handler_was_skipped("discardFoodToTuckFromDeck")
    assert get_args(a.ScenarioAssertion)[0] == [ScenarioContext]
    both_ways({"wetland": ["American White Pelican"]}, [act("draw_cards"), draw()], [skipped])
    with raises(ScenarioAssertionError):
        a.all_of(skipped)(context)


def act(action, **fields):
    return script.TurnAction, "turnAction", {"action": action, **fields}


def take(*dice):
    return script.SelectFoodFromFeeder, "selectFoodFromFeeder", {"dice_or_reroll": list(dice)}


def draw():
    return script.DrawCards, "drawCards", {"tray_cards": [], "num_deck_cards": 1}


YES = script.ActivatePower, "activatePower", {"activate": True}


def both_ways(rows, moves, checks, alice=None, **table):
    """Plays Alice's turn from models, and again from plain data. Each of her birds has one egg."""
    alice = {"id": "alice", **(alice or {})}
    models = ScenarioConfig(
        players=[
            ScenarioPlayerConfig(
                board={
                    row: [ScenarioBirdPlacement(card_id=bird, eggs=1) for bird in birds]
                    for row, birds in rows.items()
                },
                **alice,
            ),
            ScenarioPlayerConfig(id="bob"),
        ],
        turns=[ScenarioTurn(player="alice", choices=[model(**fields) for model, _, fields in moves])],
        **table,
    )
    board = {row: [{"cardId": bird, "eggs": 1} for bird in birds] for row, birds in rows.items()}
    plain = {
        "players": [{"board": board, **alice}, {"id": "bob"}],
        "turns": [{"player": "alice", "choices": [{"kind": kind, **fields} for _, kind, fields in moves]}],
        **table,
    }
    assert ScenarioConfig.model_validate(plain) == models
    first, second = run_scenario(models, checks), run_scenario(plain, checks)
    assert first.events == second.events and first.effects == second.effects
    return first


def every_scripted_choice():
    a = assertions
    both_ways(
        {"forest": ["Acorn Woodpecker"]},
        [
            act("GAIN_FOOD", take_bonus=True),
            take({"die": "fish"}),
            (script.SelectCards, "selectCards", {"cards": ["Mallard"]}),
            take({"die": "seed/invertebrate", "as_food_type": "invertebrate"}),
            YES,
            take({"die": "seed"}),
            (script.SelectFoodDestination, "selectFoodDestination", {"destination": "cache_on_source_bird"}),
        ],
        [
            a.player_has_food("alice", {"fish": 1, "invertebrate": 1, "seed": 0}),
            a.bird_has_cached_food("alice", "acorn_woodpecker", {"seed": 1}),
            a.player_hand_size("alice", 0),
        ],
        {"hand": ["Mallard"]},
        birdfeeder=["fish", "seed/invertebrate", "seed", "fruit", "rodent"],
    )
    both_ways(
        {},
        [
            act("gain_food"),
            (script.SelectFoodFromFeeder, "selectFoodFromFeeder", {"dice_or_reroll": "reroll"}),
            take(script.Die(die="fruit")),
        ],
        [a.player_has_food("alice", {"fruit": 1}), a.effect_emitted_times("REROLL_BIRDFEEDER", 1)],
        birdfeeder=["fish"],
        rolls=[["fruit", "seed", "seed", "seed", "fish"]],
    )
    both_ways(
        {"grassland": ["American Crow"], "wetland": ["Mallard"]},
        [
            act("lay_eggs", take_bonus=True),
            (script.PlaceEggs, "placeEggs", {"placements": {"alice_mallard": 2}}),
            (script.DiscardFood, "discardFood", {"food": {"seed": 1}}),
            (script.PlaceEggs, "placeEggs", {"placements": {"american_crow": 1}}),
            YES,
            (script.DiscardEggs, "discardEggs", {"sources": {"Mallard": 1}}),
            (script.SelectFoodFromSupply, "selectFoodFromSupply", {"food": {"rodent": 1}}),
        ],
        [a.bird_has_eggs("alice", "mallard", 2), a.player_has_food("alice", {"seed": 0, "rodent": 1})],
        {"food": {"seed": 1}},
    )
    puffin = {"bird": "Atlantic Puffin", "habitat": "wetland"}
    both_ways(
        {"wetland": ["Mallard"]},
        [
            act("play_bird"),
            (
                script.PlayBird,
                "playBird",
                puffin | {"food_to_spend": {"fish": 3}, "eggs_to_spend": {"mallard": 1}},
            ),
            YES,
            (script.SelectBonusCards, "selectBonusCards", {"cards": ["Oologist"]}),
        ],
        [
            a.bird_has_eggs("alice", "mallard", 0),
            a.event_was_emitted("BIRD_PLAYED", lambda event: event.habitat == "wetland"),
            a.effect_was_emitted("KEEP_BONUS_CARDS", lambda effect: names(effect.kept) == ["Oologist"]),
        ],
        {"hand": ["Atlantic Puffin"], "food": {"fish": 3}},
        bonus_deck_top_cards=["Falconer", "Oologist"],
    )
    both_ways(
        {"wetland": ["Bewick's Wren"]},
        [
            act("draw_cards"),
            (script.DrawCards, "drawCards", {"tray_cards": ["Mallard"]}),
            YES,
            (script.SelectHabitat, "selectHabitat", {"habitat": "grassland"}),
        ],
        [
            a.player_has_card_in_hand("alice", "mallard"),
            a.bird_is_in_habitat("alice", "bewicks_wren", "grassland"),
        ],
        bird_tray=["Mallard", "Brant", "Osprey"],
    )
    both_ways(
        {"forest": ["Carolina Chickadee", "Gray Catbird"]},
        [
            act("gain_food"),
            take({"die": "fish"}, {"die": "fruit"}),
            YES,
            (script.RepeatPower, "repeatPower", {"bird": "carolina_chickadee"}),
            YES,
        ],
        [a.bird_has_cached_food("alice", "carolina_chickadee", {"seed": 2})],
    )
    context = build_scenario(
        {"players": [{"id": "alice", "board": {"wetland": [{"cardId": "annas_hummingbird"}]}}, {"id": "bob"}]}
    )
    agent = ScriptedAgent(
        "alice",
        [
            script.TurnAction(action="draw_cards"),
            {"kind": "drawCards", "numDeckCards": 1},
            script.ActivatePower(activate=True),
            script.SelectPlayer(player="bob"),
        ],
    )
    assert agent.remaining_choice_count() == len(agent.remaining) == 4
    assert agent.remaining[0] == (script.TurnAction(action="draw_cards"), None)
    while not agent.is_script_fully_consumed():
        context.engine.answer(agent.choose(context.engine.view("alice"), context.engine.prompt))
    assert read(context.engine.prompt, "player kind") == ("bob", "selectFoodFromFeeder")

    dealt = ["Mallard", "Brant", "Osprey", "Barn Owl", "Bushtit"]
    keep = script.StartingHand(birds=["Brant"], bonus_card="Falconer", food_to_discard={"fish": 1})
    context = run_scenario(
        ScenarioConfig(
            players=[
                ScenarioPlayerConfig(
                    id="alice", dealt_birds=dealt, dealt_bonus_cards=["Falconer", "Forester"]
                ),
                {"id": "bob", "dealtBonusCards": ["Oologist", "Historian"]},
            ],
            turns=[
                ScenarioTurn(player="alice", label="the deal", choices=[keep]),
                {"player": "bob", "choices": [{"kind": "startingHand", "bonusCard": "Oologist"}]},
            ],
            start_at_deal=True,
            turns_to_run=0,
        ),
        [a.player_has_total_food("alice", 4), a.player_has_total_food("bob", 5)],
    )
    assert names(context.engine.view("alice").hand) == ["Brant"]


def errors():
    def hunt(*moves):
        return HUNT | {"turns": [{"player": "alice", "label": "the hunt", "choices": moves}]}

    gain, fish, activate = HUNT["turns"][0]["choices"]
    for error, text, config in [
        (SetupError, "Dodo", {"players": [{"id": "alice", "hand": ["Dodo"]}, {"id": "bob"}]}),
        (ScriptExhaustedError, "the hunt", hunt(gain)),
        (ScriptMismatchError, "the hunt", hunt(gain, activate)),
        (ScriptRefusedError, "the hunt", hunt({"kind": "turnAction", "action": "play_bird"})),
        (UnusedScriptError, "the hunt", hunt(gain, fish, activate, gain)),
    ]:
        assert issubclass(error, ScenarioError)
        with raises(error, text):
            run_scenario(config)
    context = run_scenario(hunt(gain, fish, activate, gain), verify_script_consumed=False)
    assert context.agents[0].remaining_choice_count() == 1
    assert issubclass(ScenarioAssertionError, AssertionError)
    with raises(ScenarioAssertionError, "expected 2 fish"):
        run_scenario(HUNT, assertions=[assertions.player_has_food("alice", {"fish": 2})])


def a_stated_position_and_its_views():
    kingfisher = ScenarioBirdPlacement(
        card_id="Belted Kingfisher", eggs=2, cached_food={"fish": 1}, tucked_cards=["Brant"], power_used=True
    )
    goals = ["birds in forest", "eggs in bowl nests", "eggs in wetland", "total birds played"]
    config = ScenarioConfig(
        name="The last turn",
        description="Bob draws the deck's last card.",
        target_handlers=["drawCardsHandler"],
        players=[
            ScenarioPlayerConfig(
                id="alice",
                hand=["Mallard"],
                hand_size=2,
                bonus_cards=["Falconer"],
                food={"seed": 2},
                board={"wetland": [kingfisher]},
                cubes=0,
                goal_points={1: 3},
            ),
            ScenarioPlayerConfig(id="bob"),
        ],
        turns=[
            ScenarioTurn(
                player="bob",
                choices=[script.TurnAction(action="draw_cards"), script.DrawCards(num_deck_cards=1)],
            )
        ],
        birdfeeder=["fish", "seed/invertebrate"],
        bird_tray=["Osprey", "Bushtit", "Barn Owl"],
        deck_top_cards=["Wild Turkey"],
        bonus_deck_top_cards=["Oologist"],
        deck_is_exact=True,
        bonus_deck_is_exact=True,
        discards=["Wood Duck"],
        bonus_discards=["Forester"],
        reshuffles=[],
        bonus_reshuffles=[],
        seed=3,
        goals=goals,
        goal_board="blue",
        start_round=4,
        start_turn=52,
        cubes=1,
        starting_player_index=1,
        first_player_index=0,
    )
    engine = build_scenario(config).engine
    view = engine.view("alice")
    assert view.box is box()
    assert names(view.hand)[0] == "Mallard" and names(view.bonus_cards) == ["Falconer"]
    assert view.offered == view.offered_bonus == ()
    assert view.me == view.seats[0] == engine.view("bob").seats[0]
    assert read(view.me, "name cubes hand_size bonus_card_count") == ("alice", 0, 2, 1)
    assert (view.me.food["seed"], view.me.goal_points[1]) == (2, 3)
    (bird,) = view.me.rows["wetland"]
    assert read(bird, "eggs cached tucked_cards") == (2, ("fish",), 1)
    assert names(view.me.spent) == [bird.card.name] == ["Belted Kingfisher"]
    table = view.table
    assert read(table, "round turn active_player first_player goal_board") == (4, 52, "bob", "alice", "blue")
    assert read(table, "deck_size bonus_deck_size bonus_discard_count shown") == (1, 1, 1, ())
    assert set(map(frozenset, table.feeder)) == {frozenset({"fish"}), frozenset({"seed", "invertebrate"})}
    assert names(table.tray) == ["Osprey", "Bushtit", "Barn Owl"]
    assert (names(table.discards), names(table.goals)) == (["Wood Duck"], goals)

    assert set(engine.prompt.answers()) >= {choices.TurnAction("gain_food"), choices.TurnAction("draw_cards")}
    twin = engine.copy()
    twin.answer(choices.TurnAction("draw_cards"))
    assert (twin.prompt.kind, engine.prompt.kind) == ("drawCards", "turnAction")

    result = run_scenario(config, run_full_game=True).result
    assert result.winners == ("alice",)
    parts = "birds bonus_cards round_goals eggs cached_food tucked_cards total"
    assert read(result.scores["alice"], parts) == (4, 0, 4, 2, 1, 1, 12)


def whole_games_show_every_prompt_choice_and_record():
    agent, seen, totals = Copyist(Random(1)), {}, []
    players = [{"id": name} for name in ("a", "b", "c", "d", "e")]
    deals = [{"players": players, "start_at_deal": True, "seed": seed} for seed in range(15)]
    # Random play seldom repeats a power or empties the deck.
    forest = [{"card_id": "Carolina Chickadee"}, {"card_id": "Gray Catbird"}]
    rarities = {
        "players": [{"id": "a", "board": {"forest": forest}}, {"id": "b"}],
        "deck_is_exact": True,
        "discards": ["Mallard", "Brant"],
    }
    for config in [*deals, rarities]:
        context = build_scenario(config)
        engine, observer = context.engine, ScenarioObserver()
        view = engine.view(engine.prompt.player)
        assert (len(view.offered), len(view.offered_bonus)) == ((5, 2) if config in deals else (0, 0))
        earlier = len(context.events), len(context.effects)
        engine.add_observer(observer)
        while engine.prompt:
            engine.answer(agent.choose(engine.view(engine.prompt.player), engine.prompt))
        assert observer.events == context.events[earlier[0] :]
        assert observer.effects == context.effects[earlier[1] :]
        seen |= {e.type: read(e, EVENTS[e.type]) for e in context.events if e.type in EVENTS}
        seen |= {e.type: read(e, EFFECTS[e.type]) for e in context.effects if e.type in EFFECTS}
        assert seen["GAME_ENDED"] == (context.result.winners,)
        goal_points = Counter()
        for effect in context.effects:
            if effect.type == "SCORE_GOAL":
                goal_points[effect.player] += effect.points
        assert goal_points == {name: score.round_goals for name, score in context.result.scores.items()}
        totals.append(sum(score.total for score in context.result.scores.values()))
    assert set(agent.asked) == set(PROMPTS), set(PROMPTS) - set(agent.asked)
    assert agent.built == set(CHOICES), set(CHOICES) - agent.built
    assert set(seen) == {*EVENTS, *EFFECTS}, {*EVENTS, *EFFECTS} - set(seen)
    assert sum(totals) == 2089, sum(totals)


def an_observer_of_ones_own():
    class Log(list):
        def on_event_processing(self, event):
            self.append(event.type)

        on_effect_applied = on_event_processing

    engine, log = build_scenario(HUNT).engine, Log()
    engine.add_observer(log)
    agent = GreedyAgent(Random(0))
    while engine.prompt.player == "alice":
        engine.answer(agent.choose(engine.view("alice"), engine.prompt))
    assert (log[0], log[-1]) == ("TURN_STARTED", "TURN_ENDED") and "ACTIVATE_POWER" in log, log


def simulation():
    table = Table(agents=(f"{__name__}:Eager", "greedy"), goal_board="blue", check=True)
    results = list(play_batch(table, games=3, seed=1))
    assert [result.seed for result in results] == [1_000_000_000, 1_000_000_001, 1_000_000_002]
    summary = Summary(table)
    for result in results:
        summary.add(result)
    figures = tuple(summary.as_dict()[key] for key in ("games", "failures", "wins", "mean_score"))
    assert figures == (3, 0, [0, 3], 46.0), figures

    table = Table(agents=("greedy", "random"))
    assert list(play_batch(table, 2, 1, workers=2)) == list(play_batch(table, 2, 1, scheduler=None))
    match = play(table, seed=7)
    assert "Scenario: The whole game" in record_game(match)
    assert "Scenario: Turn 40" in record_turn(match, turn=40)
    with raises(SimulationError):
        record_turn(match, turn=53)
    with raises(SimulationError, "2 to 5"):
        Table(agents=("random",))

    table = Table(agents=(f"{__name__}:Broken", "random"))
    summary = Summary(table)
    summary.add(*play_batch(table, games=1, seed=0))
    (failure,) = summary.as_dict()["first_failures"]
    assert (failure["seed"], failure["turn"]) == (0, 0) and "no idea" in failure["message"]


def bees():
    b = beehives
    assert (b.HOUR, b.DAY, b.FILLED_FRAME_GRAMS) == (60, 1440, 1000)
    assert b.describe_time(b.moment(day=2, hour=8, minute=5)) == "day 2 at 08:05"
    assert (b.counted(1, "bee"), b.counted(2, "bee")) == ("1 bee", "2 bees")
    assert (b.Cause.COLD, get_args(b.Straw)) == ("cold", ("reed", "papyrus"))

    world = b.World()
    world.configure(b.Settings(swarm_population_percentage=Decimal("0.25")))
    assert world.settings == b.Settings.model_validate({"swarm_population_percentage": "0.25"})
    hive = world.place_hive("A", 44_000, b.Position(0, 0))
    skep = world.place_skep("S", "reed", b.Position(east=0, north=5))
    world.place_block(b.Material.WOOD, b.Position(2, 0))
    assert isinstance(hive, b.Hive) and isinstance(skep, b.Skep) and isinstance(skep, b.Home)
    assert b.hive_info(world.area, hive) == ["Population: 44000", "Bees are preparing to swarm"]
    with raises(b.Refused, "already"):
        world.place_hive("A", 1, b.Position(9, 9))

    world.pass_until(12 * b.HOUR)
    (swarm,) = world.swarms
    assert isinstance(swarm, b.Swarm) and swarm.phase is b.Phase.HANGING
    assert b.swarm_info(world.area, swarm)[:2] == ["State: HangingOut", "Population: 11000"]
    world.unload()
    world.pass_until(b.DAY)
    assert skep.population == 0
    world.load()
    assert (hive.population, skep.population, skep.code) == (33_000, 11_000, "game:skep-reed-populated-north")

    assert b.run_command(world, "/beehives BeehiveRadius 10") and world.settings.beehive_radius == 10
    assert not b.run_command(world, "/beehives BeehiveRadius far")
    assert "<svg" in b.chart(world) and "hive A" in b.chart(world)


if __name__ == "__main__":
    cards()
    the_manuals_scenario()
    every_assertion_holds_and_fails()
    every_scripted_choice()
    errors()
    a_stated_position_and_its_views()
    whole_games_show_every_prompt_choice_and_record()
    an_observer_of_ones_own()
    simulation()
    bees()
    print("All promises hold.")
