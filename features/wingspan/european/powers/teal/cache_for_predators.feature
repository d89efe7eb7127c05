@handler.cacheForPredators @rule.E19
Feature: A rodent for each of one player's predators
  When a round ends, Carrion Crow and Griffon Vulture each cache a rodent from the
  supply for every predator on one mat. The owner picks the mat, and may pick her own.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol

  Rule: Birds with the predator icon count, in any row and of any colour
    Carol's Red Kite is a white predator. Her Turkey Vulture has no such icon, and
    neither has the bird that is counting.

    Scenario Outline: <bird> counts the predators of <player>
      Given Alice has <bird> and American Kestrel in grassland
      And Bob has Cooper's Hawk and Barn Owl in forest
      And Carol has Barred Owl and Turkey Vulture in forest
      And Carol has Red Kite in grassland
      And Carol has Anhinga in wetland
      When the round ends
      And Alice activates <bird>
      And Alice chooses <player>
      Then <bird> has <count> cached rodents
      And Alice scores <count> points from cached food
      And Alice has no food
      And it is round 2

      Examples:
        | bird            | player | count |
        | Carrion Crow    | Alice  | 1     |
        | Carrion Crow    | Carol  | 3     |
        | Griffon Vulture | Alice  | 1     |
        | Griffon Vulture | Bob    | 2     |
        | Griffon Vulture | Carol  | 3     |

    Scenario: Nobody has a predator
      Given Alice has Carrion Crow and Griffon Vulture in grassland
      And Bob has Turkey Vulture in forest
      When the round ends
      Then Alice scores 0 points from cached food
      And it is round 2
