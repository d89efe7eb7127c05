@handler.everyoneLays
Feature: Everyone lays an egg
  Green Pheasant gives every player one egg, to lay on any bird of their own.

  Background:
    Given the game includes the Asia expansion

  Rule: One egg each, for those who have room

    @rule.R43
    Scenario: Alice and Bob lay, and Carol's only bird is full
      Given a game with Alice, Bob and Carol
      And Alice has Green Pheasant in wetland
      And Alice has Hooded Warbler and Wild Turkey in forest
      And Bob has Bobolink in grassland
      And Bob has King Rail in wetland
      And Carol has Brant in wetland with 2 eggs
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Pheasant
      And Alice lays 1 egg on Wild Turkey
      And Bob lays 1 egg on Bobolink
      Then Alice has 1 egg
      And Bob has 1 egg
      And Carol has 2 eggs
      And it is Bob's turn

    Scenario: The pheasant may take the egg itself
      Given Alice has Green Pheasant in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Pheasant
      Then Green Pheasant has 1 egg
      And it is Bob's turn
