"""What holds at any moment of any game."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.handlers import HANDLERS
from tests.simulation.walks import mixed, stopped, table, walk
from wingsim.catalog import box
from wingsim.game import choices
from wingsim.game.refusals import IllegalChoiceError
from wingsim.game.view import PlayerView
from wingsim.simulation import Summary, play_batch

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
moments = st.tuples(st.integers(0, 10**6), st.integers(0, 1000).map(lambda n: n / 1000))


def snapshot(game):
    state = game.state
    luck = [source.random.getstate() for source in (state.deck, state.bonus_deck, state.dice)]
    return state.copy(), dict(state.tally), luck, repr(game.prompt)


def test_a_few_hundred_games_keep_every_invariant_and_resolve_every_handler():
    resolved = set()
    for seed in range(8):
        summary = Summary(table(seed))
        for result in play_batch(table(seed, check=True, goal_board=("green", "blue")[seed % 2]), 30, seed):
            assert result.failure is None, result.feature
            summary.add(result)
        resolved |= {name for name, counts in summary.as_dict()["handlers"].items() if counts["resolved"]}
    assert resolved == set(HANDLERS)


@seeded
@given(moments)
def test_an_illegal_answer_changes_nothing(moment):
    game, rest = stopped(*moment)
    twin, _ = stopped(*moment)
    _, from_another_game = stopped(moment[0] + 1, 0)
    illegal = [c for c in (*rest, *from_another_game, choices.Pass(), None) if not game.prompt.allows(c)]
    for choice in illegal:
        with pytest.raises(IllegalChoiceError):
            game.answer(choice)
    assert snapshot(game) == snapshot(twin)
    for choice in rest:
        game.answer(choice)
        twin.answer(choice)
    assert snapshot(game) == snapshot(twin)


@seeded
@given(moments)
def test_a_copy_plays_on_like_the_original_without_touching_it(moment):
    game, rest = stopped(*moment)
    before = snapshot(game)
    copy = game.copy()
    assert snapshot(copy) == before
    for choice in rest:
        copy.answer(choice)
    assert snapshot(game) == before
    for choice in rest:
        game.answer(choice)
    assert game.prompt is None
    assert snapshot(game) == snapshot(copy)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_can_be_copied_at_every_question(seed):
    for game, _ in walk(seed):
        assert snapshot(game.copy()) == snapshot(game)


def everything_in(view):
    return {name: getattr(view, name) for name in dir(view) if not name.startswith("_")}


def with_secrets_shuffled(state, viewer, random):
    """Another position, which differs only in what the viewer may not know (R51)."""
    state = state.copy()
    others = [player for player in state.players if player.name != viewer]
    birds = [state.deck.cards, *(pile for player in others for pile in (player.hand, player.offered))]
    birds += (bird.tucked for player in state.players for bird in player.birds)
    bonus = [state.bonus_deck.cards, state.bonus_deck.discards]
    bonus += (pile for player in others for pile in (player.bonus_cards, player.offered_bonus))
    for piles in (birds, bonus):
        cards = [card for pile in piles for card in pile]
        random.shuffle(cards)
        for pile in piles:
            pile[:] = [cards.pop() for _ in pile]
    return state


@seeded
@given(moments)
def test_a_view_shows_nothing_hidden(moment):
    game, _ = stopped(*moment)
    for player in game.state.players:
        other = with_secrets_shuffled(game.state, player.name, Random(0))
        assert other != game.state
        alike = PlayerView(other, other.player(player.name))
        assert everything_in(game.view(player.name)) == everything_in(alike)


@pytest.mark.parametrize("seed", range(4))
def test_a_prompt_names_no_card_that_its_player_cannot_see(seed):
    for game, _ in walk(seed):
        view, prompt = game.view(game.prompt.player), repr(game.prompt)
        known = [*view.hand, *view.offered, *view.offered_bonus, *view.table.tray]
        known += (bird.card for row in view.me.rows.values() for bird in row)
        for card in sorted(known, key=lambda card: -len(card.name)):
            prompt = prompt.replace(card.name, "")
        assert not [card for card in (*box().birds, *box().bonus_cards) if card.name in prompt]


def test_what_a_player_keeps_of_the_mat_follows_its_rows():
    def cards(birds):
        return [bird.card for bird in birds]

    has_lain_sideways = False
    for seed in range(12):
        for game, _ in walk(seed, mixed):
            for player in game.state.players:
                assert list(player.birds) == [bird for row in player.rows.values() for bird in row]
                for habitat, row in player.rows.items():
                    widths = {card: 1 + (card in player.sideways) for card in cards(row)}
                    assert cards(player.slots[habitat]) == list(Counter(widths).elements())
                has_lain_sideways |= bool(player.sideways)
    assert has_lain_sideways
