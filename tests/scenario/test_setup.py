import pytest

from wingsim.scenario import SetupError, build_scenario


def config(alice=None, **table):
    return {"players": [{"id": "alice", **(alice or {})}, {"id": "bob"}], **table}


def forest(*birds, **placement):
    return {"board": {"FOREST": [{"cardId": bird, **placement} for bird in birds]}}


SIX = ("blue_jay", "barn_owl", "barred_owl", "wild_turkey", "pine_siskin", "bushtit")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (config(forest("trumpeter_swan")), "Trumpeter Swan lives in the wetland, not in the forest"),
        (config(forest("wild_turkey", eggs=6)), "Wild Turkey holds at most 5 eggs, not 6"),
        (config(forest("wild_turkey", eggs=-1)), "eggs: Input should be greater than or equal to 0"),
        (config(forest(*SIX)), "room for 5 birds, not 6"),
        (config(forest("wild_turkey", powerUsed=True)), "Only a pink power"),
        (config(forest("wild_turkey", tuckedCards=["mallard"], tuckedCount=0)), "more are named"),
        (config({"hand": ["mallard"]}, birdTray=["mallard"]), "both in the tray and in alice's hand"),
        (config({"hand": ["mallard", "mallard"]}), "twice in alice's hand"),
        (
            config(forest("wild_turkey", tuckedCards=["mallard"]), deckTopCards=["mallard"]),
            "tucked behind Wild",
        ),
        (config({"bonusCards": ["falconer"]}, bonusDeckTopCards=["falconer"]), "only one Falconer"),
        (config({"hand": ["malard"]}), "players.0.hand.0: .*Did you mean Mallard"),
        (config({"handSize": 181}), "more than the game's 180"),
        (config({"hand": ["mallard"], "handSize": 0}), "cannot hold 0 cards"),
        (config({"food": {"WILD": 1}}), 'no food called "WILD"'),
        (config({"cubes": 0}, startingPlayerIndex=0), "alice has no action cube"),
        (config({"goalPoints": {1: 4}}), "round 1 goal is not scored yet"),
        (config({"dealtBirds": ["mallard"]}), "only in a game that starts at the deal"),
        (config({"hand": ["mallard"]}, startAtDeal=True), "nobody has birds, cards or food yet"),
        (config(birdfeeder=["SEED"] * 6), "1 to 5 dice, not 6"),
        (config(birdfeeder=[]), "1 to 5 dice, not 0"),
        (config(birdfeeder=["FISH_SEED"]), "No face of the die"),
        (config(rolls=[["SEED"] * 6]), "1 to 5 dice, not 6"),
        (config(birdTray=list(SIX[:4])), "room for 3 cards, not 4"),
        (config(reshuffles=[["mallard", "mallard"]]), "names a card twice"),
        (config(startRound=5), "no round 5"),
        (config(startRound=4, cubes=6), "at most 5 action cubes"),
        (config(cubes=0), "Nobody has an action cube"),
        (config(goals=["birds_in_forest", "eggs_in_forest"]), "same tile"),
        (config(startingPlayerIndex=2), "no seat 2"),
        (config(targetHandlers=["drawCard"]), "Did you mean drawCards"),
        (config(turns=[{"player": "alise", "choices": []}]), "Did you mean alice"),
        (config(turnsToRnu=1), "turnsToRnu: Extra inputs"),
        ({"players": [{"id": "alice"}]}, "2 to 5 players, not 1"),
        ({"players": [{"id": name} for name in "abcdef"]}, "2 to 5 players, not 6"),
        ({"players": [{"id": "alice"}, {"id": "Alice"}]}, "Two players are called Alice"),
        ({"players": [{"id": "alice"}, {"id": "Brant"}]}, "a bird's name"),
    ],
)
def test_an_impossible_setup_is_refused_with_its_cause(data, cause):
    with pytest.raises(SetupError, match=cause):
        build_scenario(data)


def test_each_card_is_in_the_game_once_and_stacked_ones_stay_on_top():
    context = build_scenario(config({"hand": ["mallard"], "handSize": 4}, deckTopCards=["osprey", "brant"]))
    state = context.state
    assert [card.id for card in state.deck.cards[-2:]] == ["brant", "osprey"]
    assert (len(state.tray), len(state.players[0].hand), len(state.deck.cards)) == (3, 4, 173)
    assert len(context.cards) == 180 + 26


def test_the_seed_alone_settles_the_rest():
    first, again, other = (build_scenario(config(seed=seed)).state for seed in (1, 1, 2))
    assert first == again
    assert first.deck.cards != other.deck.cards


def test_at_the_deal_any_seat_may_be_drawn_as_first_player():
    players = [{"id": name} for name in "abcde"]
    games = (build_scenario({"players": players, "startAtDeal": True, "seed": seed}) for seed in range(60))
    assert {game.state.first_seat for game in games} == {0, 1, 2, 3, 4}
