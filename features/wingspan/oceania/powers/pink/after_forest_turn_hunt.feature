@handler.afterForestTurnHunt
Feature: Hunting in the birdfeeder after an opponent
  When an opponent's gain-food turn is over, Sacred Kingfisher takes one
  invertebrate, fish or rodent from the dice that are left.

  Background:
    Given the game includes the Oceania expansion

  Rule: One die is taken, once the opponent's turn ends

    Background:
      Given Alice has Sacred Kingfisher in wetland

    @rule.E16
    Scenario Outline: Alice takes the <food>
      When Bob chooses to gain food
      And Bob takes 1 fruit from the birdfeeder
      And Alice activates Sacred Kingfisher
      Then Alice cannot take 1 seed from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And the birdfeeder holds 3 dice
      And it is Alice's turn

      Examples:
        | food         |
        | invertebrate |
        | fish         |
        | rodent       |

    @rule.E16
    Scenario: Bob's brown bird takes the last prey first
      Given Bob has Great Crested Flycatcher in forest
      And the birdfeeder holds invertebrate, fish, rodent, seed/nectar and fruit/nectar
      When Bob chooses to gain food
      And Bob takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates Great Crested Flycatcher
      Then Bob has 1 invertebrate
      And Sacred Kingfisher was skipped
      And Alice has no food

    Scenario: Another action is no trigger
      When Bob chooses to lay eggs
      Then Sacred Kingfisher was not triggered
      And it is Alice's turn

  Rule: The catch is a predator's success

    @rule.E19 @unsettled
    Scenario: Carol's vulture answers it, but not those of Alice or of Bob, whose turn it is
      Given a game with Alice, Bob and Carol
      And Alice has Sacred Kingfisher in wetland
      And Alice has Black-billed Magpie in grassland
      And Bob has Turkey Vulture in wetland
      And Carol has Black Vulture in forest
      When Bob chooses to gain food
      And Bob takes 1 fruit from the birdfeeder
      And Alice activates Sacred Kingfisher
      And Alice takes 1 fish from the birdfeeder
      And Carol activates Black Vulture
      And Carol takes 1 rodent from the birdfeeder
      Then Carol has 1 rodent
      And Turkey Vulture was not triggered
      And Black-billed Magpie was not triggered
      And it is Carol's turn
