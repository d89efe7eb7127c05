@handler.tuckSeveralAndLay
Feature: Tucking up to three cards for an egg
  Baya Weaver takes as many as three cards from its owner's hand. However many she
  tucks, it lays one egg on itself.

  Background:
    Given the game includes the Asia expansion

  Rule: Any tuck earns exactly one egg

    Scenario: The third card is the last
      Given Alice has King Rail and Baya Weaver in wetland
      And Alice has 2 birds in forest
      And Alice holds Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Baya Weaver
      And Alice tucks Mallard, Osprey and Willet
      Then Baya Weaver has 3 tucked cards
      And Baya Weaver has 1 egg
      And Alice has 1 egg
      And Alice holds 2 cards
      And it is Bob's turn

    @rule.M7
    Scenario: Alice stops after one card
      Given Alice has Baya Weaver in wetland
      And Alice holds Mallard and Osprey
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Baya Weaver
      And Alice tucks Mallard
      And Alice stops
      Then Baya Weaver has 1 tucked card
      And Baya Weaver has 1 egg
      And Alice holds 2 cards

    @rule.R24
    Scenario: With a full nest the cards are still tucked
      Given Alice has Baya Weaver in wetland with 3 eggs
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Baya Weaver
      And Alice tucks Mallard
      And Alice stops
      Then Baya Weaver has 1 tucked card
      And Baya Weaver has 3 eggs
      And it is Bob's turn

  Rule: No tuck, no egg

    Scenario: Alice's hand is empty
      Given Alice has Baya Weaver in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Baya Weaver
      Then Baya Weaver was skipped
      And Baya Weaver has 2 eggs

    @rule.R24
    Scenario: Alice activates the weaver, but tucks nothing
      Given Alice has Baya Weaver in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Baya Weaver
      And Alice stops
      Then Baya Weaver has no eggs
      And Alice holds 1 card
      And it is Bob's turn
