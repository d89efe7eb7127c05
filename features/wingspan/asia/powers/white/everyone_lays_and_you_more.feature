@handler.everyoneLaysAndYouMore
Feature: Eggs for everyone, and more for the owner
  When Golden Pheasant is played, it gives every player two eggs, and its owner
  two more. Rock Pigeon, a brown bird, gives every player one, and its owner one
  more. The eggs go on any of a player's own birds.

  Background:
    Given the game includes the Asia expansion

  Rule: The owner lays twice as many as the others

    @rule.R43
    Scenario: Golden Pheasant gives Alice four eggs and Bob two
      Given Alice holds Golden Pheasant
      And Alice has 3 seeds
      And Alice has Brant and King Rail in wetland
      And Bob has Wild Turkey in forest
      And Bob has Bobolink in grassland
      When Alice plays Golden Pheasant in forest
      And Alice activates Golden Pheasant
      And Alice lays 2 eggs on King Rail
      And Bob lays 1 egg on Wild Turkey and 1 egg on Bobolink
      And Alice lays 1 egg on King Rail and 1 egg on Golden Pheasant
      Then Alice has 4 eggs
      And Bob has 2 eggs
      And it is Bob's turn

    @rule.R43
    Scenario: Rock Pigeon gives Alice two eggs and Bob one
      Given Alice has Rock Pigeon in grassland
      And Alice has Brant and King Rail in wetland
      And Bob has Wild Turkey and Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Rock Pigeon
      And Alice lays 1 egg on Rock Pigeon
      And Bob lays 1 egg on Hooded Warbler
      And Alice lays 1 egg on King Rail
      Then Alice has 2 eggs
      And Bob has 1 egg
      And it is Bob's turn

    Scenario: An opponent without birds misses out
      Given Alice has Rock Pigeon in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Rock Pigeon
      And Alice activates Rock Pigeon
      Then Rock Pigeon has 4 eggs
      And Bob has no eggs
      And it is Bob's turn
