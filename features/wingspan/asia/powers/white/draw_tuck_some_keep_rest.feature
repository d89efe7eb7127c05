@handler.drawTuckSomeKeepRest
Feature: Four cards: two tucked and two kept
  Whoever plays Smew draws four cards, from the tray or the deck. She must tuck
  two of them behind it, and the other two go to her hand.

  Background:
    Given the game includes the Asia expansion

  Rule: The two tucks come from the four new cards

    @rule.R19
    Scenario: Alice draws one card from the tray and three from the deck
      Given Alice holds Smew and Blue Jay
      And Alice has 1 invertebrate, 1 seed and 1 fish
      And Alice has 2 birds in forest
      And Alice has King Rail in wetland with 1 egg
      And the tray shows Killdeer, Anhinga and Bushtit
      And the deck starts with Mallard, Osprey and Willet
      When Alice plays Smew in wetland
      And Alice activates Smew
      And Alice draws Killdeer from the tray
      And Alice draws 3 cards from the deck
      And Alice tucks Killdeer
      Then Alice cannot tuck Blue Jay
      And Alice cannot stop
      When Alice tucks Osprey
      Then Smew has 2 tucked cards
      And Alice holds Blue Jay, Mallard and Willet
      And the discard pile is empty
      And it is Bob's turn
