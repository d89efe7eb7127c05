@handler.tuckSeveral
Feature: Tucking up to three cards
  Eurasian Coot turns as many as three cards from its owner's hand into a point
  each.

  Background:
    Given the game includes the Asia expansion

  Rule: Three cards at most, behind the coot

    Scenario: The third card is the last
      Given Alice has King Rail and Eurasian Coot in wetland
      And Alice has 2 birds in forest
      And Alice holds Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Eurasian Coot
      And Alice tucks Mallard, Osprey and Willet
      Then Eurasian Coot has 3 tucked cards
      And Alice holds 2 cards
      And it is Bob's turn

    @rule.M7
    Scenario: Alice stops after one card
      Given Alice has Eurasian Coot in wetland
      And Alice holds Mallard and Osprey
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Eurasian Coot
      And Alice tucks Mallard
      And Alice stops
      Then Eurasian Coot has 1 tucked card
      And Alice holds 2 cards
      And it is Bob's turn
