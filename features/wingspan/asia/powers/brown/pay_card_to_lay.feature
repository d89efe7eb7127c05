@handler.payCardToLay
Feature: A card for an egg
  Little Ringed Plover lays one egg on itself, at the price of one card from its
  owner's hand.

  Background:
    Given the game includes the Asia expansion

  Rule: The card is discarded first

    @rule.R24
    Scenario: Alice gives up Mallard
      Given Alice has King Rail and Little Ringed Plover in wetland
      And Alice has 2 birds in forest
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Little Ringed Plover
      And Alice discards Mallard
      Then Little Ringed Plover has 1 egg
      And Alice has 1 egg
      And Alice holds 2 cards
      And the discard pile holds Mallard
      And it is Bob's turn

    @rule.R24
    Scenario: An empty hand buys no egg
      Given Alice has Little Ringed Plover in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      Then Little Ringed Plover was skipped
      And Little Ringed Plover has no eggs
