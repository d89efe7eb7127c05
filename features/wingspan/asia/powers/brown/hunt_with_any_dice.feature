@handler.huntWithAnyDice
Feature: Hunting with three dice
  Eurasian Kestrel always rolls three dice, however many are in the birdfeeder. If
  a rodent shows, it caches one from the supply.

  Background:
    Given the game includes the Asia expansion

  Rule: Any rodent among three dice caches one token

    @rule.A2
    Scenario Outline: The kestrel rolls <roll>
      Given Alice has Wild Turkey and Eurasian Kestrel in forest
      And Alice has 2 birds in wetland
      And the next roll is <roll>
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Eurasian Kestrel
      Then Eurasian Kestrel has <catch>
      And Alice has 1 rodent
      And the birdfeeder holds invertebrate, seed and fruit
      And it is Bob's turn

      Examples:
        | roll                              | catch           |
        | seed, rodent and fish             | 1 cached rodent |
        | rodent, rodent and rodent         | 1 cached rodent |
        | seed/invertebrate, fish and fruit | no cached food  |

    @rule.E19
    Scenario: The catch rouses Bob's vulture
      Given Alice has Eurasian Kestrel in forest
      And Bob has Turkey Vulture in forest
      And the next roll is rodent, seed and seed
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Eurasian Kestrel
      Then Bob is asked whether to activate Turkey Vulture
