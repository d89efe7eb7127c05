@handler.lookKeepTuckAndGive
Feature: Five cards: one kept, one tucked and one given
  When a round ends, Mandarin Duck shows its owner five cards from the deck. She
  keeps one, tucks one and gives one to an opponent. The last two are discarded.

  Background:
    Given the game includes the Asia expansion

  Rule: Every part is compulsory, and uses the five new cards

    Scenario: Alice shares out five cards
      Given a game with Alice, Bob and Carol
      And Alice has Wild Turkey and Mandarin Duck in forest
      And Alice has 2 birds in wetland
      And Alice holds Blue Jay
      And the deck starts with Mallard, Osprey, Willet, Killdeer and Anhinga
      When the round ends
      And Alice activates Mandarin Duck
      And Alice keeps Anhinga
      Then Alice cannot tuck Blue Jay
      When Alice tucks Mallard
      And Alice gives away Willet
      And Alice chooses Carol
      Then Alice holds Anhinga and Blue Jay
      And Mandarin Duck has 1 tucked card
      And Carol holds Willet
      And Bob holds no cards
      And the discard pile holds Osprey and Killdeer
      And it is round 2

    @rule.M7
    Scenario: Alice cannot take a sixth card, nor keep the gift back
      Given Alice has Mandarin Duck in forest
      And the deck starts with Mallard, Osprey, Willet, Killdeer, Anhinga and Brant
      When the round ends
      And Alice activates Mandarin Duck
      Then Alice cannot keep Brant
      When Alice keeps Mallard
      And Alice tucks Osprey
      Then Alice cannot stop
      When Alice gives away Willet
      Then Bob holds Willet
      And Alice holds 1 card
