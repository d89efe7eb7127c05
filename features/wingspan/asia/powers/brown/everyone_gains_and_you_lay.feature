@handler.everyoneGainsAndYouLay
Feature: A seed for everyone and an egg for the owner
  Himalayan Monal gives every player one seed from the supply. Its owner alone
  also lays one egg, on any of her birds.

  Background:
    Given the game includes the Asia expansion

  Rule: Everyone gains, and only the owner lays

    Scenario Outline: Alice lays on <host>
      Given a game with Alice, Bob and Carol
      And Alice has Himalayan Monal in forest
      And Alice has Brant and King Rail in wetland
      And Bob has Wild Turkey in grassland
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Himalayan Monal
      And Alice lays 1 egg on <host>
      Then Alice has gained 1 seed
      And Bob has 1 seed
      And Carol has 1 seed
      And Alice has 1 egg
      And Bob has no eggs
      And it is Bob's turn

      Examples:
        | host            |
        | King Rail       |
        | Himalayan Monal |

    @rule.M7
    Scenario: The seeds come even when the egg has no room
      Given Alice has Himalayan Monal in forest with 2 eggs
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Himalayan Monal
      Then Alice has 1 seed
      And Bob has 1 seed
      And Alice has 2 eggs
      And it is Bob's turn
