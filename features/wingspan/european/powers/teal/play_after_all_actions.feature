@handler.playAfterAllActions @rule.E6
Feature: A bird for a round with all four actions
  Moltoni's Warbler, White Wagtail and Yellowhammer reward variety. If their owner has
  a cube on each of the four actions when the round ends, she may play one more bird.

  Background:
    Given the game includes the European expansion
    And Alice holds American Crow and Turkey Vulture
    And Alice has 2 fish

  Rule: One bird is played, in any of its habitats and at its full cost

    Scenario Outline: <bird> plays American Crow in the <row>
      Given Alice has <bird> in grassland with 2 eggs
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates <bird>
      Then Alice can play American Crow in forest
      And Alice can play American Crow in wetland
      When Alice plays American Crow in <row>
      Then American Crow is in <row>
      And Alice has 1 fish
      And Alice has 1 egg
      And it is round 2

      Examples:
        | bird              | row       |
        | Moltoni's Warbler | grassland |
        | White Wagtail     | grassland |
        | Yellowhammer      | grassland |

  Rule: Three actions are not enough, however many cubes they hold

    @rule.E4
    Scenario Outline: Alice has no cube on <missing>, though Bob has
      Given Alice has Moltoni's Warbler, White Wagtail and Yellowhammer in grassland
      And Alice has 2 action cubes on <first>
      And Alice has 2 action cubes on <second>
      And Alice has 2 action cubes on <third>
      And Bob has 1 action cube on <missing>
      When the round ends
      Then Alice has 3 birds
      And it is round 2

      Examples:
        | missing     | first       | second    | third     |
        | play a bird | forest      | grassland | wetland   |
        | forest      | play a bird | grassland | wetland   |
        | grassland   | play a bird | forest    | wetland   |
        | wetland     | play a bird | forest    | grassland |
