@handler.layOnOthersInColumn
Feature: Two eggs on the column's other birds
  When Asian Emerald Dove is played, each other bird in its column gets two eggs.

  Background:
    Given the game includes the Asia expansion

  Rule: Two eggs each, as far as they fit

    @rule.E20
    Scenario: The dove lands above two birds
      Given Alice holds Asian Emerald Dove
      And Alice has 1 seed and 2 fruit
      And Alice has Inca Dove and Bobolink in grassland
      And Alice has King Rail in wetland
      When Alice plays Asian Emerald Dove in forest
      And Alice activates Asian Emerald Dove
      Then Inca Dove has 2 eggs
      And King Rail has 2 eggs
      And Alice has 4 eggs
      And it is Bob's turn

    @rule.R17
    Scenario: A bird with room for one egg gets one
      Given Alice holds Asian Emerald Dove
      And Alice has 1 seed and 2 fruit
      And Alice has Brant in wetland with 1 egg
      When Alice plays Asian Emerald Dove in grassland
      And Alice activates Asian Emerald Dove
      Then Brant has 2 eggs
      And Alice has 2 eggs
