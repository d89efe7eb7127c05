@handler.payEggToPlay @rule.E5
Feature: Paying an egg to play a forest bird
  For one egg from any of her birds, Short-Toed Treecreeper lets its owner play a
  bird into her forest. That bird still costs its own food and eggs.

  Background:
    Given the game includes the European expansion
    And Alice has Short-Toed Treecreeper in forest with 1 egg
    And Alice holds American Crow and Turkey Vulture

  Rule: The discard comes on top of the bird's full cost

    Scenario Outline: The egg comes from <giver>, and the column takes another
      Given Alice has Wild Turkey in grassland with 3 eggs
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Short-Toed Treecreeper
      And Alice discards 1 egg from <giver>
      Then Alice cannot play American Crow in wetland
      When Alice plays American Crow in forest paying 1 fish and 1 egg from Wild Turkey
      Then Alice has Short-Toed Treecreeper and American Crow in forest
      And Alice has 2 eggs
      And Alice has no food
      And it is Bob's turn

      Examples:
        | giver                  |
        | Short-Toed Treecreeper |
        | Wild Turkey            |

  Rule: The discard must leave enough to pay for a bird

    Scenario: One egg cannot pay both the treecreeper and the second column
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Short-Toed Treecreeper was skipped
      And Alice has 1 egg

    @rule.E10
    Scenario: One egg is enough for a hunter that will cost nothing
      Given Alice holds Common Buzzard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Short-Toed Treecreeper
      And Alice plays Common Buzzard on top of Short-Toed Treecreeper
      Then Common Buzzard has 1 tucked card
      And Alice has no eggs
