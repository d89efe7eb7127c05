@handler.layOnColumn @rule.E20
Feature: Laying eggs down a column
  Red-Legged Partridge lays one egg on itself, and one each on the forest bird
  above it and the wetland bird below it.

  Background:
    Given the game includes the European expansion
    And Alice has Hooded Warbler and Carolina Wren in forest
    And Alice has Wild Turkey and Red-Legged Partridge in grassland

  Rule: Each bird in the partridge's column gets one egg, if it has room

    Scenario: The second column gets three eggs and its neighbours none
      Given Alice has Trumpeter Swan, King Rail and Brant in wetland
      And Bob has Spotted Owl and Cassin's Finch in forest
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Red-Legged Partridge
      Then Carolina Wren has 1 egg
      And Red-Legged Partridge has 1 egg
      And King Rail has 1 egg
      And Alice has 6 eggs
      And Bob has no eggs
      And it is Bob's turn

    Scenario: A full nest and an empty slot get nothing
      Given Carolina Wren has 5 eggs
      And Alice has King Rail in wetland
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Red-Legged Partridge
      Then Red-Legged Partridge has 1 egg
      And Carolina Wren has 5 eggs
      And King Rail has no eggs
