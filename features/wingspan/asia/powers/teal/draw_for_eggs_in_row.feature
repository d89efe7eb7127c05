@handler.drawForEggsInRow
Feature: Cards for the wetland's eggs
  When a round ends, Common Teal draws one card from the deck for every three eggs
  in its owner's wetland. She may then tuck as many as two of her cards, old or
  new.

  Background:
    Given the game includes the Asia expansion

  Rule: One card for each full three eggs

    @rule.M8
    Scenario Outline: <eggs> eggs in the wetland draw <cards>
      Given Alice has King Rail in wetland with <eggs> eggs
      And Alice has Common Teal in wetland
      And Alice has Wild Turkey in forest with 3 eggs
      When the round ends
      And Alice activates Common Teal
      And Alice stops
      Then Alice holds <cards>
      And Common Teal has no tucked cards
      And it is round 2

      Examples:
        | eggs | cards   |
        | 3    | 1 card  |
        | 5    | 1 card  |
        | 6    | 2 cards |

  Rule: Two cards at most are tucked

    Scenario: The teal's own eggs count, and an old card can be tucked
      Given Alice has King Rail and Common Teal in wetland
      And Common Teal has 3 eggs
      And Alice has 2 birds in forest
      And Alice holds Willet and Osprey
      And the deck starts with Mallard
      When the round ends
      And Alice activates Common Teal
      And Alice tucks Mallard and Willet
      Then Common Teal has 2 tucked cards
      And Alice holds Osprey
      And Alice holds 1 card
      And it is round 2

    Scenario: Two eggs draw nothing, but Alice may still tuck
      Given Alice has Common Teal in wetland with 2 eggs
      And Alice holds Willet
      When the round ends
      And Alice activates Common Teal
      And Alice tucks Willet
      Then Common Teal has 1 tucked card
      And Alice holds no cards
      And it is round 2
