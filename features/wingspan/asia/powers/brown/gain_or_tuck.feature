@handler.gainOrTuck
Feature: A seed or a tucked card
  Scaly-Breasted Munia offers a choice: one seed from the supply, or the deck's
  top card tucked behind it.

  Background:
    Given the game includes the Asia expansion

  Rule: One or the other

    Scenario: Alice takes the seed
      Given Alice has Scaly-Breasted Munia in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Scaly-Breasted Munia
      And Alice chooses "seed"
      Then Alice has 1 seed
      And Alice has 1 food in total
      And Scaly-Breasted Munia has no tucked cards
      And the birdfeeder is unchanged
      And it is Bob's turn

    Scenario: Alice takes the tuck
      Given Alice has King Rail and Scaly-Breasted Munia in wetland
      And Alice has 2 birds in forest
      And the deck starts with Osprey, Willet and Mallard
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Scaly-Breasted Munia
      And Alice chooses "tuck"
      Then Scaly-Breasted Munia has Mallard tucked behind it
      And Scaly-Breasted Munia has 1 tucked card
      And Alice has no food
      And Alice holds 2 cards
      And it is Bob's turn
