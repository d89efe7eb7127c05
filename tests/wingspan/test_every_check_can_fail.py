"""Each Then sentence is shown a position in which it is false."""

import pytest

UNDER_WAY = """
    Given Alice has Wild Turkey and Killdeer in grassland; And Killdeer has Bushtit tucked behind it
    ; And Wild Turkey has 1 cached seed; And Alice has Pine Siskin in forest; And Alice has 2 seeds
    ; And Alice holds Mallard; And Alice has the bonus card Falconer; And the tray shows Brant and Willet
    ; And the deck starts with Osprey; And the discard pile holds Anhinga
    ; And the round 1 goal is birds in forest
    ; When Alice chooses to lay eggs; And Alice lays 3 eggs on Wild Turkey; And Alice declines Killdeer
    ; And Bob chooses to gain food; Then Bob cannot reroll the birdfeeder
"""
FALSE_UNDER_WAY = [
    "Alice has 1 seed",
    "Alice has no food",
    "Alice has at least 3 seeds",
    "Alice has at most 1 seed",
    "Alice has more than 2 seeds",
    "Alice has fewer than 2 seeds",
    "Alice scores fewer than 1 point",
    "Killdeer was declined more than once",
    "Alice has gained 2 seeds",
    "Alice has gained 1 card",
    "Alice's mat is unchanged",
    "the position is unchanged",
    "the tray is unchanged",
    "the tray includes Mallard",
    "2 dice in the birdfeeder show fish",
    "Bob has Killdeer on the mat",
    "Alice does not have Killdeer in grassland",
    "Wild Turkey has 2 cached food in total",
    "Bob can reroll the birdfeeder",
    "Alice can take 1 fish from the birdfeeder",
    "Alice has 1 food in total",
    "Alice holds Mallard and Brant",
    "Alice does not hold Brant and Mallard",
    "Alice holds no cards",
    "Alice has the bonus cards Falconer and Oologist",
    "Alice does not have the bonus card Falconer",
    "Alice has 2 bonus cards",
    "Alice is offered 1 bird",
    "Alice is offered 1 bonus card",
    "Alice has 2 birds",
    "Alice has 3 birds in grassland",
    "Alice has Killdeer and Wild Turkey in grassland",
    "Alice has Killdeer in wetland",
    "Alice has 2 eggs",
    "Alice has 3 eggs in forest",
    "Killdeer has 3 eggs",
    "Mallard has no eggs",
    "Wild Turkey has room for 5 eggs",
    "Wild Turkey has no nest",
    "Wild Turkey has a wingspan of 1 cm",
    "the goal birds in forest shares its tile with birds in wetland",
    "Bob can see that the birdfeeder holds seed",
    "Bob can see that the round 1 goal is eggs in forest",
    "Wild Turkey has no cached food",
    "Wild Turkey has 1 cached fish",
    "Killdeer has no tucked cards",
    "Killdeer has Mallard tucked behind it",
    "Killdeer is in wetland",
    "Killdeer is in column 1",
    "the birdfeeder holds seed",
    "the birdfeeder holds 4 dice",
    "the tray shows Brant and Willet",
    "the tray does not show Osprey",
    "the tray shows 2 cards",
    "the tray is empty",
    "the deck starts with Osprey",
    "the deck holds 180 cards",
    "the deck is empty",
    "the discard pile holds Mallard",
    "the discard pile holds 2 cards",
    "the discard pile is empty",
    "the bonus deck holds 26 cards",
    "the bonus discard pile holds Falconer",
    "the bonus discard pile holds 1 card",
    "the round 1 goal is eggs in forest",
    "the goals come from 3 different tiles",
    "the goal board is blue",
    "it is Bob's turn",
    "it is round 2",
    "Bob has the first-player token",
    "Alice has 8 action cubes left",
    "the game is over",
    "Alice is asked to take food from the birdfeeder",
    "Bob is asked to draw cards",
    "Bob has 4 legal answers",
    "Alice has 5 legal answers",
    "Bob cannot take 1 fish from the birdfeeder",
    "Alice cannot reroll the birdfeeder",
    "Bob cannot draw Mallard from the tray",
    'the reason is "The tray"',
    'the reason reads:; """; The birdfeeder may be rerolled; """',
    'the power "draw 1 card" is refused',
    "Killdeer was activated",
    "Killdeer was declined 2 times",
    "Killdeer was skipped",
    'the power of Killdeer reads "Draw 2 cards"',
    "Killdeer was not declined",
    "Killdeer was not triggered",
    "Mallard was not activated",
    "the handler discardEggToDrawCards was invoked",
    "the handler layEggsHandler was invoked 2 times",
    "the handler layEggsHandler was not invoked",
    "the handler discardEggToDrawCards was skipped",
    "the event BIRD_PLAYED was emitted",
    "the event TURN_STARTED was emitted 1 time",
    "the event TURN_ENDED was not emitted",
    "the event TURN_ENDED was emitted with:; | player |; | Bob |",
    "the event HABITAT_ACTIVATED was emitted with:; | playerId | alice |; | habitat | FOREST |",
    "the event EGGS_LAID_FROM_HABITAT_ACTIVATION was emitted with:; | count | -3 |",
    "the effect GAIN_FOOD was emitted",
    "the effect LAY_EGGS was not emitted",
    "the effect ACTIVATE_POWER was emitted with:; | bird | activated |; | Killdeer | yes |",
    "Alice scores 0 points",
    "Alice scores 2 points from eggs",
    "Alice scores 0 points from the round 1 goal",
    "Alice wins",
    "Bob does not win",
    "Bob can see Mallard",
    "Alice cannot see Mallard",
    "Alice cannot see the bonus card Falconer",
    "Bob can see that Alice holds 2 cards",
    "Bob can see that Alice has no bonus cards",
    "Bob can see that Alice has 1 seed",
    "Bob can see that Killdeer has 2 tucked cards",
]
ENDED = (
    "Given it is round 4; And each player has 1 action cube left; And Alice has 1 seed"
    "; When Alice passes; And Bob passes"
)
FALSE_AT_THE_END = ["Bob wins", "Alice does not win", "Alice and Bob share the win", "the game is not over"]
EXPANDED = (
    "Given the game includes the European and Oceania expansions; And Alice has Common Blackbird in forest"
    "; And Common Blackbird lies sideways; And Alice has Killdeer in grassland"
    "; And Alice has spent 1 nectar in forest; And Bob has 1 action cube on grassland"
)
FALSE_EXPANDED = [
    "Killdeer lies sideways",
    "Common Blackbird stands upright",
    "Alice has spent 1 nectar in wetland",
    "Alice has 1 action cube on grassland",
]
POSITIONS = {UNDER_WAY: FALSE_UNDER_WAY, ENDED: FALSE_AT_THE_END, EXPANDED: FALSE_EXPANDED}
FALSE = [(position, claim) for position, claims in POSITIONS.items() for claim in claims]


@pytest.mark.parametrize(("position", "claim"), FALSE, ids=[claim for _, claim in FALSE])
def test_a_false_claim_is_a_broken_rule_on_its_own_line(play, position, claim):
    outcome = play(f"{position}; Then {claim}")
    assert outcome.status == 1
    assert "Broken rule" in outcome.out
    assert f"  Then {claim.split(';')[0].removesuffix(':')}" in outcome.out


def test_every_then_sentence_has_a_false_claim(phrasebook):
    wingspan = phrasebook.languages[0]
    claims = [claim.split(";")[0] for _, claim in FALSE]
    claims += ["the move is rejected", "the move is accepted"]  # false in test_sentences.py, after a When
    tried = {reading.sentence for claim in claims for reading in phrasebook.readings("then", claim)}
    assert [s.pattern for s in wingspan.sentences if s.step_type == "then" and s not in tried] == []
