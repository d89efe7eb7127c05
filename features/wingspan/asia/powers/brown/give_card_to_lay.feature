@handler.giveCardToLay
Feature: Giving a card away for two eggs
  Satyr Tragopan's owner hands one of her cards to an opponent of her choice, and
  the tragopan lays two eggs on itself.

  Background:
    Given the game includes the Asia expansion

  Rule: The gift comes first

    @rule.R24
    Scenario: Alice gives Mallard to Carol
      Given a game with Alice, Bob and Carol
      And Alice has Wild Turkey and Satyr Tragopan in forest
      And Alice has 2 birds in wetland
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Satyr Tragopan
      And Alice gives away Mallard
      And Alice chooses Carol
      Then Carol holds Mallard
      And Bob holds no cards
      And Alice holds 1 card
      And Satyr Tragopan has 2 eggs
      And Alice has 2 eggs
      And it is Bob's turn

    @rule.R17
    Scenario: An egg that does not fit is lost
      Given Alice has Satyr Tragopan in forest with 1 egg
      And Alice has King Rail in wetland
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Satyr Tragopan
      Then Bob holds Mallard
      And Alice has 2 eggs
      And it is Bob's turn

    @rule.R24
    Scenario: With nothing to give, no egg is laid
      Given Alice has Satyr Tragopan in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Satyr Tragopan was skipped
      And Satyr Tragopan has no eggs
