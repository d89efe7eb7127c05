@handler.payFoodToLayUpTo
Feature: Paying a seed for two eggs
  For one seed, Horsfield's Bushlark lays up to two eggs on itself.

  Background:
    Given the game includes the Oceania expansion

  Rule: One seed buys up to two eggs, on this bird only

    Scenario: Alice lays both
      Given Alice has Horsfield's Bushlark in grassland
      And Alice has Wild Turkey in forest
      And Alice has 2 seeds and 1 fish
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Horsfield's Bushlark
      Then Alice cannot lay 2 eggs on Wild Turkey
      When Alice lays 2 eggs on Horsfield's Bushlark
      Then Horsfield's Bushlark has 2 eggs
      And Alice has 2 eggs
      And Alice has 1 seed and 1 fish
      And it is Bob's turn

    @rule.M7
    Scenario: Alice lays only one
      Given Alice has Horsfield's Bushlark in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Horsfield's Bushlark
      And Alice lays only 1 egg on Horsfield's Bushlark
      Then Horsfield's Bushlark has 1 egg
      And Alice has no food

    @rule.O5
    Scenario: Without a seed there are no eggs
      Given Alice has Horsfield's Bushlark in grassland
      And Alice has 1 nectar and 1 fish
      When Alice chooses to lay eggs
      And Alice takes no more
      Then Horsfield's Bushlark was skipped
      And Horsfield's Bushlark has no eggs

    @rule.O14
    Scenario: Common Myna copies the power, and lays two eggs in a nest for four
      Given the game includes the Asia expansion
      And Alice has Common Myna in grassland
      And Bob has Horsfield's Bushlark in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Common Myna
      Then Alice cannot lay 3 eggs on Common Myna
      When Alice lays 2 eggs on Common Myna
      Then Common Myna has 2 eggs
      And Alice has no food

  Rule: The second egg is only allowed, not due

    @rule.M7
    Scenario: Alice lays one egg where two would fit
      Given Alice has Horsfield's Bushlark in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Horsfield's Bushlark
      And Alice lays 1 egg on Horsfield's Bushlark
      Then Horsfield's Bushlark has 1 egg
