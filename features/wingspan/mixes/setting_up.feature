Feature: Choosing the boxes
  Any of the European, Oceania and Asia boxes may be added to the base game, in any
  combination. Their birds, bonus cards and goal tiles are shuffled in with the rest.

  @rule.M1
  Rule: The boxes make one deck of birds, one of bonus cards, and one pile of goals
    Two players are dealt 10 birds and 4 bonus cards, and 3 birds go to the tray.
    The base game has 180 birds and 26 bonus cards. European adds 81 and 5, Oceania
    95 and 5, and Asia 90 and 11. Asia also takes one bonus card out.

    Scenario Outline: A table with <boxes>
      Given the game includes the <boxes> expansions
      And the game starts at the deal
      And Alice has the first-player token
      Then the deck holds <birds> cards
      And the bonus deck holds <bonus cards> cards
      And the goals come from 4 different tiles
      And Alice is asked to choose a starting hand

      Examples:
        | boxes                      | birds | bonus cards |
        | European                   | 248   | 27          |
        | Oceania                    | 262   | 27          |
        | Asia                       | 257   | 32          |
        | European and Oceania       | 343   | 32          |
        | European and Asia          | 338   | 37          |
        | Oceania and Asia           | 352   | 37          |
        | European, Oceania and Asia | 433   | 42          |

    Scenario: Goals from three boxes share a board, which may lie blue side up
      Given the game includes the European and Oceania expansions
      And the goal board is blue
      And the round 1 goal is cards in hand
      And the round 2 goal is beak pointing left
      And the round 3 goal is birds in wetland
      And the round 4 goal is no goal
      And Alice has Osprey and Mallard in wetland
      And Alice holds 3 cards
      When the game ends
      Then Alice scores 3 points from the round 1 goal
      And Alice scores 1 point from the round 2 goal
      And Alice scores 2 points from the round 3 goal
      And Alice scores 6 points from round goals

  @rule.M2
  Rule: A rule comes with any card that needs it, but nectar comes only with Oceania

    Scenario: Asia's teal powers need no European box, and nor do the cubes that they count
      Given the game includes the Asia expansion
      And Alice has Gray Wagtail in forest
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Gray Wagtail
      And Alice takes 2 fish from the supply
      Then Alice has 2 fish

    Scenario: Asia's yellow powers need no Oceania box
      Given the game includes the Asia expansion
      And it is round 4
      And Alice has Common Tailorbird in forest
      When the game ends
      And Alice activates Common Tailorbird
      Then Alice scores 1 point from eggs

    Scenario Outline: With <boxes>, an empty grassland gives <eggs> and a raven has <pairs> pairs of food to choose from
      Five foods make 15 pairs, and six make 21.

      Given the game includes the <boxes> expansions
      And Alice has Wild Turkey and Common Raven in forest
      When Alice chooses to lay eggs
      And Alice lays <eggs> on Wild Turkey
      And Bob passes
      And Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Common Raven
      And Alice discards 1 egg from Wild Turkey
      Then Alice is asked to take food from the supply
      And Alice has <pairs> legal answers

      Examples:
        | boxes                      | eggs   | pairs |
        | European and Asia          | 2 eggs | 15    |
        | Oceania                    | 1 egg  | 21    |
        | European, Oceania and Asia | 1 egg  | 21    |

  @rule.M3
  Rule: Historian leaves when Asia comes, and nothing else is taken out
    No Asian bird is named after a person. The three bonus cards that Asia prints
    again are in the deck once each. A bird counts for the same cards in every mix.

    Scenario: With Asia, 26 + 11 bonus cards make a deck of 36
      Given the game includes the Asia expansion
      Then the bonus deck holds 36 cards

    Scenario: Without Asia, Historian counts the birds of every box
      Given the game includes the European and Oceania expansions
      And Alice has the bonus card Historian
      And Alice has Wilson's Snipe, Cetti's Warbler and Abbott's Booby in wetland
      Then Alice scores 6 points from bonus cards

    Scenario: Photographer counts a colour from each of the four boxes
      Given the game includes the European, Oceania and Asia expansions
      And Alice has the bonus card Photographer
      And Alice has Blue Jay, Black Woodpecker, Grey Warbler and Azure Tit in forest
      Then Alice scores 3 points from bonus cards
