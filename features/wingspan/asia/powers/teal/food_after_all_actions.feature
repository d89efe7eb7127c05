@handler.foodAfterAllActions
Feature: Two food for a varied round
  If its owner has taken each of the four actions in a round, Gray Wagtail ends it
  with any two food from the supply.

  Background:
    Given the game includes the Asia expansion

  Rule: All four actions are needed

    @rule.E4
    Scenario Outline: Alice has taken each action once, and picks <food>
      Given Alice has Gray Wagtail in forest
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Gray Wagtail
      And Alice takes <food> from the supply
      Then Alice has <food>
      And Alice has 2 food in total
      And it is round 2

      Examples:
        | food                |
        | 1 fish and 1 rodent |
        | 2 fruit             |

    @rule.E4
    Scenario: Four cubes on three actions are not enough
      Given Alice has Gray Wagtail in forest
      And Alice has 2 action cubes on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      And Bob has 1 action cube on play a bird
      When the round ends
      Then Gray Wagtail was skipped
      And Alice has no food
