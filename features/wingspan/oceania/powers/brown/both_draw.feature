@handler.bothDraw
Feature: Drawing a card with another player
  Australasian Shoveler's owner picks an opponent, and each of the two takes the
  top card of the deck. The tray is not on offer.

  Background:
    Given the game includes the Oceania expansion

  Rule: The owner and one opponent get a card each

    @rule.M6 @unsettled
    Scenario: Alice draws first, then Carol, and Bob is left out
      Given a game with Alice, Bob and Carol
      And Alice has Australasian Shoveler in wetland
      And the deck starts with Brant, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australasian Shoveler
      Then Alice cannot choose Alice
      When Alice chooses Carol
      Then Alice holds Brant
      And Alice holds 1 card
      And Carol holds Bobolink
      And Carol holds 1 card
      And Bob holds no cards
      And the deck starts with Inca Dove
      And it is Bob's turn

    Scenario: With two players there is nobody else to pick
      Given Alice has Australasian Shoveler in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australasian Shoveler
      Then Alice holds 1 card
      And Bob holds 1 card
      And the tray is unchanged
      And it is Bob's turn
