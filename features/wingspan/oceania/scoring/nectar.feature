@rule.O9
Feature: Points for nectar
  At the end of the game each row is a contest of its own. The player who has spent
  most nectar there scores 5 points, and the next scores 2. A player who has spent
  none there scores nothing.

  Background:
    Given the game includes the Oceania expansion
    And it is round 4

  Rule: Tied players pool the places that they fill, and round down

    Scenario Outline: <case>
      Given a game with Alice, Bob, Carol and Dave
      And Alice has spent <a> nectar in forest
      And Bob has spent <b> nectar in forest
      And Carol has spent <c> nectar in forest
      And Dave has spent <d> nectar in forest
      When the game ends
      Then Alice scores <Alice> points from nectar
      And Bob scores <Bob> points from nectar
      And Carol scores <Carol> points from nectar
      And Dave scores <Dave> points from nectar

      Examples:
        | case                                    | a | b | c | d | Alice | Bob | Carol | Dave |
        | Third place pays nothing                | 2 | 4 | 3 | 1 | 0     | 5   | 2     | 0    |
        | Nobody is second with none              | 1 | 0 | 0 | 0 | 5     | 0   | 0     | 0    |
        | Nobody is first with none               | 0 | 0 | 0 | 0 | 0     | 0   | 0     | 0    |
        | Two tie for first, and nobody is second | 3 | 3 | 2 | 0 | 3     | 3   | 0     | 0    |
        | Three tie for first                     | 3 | 3 | 3 | 1 | 2     | 2   | 2     | 0    |
        | Four tie for first                      | 1 | 1 | 1 | 1 | 1     | 1   | 1     | 1    |
        | Two tie for second                      | 4 | 2 | 2 | 1 | 5     | 1   | 1     | 0    |
        | Three tie for second                    | 4 | 2 | 2 | 2 | 5     | 0   | 0     | 0    |

  Rule: The three rows are scored apart, and add to the total

    Scenario: Two narrow leads beat one wide one
      Alice scores 5 + 5 + 2, and Bob 2 + 0 + 5.

      Given Alice has spent 2 nectar in forest
      And Alice has spent 1 nectar in grassland
      And Alice has spent 1 nectar in wetland
      And Bob has spent 1 nectar in forest
      And Bob has spent 9 nectar in wetland
      When the game ends
      Then Alice scores 12 points from nectar
      And Bob scores 7 points from nectar
      And Alice scores 12 points
      And Alice wins

    Scenario: The blue side of the goal board changes nothing here
      Given the goal board is blue
      And Alice has spent 3 nectar in grassland
      And Bob has spent 1 nectar in grassland
      When the game ends
      Then Alice scores 5 points from nectar
      And Bob scores 2 points from nectar
