@handler.everyoneMayPayFoodToLay
Feature: Everyone may swap a seed for an egg
  Zebra Dove lets each player give up one seed to lay one egg, on any bird of
  their own.

  Background:
    Given the game includes the Asia expansion

  Rule: One seed buys one egg, once

    @rule.A10
    Scenario: Alice and Bob each pay a seed
      Given Alice has Zebra Dove in grassland
      And Alice has Brant and King Rail in wetland
      And Alice has 2 seeds
      And Bob has Wild Turkey in forest
      And Bob has 2 seeds
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Zebra Dove
      And Alice discards 1 seed
      And Alice lays 1 egg on King Rail
      And Bob discards 1 seed
      Then Alice has 1 seed
      And Alice has 1 egg
      And Bob has 1 seed
      And Wild Turkey has 1 egg
      And it is Bob's turn

    @rule.A10
    Scenario: Alice has no seed, and Bob declines
      Given Alice has Zebra Dove in grassland
      And Alice has 1 invertebrate, 1 fish, 1 fruit and 1 rodent
      And Bob has Wild Turkey in forest
      And Bob has 1 seed
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Zebra Dove
      And Bob declines
      Then the position is unchanged
      And it is Bob's turn
