@handler.gainOrSwapForNectar
Feature: A fruit, or nectar for a fruit
  Mistletoebird offers one of two things: a fruit from the supply, or a nectar
  in exchange for a fruit.

  Background:
    Given the game includes the Oceania expansion

  Rule: The owner does one or the other

    Background:
      Given Alice has Mistletoebird in forest

    Scenario: Alice gains a fruit
      Given Alice has 2 fruit
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Mistletoebird
      And Alice chooses "gain 1 fruit"
      Then Alice has 3 fruit
      And Alice has no nectar
      And it is Bob's turn

    Scenario: Alice trades a fruit for a nectar
      Given Alice has 2 fruit and 1 seed
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Mistletoebird
      And Alice discards 1 fruit
      Then Alice has 1 fruit, 1 seed and 1 nectar
      And it is Bob's turn

    Scenario: With no fruit to trade, the fruit is the only choice
      Given Alice has 1 seed
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Mistletoebird
      Then Alice has 1 fruit and 1 seed
      And Alice has no nectar
      And it is Bob's turn
