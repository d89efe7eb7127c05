@handler.cacheBonusCardsWorth
Feature: Seeds for a bonus card's worth
  When Great Indian Bustard is played, its owner picks one of her bonus cards. The
  bustard caches as many seeds as that card is worth now. She keeps the card, and
  it scores again at the end.

  Background:
    Given the game includes the Asia expansion

  Rule: One seed for each point of one card

    @rule.A8
    Scenario Outline: Alice picks <card>, worth <points>
      Given Alice holds Great Indian Bustard
      And Alice has 3 seeds
      And Alice has the bonus cards Falconer and Fishery Manager
      And Alice has Anhinga and Willet in wetland
      And Alice has Inca Dove in grassland with 1 egg
      When Alice plays Great Indian Bustard in grassland
      And Alice activates Great Indian Bustard
      And Alice names the bonus card <card>
      Then Great Indian Bustard has <points> cached seeds
      And Alice has no food
      And Alice has 2 bonus cards
      And Alice scores 7 points from bonus cards
      And it is Bob's turn

      Examples: Both birds are predators that eat fish
        | card            | points |
        | Falconer        | 4      |
        | Fishery Manager | 3      |

    Scenario: Bob's bonus card is of no use
      Given Alice holds Great Indian Bustard
      And Alice has 3 seeds
      And Bob has the bonus card Omnivore Expert
      When Alice plays Great Indian Bustard in grassland
      Then Great Indian Bustard was skipped
      And Great Indian Bustard has no cached food
