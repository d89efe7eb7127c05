@handler.drawThenTuck
Feature: Drawing two cards, and tucking two
  When a round ends, Twite draws two cards from the deck into its owner's hand.
  She must then tuck two of her cards, old or new.

  Background:
    Given the game includes the Asia expansion

  Rule: Exactly two are tucked

    Scenario: Alice tucks an old card and a new one
      Given Alice has Inca Dove and Twite in grassland
      And Alice has 2 birds in forest
      And Alice holds Willet
      And the deck starts with Mallard and Osprey
      When the round ends
      And Alice activates Twite
      And Alice tucks Willet
      Then Alice cannot stop
      When Alice tucks Mallard
      Then Twite has 2 tucked cards
      And Alice holds Osprey
      And Alice holds 1 card
      And it is round 2
