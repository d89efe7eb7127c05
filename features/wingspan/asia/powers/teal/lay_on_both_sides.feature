@handler.layOnBothSides
Feature: An egg for the birds on either side
  When a round ends, Black Stork lays one egg on the bird to its left and one on
  the bird to its right.

  Background:
    Given the game includes the Asia expansion

  Rule: Only the two birds beside it

    Scenario: The stork stands in the middle of a full row
      Given Alice has Hooded Warbler, Wild Turkey, Black Stork, Carolina Wren and Cassin's Finch in forest
      And Alice has Bobolink, Inca Dove and Painted Bunting in grassland
      When the round ends
      And Alice activates Black Stork
      Then Wild Turkey has 1 egg
      And Carolina Wren has 1 egg
      And Alice has 2 eggs
      And it is round 2

    Scenario: At the start of a row, only one egg is laid
      Given Alice has Black Stork and King Rail in wetland
      When the round ends
      And Alice activates Black Stork
      Then King Rail has 1 egg
      And Alice has 1 egg

    Scenario: A full neighbour does not pass its egg along
      Given Alice has Black Stork, Brant and King Rail in wetland
      And Brant has 2 eggs
      When the round ends
      Then Black Stork was skipped
      And Alice has 2 eggs
