@rule.O2
Feature: The forest on the Oceania mat
  The forest gives 1, 2, 2, 2, 3 or 4 dice with none to five of its slots covered.
  With 1 or 3 covered, a player may first pay any food to roll all five dice into
  the birdfeeder. With 0, 2, 3 or 4 covered, a card from the hand buys one more die
  after the others. Both are voluntary.

  Background:
    Given the game includes the Oceania expansion

  Rule: The number of covered slots sets the dice and the options

    Scenario Outline: With <birds> in the forest, the dice are followed by a trade
      Given Alice has <birds> in forest
      And Alice has 1 seed
      And Alice holds Mallard and Osprey
      And the birdfeeder holds fish, fish, fish, fish and rodent
      Then Alice cannot choose to gain food with the reset
      When Alice chooses to gain food with the trade
      And Alice takes <dice> fish from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has <dice> fish, 1 rodent and 1 seed
      And Alice holds 1 card
      And it is Bob's turn

      Examples:
        | birds   | dice |
        | 0 birds | 1    |
        | 2 birds | 2    |
        | 4 birds | 3    |

    Scenario: With 1 bird, a reset comes before 2 dice, and there is no trade
      Given Alice has 1 bird in forest
      And Alice has 1 seed
      And Alice holds Mallard
      And the birdfeeder holds invertebrate and rodent
      And the next roll is fish, fish, fish, rodent and fruit/nectar
      Then Alice cannot choose to gain food with the trade
      When Alice chooses to gain food with the reset
      And Alice discards 1 seed
      And Alice takes 2 fish from the birdfeeder
      Then Alice has 2 fish and no seeds
      And the birdfeeder holds fish, rodent and fruit/nectar
      And it is Bob's turn

    Scenario: With 3 birds, a reset comes before 2 dice, and a trade after them
      Given Alice has 3 birds in forest
      And Alice has 1 seed
      And Alice holds Mallard and Osprey
      And the next roll is fish, fish, fish, rodent and fruit/nectar
      When Alice chooses to gain food with the reset and the trade
      And Alice discards 1 seed
      And Alice takes 2 fish from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 2 fish, 1 rodent and no seeds
      And Alice holds 1 card
      And it is Bob's turn

    Scenario: A full forest gives 4 dice and no option
      Given Alice has 5 birds in forest
      And Alice has 1 seed
      And Alice holds Mallard
      And the birdfeeder holds fish, fish, fish, fish and rodent
      Then Alice cannot choose to gain food with the reset
      And Alice cannot choose to gain food with the trade
      When Alice chooses to gain food
      And Alice takes 4 fish from the birdfeeder
      Then Alice has 4 fish and 1 seed
      And it is Bob's turn

    Scenario: Both options may be declined
      Given Alice has 3 birds in forest
      And Alice has 1 seed
      And Alice holds Mallard
      When Alice chooses to gain food with the reset and the trade
      And Alice declines the reset
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice declines the trade
      Then Alice has 1 seed, 1 fish and 1 rodent
      And Alice holds Mallard
      And it is Bob's turn

  Rule: The reset is bought once, with any food, before the first die

    Scenario Outline: <food> pays for the reset
      Given Alice has 1 bird in forest
      And Alice has 2 <food>
      And the next roll is seed/nectar, seed/nectar, seed/nectar, fish and rodent
      When Alice chooses to gain food with the reset
      And Alice discards 1 <food>
      Then Alice has 1 <food>
      And the birdfeeder holds seed/nectar, seed/nectar, seed/nectar, fish and rodent
      And Alice is asked to take food from the birdfeeder

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fish         |
        | fruit        |
        | rodent       |
        | nectar       |

    Scenario: The action's own dice come too late to pay for it
      Given Alice has 1 bird in forest
      When Alice chooses to gain food with the reset
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Alice has 1 fish and 1 rodent
      And it is Bob's turn

    @rule.R15
    Scenario: A reset that shows five of a kind may be rerolled for nothing
      Given Alice has 1 bird in forest
      And Alice has 2 seeds
      And the next roll is rodent, rodent, rodent, rodent and rodent
      And the next roll is fish, fish, invertebrate, rodent and rodent
      When Alice chooses to gain food with the reset
      And Alice discards 1 seed
      And Alice rerolls the birdfeeder
      And Alice takes 2 fish from the birdfeeder
      Then Alice has 1 seed and 2 fish
