Feature: European birds with powers from the base game
  Two woodpeckers feed from the birdfeeder just as some birds of the base game do.

  Background:
    Given the game includes the European expansion

  @handler.gainAllFoodTypeFromFeeder
  Rule: Black Woodpecker takes every invertebrate in the birdfeeder

    Background:
      Given Alice has Black Woodpecker in forest

    Scenario: Plain and split dice are all taken, and the others stay
      Given the birdfeeder holds fish, invertebrate, invertebrate, seed/invertebrate and seed
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Black Woodpecker
      Then Alice has 3 invertebrates and no seeds
      And the birdfeeder holds seed
      And it is Bob's turn

    @rule.R14
    Scenario: A reroll comes before the taking, and a refill gives no second helping
      Given the birdfeeder holds fish and rodent
      And the next roll is invertebrate, seed/invertebrate, invertebrate, invertebrate and invertebrate
      And the next roll is invertebrate, invertebrate, seed, fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Black Woodpecker
      And Alice rerolls the birdfeeder
      Then Alice has 5 invertebrates
      And the birdfeeder holds invertebrate, invertebrate, seed, fish and fruit
      And it is Bob's turn

    Scenario: Alice has taken the only invertebrate herself
      When Alice chooses to gain food
      And Alice takes 1 invertebrate from the birdfeeder
      Then Black Woodpecker was skipped
      And Alice has 1 food in total

  @handler.gainFoodFromFeeder
  Rule: White-Backed Woodpecker takes any one die

    Scenario Outline: White-Backed Woodpecker takes 1 <second>
      Given Alice has White-Backed Woodpecker in forest
      When Alice chooses to gain food
      And Alice takes 1 <first> from the birdfeeder
      And Alice activates White-Backed Woodpecker
      And Alice takes 1 <second> from the birdfeeder
      Then Alice has 1 <first> and 1 <second>
      And the birdfeeder holds 3 dice
      And it is Bob's turn

      Examples:
        | first  | second |
        | fish   | rodent |
        | rodent | seed   |
