Feature: The final score and the winner
  The game ends once the goal of round 4 has been scored. The players add up their
  points, and the highest total wins.

  Background:
    Given it is round 4
    And the round 4 goal is birds in forest

  @rule.R48
  Rule: The total has six parts
    They are the points printed on played birds, every bonus card held, the four
    round goals, and one point for each egg, each cached food and each tucked card.

    Scenario: A score with all six parts
      Given Alice has these birds:
        | bird          | habitat   | eggs | cached    | tucked |
        | Barred Owl    | forest    | 1    |           | 2      |
        | Blue Jay      | forest    |      | 3 seeds   |        |
        | Barn Owl      | grassland | 4    | 2 rodents |        |
        | American Coot | wetland   | 3    |           | 1      |
      And Alice has the bonus cards Falconer and Omnivore Expert
      When the game ends
      Then Alice scores 14 points from birds
      And Alice scores 8 points from bonus cards
      And Alice scores 7 points from round goals
      And Alice scores 8 points from eggs
      And Alice scores 5 points from cached food
      And Alice scores 3 points from tucked cards
      And Alice scores 45 points
      And Bob scores 0 points

    Scenario: All four goals are added up
      Given Alice scored 4 points from the round 1 goal
      And Alice scored 2 points from the round 2 goal
      And Alice scored 3 points from the round 3 goal
      And Alice has Song Sparrow in forest
      When the game ends
      Then Alice scores 16 points from round goals
      And Alice scores 16 points

    Scenario: Unspent food and birds in hand score nothing
      Given Alice has 3 seeds and 2 fish
      And Alice holds Wild Turkey and Bald Eagle
      When the game ends
      Then Alice scores 0 points

    Scenario: A tucked bird is worth one point, whatever is printed on it
      Given Alice has American Coot in wetland
      And American Coot has Bald Eagle tucked behind it
      When the game ends
      Then Alice scores 3 points from birds
      And Alice scores 4 points

  @rule.R50
  Rule: The highest total wins

    Scenario: One point is enough, whoever has more food
      Given Alice has Osprey in wetland
      And Bob has Anhinga in wetland
      And Alice has 5 seeds
      When the game ends
      Then Bob wins
      And Alice does not win

    @rule.R48
    Scenario: The last goal can decide the game
      Given Alice has Blue Jay in forest
      And Bob has Bald Eagle in wetland
      When the game ends
      Then Alice scores 10 points
      And Bob scores 9 points
      And Alice wins

  @rule.R50
  Rule: A tie goes to the most unspent food, and beyond that the win is shared
    Cached food has already been scored, and is not unspent.

    Scenario Outline: Level on points, <hers> against <his>
      Given Alice has Osprey in wetland
      And Bob has Barn Owl in wetland
      And Alice has <hers>
      And Bob has <his>
      When the game ends
      Then <winner> wins
      And <loser> does not win

      Examples:
        | hers    | his                          | winner | loser |
        | 3 seeds | 1 fish and 1 fruit           | Alice  | Bob   |
        | 2 seeds | 1 fish, 1 fruit and 1 rodent | Bob    | Alice |

    Scenario: Cached food does not break a tie
      Given Alice has Anhinga in wetland
      And Anhinga has 3 cached fish
      And Bob has Bald Eagle in wetland
      And Bob has 1 seed
      When the game ends
      Then Alice scores 9 points
      And Bob wins
      And Alice does not win

    Scenario: Level on points and on food, whatever is left in hand
      Given Alice has Osprey in wetland
      And Bob has Barn Owl in wetland
      And Alice has 2 seeds
      And Bob has 1 fish and 1 fruit
      And Bob holds 3 cards
      When the game ends
      Then Alice and Bob share the win

    Scenario: A player behind on points has no part in the tie-break
      Given a game with Alice, Bob and Carol
      And Alice has Osprey in wetland
      And Carol has Barn Owl in wetland
      And Bob has Willet in wetland
      And Bob has 4 seeds
      When the game ends
      Then Alice and Carol share the win
      And Bob does not win
