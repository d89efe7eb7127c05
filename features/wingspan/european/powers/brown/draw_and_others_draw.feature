@handler.drawAndOthersDraw
Feature: Two cards for the owner, and one for everyone else
  Savi's Warbler draws two cards for its owner, from the tray or the deck. Each
  opponent then gets the top card of the deck.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob, Carol and Dave
    And Alice has Savi's Warbler in wetland
    And the tray shows Blue Jay, Bobolink and Bushtit
    And the deck starts with Mallard, Brant, Osprey, Willet and Killdeer

  Rule: Only the owner may use the tray

    Scenario: Alice draws two, and the others one each in clockwise order
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Savi's Warbler
      And Alice draws Blue Jay from the tray
      And Alice draws 1 card from the deck
      Then Alice holds Mallard, Blue Jay and Brant
      And Alice holds 3 cards
      And Bob holds Osprey
      And Carol holds Willet
      And Dave holds Killdeer
      And Dave holds 1 card
      And it is Bob's turn

  Rule: The owner alone decides

    @rule.R42
    Scenario: When Alice declines, nobody draws
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Savi's Warbler
      Then Alice holds 1 card
      And Bob holds no cards
