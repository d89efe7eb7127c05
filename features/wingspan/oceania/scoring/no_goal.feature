@rule.O18
Feature: A round with no goal
  Scoring a goal costs each player an action cube, which is why the rounds grow
  shorter. The tile "No goal" scores nothing and takes no cube, so every later round
  is one turn longer than usual.

  Background:
    Given the game includes the Oceania expansion

  Rule: The cube that is saved is kept for the rest of the game

    Scenario Outline: No goal in round <round>
      Given the round <round> goal is no goal
      Then Alice has 8 action cubes left
      And Bob has 8 action cubes left
      When the round ends
      Then Alice has <second> action cubes left
      And Bob has <second> action cubes left
      When the round ends
      Then Alice has <third> action cubes left
      And Bob has <third> action cubes left
      When the round ends
      Then Alice has <fourth> action cubes left
      And Bob has <fourth> action cubes left
      When the round ends
      Then the game is over

      Examples:
        | round | second | third | fourth |
        | 1     | 8      | 7     | 6      |
        | 2     | 7      | 7     | 6      |
        | 3     | 7      | 6     | 6      |
        | 4     | 7      | 6     | 5      |

    Scenario: A scenario that starts later has the extra turn too
      Given it is round 3
      And the round 1 goal is no goal
      Then Alice has 7 action cubes left
      And Bob has 7 action cubes left

  Rule: Nobody scores, and the round otherwise ends as usual

    Scenario Outline: Nothing is paid on the <side> side
      Given the goal board is <side>
      And the round 1 goal is no goal
      And Alice has Wild Turkey in forest with 2 eggs
      When the round ends
      Then Alice scores 0 points from round goals
      And Bob scores 0 points from round goals

      Examples:
        | side  |
        | green |
        | blue  |

    @unsettled
    Scenario: The nectar, the tray and the first-player token all go
      Given the round 1 goal is no goal
      And Alice has the first-player token
      And Alice has 2 nectar
      And the tray shows Mallard, Osprey and Brant
      When the round ends
      Then Alice has no nectar
      And the discard pile holds Mallard, Osprey and Brant
      And Bob has the first-player token

    @unsettled
    Scenario: The next goal pays by its own round, though it is the first to be scored
      Given the round 1 goal is no goal
      And the round 2 goal is birds in forest
      And Alice has Wild Turkey in forest
      When the round ends
      And the round ends
      Then Alice scores 5 points from the round 2 goal
