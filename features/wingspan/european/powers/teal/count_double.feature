@handler.countDouble @rule.E14
Feature: Counting as two birds for a goal
  Cetti's Warbler, Eurasian Green Woodpecker and Greylag Goose each count twice in a
  round goal for which they qualify. Their owner is asked nothing. The examples use
  the blue side of the goal board, which pays the count.

  Background:
    Given the game includes the European expansion
    And the goal board is blue

  Rule: The bird counts twice or not at all

    Scenario Outline: <bird> and one other bird, for birds in <goal row>
      Given the round 1 goal is birds in <goal row>
      And Alice has <bird> in <habitat>
      And Alice has Barn Owl in <goal row>
      When the round ends
      Then Alice scores <points> points from the round 1 goal
      And Bob scores 0 points from the round 1 goal
      And it is round 2

      Examples:
        | bird                      | habitat   | goal row  | points |
        | Cetti's Warbler           | wetland   | wetland   | 3      |
        | Cetti's Warbler           | wetland   | forest    | 1      |
        | Eurasian Green Woodpecker | forest    | forest    | 3      |
        | Eurasian Green Woodpecker | grassland | forest    | 1      |
        | Greylag Goose             | wetland   | wetland   | 3      |
        | Greylag Goose             | wetland   | grassland | 1      |

    Scenario: Two such birds make four
      Given the round 1 goal is birds in wetland
      And Alice has Cetti's Warbler and Greylag Goose in wetland
      When the round ends
      Then Alice scores 4 points from the round 1 goal
