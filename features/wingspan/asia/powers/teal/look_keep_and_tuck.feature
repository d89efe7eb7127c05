@handler.lookKeepAndTuck
Feature: Five cards: one kept and one tucked
  When a round ends, Ruddy Shelduck shows its owner five cards from the deck. She
  keeps one and tucks one, and the other three are discarded.

  Background:
    Given the game includes the Asia expansion

  Rule: Both parts are compulsory, and use the five new cards

    Scenario: Alice keeps the fifth card and tucks the first
      Given Alice has King Rail and Ruddy Shelduck in wetland
      And Alice has 2 birds in forest
      And Alice holds Blue Jay
      And the deck starts with Mallard, Osprey, Willet, Killdeer, Anhinga and Brant
      When the round ends
      And Alice activates Ruddy Shelduck
      Then Alice cannot keep Brant
      When Alice keeps Anhinga
      Then Alice cannot tuck Blue Jay
      And Alice cannot stop
      When Alice tucks Mallard
      Then Alice holds Anhinga and Blue Jay
      And Ruddy Shelduck has 1 tucked card
      And the discard pile holds Osprey, Willet and Killdeer
      And it is round 2
