@handler.tuckSeveralAndDrawAsMany
Feature: Tucking up to three cards and drawing as many
  When a round ends, Ruff lets its owner tuck up to three cards from her hand. Only
  then does she draw the same number, from the tray or the deck.

  Background:
    Given the game includes the European expansion
    And Alice has Ruff and Trumpeter Swan in wetland

  Rule: Each tucked card is replaced

    Scenario: Three cards of four are tucked
      Given Alice holds Mallard, Brant, Osprey and Willet
      And the tray shows Blue Jay, Bobolink and Bushtit
      When the round ends
      And Alice activates Ruff
      And Alice tucks Mallard, Brant and Osprey
      And Alice draws Blue Jay from the tray
      And Alice draws 2 cards from the deck
      Then Ruff has 3 tucked cards
      And Alice holds Willet and Blue Jay
      And Alice holds 4 cards
      And it is round 2

    Scenario: Alice stops after one
      Given Alice holds Mallard and Brant
      When the round ends
      And Alice activates Ruff
      And Alice tucks Mallard
      And Alice stops
      And Alice draws 1 card from the deck
      Then Ruff has 1 tucked card
      And Alice holds 2 cards
      And it is round 2

    Scenario: An empty hand draws nothing
      When the round ends
      Then Ruff has no tucked cards
      And Alice holds no cards
      And it is round 2
