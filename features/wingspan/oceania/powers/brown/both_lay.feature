@handler.bothLay
Feature: Laying an egg with another player
  The owner of Princess Stephanie's Astrapia picks an opponent. Each of the two
  lays one egg, on any bird of their own.

  Background:
    Given the game includes the Oceania expansion

  Rule: The owner and one opponent lay an egg each

    Scenario: Alice and Carol lay, and Bob does not
      Given a game with Alice, Bob and Carol
      And Alice has Princess Stephanie's Astrapia in forest
      And Alice has Wild Turkey in grassland
      And Bob has Osprey in wetland
      And Carol has Brant and Mallard in wetland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Princess Stephanie's Astrapia
      And Alice chooses Carol
      And Alice lays 1 egg on Wild Turkey
      And Carol lays 1 egg on Mallard
      Then Alice has 1 egg
      And Carol has 1 egg
      And Bob has no eggs
      And it is Bob's turn

    @rule.O16 @unsettled
    Scenario: Alice lays although Bob has no bird
      Given Alice has Princess Stephanie's Astrapia in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Princess Stephanie's Astrapia
      Then Princess Stephanie's Astrapia has 1 egg
      And Bob has no eggs
      And it is Bob's turn
