@handler.everyoneMayPayEggToDraw
Feature: Everyone may swap an egg for a card
  Sarus Crane lets each player give up one egg, from any of their birds, for the
  deck's top card.

  Background:
    Given the game includes the Asia expansion

  Rule: One egg buys one card, once

    @rule.A10
    Scenario: Alice and Bob each pay an egg
      Given Alice has Sarus Crane in wetland with 2 eggs
      And Bob has Wild Turkey in forest with 2 eggs
      And the deck starts with Osprey, Mallard and Willet
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Sarus Crane
      And Alice discards 1 egg from Sarus Crane
      And Bob discards 1 egg from Wild Turkey
      Then Alice holds Mallard
      And Alice holds 2 cards
      And Bob holds Willet
      And Bob holds 1 card
      And Alice has 1 egg
      And Bob has 1 egg
      And it is Bob's turn

    @rule.A10
    Scenario: Alice has no egg, and Bob declines
      Given Alice has Sarus Crane in wetland
      And Bob has Wild Turkey in forest with 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Sarus Crane
      And Bob declines
      Then Alice holds 1 card
      And Bob holds no cards
      And Bob has 1 egg
      And it is Bob's turn
