Feature: The two sides of the goal board
  Each round ends with its goal. On the green side of the board the players compete
  for places. On the blue side each is paid for their own count.

  @rule.R46
  Rule: Green pays the first three places, the same at any number of players
    Round 1 pays 4, 1 and 0. Round 2 pays 5, 2 and 1. Round 3 pays 6, 3 and 2.
    Round 4 pays 7, 4 and 3. Fourth and fifth place get nothing.

    Scenario Outline: Two players in round <round>
      Given a game with Alice and Bob
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals

      Examples:
        | round | Alice's eggs | Bob's eggs | Alice | Bob |
        | 1     | 1            | 2          | 1     | 4   |
        | 2     | 1            | 2          | 2     | 5   |
        | 3     | 1            | 2          | 3     | 6   |
        | 4     | 1            | 2          | 4     | 7   |

    Scenario Outline: Three players in round <round>
      Given a game with Alice, Bob and Carol
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      And Carol has these birds:
        | bird        | habitat   | eggs           |
        | House Finch | grassland | <Carol's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals
      And Carol scores <Carol> points from round goals

      Examples:
        | round | Alice's eggs | Bob's eggs | Carol's eggs | Alice | Bob | Carol |
        | 1     | 3            | 1          | 2            | 4     | 0   | 1     |
        | 2     | 3            | 1          | 2            | 5     | 1   | 2     |
        | 3     | 3            | 1          | 2            | 6     | 2   | 3     |
        | 4     | 3            | 1          | 2            | 7     | 3   | 4     |

    Scenario Outline: Four players in round <round>
      Given a game with Alice, Bob, Carol and Dave
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      And Carol has these birds:
        | bird        | habitat   | eggs           |
        | House Finch | grassland | <Carol's eggs> |
      And Dave has these birds:
        | bird         | habitat   | eggs          |
        | Song Sparrow | grassland | <Dave's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals
      And Carol scores <Carol> points from round goals
      And Dave scores <Dave> points from round goals

      Examples:
        | round | Alice's eggs | Bob's eggs | Carol's eggs | Dave's eggs | Alice | Bob | Carol | Dave |
        | 1     | 2            | 4          | 1            | 3           | 0     | 4   | 0     | 1    |
        | 2     | 2            | 4          | 1            | 3           | 1     | 5   | 0     | 2    |
        | 3     | 2            | 4          | 1            | 3           | 2     | 6   | 0     | 3    |
        | 4     | 2            | 4          | 1            | 3           | 3     | 7   | 0     | 4    |

    Scenario Outline: Five players in round <round>
      Given a game with Alice, Bob, Carol, Dave and Erin
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      And Carol has these birds:
        | bird        | habitat   | eggs           |
        | House Finch | grassland | <Carol's eggs> |
      And Dave has these birds:
        | bird         | habitat   | eggs          |
        | Song Sparrow | grassland | <Dave's eggs> |
      And Erin has these birds:
        | bird    | habitat   | eggs          |
        | Bushtit | grassland | <Erin's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals
      And Carol scores <Carol> points from round goals
      And Dave scores <Dave> points from round goals
      And Erin scores <Erin> points from round goals

      Examples:
        | round | Alice's eggs | Bob's eggs | Carol's eggs | Dave's eggs | Erin's eggs | Alice | Bob | Carol | Dave | Erin |
        | 1     | 3            | 1          | 4            | 2           | 5           | 0     | 0   | 1     | 0    | 4    |
        | 2     | 3            | 1          | 4            | 2           | 5           | 1     | 0   | 2     | 0    | 5    |
        | 3     | 3            | 1          | 4            | 2           | 5           | 2     | 0   | 3     | 0    | 6    |
        | 4     | 3            | 1          | 4            | 2           | 5           | 3     | 0   | 4     | 0    | 7    |

  @rule.R46
  Rule: On green, tied players share the places that they fill, rounding down
    Whoever comes next ranks below all of those places.

    Scenario Outline: <case> in round <round>
      Given a game with Alice, Bob, Carol and Dave
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      And Carol has these birds:
        | bird        | habitat   | eggs           |
        | House Finch | grassland | <Carol's eggs> |
      And Dave has these birds:
        | bird         | habitat   | eggs          |
        | Song Sparrow | grassland | <Dave's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals
      And Carol scores <Carol> points from round goals
      And Dave scores <Dave> points from round goals

      Examples:
        | case                 | round | Alice's eggs | Bob's eggs | Carol's eggs | Dave's eggs | Alice | Bob | Carol | Dave |
        | Two tie for first    | 1     | 3            | 3          | 2            | 1           | 2     | 2   | 0     | 0    |
        | Two tie for first    | 2     | 3            | 3          | 1            | 0           | 3     | 3   | 1     | 0    |
        | Two tie for first    | 3     | 3            | 3          | 2            | 1           | 4     | 4   | 2     | 0    |
        | Two tie for first    | 4     | 3            | 3          | 2            | 1           | 5     | 5   | 3     | 0    |
        | Two tie for second   | 1     | 3            | 2          | 2            | 1           | 4     | 0   | 0     | 0    |
        | Two tie for second   | 4     | 3            | 2          | 2            | 1           | 7     | 3   | 3     | 0    |
        | Two tie for third    | 4     | 3            | 2          | 1            | 1           | 7     | 4   | 1     | 1    |
        | Three tie for first  | 3     | 2            | 2          | 2            | 1           | 3     | 3   | 3     | 0    |
        | Three tie for second | 4     | 3            | 1          | 1            | 1           | 7     | 2   | 2     | 2    |
        | Everyone ties        | 2     | 1            | 1          | 1            | 1           | 2     | 2   | 2     | 2    |
        | Two pairs tie        | 3     | 1            | 2          | 1            | 2           | 1     | 4   | 1     | 4    |

  @rule.R46
  Rule: On green, a count of zero wins no place

    Scenario Outline: <case>, in round <round>
      Given a game with Alice and Bob
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals

      Examples:
        | case                  | round | Alice's eggs | Bob's eggs | Alice | Bob |
        | Zero is second of two | 4     | 1            | 0          | 7     | 0   |
        | Zero is second of two | 1     | 0            | 1          | 0     | 4   |
        | Both have zero        | 4     | 0            | 0          | 0     | 0   |

  @rule.R47
  Rule: Blue pays one point for each thing counted, up to five, with no ranking

    Background:
      Given the goal board is blue

    Scenario Outline: Counts of <Alice's eggs> and <Bob's eggs> in round <round>
      Given a game with Alice and Bob
      And it is round <round>
      And the round <round> goal is eggs in grassland
      And Alice has these birds:
        | bird        | habitat   | eggs           |
        | Wild Turkey | grassland | <Alice's eggs> |
      And Bob has these birds:
        | bird         | habitat   | eggs         |
        | Scaled Quail | grassland | <Bob's eggs> |
      When the round ends
      Then Alice scores <Alice> points from round goals
      And Bob scores <Bob> points from round goals

      Examples:
        | round | Alice's eggs | Bob's eggs | Alice | Bob |
        | 1     | 0            | 1          | 0     | 1   |
        | 1     | 5            | 6          | 5     | 5   |
        | 2     | 4            | 6          | 4     | 5   |
        | 3     | 3            | 3          | 3     | 3   |
        | 3     | 2            | 6          | 2     | 5   |
        | 4     | 1            | 6          | 1     | 5   |

  @rule.R7 @rule.R45
  Rule: Each round scores its own goal, once, as it ends

    Scenario: The next round's goal has to wait
      Given the round 1 goal is birds in forest
      And the round 2 goal is birds in wetland
      And Alice has Wild Turkey in forest
      And Bob has Mallard in wetland
      When Alice chooses to lay eggs
      Then Alice scores 0 points from round goals
      When the round ends
      Then Alice scores 4 points from the round 1 goal
      And Bob scores 0 points from round goals
