@handler.payFoodToLayAsMany
Feature: Trading food for a clutch
  On being played, Stubble Quail lets its owner give up as many as six tokens of
  any food, and lays one egg on itself for each.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each token is an egg on the quail, up to six

    Background:
      Given Alice holds Stubble Quail
      And Alice has Wild Turkey in forest
      And Alice has 1 seed, 5 fish and 2 nectar

    @rule.O6
    Scenario: Six tokens of seven fill the nest
      When Alice plays Stubble Quail in grassland paying 1 seed
      And Alice activates Stubble Quail
      Then Alice cannot discard 5 fish and 2 nectar
      When Alice discards 4 fish and 2 nectar
      Then Stubble Quail has 6 eggs
      And Wild Turkey has no eggs
      And Alice has 1 food in total
      And Alice has spent 2 nectar in grassland
      And it is Bob's turn

    Scenario: One token is one egg
      When Alice plays Stubble Quail in grassland paying 1 seed
      And Alice activates Stubble Quail
      And Alice discards 1 fish
      Then Stubble Quail has 1 egg
      And Alice has 4 fish and 2 nectar
      And it is Bob's turn
