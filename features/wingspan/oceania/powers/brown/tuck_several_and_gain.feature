@handler.tuckSeveralAndGain
Feature: Tucking up to three cards for a seed
  Maned Duck tucks up to three cards from its owner's hand. However many there
  are, they earn one seed from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: One card or three, the reward is one seed

    Background:
      Given Alice has Maned Duck in wetland
      And Alice has Prothonotary Warbler in forest

    Scenario: Three cards are the most
      Given Alice holds Brant, Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Maned Duck
      And Alice tucks Brant, Mallard and Osprey
      Then Maned Duck has 3 tucked cards
      And Alice holds Willet
      And Alice has 1 seed
      And Alice has 1 food in total
      And Bob has no food
      And it is Bob's turn

    @rule.M7
    Scenario: One card is enough
      Given Alice holds Brant and Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Maned Duck
      And Alice tucks Brant
      And Alice stops
      Then Maned Duck has 1 tucked card
      And Alice holds Mallard
      And Alice has 1 seed

    @rule.R24
    Scenario: No card earns no seed
      When Alice chooses to draw cards
      And Alice takes no more
      Then Maned Duck was skipped
      And Alice has no food

    @rule.R24
    Scenario: Stopping before the first card earns no seed either
      Given Alice holds Brant and Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Maned Duck
      And Alice stops
      Then Maned Duck has no tucked cards
      And Alice has no food
      And it is Bob's turn
