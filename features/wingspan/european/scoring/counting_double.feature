@rule.E14
Feature: Goals and the birds that count double
  Cetti's Warbler, Eurasian Green Woodpecker and Greylag Goose count as two birds in any
  goal that counts birds. They change nothing else: not goals for eggs, columns, food or
  cards, and never bonus cards or points. The blue side, used here, pays the count.

  Background:
    Given the game includes the European expansion
    And the goal board is blue

  Rule: Only goals that count birds are affected

    Scenario Outline: Greylag Goose, with an egg and a tucked card, towards <goal>
      Given the round 1 goal is <goal>
      And Alice has Greylag Goose in wetland with 1 egg and 1 tucked card
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples: Goals that count birds
        | goal                           | count |
        | total birds played             | 2     |
        | ground nesting birds with eggs | 2     |
        | birds with tucked cards        | 2     |
        | birds worth over 4 points      | 2     |
        | birds with no eggs             | 0     |
        | brown powers                   | 0     |
        | white and no powers            | 0     |

      Examples: Other goals
        | goal                      | count |
        | eggs in wetland           | 1     |
        | eggs in ground nests      | 1     |
        | food cost of played birds | 3     |

    Scenario: Cetti's Warbler is two birds with no eggs
      Given the round 1 goal is birds with no eggs
      And Alice has Cetti's Warbler in wetland
      When the round ends
      Then Alice scores 2 points from the round 1 goal

    Scenario: A column of all three is still one column
      Given the round 1 goal is filled columns
      And Alice has Eurasian Green Woodpecker in grassland
      And Alice has Hooded Warbler and Carolina Wren in forest
      And Alice has Cetti's Warbler and Greylag Goose in wetland
      When the round ends
      Then Alice scores 1 point from the round 1 goal

    Scenario: In the hand it is one card
      Given the round 1 goal is cards in hand
      And Alice holds Greylag Goose
      When the round ends
      Then Alice scores 1 point from the round 1 goal

    @rule.E21 @unsettled
    Scenario: Two birds that count as four beat a row of three
      Given the round 1 goal is birds in one row
      And Alice has 3 birds in forest
      And Alice has Cetti's Warbler and Greylag Goose in wetland
      When the round ends
      Then Alice scores 4 points from the round 1 goal

    @rule.E21 @unsettled
    Scenario: Outside the fullest row, a bird that counts double adds nothing
      Given the round 1 goal is birds in one row
      And Alice has 3 birds in forest
      And Alice has Greylag Goose in wetland
      When the round ends
      Then Alice scores 3 points from the round 1 goal

  Rule: Bonus cards and points are never doubled

    Scenario: Two wetland birds fall short of Wetland Scientist's three, and score 4 and 7
      Given Alice has the bonus card Wetland Scientist
      And Alice has Cetti's Warbler and Greylag Goose in wetland
      When the game ends
      Then Alice scores 0 points from bonus cards
      And Alice scores 11 points from birds
