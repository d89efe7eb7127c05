@handler.payFoodToLay
Feature: Paying a seed for two eggs
  Thekla's Lark turns one of its owner's seeds into two eggs in its own nest,
  which holds three.

  Background:
    Given the game includes the European expansion
    And Alice has Wild Turkey and Thekla's Lark in grassland

  Rule: One seed buys two eggs, as far as they fit

    Scenario Outline: The lark goes from <before> to <after> eggs
      Given Thekla's Lark has <before> eggs
      And Alice has 2 seeds and 1 fish
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Thekla's Lark
      Then Thekla's Lark has <after> eggs
      And Wild Turkey has 3 eggs
      And Alice has 1 seed and 1 fish
      And it is Bob's turn

      Examples:
        | before | after |
        | 0      | 2     |
        | 2      | 3     |

  Rule: No other food will do

    @rule.R11 @rule.R24
    Scenario: Alice has every food but seed
      Given Alice has 1 invertebrate, 1 fish, 1 fruit and 1 rodent
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      Then Thekla's Lark was skipped
      And Thekla's Lark has no eggs
      And Alice's food is unchanged
