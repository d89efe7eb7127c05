@handler.lookForNestsInColumn
Feature: A choice of cards for a column's eggs
  Little Grebe draws one card for each bird in its column that has an egg, itself
  included. Its owner keeps one of them, and the others are discarded.

  Background:
    Given the game includes the Asia expansion

  Rule: Birds with eggs are counted, and one card is kept

    @rule.E20
    Scenario: Two birds of the column have eggs, so Alice sees two cards
      Given Alice has Wild Turkey in forest with 3 eggs
      And Alice has Bobolink in grassland
      And Alice has Little Grebe in wetland with 1 egg
      And the deck starts with Blue Jay, Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Little Grebe
      And Alice draws 2 cards from the deck
      And Alice keeps Osprey
      Then Alice holds Osprey
      And Alice holds 2 cards
      And the discard pile holds Mallard
      And the deck starts with Willet
      And it is Bob's turn

    @rule.R19
    Scenario: A single card is simply kept, and may come from the tray
      Given Alice has Little Grebe in wetland
      And Alice has Wild Turkey in forest with 1 egg
      And the tray shows Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Little Grebe
      And Alice draws Osprey from the tray
      Then Alice holds Osprey
      And Alice holds 2 cards
      And it is Bob's turn

    Scenario: Eggs in another column draw nothing
      Given Alice has Little Grebe and King Rail in wetland
      And King Rail has 1 egg
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Little Grebe was skipped
      And Alice holds 2 cards
