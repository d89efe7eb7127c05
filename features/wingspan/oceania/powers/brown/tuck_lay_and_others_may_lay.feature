@handler.tuckLayAndOthersMayLay
Feature: Tucking a card so that everyone lays
  Noisy Miner tucks one card from its owner's hand and then lays up to two eggs
  on itself. Each opponent may lay one egg.

  Background:
    Given the game includes the Oceania expansion

  Rule: The tucked card brings two eggs here, and one for each opponent

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Noisy Miner in forest
      And Alice has Wild Turkey in grassland
      And Bob has Brant and Mallard in wetland
      And Carol has Osprey in wetland

    @rule.M7
    Scenario: Bob lays his egg, and Carol passes hers up
      Given Alice holds Blue Jay and Bobolink
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Noisy Miner
      And Alice tucks Bobolink
      Then Alice cannot lay 2 eggs on Wild Turkey
      And Alice cannot lay 3 eggs on Noisy Miner
      When Alice lays 2 eggs on Noisy Miner
      And Bob lays 1 egg on Mallard
      And Carol declines
      Then Noisy Miner has Bobolink tucked behind it
      And Alice holds 1 card
      And Noisy Miner has 2 eggs
      And Alice has 2 eggs
      And Bob has 1 egg
      And Carol has no eggs
      And it is Bob's turn

    @rule.M7
    Scenario: Alice lays only one, and both opponents lay
      Given Alice holds Bobolink
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Noisy Miner
      And Alice lays only 1 egg on Noisy Miner
      And Bob lays 1 egg on Brant
      And Carol lays 1 egg on Osprey
      Then Alice has 1 egg
      And Bob has 1 egg
      And Carol has 1 egg

    @rule.R24
    Scenario: Without a card nobody lays
      When Alice chooses to gain food
      And Alice takes no more
      Then Noisy Miner was skipped
      And Alice has no eggs
      And Bob has no eggs

    @rule.R24
    Scenario: With the miner's nest full, the opponents still lay
      Given Alice holds Bobolink
      And Noisy Miner has 6 eggs
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Noisy Miner
      And Bob lays 1 egg on Brant
      And Carol lays 1 egg on Osprey
      Then Noisy Miner has 1 tucked card
      And Alice has 6 eggs
      And Bob has 1 egg
      And Carol has 1 egg
