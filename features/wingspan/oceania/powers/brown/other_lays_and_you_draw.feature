@handler.otherLaysAndYouDraw
Feature: An egg for an opponent, two cards for you
  Brolga's owner picks an opponent, who lays one egg. The owner then draws two
  cards, from the tray or the deck.

  Background:
    Given the game includes the Oceania expansion

  Rule: The opponent lays and the owner draws

    @rule.R19
    Scenario: Carol places her egg, and Alice draws from both sources
      Given a game with Alice, Bob and Carol
      And Alice has Brolga in wetland
      And Bob has Blue Jay in forest
      And Carol has Wild Turkey and Hooded Warbler in forest
      And the tray shows Brant, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Brolga
      And Alice chooses Carol
      And Carol lays 1 egg on Hooded Warbler
      And Alice draws Brant from the tray
      And Alice draws 1 card from the deck
      Then Carol has 1 egg
      And Alice has no eggs
      And Bob has no eggs
      And Alice holds 2 cards
      And Carol holds no cards
      And it is Bob's turn

    @rule.O16 @unsettled
    Scenario: Alice draws although Bob has nowhere to lay
      Given Alice has Brolga in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Brolga
      And Alice draws 2 cards from the deck
      Then Alice holds 2 cards
      And Bob has no eggs
      And it is Bob's turn
