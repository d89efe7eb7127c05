@handler.layForCubes @rule.E4
Feature: An egg for each time an opponent laid eggs
  When a round ends, Dunnock's owner picks an opponent. The bird gets one egg for
  each action cube on his grassland, and has room for four.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol
    And Alice has Dunnock and Wild Turkey in forest
    And Alice has 2 action cubes on grassland
    And Bob has 2 action cubes on forest

  Rule: Only the chosen opponent's grassland counts

    Scenario Outline: Dunnock counts the cubes of <player>, where Carol has <cubes>
      Given Bob has 1 action cube on grassland
      And Carol has <cubes> action cubes on grassland
      When the round ends
      And Alice activates Dunnock
      And Alice chooses <player>
      Then Dunnock has <eggs> eggs
      And Alice has <eggs> eggs
      And it is round 2

      Examples:
        | player | cubes | eggs |
        | Bob    | 3     | 1    |
        | Carol  | 3     | 3    |
        | Carol  | 5     | 4    |

    Scenario: Only Alice herself laid eggs
      When the round ends
      Then Dunnock has no eggs
      And it is round 2
