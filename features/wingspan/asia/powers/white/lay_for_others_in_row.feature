@handler.layForOthersInRow
Feature: Eggs for the grassland's other birds
  When Desert Finch is played, it lays one egg on itself for each other bird in
  its owner's grassland.

  Background:
    Given the game includes the Asia expansion

  Rule: The finch does not count itself, or other rows

    Scenario: The finch joins two birds
      Given Alice holds Desert Finch
      And Alice has 3 seeds
      And Alice has Inca Dove and Bobolink in grassland
      And Alice has Wild Turkey in forest with 1 egg
      When Alice plays Desert Finch in grassland
      And Alice activates Desert Finch
      Then Desert Finch has 2 eggs
      And Alice has 2 eggs
      And it is Bob's turn

    Scenario: Alone in the grassland, it lays nothing
      Given Alice holds Desert Finch
      And Alice has 3 seeds
      And Alice has Wild Turkey in forest
      And Alice has King Rail in wetland
      And Bob has Bobolink in grassland
      When Alice plays Desert Finch in grassland
      Then Desert Finch was skipped
      And Alice has no eggs
