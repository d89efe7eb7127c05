@handler.drawThenMayTuck
Feature: Drawing two cards, and tucking up to two
  When a round ends, Brambling draws two cards from the deck into its owner's
  hand. She may then tuck as many as two of her cards, old or new.

  Background:
    Given the game includes the Asia expansion

  Rule: The tucks are optional, and may be any cards in hand

    Scenario: Alice tucks an old card and a new one
      Given Alice has Wild Turkey and Brambling in forest
      And Alice has 2 birds in wetland
      And Alice holds Willet
      And the deck starts with Mallard and Osprey
      When the round ends
      And Alice activates Brambling
      And Alice tucks Willet and Mallard
      Then Brambling has 2 tucked cards
      And Alice holds Osprey
      And Alice holds 1 card
      And it is round 2

    @rule.M7
    Scenario: Alice keeps both cards
      Given Alice has Brambling in forest
      And the deck starts with Mallard and Osprey
      When the round ends
      And Alice activates Brambling
      And Alice stops
      Then Brambling has no tucked cards
      And Alice holds Mallard and Osprey
      And it is round 2
