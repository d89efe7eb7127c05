Feature: The Garden expansion
  Its cards are the tables in cards/garden.

  Background:
    Given the game includes the Garden expansion

  @handler.drawAndLay
  Scenario: Garden Warbler draws a card, then lays an egg
    Given Alice has Garden Warbler in forest
    And the deck starts with Mallard
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice activates Garden Warbler
    And Alice draws 1 card from the deck
    Then Alice holds Mallard
    And Garden Warbler has 1 egg
