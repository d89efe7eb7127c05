@handler.bonusCardsForBirds
Feature: A bonus card to see for each grassland bird
  On being played, Plains-Wanderer draws as many bonus cards as its owner has
  birds in the grassland, itself included. One of them is kept.

  Background:
    Given the game includes the Oceania expansion

  Rule: The grassland sets the size of the choice

    Background:
      Given Alice holds Plains-Wanderer
      And Alice has 1 invertebrate and 1 seed
      And Alice has Wild Turkey in forest with 1 egg
      And the bonus deck starts with Falconer, Oologist, Historian and Ecologist

    Scenario: Three grassland birds give a choice of three
      Given Alice has 2 birds in grassland
      And Bob has 4 birds in grassland
      When Alice plays Plains-Wanderer in grassland
      And Alice activates Plains-Wanderer
      Then Alice is offered 3 bonus cards
      When Alice keeps the bonus card Historian
      Then Alice has the bonus card Historian
      And Alice has 1 bonus card
      And the bonus discard pile holds Falconer and Oologist
      And it is Bob's turn

    @rule.R26
    Scenario: Alone in the row, it draws one card, which is kept
      When Alice plays Plains-Wanderer in grassland
      And Alice activates Plains-Wanderer
      Then Alice has the bonus card Falconer
      And the bonus discard pile is empty
      And it is Bob's turn
