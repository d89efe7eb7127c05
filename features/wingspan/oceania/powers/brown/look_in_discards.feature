@handler.lookInDiscards
Feature: Searching the discards
  Australian Ibis turns up two cards from the shuffled discard pile. Its owner
  takes one, into the hand or behind the ibis, and the other goes back. The deck
  is never touched.

  Background:
    Given the game includes the Oceania expansion

  Rule: One of two discards is saved

    Background:
      Given Alice has Australian Ibis in wetland
      And Alice has Prothonotary Warbler in forest
      And the deck starts with Mallard
      And the discard pile holds Brant, Bobolink and Inca Dove
      And the next reshuffle starts with Inca Dove and Brant

    Scenario: Alice takes one into her hand
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Ibis
      Then Alice cannot keep Bobolink
      When Alice keeps Brant
      Then Alice holds Brant
      And Alice holds 1 card
      And Australian Ibis has no tucked cards
      And the discard pile holds Bobolink and Inca Dove
      And the deck starts with Mallard
      And it is Bob's turn

    Scenario: Alice tucks one instead
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Ibis
      And Alice tucks Inca Dove
      Then Australian Ibis has Inca Dove tucked behind it
      And Australian Ibis has 1 tucked card
      And Alice holds no cards
      And the discard pile holds Bobolink and Brant
      And it is Bob's turn

  Rule: The pile may hold fewer than two

    @unsettled
    Scenario: A lone discard is the only choice
      No ruling says what happens with too few discards. Here the player looks at what there is.

      Given Alice has Australian Ibis in grassland
      And the discard pile holds Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Australian Ibis
      And Alice keeps Brant
      Then Alice holds Brant
      And Alice holds 1 card
      And the discard pile is empty

    @unsettled
    Scenario: With no discards there is nothing to search
      No ruling says what happens with no discards. Here the power is skipped, and the deck is
      left alone.

      Given Alice has Australian Ibis in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      Then Australian Ibis was skipped
      And Alice holds no cards
