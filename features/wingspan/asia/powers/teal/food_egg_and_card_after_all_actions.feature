@handler.foodEggAndCardAfterAllActions
Feature: Food, an egg and a card for a varied round
  If its owner has taken each of the four actions in a round, Black-Naped Oriole
  ends it with one food of her choice, one egg on any of her birds and the deck's
  top card, in that order.

  Background:
    Given the game includes the Asia expansion

  Rule: All four actions are needed

    @rule.E4
    Scenario Outline: Alice has taken each action once
      Given Alice has Black-Naped Oriole in forest
      And Alice has Brant and King Rail in wetland
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      And the deck starts with Mallard
      When the round ends
      And Alice activates Black-Naped Oriole
      And Alice takes 1 <food> from the supply
      And Alice lays 1 egg on <host>
      Then Alice has 1 food in total
      And Alice has 1 egg
      And Alice holds Mallard
      And Alice holds 1 card
      And it is round 2

      Examples:
        | food  | host               |
        | fish  | King Rail          |
        | fruit | Black-Naped Oriole |

    @rule.E4
    Scenario: Alice has never drawn cards
      Given Alice has Black-Naped Oriole in forest
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      When the round ends
      Then Black-Naped Oriole was skipped
      And Alice has no food
      And Alice has no eggs
      And Alice holds no cards
