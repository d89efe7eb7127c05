@rule.R45 @rule.R18
Feature: Round goals for nests
  Each of the four kinds of nest has two goals, one for its birds with eggs and one
  for its eggs. A star nest counts as every kind, and the row does not matter.

  The examples are from round 2. Its green side pays 5, 2 and 1, so two players who
  tie for first get 3 each. The blue side pays the count. A count of zero pays nothing.

  Alice has two eggs in the goal's kind of nest, and Bell's Vireo with its star nest.
  Bob has two eggs in Bushtit's star nest. Carol has an empty nest of the right kind,
  and three eggs in another kind.

  Background:
    Given a game with Alice, Bob and Carol
    And it is round 2

  Rule: "Nesting birds with eggs" counts each such bird once, however many eggs it has

    Scenario Outline: Birds with eggs in <nest> nests on the <side> side, with <star> in Alice's star nest
      Given the round 2 goal is <nest> nesting birds with eggs
      And the goal board is <side>
      And Alice has these birds:
        | bird         | habitat   | eggs   |
        | <bird>       | forest    | 2      |
        | Bell's Vireo | grassland | <star> |
      And Bob has these birds:
        | bird    | habitat | eggs |
        | Bushtit | wetland | 2    |
      And Carol has these birds:
        | bird         | habitat | eggs |
        | <empty nest> | forest  | 0    |
        | <other nest> | forest  | 3    |
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | nest     | bird          | empty nest        | other nest    | side  | star | Alice | Bob | Carol |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | green | 0    | 3     | 3   | 0     |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | green | 1    | 5     | 2   | 0     |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | blue  | 2    | 2     | 1   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | green | 0    | 3     | 3   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | green | 1    | 5     | 2   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | blue  | 2    | 2     | 1   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | green | 0    | 3     | 3   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | green | 1    | 5     | 2   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | blue  | 2    | 2     | 1   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | green | 0    | 3     | 3   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | green | 1    | 5     | 2   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | blue  | 2    | 2     | 1   | 0     |

  Rule: "Eggs in" a kind of nest counts every egg

    Scenario Outline: Eggs in <nest> nests on the <side> side, with <star> in Alice's star nest
      Given the round 2 goal is eggs in <nest> nests
      And the goal board is <side>
      And Alice has these birds:
        | bird         | habitat   | eggs   |
        | <bird>       | forest    | 2      |
        | Bell's Vireo | grassland | <star> |
      And Bob has these birds:
        | bird    | habitat | eggs |
        | Bushtit | wetland | 2    |
      And Carol has these birds:
        | bird         | habitat | eggs |
        | <empty nest> | forest  | 0    |
        | <other nest> | forest  | 3    |
      When the round ends
      Then Alice scores <Alice> points from the round 2 goal
      And Bob scores <Bob> points from the round 2 goal
      And Carol scores <Carol> points from the round 2 goal

      Examples:
        | nest     | bird          | empty nest        | other nest    | side  | star | Alice | Bob | Carol |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | green | 0    | 3     | 3   | 0     |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | green | 1    | 5     | 2   | 0     |
        | bowl     | Song Sparrow  | Blue Jay          | Barn Owl      | blue  | 2    | 4     | 2   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | green | 0    | 3     | 3   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | green | 1    | 5     | 2   | 0     |
        | cavity   | Barn Owl      | Barred Owl        | Wild Turkey   | blue  | 2    | 4     | 2   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | green | 0    | 3     | 3   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | green | 1    | 5     | 2   | 0     |
        | ground   | Wild Turkey   | American Woodcock | Mourning Dove | blue  | 2    | 4     | 2   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | green | 0    | 3     | 3   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | green | 1    | 5     | 2   | 0     |
        | platform | Mourning Dove | Fish Crow         | Song Sparrow  | blue  | 2    | 4     | 2   | 0     |
