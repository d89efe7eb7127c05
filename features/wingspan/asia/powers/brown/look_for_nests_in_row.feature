@handler.lookForNestsInRow
Feature: A choice of cards for the wetland's eggs
  Common Sandpiper draws one card for each bird in its owner's wetland that has an
  egg. She keeps one of them, and the others are discarded.

  Background:
    Given the game includes the Asia expansion

  Rule: Birds with eggs are counted, and one card is kept

    Scenario: Two wetland birds have eggs, so Alice sees two cards
      Given Alice has King Rail, Brant and Common Sandpiper in wetland
      And King Rail has 3 eggs
      And Common Sandpiper has 1 egg
      And Alice has Wild Turkey in forest with 1 egg
      And the deck starts with Blue Jay, Killdeer, Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Common Sandpiper
      And Alice draws 2 cards from the deck
      And Alice keeps Osprey
      Then Alice holds Osprey
      And Alice holds 3 cards
      And the discard pile holds Mallard
      And the deck starts with Willet
      And it is Bob's turn

    @rule.R19
    Scenario: A single card is simply kept, and may come from the tray
      Given Alice has Common Sandpiper in wetland with 1 egg
      And the tray shows Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Sandpiper
      And Alice draws Osprey from the tray
      Then Alice holds Osprey
      And Alice holds 2 cards
      And the discard pile is empty
      And it is Bob's turn

    Scenario: Eggs in other rows draw nothing
      Given Alice has Common Sandpiper in wetland
      And Alice has Wild Turkey in forest with 1 egg
      And Alice has Bobolink in grassland with 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Common Sandpiper was skipped
      And Alice holds 1 card
