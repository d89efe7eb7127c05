@rule.R45
Feature: Round goals for habitats
  Six goals count the birds or the eggs in one row, and two more look at the whole
  mat. All are counted as the round ends, by where the birds are at that moment.

  The examples are from round 2. Its green side pays 5, 2 and 1, so two players who
  tie for first get 3 each. The blue side pays the count. A count of zero pays nothing.

  Background:
    Given a game with Alice, Bob and Carol
    And it is round 2

  Rule: "Birds in" a habitat counts the birds in that row
    Alice has two there, and Bob one or two. Carol's bird could have lived there,
    but was played elsewhere.

    Scenario Outline: Birds in <habitat> on the <side> side, against <result>
      Given the round 2 goal is birds in <habitat>
      And the goal board is <side>
      And Alice has Barn Owl and Bushtit in <habitat>
      And Bob has <Bob's birds> in <habitat>
      And Carol has Song Sparrow in <elsewhere>
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | habitat   | elsewhere | side  | result    | Bob's birds               | Alice | Bob | Carol |
        | forest    | grassland | green | one bird  | Fish Crow                 | 5     | 2   | 0     |
        | forest    | grassland | green | two birds | Fish Crow and House Finch | 3     | 3   | 0     |
        | forest    | grassland | blue  | one bird  | Fish Crow                 | 2     | 1   | 0     |
        | grassland | wetland   | green | one bird  | Fish Crow                 | 5     | 2   | 0     |
        | grassland | wetland   | green | two birds | Fish Crow and House Finch | 3     | 3   | 0     |
        | grassland | wetland   | blue  | one bird  | Fish Crow                 | 2     | 1   | 0     |
        | wetland   | forest    | green | one bird  | Fish Crow                 | 5     | 2   | 0     |
        | wetland   | forest    | green | two birds | Fish Crow and House Finch | 3     | 3   | 0     |
        | wetland   | forest    | blue  | one bird  | Fish Crow                 | 2     | 1   | 0     |

  Rule: "Eggs in" a habitat counts every egg in that row
    Alice has three there, on two birds. Carol's eggs are all in another row.

    Scenario Outline: Eggs in <habitat> on the <side> side, against <eggs> eggs
      Given the round 2 goal is eggs in <habitat>
      And the goal board is <side>
      And Alice has these birds:
        | bird     | habitat   | eggs |
        | Barn Owl | <habitat> | 2    |
        | Bushtit  | <habitat> | 1    |
      And Bob has these birds:
        | bird        | habitat   | eggs   |
        | House Finch | <habitat> | <eggs> |
      And Carol has these birds:
        | bird         | habitat     | eggs |
        | Fish Crow    | <habitat>   | 0    |
        | Song Sparrow | <elsewhere> | 5    |
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | habitat   | elsewhere | side  | eggs | Alice | Bob | Carol |
        | forest    | grassland | green | 2    | 5     | 2   | 0     |
        | forest    | grassland | green | 3    | 3     | 3   | 0     |
        | forest    | grassland | blue  | 4    | 3     | 4   | 0     |
        | grassland | wetland   | green | 2    | 5     | 2   | 0     |
        | grassland | wetland   | green | 3    | 3     | 3   | 0     |
        | grassland | wetland   | blue  | 4    | 3     | 4   | 0     |
        | wetland   | forest    | green | 2    | 5     | 2   | 0     |
        | wetland   | forest    | green | 3    | 3     | 3   | 0     |
        | wetland   | forest    | blue  | 4    | 3     | 4   | 0     |

  Rule: "Total birds played" counts the birds in all three rows
    Alice has three. Carol has only cards in hand.

    Scenario Outline: Total birds played on the <side> side, against <count>
      Given the round 2 goal is total birds played
      And the goal board is <side>
      And Alice has these birds:
        | bird       | habitat   | tucked |
        | Barred Owl | forest    | 2      |
        | Bobolink   | grassland |        |
        | Mallard    | wetland   |        |
      And Bob has <Bob's birds> in wetland
      And Carol holds 4 cards
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | side  | count | Bob's birds              | Alice | Bob | Carol |
        | green | 2     | Brant and Osprey         | 5     | 2   | 0     |
        | green | 3     | Brant, Osprey and Willet | 3     | 3   | 0     |
        | blue  | 2     | Brant and Osprey         | 3     | 2   | 0     |

  Rule: A set of eggs is one egg in each habitat, so the row with the fewest eggs decides
    Bob has two sets. Carol has many eggs, but none in the wetland.

    Scenario Outline: Egg sets on the <side> side, with <forest>, <grassland> and <wetland> eggs
      Given the round 2 goal is egg sets across habitats
      And the goal board is <side>
      And Alice has these birds:
        | bird         | habitat   | eggs        |
        | Wild Turkey  | forest    | <forest>    |
        | Scaled Quail | grassland | <grassland> |
        | King Rail    | wetland   | <wetland>   |
      And Bob has these birds:
        | bird       | habitat   | eggs |
        | Blue Jay   | forest    | 1    |
        | Barred Owl | forest    | 1    |
        | Bobolink   | grassland | 2    |
        | Mallard    | wetland   | 2    |
      And Carol has these birds:
        | bird         | habitat   | eggs |
        | House Finch  | forest    | 6    |
        | Song Sparrow | grassland | 5    |
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | side  | forest | grassland | wetland | Alice | Bob | Carol |
        | green | 3      | 3         | 3       | 5     | 2   | 0     |
        | green | 5      | 2         | 6       | 3     | 3   | 0     |
        | blue  | 1      | 4         | 5       | 1     | 2   | 0     |
        | blue  | 5      | 3         | 4       | 3     | 2   | 0     |
        | blue  | 5      | 6         | 4       | 4     | 2   | 0     |

  Rule: Only the mat as the round ends counts

    Scenario Outline: A bird that moves on the last turn gives <points> for <goal>
      Given the round 2 goal is <goal>
      And the goal board is blue
      And Carol has Song Sparrow in grassland
      And Alice has no action cubes left
      And Bob has no action cubes left
      And Carol has 1 action cube left
      When Carol chooses to lay eggs
      And Carol lays 2 eggs on Song Sparrow
      And Carol activates Song Sparrow
      And Carol moves Song Sparrow to wetland
      Then Carol scores <points> points from the round 2 goal

      Examples:
        | goal               | points |
        | birds in grassland | 0      |
        | birds in wetland   | 1      |
        | eggs in grassland  | 0      |
        | eggs in wetland    | 2      |

    Scenario: Eggs laid after the round has ended do not change its score
      Given the round 2 goal is eggs in forest
      And the goal board is blue
      And Bob has Wild Turkey in forest
      And Wild Turkey has 1 egg
      When the round ends
      And Bob chooses to lay eggs
      Then Wild Turkey has 3 eggs
      And Bob scores 1 point from round goals
