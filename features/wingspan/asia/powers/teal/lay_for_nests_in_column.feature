@handler.layForNestsInColumn
Feature: Eggs for the column's other nests
  When a round ends, Bearded Reedling lays one egg on itself for each other bird
  in its column that has an egg.

  Background:
    Given the game includes the Asia expansion

  Rule: Other birds of the column count once each, if they have an egg

    @rule.E20
    Scenario Outline: The birds above it have <first> and <second> eggs
      Given Alice has Wild Turkey in forest with <first> eggs
      And Alice has Inca Dove in grassland with <second> eggs
      And Alice has Bearded Reedling in wetland with 1 egg
      And Alice has King Rail in wetland with 1 egg
      When the round ends
      And Alice activates Bearded Reedling
      Then Bearded Reedling has <total> eggs
      And it is round 2

      Examples: The reedling starts with one egg, which earns nothing
        | first | second | total |
        | 3     | 1      | 3     |
        | 1     | 0      | 2     |

    Scenario: No other bird of the column has an egg
      Given Alice has Wild Turkey and Hooded Warbler in forest
      And Hooded Warbler has 1 egg
      And Alice has Bearded Reedling in wetland with 1 egg
      When the round ends
      Then Bearded Reedling was skipped
      And Bearded Reedling has 1 egg
