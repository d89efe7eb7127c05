@rule.E21
Feature: The European round goals
  Ten more goals, on five tiles, look at the mat, the hand and the supply. Each is
  counted after the teal powers. The examples use the blue side of the goal board,
  which pays the count up to 5.

  Background:
    Given the game includes the European expansion
    And the goal board is blue

  Rule: "Birds in one row" counts each player's longest row

    Scenario Outline: Rows of <forest>, <grassland> and <wetland>
      Given the round 1 goal is birds in one row
      And Alice has <forest> birds in forest
      And Alice has <grassland> birds in grassland
      And Alice has <wetland> birds in wetland
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | forest | grassland | wetland | count |
        | 3      | 1         | 2       | 3     |
        | 1      | 4         | 2       | 4     |
        | 1      | 0         | 2       | 2     |
        | 2      | 2         | 2       | 2     |

  Rule: "Filled columns" counts the columns with all three slots covered

    Scenario Outline: Columns across rows of <forest>, <grassland> and <wetland>
      Given the round 1 goal is filled columns
      And Alice has <forest> birds in forest
      And Alice has <grassland> birds in grassland
      And Alice has <wetland> birds in wetland
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | forest | grassland | wetland | count |
        | 1      | 3         | 2       | 1     |
        | 3      | 2         | 4       | 2     |
        | 2      | 2         | 0       | 0     |

  Rule: "Birds with no eggs" counts the empty nests

    Scenario: Two birds have no eggs, and two have some
      Given the round 1 goal is birds with no eggs
      And Alice has Hooded Warbler, Carolina Wren and Blue Jay in forest
      And Alice has Brant in wetland with 2 eggs
      And Blue Jay has 1 egg
      When the round ends
      Then Alice scores 2 points from the round 1 goal

    @unsettled
    Scenario: Common Cuckoo counts, though it can never hold an egg
      Given the round 1 goal is birds with no eggs
      And Alice has Common Cuckoo in forest
      When the round ends
      Then Alice scores 1 point from the round 1 goal

  Rule: "Birds worth over 4 points" goes by the printed points

    Scenario: Birds of 5 and 9 points count, and one of 4 does not, even with eggs
      Given the round 1 goal is birds worth over 4 points
      And Alice has Osprey and Trumpeter Swan in wetland
      And Alice has Bobolink in grassland with 2 eggs
      When the round ends
      Then Alice scores 2 points from the round 1 goal

  Rule: "Birds with tucked cards" counts each such bird once

    Scenario: Four cards lie behind two birds of three
      Given the round 1 goal is birds with tucked cards
      And Alice has Barred Owl in forest with 3 tucked cards
      And Alice has Barn Swallow in grassland with 1 tucked card
      And Alice has Mute Swan in wetland with 1 egg
      When the round ends
      Then Alice scores 2 points from the round 1 goal

  Rule: "Food cost of played birds" adds up the printed icons

    Scenario Outline: Osprey's one fish, and a bird that costs <cost>
      Given the round 1 goal is food cost of played birds
      And Alice has Osprey in wetland
      And Alice has <bird> in forest
      And Alice holds Brant
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | bird              | cost                   | count |
        | Parrot Crossbill  | three seeds            | 4     |
        | Common Chiffchaff | any one of three foods | 2     |
        | Turkey Vulture    | nothing                | 1     |

      @unsettled
      Examples: Wild icons count
        | bird     | cost                | count |
        | Red Kite | a rodent and a wild | 3     |

  Rule: Two goals count birds by the colour of their power

    Scenario Outline: Three brown, a white, a pink, a teal and a plain bird towards <goal>
      Given the round 1 goal is <goal>
      And Alice has Hawfinch, Blue Jay, Red Kite and Hooded Warbler in forest
      And Alice has Mallard, Snow Bunting and Ruff in wetland
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | goal                | count |
        | brown powers        | 3     |
        | white and no powers | 2     |

  Rule: Two goals count what a player has not yet used

    Scenario: "Cards in hand" leaves out bonus cards and tucked cards
      Given the round 1 goal is cards in hand
      And Alice holds 3 cards
      And Alice has the bonus card Falconer
      And Alice has Barred Owl in forest with 1 tucked card
      When the round ends
      Then Alice scores 3 points from the round 1 goal

    Scenario: "Food in supply" counts every token, but no cached food
      Given the round 1 goal is food in supply
      And Alice has 2 seeds and 1 fish
      And Alice has Barn Owl in forest with 1 cached rodent
      When the round ends
      Then Alice scores 3 points from the round 1 goal

    @rule.E1
    Scenario: Food that Common Starling has just eaten is not counted
      Given the round 1 goal is food in supply
      And Alice has Common Starling in grassland
      And Alice has 3 seeds
      When the round ends
      And Alice activates Common Starling
      And Alice discards 2 seeds
      Then Alice scores 1 point from the round 1 goal

  Rule: The goals are the two faces of five tiles

    @rule.R2
    Scenario Outline: The other face of <goal>
      Then the goal <goal> shares its tile with <other>

      Examples:
        | goal                    | other                     |
        | birds in one row        | filled columns            |
        | birds with no eggs      | birds worth over 4 points |
        | birds with tucked cards | food cost of played birds |
        | brown powers            | white and no powers       |
        | cards in hand           | food in supply            |
