@handler.whenOpponentTucksTuckFromDeck @rule.E17
Feature: Tucking from the deck when an opponent tucks
  Whenever another player tucks a card, for whatever reason, European Goldfinch may
  tuck the top card of the deck.

  Background:
    Given the game includes the European expansion
    And Alice has European Goldfinch and Wild Turkey in forest
    And Alice holds Killdeer
    And the deck starts with Bushtit, Brant, Osprey and Willet

  Rule: One card is tucked, however many the opponent tucked

    Scenario: Canada Goose tucks two and the goldfinch one
      Given Bob has Canada Goose in grassland
      And Bob has 1 seed
      When Bob chooses to lay eggs
      And Bob activates Canada Goose
      And Alice activates European Goldfinch
      Then European Goldfinch has Osprey tucked behind it
      And Alice scores 1 point from tucked cards
      And Alice's hand is unchanged
      And it is Alice's turn

    Scenario: A hunter's catch is a tuck too
      Given Bob has Northern Harrier in grassland
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice activates European Goldfinch
      Then Northern Harrier has Bushtit tucked behind it
      And European Goldfinch has Brant tucked behind it

  Rule: It takes an opponent's tuck

    @rule.R28
    Scenario: Neither Alice's own tuck nor Bob's turn without one counts
      Given Alice has Northern Harrier in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      And Alice activates Northern Harrier
      And Bob chooses to lay eggs
      Then Northern Harrier has 1 tucked card
      And European Goldfinch was not triggered
