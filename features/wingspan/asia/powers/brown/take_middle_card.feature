@handler.takeMiddleCard
Feature: Drawing the tray's middle card
  Yellow Bittern draws the card in the middle slot of the tray, and no other.

  Background:
    Given the game includes the Asia expansion

  Rule: Only the middle slot

    @rule.A11
    Scenario: Osprey lies between Mallard and Willet
      Given Alice has Yellow Bittern in wetland
      And the tray shows Mallard, Osprey and Willet
      And the deck starts with Brant and Killdeer
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Yellow Bittern
      Then Alice holds Osprey
      And Alice holds 2 cards
      And the tray shows Mallard, Killdeer and Willet
      And it is Bob's turn

    @rule.A11
    Scenario: The action has already taken the middle card
      Given Alice has Yellow Bittern in wetland
      And the tray shows Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws Osprey from the tray
      Then Yellow Bittern was skipped
      And Alice holds 1 card
