@handler.layForEggsInRow
Feature: Laying an egg for every two in the wetland
  When the game ends, Pacific Black Duck lays one egg on itself for every two
  eggs in its owner's wetland. The eggs are counted once, before it lays.

  Background:
    Given the game includes the Oceania expansion

  Rule: Every two wetland eggs bring one more

    @rule.O10 @rule.M8
    Scenario Outline: With <eggs> eggs on King Rail, the duck lays <laid>
      Given Alice has Pacific Black Duck in wetland
      And Alice has King Rail in wetland with <eggs> eggs
      And Alice has Wild Turkey in forest with 2 eggs
      When the game ends
      And Alice activates Pacific Black Duck
      Then Pacific Black Duck has <laid> eggs
      And King Rail has <eggs> eggs
      And the game is over

      Examples:
        | eggs | laid |
        | 2    | 1    |
        | 5    | 2    |
        | 6    | 3    |

    @rule.M8 @unsettled
    Scenario: Its own eggs count, but not the new ones
      Given Alice has Pacific Black Duck in wetland with 3 eggs
      And Alice has King Rail in wetland with 1 egg
      When the game ends
      And Alice activates Pacific Black Duck
      Then Pacific Black Duck has 5 eggs

    Scenario: Its limit of six holds
      Given Alice has Pacific Black Duck in wetland with 5 eggs
      And Alice has King Rail in wetland with 1 egg
      When the game ends
      And Alice activates Pacific Black Duck
      Then Pacific Black Duck has 6 eggs
      And King Rail has 1 egg

    Scenario: One egg is too few
      Given Alice has Pacific Black Duck in wetland with 1 egg
      When the game ends
      Then Pacific Black Duck was not activated
      And Pacific Black Duck has 1 egg
      And the game is over
